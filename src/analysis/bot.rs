//! An opponent that can lose: it reads the table, but ignores results that are too far away.

use super::RatedMove;
use super::random::Random;
use crate::{Board, Move, Tablebase, Value, WrongRules};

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
    #[cfg(feature = "std")]
    pub fn choose(&mut self, game: &super::Game<'_>) -> Option<Move> {
        self.choose_on(game.table, game.board()).expect("a game has its table's rules")
    }

    /// The move for a board, unless it has none. This needs no `std` and no allocator.
    ///
    /// ```
    /// use lgame::{Classic, Position, analysis::{Bot, Level}};
    ///
    /// let mv = Bot::new(Level::Hard, 7).choose_on(&Classic, Position::OPENING.into())?;
    /// assert!(Position::OPENING.play(mv.unwrap()).is_ok());
    /// # Ok::<(), lgame::WrongRules>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The board must have the table's rules.
    pub fn choose_on(
        &mut self,
        table: &impl Tablebase,
        board: Board,
    ) -> Result<Option<Move>, WrongRules> {
        let horizon = match self.level {
            Level::Easy => 1,
            Level::Medium => 2,
            Level::Hard => 4,
            Level::Perfect => return Ok(table.probe(board)?.best_move()),
        };
        let seen = |rated: &RatedMove| match rated.plies() {
            Some(plies) if plies <= horizon => Some(rated.value),
            _ => Some(Value::Draw),
        };
        // Two passes need no list of moves: count the best-looking ones, then walk to one of them.
        let (mut best, mut ties) = (None, 0);
        for value in table.rate_moves(board)?.map(|rated| seen(&rated)) {
            if value >= best {
                (best, ties) = (value, if value == best { ties + 1 } else { 1 });
            }
        }
        let mut choices = table.rate_moves(board)?.filter(|rated| seen(rated) == best);
        Ok(best.and_then(|_| choices.nth(self.random.below(ties) as usize)).map(RatedMove::mv))
    }
}
