//! An opponent that can lose: it reads the table, but ignores results that are too far away.

use super::RatedMove;
use super::random::Random;
use crate::store::Store;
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

impl Level {
    /// What a position or a move of this value looks like at this level.
    fn sees(self, value: Value) -> Value {
        let horizon = match self {
            Level::Easy => 1,
            Level::Medium => 2,
            Level::Hard => 4,
            Level::Perfect => u16::MAX,
        };
        if value.plies().is_some_and(|plies| plies <= horizon) { value } else { Value::Draw }
    }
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
        let level = self.level;
        if level == Level::Perfect {
            return Ok(table.probe(board)?.best_move());
        }
        WrongRules::check(board, table.rules())?;
        if table.store().most_plies().is_none() {
            // Every position is a draw, so none of what can be millions of moves needs a lookup.
            return Ok(nth_move(board, self.random.below(board.move_count())));
        }
        let seen = |rated: &RatedMove| Some(level.sees(rated.value));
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

/// The move at this index of [`Board::moves`]. Each placement has equally many moves.
fn nth_move(board: Board, index: u64) -> Option<Move> {
    let per_placement = board.rules().turn_endings();
    let placement = board.placements().nth(index.checked_div(per_placement)? as usize)?;
    board.moves_with(placement).nth((index % per_placement) as usize)
}

/// Chooses a move with the same odds as [`Bot::choose_on`], but usually without rating them all.
/// On a large board that saves millions of lookups. A seed gives other moves than it does there.
#[cfg(feature = "std")]
pub fn choose_quickly(
    bot: &mut Bot,
    table: &crate::Table,
    board: Board,
) -> Result<Option<Move>, WrongRules> {
    const TRIES: usize = 100;
    if bot.level != Level::Perfect {
        // The best-looking moves look just as good as the position does.
        let best = bot.level.sees(table.probe_value(board)?);
        let mut tries = (0..TRIES).map_while(|_| bot.random.legal_move(board));
        if let Some(mv) = tries.find(|&mv| bot.level.sees(table.rate(board, mv).value) == best) {
            return Ok(Some(mv));
        }
    }
    bot.choose_on(table, board)
}
