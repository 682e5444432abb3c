"""A first bot: it leaves the other L as few places to go as it can. See docs/bots.md."""

import sys

import lgame


def replies(after: str) -> int:
    return len(lgame.places(lgame.swap(after)))


for board in sys.stdin:
    print(min(lgame.moves(board), key=replies), flush=True)
