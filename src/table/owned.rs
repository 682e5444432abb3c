//! The `Table` type, which owns a solved game of any rule set, and loads and saves it.

use std::fmt;
use std::sync::LazyLock;
#[cfg(feature = "file")]
use std::{fs::File, io, path::Path};

use super::{Classic, RatedMove, Tablebase, WrongRules, own};
use crate::store::enumerate;
use crate::store::packed::PackedTable;
use crate::{Board, Entry, Rules, Value};
#[cfg(feature = "file")]
use crate::{FileError, output_file, store::file};

/// The answers for every position of one rule set. [`Tablebase`] has its lookups.
///
/// ```
/// use lgame::{Outcome, Position, Table, Tablebase};
///
/// let table = Table::classic();
/// assert_eq!(table.probe(Position::OPENING.into())?.outcome(), Outcome::Draw);
/// assert_eq!(table.distinct_boards().count(), 2_296);
/// # Ok::<(), lgame::WrongRules>(())
/// ```
// Without a packed table, it answers from the perfect-hash map.
pub struct Table(Option<Box<PackedTable<Vec<u8>>>>);

impl Table {
    /// The embedded table of the classic game. It costs nothing to make.
    pub const fn classic() -> Table {
        Table(None)
    }

    /// Every position, sorted by its [`masks`](Board::masks). In the classic game that is the
    /// order of [`Position::index`](crate::Position::index).
    pub fn boards(&self) -> impl Iterator<Item = Board> + use<> {
        enumerate::all_boards(self.rules())
    }

    /// The first position of each symmetry class.
    pub fn distinct_boards(&self) -> impl Iterator<Item = Board> + use<> {
        enumerate::canonical_boards(self.rules())
    }

    pub(super) fn new(packed: PackedTable<Vec<u8>>) -> Table {
        Table(Some(Box::new(packed)))
    }

    /// For work on the whole table, such as counting, proving or exporting it.
    pub(crate) fn packed(&self) -> &PackedTable<Vec<u8>> {
        static CLASSIC: LazyLock<PackedTable<Vec<u8>>> = LazyLock::new(|| {
            let body = include_bytes!(concat!(env!("OUT_DIR"), "/classic.packed"));
            PackedTable::open(Rules::CLASSIC, true, body.to_vec()).expect("the build packed it")
        });
        self.0.as_deref().unwrap_or_else(|| &CLASSIC)
    }

    /// The best move of a board that is known to have this table's rules.
    pub(crate) fn best(&self, board: Board) -> Option<RatedMove> {
        Some(RatedMove::new(self, board, own(self.probe(board)).best_move()?))
    }
}

#[cfg(feature = "file")]
impl Table {
    /// Reads a table file of any version from memory.
    ///
    /// The checksum catches accidents. For a file from a stranger, also call
    /// [`verify`](Table::verify).
    ///
    /// # Errors
    ///
    /// Says whether the file is of another kind, newer, cut short, too long or altered.
    pub fn from_bytes(bytes: &[u8]) -> Result<Table, FileError> {
        Table::read(bytes)
    }

    /// Reads a table file from disk.
    ///
    /// # Errors
    ///
    /// As for [`from_bytes`](Table::from_bytes), or the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<Table, FileError> {
        Table::read(File::open(path).map_err(FileError::Io)?)
    }

    /// Reads a table file from a stream, to its end.
    ///
    /// # Errors
    ///
    /// As for [`load`](Table::load).
    pub fn read(source: impl io::Read) -> Result<Table, FileError> {
        file::read(source).map(Table::new)
    }

    /// Writes the table as an `.lgt` file, which `TableRef` can borrow.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write_lgt(&self, out: impl io::Write) -> io::Result<()> {
        file::v2::write(self.packed(), out)
    }

    /// Writes that file to disk, whole or not at all: a failure keeps the old file.
    ///
    /// # Errors
    ///
    /// Those of the file system.
    pub fn save_lgt(&self, path: impl AsRef<Path>) -> io::Result<()> {
        output_file::write(path.as_ref(), |out| self.write_lgt(out))
    }
}

impl Tablebase for Table {
    #[inline]
    fn rules(&self) -> Rules {
        self.0.as_ref().map_or(Rules::CLASSIC, |packed| packed.rules())
    }

    fn start(&self) -> Board {
        self.0.as_ref().map_or_else(|| Classic.start(), |packed| packed.start)
    }

    fn probe(&self, board: Board) -> Result<Entry, WrongRules> {
        let Some(packed) = &self.0 else { return Classic.probe(board) };
        WrongRules::check(board, packed.rules()).map(|()| packed.entry(board))
    }

    #[inline]
    fn probe_value(&self, board: Board) -> Result<Value, WrongRules> {
        let Some(packed) = &self.0 else { return Classic.probe_value(board) };
        WrongRules::check(board, packed.rules()).map(|()| packed.value(board))
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({})", self.rules())
    }
}
