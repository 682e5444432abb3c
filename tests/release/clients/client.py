"""Prints all that lgame.py says about each board on standard input."""

import sys

from lgame import OPENING, Entry, moves, notation, probe, swap


def refuses(function, *arguments):
    try:
        function(*arguments)
    except ValueError:
        return True
    return False


print(OPENING, probe(board=OPENING), Entry._fields, Entry("loss", 0, None))
print(refuses(notation, OPENING, OPENING), refuses(probe, None))
for number, line in enumerate(sys.stdin):
    if refuses(probe, line):
        print("bad", refuses(moves, line), refuses(swap, line), refuses(notation, line, line))
        continue
    outcome, plies, after = entry = probe(line)
    print(isinstance(entry, Entry), outcome, plies, after, swap(board=line))
    if number % 7 == 0:
        print(after and notation(board=line, after=after), moves(board=line))
