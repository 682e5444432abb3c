"""Prints a sheet of L Game puzzles as a web page, with the answers on a last page.

    python3 examples/puzzles.py > puzzles.html

Open the page in a browser and print it. In each puzzle exactly one move wins, or exactly one holds
the draw. The script needs the `lgame` command on PATH.
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
from html import escape
from itertools import groupby, zip_longest
from typing import NamedTuple

# The most boards of one kind that are looked at.
SAMPLE = "400"

STYLE = """
@page { margin: 12mm }
body { font: 11pt sans-serif; max-width: 186mm; margin: auto }
h1 { font-size: 16pt; margin: 0 }
section { display: grid; grid-template-columns: repeat(3, 1fr); gap: 4mm }
figure { margin: 0; text-align: center; break-inside: avoid }
svg { display: block; width: 100%; height: 48mm }
/* The other L is white, since blue and orange print as the same grey. */
svg polygon:nth-of-type(2) { fill: white; stroke: black; stroke-width: 2 }
#answers { break-before: page; font-size: 9pt }
#answers section { grid-template-columns: repeat(4, 1fr) }
#answers svg { height: 44mm }
"""


class Puzzle(NamedTuple):
    depth: int  # how many plies a solver must look ahead
    is_win: bool
    moves: int
    board: str
    answer: str
    after: str

    def task(self) -> str:
        if not self.is_win:
            return "Hold the draw"
        return "Win in 1 ply" if self.depth == 1 else f"Win in {self.depth} plies"


def lgame(*arguments: str, boards: str = "") -> str:
    done = subprocess.run(
        ["lgame", *arguments], input=boards, capture_output=True, encoding="utf-8"
    )
    if done.returncode != 0:
        sys.exit(done.stderr.strip())
    return done.stdout


def find(table: list[str], most_plies: int, seed: int) -> list[Puzzle]:
    """Collect boards where one move of several is right, and a person can see why."""
    kinds = [["--outcome", "win", "--plies", str(plies)] for plies in range(1, most_plies + 1)]
    puzzles = []
    for kind in [*kinds, ["--outcome", "draw"]]:
        sample = ["--only-move", "--sample", SAMPLE, "--seed", str(seed)]
        boards = lgame("list", *table, *kind, *sample)
        for line in lgame("batch", "--all", *table, boards=boards).splitlines():
            position = json.loads(line)
            best, *others = moves = position["moves"]
            if not others:
                continue
            # To be sure of a draw, one must see the slowest of the other moves lose.
            depth = position["plies"] or others[0]["plies"]
            if depth <= most_plies:
                is_win, board = position["outcome"] == "win", position["board"]
                puzzles.append(
                    Puzzle(depth, is_win, len(moves), board, best["move"], best["after"])
                )
    return puzzles


def canonical(board: str) -> str:
    """Give the same text for every turned or flipped copy of a board."""
    rows, images = board.split("/"), []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows))]
        images += ["/".join(rows), "/".join(reversed(rows))]
    return min(images)


def pick(puzzles: list[Puzzle], count: int, seed: int) -> list[Puzzle]:
    """Take puzzles of each depth in turn, never with the same answer twice. Easiest come first."""
    random.Random(seed).shuffle(puzzles)
    puzzles.sort(key=lambda puzzle: puzzle.depth)
    # Wins and draws never share a depth: one ends on the mover's ply, and the other does not.
    by_depth = [
        {canonical(puzzle.after): puzzle for puzzle in group}.items()
        for _, group in groupby(puzzles, lambda puzzle: puzzle.depth)
    ]
    by_answer: dict[str, Puzzle] = {}
    for turn in zip_longest(*by_depth):
        for answer, puzzle in filter(None, turn):
            by_answer.setdefault(answer, puzzle)
    return sorted(list(by_answer.values())[:count])


def instructions(table: list[str]) -> str:
    rules = json.loads(lgame("stats", "--json", *table))["rules"]
    verb = "must" if rules["forced_neutral"] else "may"
    pieces = "one or two round pieces" if rules.get("sudden_death") else "one round piece"
    return (
        "You have the shaded L (#). Lift it and put it down anywhere it fits, turned or flipped, "
        f"so that it covers at least one new square. Then you {verb} move {pieces}. A player who "
        f"cannot move their L {'wins' if rules['misere'] else 'loses'}. A ply is one player's "
        "turn. Each puzzle has exactly one right move. “Hold the draw” means that you cannot "
        "force a win, and that every move but one loses."
    )


def figure(number: int, caption: str, picture: str) -> str:
    return f"<figure><figcaption><b>{number}.</b> {escape(caption)}</figcaption>{picture}</figure>"


def sheet(table: list[str], puzzles: list[Puzzle]) -> str:
    questions, answers = [], []
    for number, puzzle in enumerate(puzzles, 1):
        draw = ["analyze", "--svg", *table, puzzle.board]
        questions.append(figure(number, puzzle.task(), lgame(*draw, "--board-only")))
        answers.append(figure(number, puzzle.answer, lgame(*draw)))
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>L Game puzzles</title>
<style>{STYLE}</style>
<h1>L Game puzzles</h1>
<p>{escape(instructions(table))}</p>
<section>{"".join(questions)}</section>
<div id="answers">
<h1>Answers</h1>
<p>The dashed L shows the move, and an arrow shows where a round piece goes.</p>
<section>{"".join(answers)}</section>
</div>
</html>"""


def positive(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 100:
        raise argparse.ArgumentTypeError("expected a number from 1 to 100")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=positive, default=12, help="puzzles to set (default: 12)")
    parser.add_argument("--plies", type=positive, default=5, help="longest look-ahead (default: 5)")
    parser.add_argument("--seed", type=int, default=0, help="another number gives another sheet")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--rules", default="classic", help="a rule set that `lgame rules` lists")
    choice.add_argument("table", nargs="?", help="a table file from lgame-gen")
    options = parser.parse_args()
    if not shutil.which("lgame"):
        sys.exit("lgame is not on PATH; install it with `cargo install --locked --path .`")

    table = [f"--table={options.table}" if options.table else f"--rules={options.rules}"]
    seed = options.seed % 2**64
    puzzles = pick(find(table, options.plies, seed), options.count, seed)
    if not puzzles:
        sys.exit(f"these rules have no puzzle within {options.plies} plies")
    if len(puzzles) < options.count:
        print(f"only {len(puzzles)} different answers; a higher --plies may help", file=sys.stderr)
    sys.stdout.buffer.write(f"{sheet(table, puzzles)}\n".encode())


if __name__ == "__main__":
    main()
