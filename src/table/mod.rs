//! The public tables: the embedded classic one, a `TableRef` that borrows a file's bytes, and a
//! `Table` that can hold any rule set. [`Tablebase`] is what all three answer.
//!
//! Every method of `Table` is in this folder:
//!
//! | File | Methods |
//! |---|---|
//! | `owned.rs` | `classic`, `rules`, `probe`, `boards`, `distinct_boards` |
//! | `built_in.rs` | `built_in`, `built_in_rules` |
//! | `solve.rs` | `solve`, `solve_with_progress` |
//! | `file.rs` | `load`, `read`, `from_bytes`, `save`, `write`, `save_lgt`, `write_lgt` |
//! | `analysis.rs` | `analyze`, `contest_answer`, `judge`, `select`, `sample`, `stats`, `verify` |
//! | `export.rs` | `export`, `export_to_file` |

#[cfg(feature = "std")]
pub(crate) mod analysis;
#[cfg(feature = "lgt")]
mod borrowed;
#[cfg(feature = "built-in")]
mod built_in;
pub(crate) mod embedded;
mod error;
#[cfg(feature = "export")]
mod export;
#[cfg(feature = "file")]
mod file;
#[cfg(feature = "std")]
mod owned;
mod rated_move;
#[cfg(feature = "solver")]
pub(crate) mod solve;
#[cfg(feature = "std")]
mod threads;

#[cfg(feature = "lgt")]
pub use self::borrowed::TableRef;
pub use self::error::{RateError, WrongRules};
#[cfg(feature = "std")]
pub use self::owned::Table;
pub use self::rated_move::RatedMove;
use crate::store::Store;
use crate::{Board, Entry, Move, Rules, Value};

pub(crate) trait HasStore {
    fn store(&self) -> &impl Store;
}

/// What every table answers, with no need for `std` or an allocator: [`Classic`](crate::Classic),
/// `TableRef` and `Table`.
///
/// ```
/// use lgame::{Classic, Position, Tablebase, Value};
///
/// let board = ".***/#*.x/###./x...".parse::<Position>()?.into();
/// assert_eq!(Classic.probe_value(board)?, Value::Win(5));
/// assert_eq!(Classic.rate_move(board, "a2b2c2c3".parse()?)?.value(), Value::Draw);
/// let best = Classic.rate_moves(board)?.max_by_key(|rated| rated.value()).unwrap();
/// assert_eq!(best.to_string(), "a2b2c2c3 a1-a3 (win in 5 plies)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[allow(private_bounds, reason = "only this crate's tables can implement it")]
pub trait Tablebase: HasStore {
    /// The rules that this table solves.
    fn rules(&self) -> Rules {
        self.store().rules()
    }

    /// The board that a game starts from. Rules with other pieces or another board have no agreed
    /// opening, so they start from the draw with the most moves, or else from the longest game.
    fn start(&self) -> Board {
        self.store().start()
    }

    /// Looks up a board's value and best move. Outside the classic game, it searches for that move.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    fn probe(&self, board: Board) -> Result<Entry, WrongRules> {
        WrongRules::check(board, self.rules()).map(|()| self.store().entry(board))
    }

    /// A board's value alone: one lookup, with no search for a move.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    #[inline]
    fn probe_value(&self, board: Board) -> Result<Value, WrongRules> {
        WrongRules::check(board, self.rules()).map(|()| self.store().value(board))
    }

    /// Rates a move for the player who makes it.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules, and the move must be legal.
    fn rate_move(&self, board: Board, mv: Move) -> Result<RatedMove, RateError> {
        WrongRules::check(board, self.rules()).map_err(RateError::Rules)?;
        board.play(mv).map_err(RateError::Illegal)?;
        Ok(RatedMove::new(self.store(), board, mv))
    }

    /// Rates every legal move, in the order of [`Board::moves`].
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    fn rate_moves(&self, board: Board) -> Result<impl Iterator<Item = RatedMove>, WrongRules> {
        WrongRules::check(board, self.rules()).map(|()| RatedMove::all(self.store(), board))
    }
}
