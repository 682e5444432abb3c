"""A first bot: it covers as many of the four centre squares as it can. See docs/bots.md."""

import sys

import lgame


def centre(after: str) -> int:
    rows = after.split("/")
    return (rows[1][1:3] + rows[2][1:3]).count("#")


for board in sys.stdin:
    print(max(lgame.moves(board), key=centre), flush=True)
