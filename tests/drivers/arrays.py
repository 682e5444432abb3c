"""Prints lgame.arrays() for the table file that is named as the argument, a position a line."""

import sys
from pathlib import Path

import lgame

table = lgame.load(Path(sys.argv[1]).read_bytes())
assert "numpy" not in sys.modules
try:
    boards, outcome, plies, canonical, successors, offsets = table.arrays()
except ValueError as error:
    sys.exit(str(error))
assert offsets[0] == 0 and offsets[-1] == len(successors) and len(offsets) == len(boards) + 1
for number, rows in enumerate(boards.tolist()):
    board = "/".join("".join(".#*x"[square] for square in row) for row in rows)
    faced = successors[offsets[number] : offsets[number + 1]].tolist()
    if number % 97 == 0:
        assert faced == [table.index(table.swap(after)) for after in table.moves(board)]
    print(board, outcome[number], plies[number], canonical[number], sorted(faced))
