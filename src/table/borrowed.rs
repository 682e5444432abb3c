//! A table that is looked up in the caller's bytes.

use core::fmt;

use super::{HasStore, Tablebase, WrongRules};
use crate::format::{FileError, v2};
use crate::store::Store;
use crate::store::packed::PackedTable;
use crate::{Board, Entry, Rules};

/// A table in the bytes of an `.lgt` file, with no need for `std` or an allocator.
///
/// It takes about 3 KiB beside those bytes. [`Tablebase`] has its other lookups.
///
/// ```
/// use lgame::{Board, TableRef};
///
/// # let bytes = include_bytes!("../../tests/fixtures/v2-5x4n4.lgt");
/// let table = TableRef::from_bytes(bytes)?; // such as include_bytes!("5x4n4.lgt")
/// let board = Board::parse("#xx.x/###../***../x.*..", table.rules())?;
/// assert_eq!(table.probe(board)?.to_string(), "win in 81 plies");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct TableRef<'a>(PackedTable<&'a [u8]>);

impl<'a> TableRef<'a> {
    /// Checks the checksum and the structure, so that no lookup can fail, and borrows the bytes.
    ///
    /// # Errors
    ///
    /// Says whether the file is of another kind or version, cut short, too long or altered.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<TableRef<'a>, FileError> {
        v2::open(bytes).map(TableRef)
    }

    /// The rules that this table solves.
    pub fn rules(&self) -> Rules {
        Tablebase::rules(self)
    }

    /// Looks up a board's value and best move. Outside the classic game, it searches for that move.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    pub fn probe(&self, board: Board) -> Result<Entry, WrongRules> {
        Tablebase::probe(self, board)
    }
}

impl HasStore for TableRef<'_> {
    fn store(&self) -> &impl Store {
        &self.0
    }
}

impl Tablebase for TableRef<'_> {}

impl fmt::Debug for TableRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TableRef({})", self.rules())
    }
}
