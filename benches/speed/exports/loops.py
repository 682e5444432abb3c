"""Loops on lgame.py, and the same in plain Python. ../exports.rs runs them."""

import random
import sys
import time
from collections.abc import Callable, Mapping
from importlib import import_module

import lgame

BOARDS = list(lgame.positions())
random.Random(1).shuffle(BOARDS)
SOME = BOARDS[:1000]
VALUES = {board: lgame.value(board) for board in BOARDS}
ENTRIES = {board: lgame.probe(board) for board in BOARDS}
SWAPPED = {board: lgame.swap(board) for board in BOARDS}
SWAP = bytes.maketrans(b"#*", b"*#").decode("latin-1")
PLACEMENTS = {tuple(at for at, piece in enumerate(board) if piece == "#") for board in BOARDS}


def plain_moves(board: str) -> list[str]:
    bare, found = board.replace("#", "."), []
    neutrals = board.index("x"), board.rindex("x")
    empty = {at for at, piece in enumerate(bare) if piece == "."}
    for ell in filter(empty.issuperset, PLACEMENTS):
        a, b, c, d = ell
        placed = f"{bare[:a]}#{bare[a + 1 : b]}#{bare[b + 1 : c]}#{bare[c + 1 : d]}#{bare[d + 1 :]}"
        if placed == board:
            continue
        found.append(placed)
        targets = empty.difference(ell)
        for source in neutrals:
            lifted = f"{placed[:source]}.{placed[source + 1 :]}"
            found += [f"{lifted[:at]}x{lifted[at + 1 :]}" for at in targets]
    return found


def search() -> list[int]:
    """Count each board's moves that do not lose."""
    return [
        sum([lgame.value(lgame.swap(after)).outcome != "win" for after in lgame.moves(board)])
        for board in SOME
    ]


def plain_search() -> list[int]:
    return [
        sum([VALUES[after.translate(SWAP)].outcome != "win" for after in plain_moves(board)])
        for board in SOME
    ]


def each(function: Callable[[str], object], boards: list[str]) -> None:
    for board in boards:
        function(board)


def read(answers: Mapping[str, object]) -> None:
    for board in BOARDS:
        _ = answers[board]


LOOPS: dict[str, Callable[[], object]] = {
    "search": search,
    "plain_search": plain_search,
    "rated_moves": lambda: each(lgame.rated_moves, SOME),
    "moves": lambda: each(lgame.moves, SOME),
    "plain_moves": lambda: each(plain_moves, SOME),
    "value": lambda: each(lgame.value, BOARDS),
    "probe": lambda: each(lgame.probe, BOARDS),
    "swap": lambda: each(lgame.swap, BOARDS),
    "plain_value": lambda: read(VALUES),
    "plain_probe": lambda: read(ENTRIES),
    "plain_swap": lambda: read(SWAPPED),
}

assert search() == plain_search()
assert all(sorted(lgame.moves(board)) == sorted(plain_moves(board)) for board in SOME)
warm = lgame
for line in sys.stdin:
    loop = LOOPS[line.strip().removeprefix("first_")]
    if line.startswith("first_"):
        sys.modules.pop("lgame")
        lgame = import_module("lgame")
    else:
        lgame = warm
        loop()
    start = time.process_time()
    loop()
    print(time.process_time() - start, flush=True)
