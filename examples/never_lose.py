"""A bot that never loses from the opening, with no table and no search.

    lgame beat "python3 examples/never_lose.py"

It plays the rule of docs/never-lose.md. For each board on standard input, it prints the board
after its move. A square is its number in reading order, from 0 to 15.
"""

import sys
from collections.abc import Iterator

# End the turn with the L on the # squares, and no neutral piece on a !.
SAFE = ["##!./.#../!#../.!..", "!##./.#../!#../.!..", ".#.!/!###/...!/....", ".#../.#../.##./...."]
# The one board where no such move exists, and the move to play there.
EXCEPTION, ESCAPE = ".x.*/x##*/.#**/.#..", "...*/x#x*/.#**/##.."


def images(board: str) -> list[str]:
    """Turn and flip a board in all eight ways, always in the same order."""
    rows, found = board.split("/"), []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows))]
        found += ["/".join(rows), "/".join(reversed(rows))]
    return found


def squares(board: str, symbols: str) -> frozenset[int]:
    return frozenset(at for at, symbol in enumerate(board.replace("/", "")) if symbol in symbols)


# For each safe placement of the L, the squares that neutral pieces must stay off.
KEEP_CLEAR = {squares(image, "#"): squares(image, "!") for each in SAFE for image in images(each)}
ESCAPES = dict(zip(images(EXCEPTION), images(ESCAPE)))
# The two other ways for an L to lie, for a game that did not start from the opening.
UNSAFE = ["###./#.../..../....", "###./..#./..../...."]
PLACEMENTS = [*KEEP_CLEAR, *(squares(image, "#") for each in UNSAFE for image in images(each))]


def moves(board: str) -> Iterator[tuple[frozenset[int], frozenset[int]]]:
    """Give the L's squares and the neutral pieces' squares after each legal move."""
    mine, neutrals, room = squares(board, "#"), squares(board, "x"), squares(board, "#.")
    for ell in PLACEMENTS:
        if ell != mine and ell <= room:
            yield ell, neutrals
            for source in sorted(neutrals):
                for target in sorted(room - ell):
                    yield ell, neutrals - {source} | {target}


def reply(board: str) -> str:
    if board in ESCAPES:
        return ESCAPES[board]
    legal = list(moves(board))
    safe = [(ell, rest) for ell, rest in legal if ell in KEEP_CLEAR and not rest & KEEP_CLEAR[ell]]
    ell, neutrals = (safe or legal)[0]
    other = squares(board, "*")
    text = "".join(
        "#" if at in ell else "*" if at in other else "x" if at in neutrals else "."
        for at in range(16)
    )
    return "/".join(text[start : start + 4] for start in range(0, 16, 4))


if __name__ == "__main__":
    for line in sys.stdin:
        print(reply(line.strip()), flush=True)
