"""A first bot: it leaves its opponent as few moves as it can. docs/bots.md puts it to the test."""

import sys

import lgame


def replies(after: str) -> int:
    return len(lgame.moves(lgame.swap(after)))


for board in sys.stdin:
    print(min(lgame.moves(board), key=replies), flush=True)
