"""Times lgame.arrays() against building the same arrays through lgame.moves().

    python3 benches/speed/exports/arrays.py

It prints two numbers: the processor seconds of arrays(), and those of the baseline. The exit code
is 1 if the results differ, or if arrays() is not at least ten times faster.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "tables"))
import lgame

LEAST_GAIN = 10


def through_moves() -> lgame.Arrays:
    """Build the arrays as a careful user would, with a dictionary and no needless call."""
    boards = list(lgame.positions())
    numbers = {board: number for number, board in enumerate(boards)}
    swap, digits = str.maketrans("#*", "*#"), str.maketrans(".#*x", "\0\1\2\3", "/")
    faced = [[numbers[after.translate(swap)] for after in lgame.moves(board)] for board in boards]
    values = [lgame.value(board) for board in boards]

    def first_image(board: str) -> int:
        rows, found = board.split("/"), []
        for _ in range(4):
            rows = ["".join(column) for column in zip(*reversed(rows))]
            found += [numbers["/".join(rows)], numbers["/".join(reversed(rows))]]
        return min(found)

    return lgame.Arrays(
        np.frombuffer("".join(boards).translate(digits).encode(), np.int8).reshape(-1, 4, 4),
        np.array([{"win": 1, "draw": 0, "loss": -1}[value.outcome] for value in values]),
        np.array([-1 if value.plies is None else value.plies for value in values]),
        np.array([first_image(board) for board in boards]),
        np.array([number for some in faced for number in some]),
        np.cumsum([0, *map(len, faced)]),
    )


def timed(build: Callable[[], lgame.Arrays]) -> tuple[float, lgame.Arrays]:
    start = time.process_time()
    arrays = build()
    return time.process_time() - start, arrays


def main() -> None:
    (fast, found), (slow, expected) = timed(lgame.arrays), timed(through_moves)
    print(f"{fast:.4f} {slow:.4f}")
    if not all(map(np.array_equal, found, expected)):
        sys.exit("arrays() differs from the baseline")
    if fast * LEAST_GAIN > slow:
        sys.exit(f"arrays() is only {slow / fast:.1f} times faster; it must be {LEAST_GAIN}")


if __name__ == "__main__":
    main()
