//! The three public tables, the trait [`Tablebase`] that they share, and what its lookups give.
//!
//! `Classic` is the perfect-hash map that the build emits. A `TableRef` borrows the bytes of a
//! file, and a `Table` owns them.

#[cfg(feature = "lgt")]
mod borrowed;
mod classic;
#[cfg(feature = "std")]
mod owned;
#[cfg(feature = "solver")]
mod solve;

use core::fmt;

#[cfg(feature = "lgt")]
pub use self::borrowed::TableRef;
pub use self::classic::{Classic, probe, probe_index, probe_value};
#[cfg(feature = "std")]
pub use self::owned::Table;
use crate::game::legal_moves::LegalMoves;
use crate::{Board, Entry, IllegalMove, Move, Outcome, Rules, Value};

/// What every table answers, with no need for `std` or an allocator: [`Classic`](crate::Classic),
/// `TableRef` and `Table`. A program that offers a choice of rules can hold a `&dyn Tablebase`.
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
pub trait Tablebase: AsDyn {
    /// The rules that this table solves.
    fn rules(&self) -> Rules;

    /// The board that a game starts from. Rules with other pieces or another board have no agreed
    /// opening, so they start from the draw with the most moves, or else from the longest game.
    fn start(&self) -> Board;

    /// Looks up a board's value and best move. Outside the classic game, it searches for that move.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    fn probe(&self, board: Board) -> Result<Entry, WrongRules>;

    /// A board's value alone: one lookup, with no search for a move.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    fn probe_value(&self, board: Board) -> Result<Value, WrongRules>;

    /// Rates a move for the player who makes it.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules, and the move must be legal.
    #[inline]
    fn rate_move(&self, board: Board, mv: Move) -> Result<RatedMove, RateError> {
        WrongRules::check(board, self.rules()).map_err(RateError::Rules)?;
        board.play(mv).map_err(RateError::Illegal)?;
        Ok(RatedMove::new(self, board, mv))
    }

    /// Rates every legal move, in the order of [`Board::moves`].
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    #[inline]
    fn rate_moves(&self, board: Board) -> Result<RatedMoves<'_>, WrongRules> {
        WrongRules::check(board, self.rules())?;
        Ok(RatedMoves { table: self.as_dyn(), moves: LegalMoves::new(board, board.placements()) })
    }
}

/// Lets [`Tablebase::rate_moves`] give one type for all tables, which `dyn Tablebase` needs.
pub trait AsDyn {
    fn as_dyn(&self) -> &dyn Tablebase;
}

impl<T: Tablebase> AsDyn for T {
    #[inline]
    fn as_dyn(&self) -> &dyn Tablebase {
        self
    }
}

/// A legal move and what it is worth to the player who makes it.
///
/// It prints as `a2b2c2c3 a1-a3 (win in 5 plies)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedMove {
    mv: Move,
    next: Board,
    value: Value,
}

impl RatedMove {
    #[inline]
    pub(crate) fn new(table: &(impl Tablebase + ?Sized), board: Board, legal: Move) -> RatedMove {
        let next = board.play_legal(legal);
        RatedMove { mv: legal, next, value: own(table.probe_value(next)).for_previous_mover() }
    }

    /// The move itself.
    pub fn mv(self) -> Move {
        self.mv
    }

    /// The board after the move, with the opponent as its mover.
    pub fn next(self) -> Board {
        self.next
    }

    /// What the move is worth to the player who makes it.
    pub fn value(self) -> Value {
        self.value
    }

    /// The outcome for the player who makes the move.
    pub fn outcome(self) -> Outcome {
        self.value.outcome()
    }

    /// The plies to the end, this move included, or `None` in a draw.
    pub fn plies(self) -> Option<u16> {
        self.value.plies()
    }
}

impl fmt::Display for RatedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.mv, self.value)
    }
}

/// The iterator of [`Tablebase::rate_moves`].
#[derive(Clone)]
pub struct RatedMoves<'a> {
    table: &'a dyn Tablebase,
    moves: LegalMoves,
}

impl Iterator for RatedMoves<'_> {
    type Item = RatedMove;

    #[inline(always)]
    fn next(&mut self) -> Option<RatedMove> {
        Some(RatedMove::new(self.table, self.moves.board, self.moves.next()?))
    }
}

/// A board was given to the table of another rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongRules {
    board: Rules,
    table: Rules,
}

impl WrongRules {
    #[inline]
    pub(crate) fn check(board: Board, table: Rules) -> Result<(), WrongRules> {
        if board.rules == table { Ok(()) } else { Err(WrongRules { board: board.rules, table }) }
    }
}

impl fmt::Display for WrongRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the board is for {}, but the table is for {}", self.board, self.table)
    }
}

impl core::error::Error for WrongRules {}

/// The answer about one of a table's own boards: one that came from it, or was checked against it.
#[inline]
pub(crate) fn own<T>(lookup: Result<T, WrongRules>) -> T {
    lookup.expect("the board has the table's rules")
}

/// Why a move has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RateError {
    /// The board has other rules than the table.
    Rules(WrongRules),
    /// The move cannot be played.
    Illegal(IllegalMove),
}

impl fmt::Display for RateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RateError::Rules(error) => error.fmt(f),
            RateError::Illegal(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for RateError {
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        match self {
            RateError::Rules(error) => Some(error),
            RateError::Illegal(error) => Some(error),
        }
    }
}
