"""Prints what the module lgame says of each line on standard input.

A line is a board; "+" and a board, for its moves too; a board, ">" and a move; "?" and a
count of positions to list; "!", a level, a blank and a board, for every move that the level
may choose; or "<" and a table file to load, for the lines that follow.
"""

import sys
from itertools import islice
from pathlib import Path

import lgame


def joined(fields, between):
    return between.join("-" if field is None else str(field) for field in fields)


def heading(table):
    name, *numbers = table.RULES
    return joined([name, *map(int, numbers), table.OPENING], " ")


def answer(table, board, with_moves):
    outcome, plies, after = table.probe(board)
    name = after and table.notation(board, after)
    assert table.value(board) == (outcome, plies)
    assert table.best_move(board) == (after and (name, after, outcome, plies))
    fields = [outcome, plies, after, table.swap(board), name, name and table.play(board, name)]
    if with_moves:
        by_place = [rated for at in table.places(board) for rated in table.moves_at(board, at)]
        assert [rated.after for rated in by_place] == table.moves(board)
        fields += table.places(board)
        fields += [joined(rated, ":") for rated in by_place]
        fields += [rated.move for rated in table.rated_moves(board)]
    return joined(fields, ",")


def choices(table, level, board):
    count = len(table.moves(board))
    count = count if 0 < count <= 70 else 1
    shares = [(nth + 0.5) / count for nth in range(count)]
    chosen = {table.choose(board, level, lambda share=share: share) for share in shares}
    assert table.choose(board, level) in chosen
    return joined(sorted(chosen), ",")


table = lgame
print(heading(table))
for line in sys.stdin.buffer.read().decode().split("\n")[:-1]:
    try:
        if line.startswith("<"):
            table = None
            table = lgame.load(Path(line[1:]).read_bytes())
            print(heading(table))
        elif table is None:
            print("no table")
        elif line.startswith("?"):
            boards = list(islice(table.positions(), int(line[1:])))
            assert all(table.index(boards[nth]) == nth for nth in range(0, len(boards), 7))
            print(" ".join(boards))
        elif line.startswith("!"):
            print(choices(table, *line[1:].split(" ")))
        elif ">" in line:
            print(table.play(*line.split(">")))
        else:
            print(answer(table, line.removeprefix("+"), line.startswith("+")))
    except ValueError as error:
        print(f"bad: {error}" if "<" in line or ">" in line else "bad")
