"""Finds the longest win that only one move keeps, and plays it out.

pip install ./tables
python3 examples/puzzles.py [tables/sudden.lgt]
"""

import sys
from pathlib import Path

import lgame


def main() -> None:
    table = lgame.load(Path(sys.argv[1]).read_bytes()) if len(sys.argv) > 1 else lgame
    wins = [board for board in table.positions() if table.probe(board).outcome == "win"]
    for board in sorted(wins, key=lambda board: -(table.probe(board).plies or 0)):
        if sum(rated.outcome == "win" for rated in table.rated_moves(board)) == 1:
            break
    else:
        sys.exit("no position has just one winning move")

    print(board)
    while rated := table.rated_moves(board):
        print(f"{rated[0].move}: {rated[0].outcome}, plies left: {rated[0].plies}")
        board = table.swap(table.play(board, rated[0].move))


if __name__ == "__main__":
    main()
