"""Grades a simple bot against perfect play. Put your own in place of `bot`.

PYTHONPATH=tables python3 examples/grade_bot.py
"""

import random
from collections import Counter

import lgame

GAMES: int = 20
TURNS_UNTIL_DRAW: int = 30
FOR_OPPONENT: dict[str, str] = {"win": "loss", "draw": "draw", "loss": "win"}


def bot(board: str, rng: random.Random) -> str:
    """Of a few random moves, take the one that leaves the opponent the fewest."""
    candidates = rng.choices(lgame.moves(board), k=10)
    return min(candidates, key=lambda after: len(lgame.moves(lgame.swap(after))))


def play(rng: random.Random, tally: Counter[str]) -> str:
    """Play one game, count the bot's moves and mistakes, and give its result."""
    board = lgame.OPENING
    for _ in range(TURNS_UNTIL_DRAW):
        before = lgame.probe(board)
        if before.after is None:
            return "loss"
        reply = lgame.probe(lgame.swap(bot(board, rng)))
        tally["moves"] += 1
        tally["mistakes"] += FOR_OPPONENT[reply.outcome] != before.outcome
        if reply.after is None:
            return "win"
        board = lgame.swap(reply.after)
    return "draw"


def main() -> None:
    rng = random.Random(1)
    tally: Counter[str] = Counter()
    results = Counter(play(rng, tally) for _ in range(GAMES))
    print(f"{GAMES} games: {results['win']} won, {results['draw']} drawn, {results['loss']} lost")
    print(f"{tally['mistakes']} of {tally['moves']} moves threw the outcome away")


if __name__ == "__main__":
    main()
