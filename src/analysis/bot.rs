//! An opponent of adjustable strength.

use super::game::Game;
use super::random::Random;
use super::ranking::RatedMove;
use crate::Move;
use crate::game::value::Value;

/// How far a [`Bot`] sees. It takes any result beyond that for a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// One ply: it takes a win at once, and otherwise moves at random.
    Easy,
    /// Two plies: it also avoids losing at once.
    Medium,
    /// Four plies.
    Hard,
    /// It plays the table's best move.
    Perfect,
}

/// A player that picks at random among the moves that look best at its level.
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    random: Random,
}

impl Bot {
    /// A bot that always plays the same way for the same seed.
    pub fn new(level: Level, seed: u64) -> Bot {
        Bot { level, random: Random(seed) }
    }

    /// The move for the player whose turn it is, unless the game is over.
    pub fn choose(&mut self, game: &Game<'_>) -> Option<Move> {
        let horizon = match self.level {
            Level::Easy => 1,
            Level::Medium => 2,
            Level::Hard => 4,
            Level::Perfect => return game.table.entry(game.board()).best_move(),
        };
        let seen = |rated: &RatedMove| match rated.plies() {
            Some(plies) if plies <= horizon => rated.value,
            _ => Value::Draw,
        };
        let mut moves: Vec<RatedMove> = game.table.rated_moves(game.board()).collect();
        let best = moves.iter().map(seen).max()?;
        moves.retain(|rated| seen(rated) == best);
        Some(moves[self.random.below(moves.len())].mv())
    }
}
