"""Prints all that a table says about each board on standard input.

The table is the .lgt file that is named as the argument, or else the module's own.
"""

import sys
from itertools import islice
from pathlib import Path

import lgame
from lgame import RatedMove, Rules, Table, load


def refuses(function, *arguments):
    try:
        function(*arguments)
    except ValueError:
        return True
    return False


table = lgame
if sys.argv[1:]:
    data = Path(sys.argv[1]).read_bytes()
    table = load(data=memoryview(data)).load(bytearray(data))
    print(isinstance(table, Table), refuses(load, data[:-1]), refuses(load, b""))
print(table.RULES, isinstance(table.RULES, Rules), RatedMove._fields, table.OPENING)
print(*islice(table.positions(), 500))
for board in sys.stdin:
    if refuses(table.probe, board):
        print("bad", refuses(table.rated_moves, board), refuses(table.places, board))
        continue
    rated, places = table.rated_moves(board=board), table.places(board=board)
    print(table.probe(board), table.swap(board), table.moves(board), rated, places)
    for place in places[:2]:
        print(*table.moves_at(board=board, place=place), refuses(table.play, board, place))
    for name, after, _, _ in rated[:2]:
        print(table.play(board=board, move=name.upper()), table.notation(board, after))
