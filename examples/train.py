"""Trains an agent by self-play on lgame.arrays(), then measures it with `lgame match` and `beat`.

    pip install numpy ./tables
    python3 examples/train.py [GAMES]

The agent keeps one estimate for each symmetry class: what the position is worth to the player to
move. It learns from the rules alone, and never sees the table's outcomes. After 200 games it still
loses; after the default 5,000 it cannot be beaten.
"""

import argparse
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import lgame

DISCOUNT = 0.9  # makes a near win worth more than a far one
EXPLORATION = 0.3  # the share of moves that are played at random
MOST_PLIES = 30


def successors(game: lgame.Arrays, position: int) -> NDArray[np.int32]:
    """Give the positions that the opponent may face after a move."""
    return np.asarray(game.successors[game.offsets[position] : game.offsets[position + 1]])


def train(games: int) -> NDArray[np.float64]:
    """Give an estimate for every position, in the order of lgame.positions()."""
    game, random = lgame.arrays(), np.random.default_rng(0)
    worth = np.zeros(len(game.boards))
    # Each game starts from a random position, so that the agent meets all kinds.
    for position in random.choice(game.canonical, games):
        for _ in range(MOST_PLIES):
            faced = game.canonical[successors(game, position)]
            if len(faced) == 0:
                worth[position] = -1
                break
            best = random.choice(faced[worth[faced] == worth[faced].min()])
            worth[position] = -DISCOUNT * worth[best]
            position = random.choice(faced) if random.random() < EXPLORATION else best
    return np.take(worth, np.array(game.canonical))


def play(worth: NDArray[np.float64]) -> None:
    """Answer each board with the move that leaves the opponent the least."""
    game, boards = lgame.arrays(), list(lgame.positions())
    for board in sys.stdin:
        faced = successors(game, lgame.index(board))
        print(lgame.swap(boards[faced[worth[faced].argmin()]]), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", type=int, nargs="?", default=5000, help="games of self-play")
    parser.add_argument("--play", metavar="FILE", help="be a bot, with the estimates in FILE")
    options = parser.parse_args()
    if options.play:
        play(np.load(options.play))
        return
    with tempfile.TemporaryDirectory() as folder:
        estimates = Path(folder, "estimates.npy")
        np.save(estimates, train(options.games))
        bot = shlex.join([sys.executable, __file__, "--play", str(estimates)])
        subprocess.run(["lgame", "match", "--games", "20", bot, "medium"], check=True)
        sys.exit(subprocess.run(["lgame", "beat", bot]).returncode)


if __name__ == "__main__":
    main()
