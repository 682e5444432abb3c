//! A table that is looked up in the caller's bytes.

use core::fmt;

use super::{Tablebase, WrongRules};
use crate::store::file::{FileError, v2};
use crate::store::packed::PackedTable;
use crate::{Board, Entry, Rules, Value};

/// A table in the bytes of an `.lgt` file, with no need for `std` or an allocator.
///
/// It takes about 3 KiB beside those bytes. [`Tablebase`] has its lookups.
///
/// ```
/// use lgame::{Board, TableRef, Tablebase};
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
}

impl Tablebase for TableRef<'_> {
    fn rules(&self) -> Rules {
        self.0.rules()
    }

    fn start(&self) -> Board {
        self.0.start
    }

    fn probe(&self, board: Board) -> Result<Entry, WrongRules> {
        WrongRules::check(board, self.rules()).map(|()| self.0.entry(board))
    }

    #[inline]
    fn probe_value(&self, board: Board) -> Result<Value, WrongRules> {
        WrongRules::check(board, self.rules()).map(|()| self.0.value(board))
    }
}

impl fmt::Debug for TableRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TableRef({})", self.rules())
    }
}
