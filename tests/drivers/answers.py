"""Prints what lgame.py says of each board on standard input."""

import sys

import lgame

for board in sys.stdin.buffer.read().decode().split("\n")[:-1]:
    try:
        entry = lgame.probe(board)
    except ValueError:
        print("bad")
        continue
    name = None if entry.after is None else lgame.notation(board, entry.after)
    moves = " ".join(sorted(lgame.moves(board)))
    fields = [entry.outcome, entry.plies, entry.after, name, lgame.swap(board), moves]
    print(",".join("-" if field is None else str(field) for field in fields))
