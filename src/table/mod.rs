//! One interface to the embedded table and to the tables of other rule sets.

#[cfg(feature = "file")]
mod file;
#[cfg(feature = "solver")]
mod solve;

use std::fmt;

use crate::game::value::Value;
use crate::store::enumerate;
use crate::store::records::Records;
use crate::{Board, Entry, Position, Rules};

/// The answers for every position of one rule set.
///
/// ```
/// use lgame::{Outcome, Position, Table};
///
/// let table = Table::classic();
/// assert_eq!(table.probe(Position::OPENING.into())?.outcome(), Outcome::Draw);
/// assert_eq!(table.distinct_boards().count(), 2_296);
/// # Ok::<(), lgame::WrongRules>(())
/// ```
pub struct Table {
    /// The embedded table needs none.
    records: Option<Records>,
}

impl Table {
    /// The embedded table of the classic game. It costs nothing to make.
    pub const fn classic() -> Table {
        Table { records: None }
    }

    /// The rules that this table solves.
    pub fn rules(&self) -> Rules {
        self.records.as_ref().map_or(Rules::CLASSIC, |records| records.layout.rules)
    }

    /// Looks a board up. Outside the classic game, the best move takes one lookup a legal move.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    pub fn probe(&self, board: Board) -> Result<Entry, WrongRules> {
        self.check(board).map(|()| self.entry(board))
    }

    /// Every position, sorted by its [`masks`](Board::masks). In the classic game that is the
    /// order of [`Position::index`].
    pub fn boards(&self) -> impl Iterator<Item = Board> + use<> {
        enumerate::all_boards(self.rules())
    }

    /// The first position of each symmetry class.
    pub fn distinct_boards(&self) -> impl Iterator<Item = Board> + use<> {
        enumerate::canonical_boards(self.rules())
    }

    pub(crate) fn check(&self, board: Board) -> Result<(), WrongRules> {
        let (board, table) = (board.rules(), self.rules());
        if board == table { Ok(()) } else { Err(WrongRules { board, table }) }
    }

    pub(crate) fn is_embedded(&self) -> bool {
        self.records.is_none()
    }

    /// The entry of a board that is known to have this table's rules.
    pub(crate) fn entry(&self, board: Board) -> Entry {
        match &self.records {
            Some(records) => records.entry(board),
            None => crate::probe(Position::from_classic(board)),
        }
    }

    /// The value of such a board, without the search for its best move.
    pub(crate) fn value(&self, board: Board) -> Value {
        match &self.records {
            Some(records) => records.value(board),
            None => self.entry(board).value(),
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({})", self.rules())
    }
}

/// A board was given to the table of another rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongRules {
    board: Rules,
    table: Rules,
}

impl fmt::Display for WrongRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the board is for {}, but the table is for {}", self.board, self.table)
    }
}

impl std::error::Error for WrongRules {}
