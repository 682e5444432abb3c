//! The `Table` type, which holds a solved game in any of its three forms, and its lookups.

#[cfg(any(feature = "file", feature = "solver"))]
use std::borrow::Cow;
use std::fmt;

use super::embedded::Embedded;
use super::{HasStore, RatedMove, Tablebase, WrongRules};
#[cfg(feature = "file")]
use crate::format::v1::Records;
use crate::game::ell::Ell;
use crate::game::square::Mask;
#[cfg(any(feature = "file", feature = "solver"))]
use crate::store::packed::PackedTable;
use crate::store::{Store, enumerate};
use crate::{Board, Entry, Move, Rules, Value};

/// The answers for every position of one rule set. [`Tablebase`] has more lookups.
///
/// ```
/// use lgame::{Outcome, Position, Table};
///
/// let table = Table::classic();
/// assert_eq!(table.probe(Position::OPENING.into())?.outcome(), Outcome::Draw);
/// assert_eq!(table.distinct_boards().count(), 2_296);
/// # Ok::<(), lgame::WrongRules>(())
/// ```
pub struct Table(pub(super) Storage);

pub(crate) enum Storage {
    Embedded,
    #[cfg(any(feature = "file", feature = "solver"))]
    Packed(Box<PackedTable<Cow<'static, [u8]>>>),
    #[cfg(feature = "file")]
    Records(Box<Records>),
}

impl Table {
    /// The embedded table of the classic game. It costs nothing to make.
    pub const fn classic() -> Table {
        Table(Storage::Embedded)
    }

    /// The rules that this table solves.
    pub fn rules(&self) -> Rules {
        self.0.rules()
    }

    /// Looks up a board's value and best move. Outside the classic game, it searches for that move.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    pub fn probe(&self, board: Board) -> Result<Entry, WrongRules> {
        Tablebase::probe(self, board)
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

    #[cfg(any(feature = "file", feature = "solver"))]
    pub(super) fn of_packed(packed: PackedTable<Cow<'static, [u8]>>) -> Table {
        Table(Storage::Packed(Box::new(packed)))
    }

    pub(crate) fn store(&self) -> &Storage {
        &self.0
    }

    pub(crate) fn check(&self, board: Board) -> Result<(), WrongRules> {
        WrongRules::check(board, self.rules())
    }

    pub(crate) fn is_embedded(&self) -> bool {
        matches!(self.0, Storage::Embedded)
    }

    /// The entry of a board that is known to have this table's rules.
    pub(crate) fn entry(&self, board: Board) -> Entry {
        self.0.entry(board)
    }

    /// The value of such a board, without the search for its best move.
    pub(crate) fn value(&self, board: Board) -> Value {
        self.0.value(board)
    }

    pub(crate) fn rate(&self, board: Board, legal: Move) -> RatedMove {
        RatedMove::new(self.store(), board, legal)
    }

    pub(crate) fn rated_moves(&self, board: Board) -> impl Iterator<Item = RatedMove> {
        RatedMove::all(self.store(), board)
    }

    pub(crate) fn best(&self, board: Board) -> Option<RatedMove> {
        self.entry(board).best_move().map(|mv| self.rate(board, mv))
    }
}

impl HasStore for Table {
    fn store(&self) -> &impl Store {
        &self.0
    }
}

impl Tablebase for Table {}

/// Calls a method of whichever store a table has.
macro_rules! ask {
    ($storage:expr, $method:ident($($argument:expr),*)) => {
        match $storage {
            Storage::Embedded => Embedded.$method($($argument),*),
            #[cfg(any(feature = "file", feature = "solver"))]
            Storage::Packed(packed) => packed.$method($($argument),*),
            #[cfg(feature = "file")]
            Storage::Records(records) => records.$method($($argument),*),
        }
    };
}

impl Store for Storage {
    #[inline]
    fn rules(&self) -> Rules {
        ask!(self, rules())
    }

    fn value(&self, board: Board) -> Value {
        ask!(self, value(board))
    }

    fn entry(&self, board: Board) -> Entry {
        ask!(self, entry(board))
    }

    fn stores_moves(&self) -> bool {
        ask!(self, stores_moves())
    }

    fn most_plies(&self) -> Option<u16> {
        ask!(self, most_plies())
    }

    fn for_each_decided(&self, pair: [Ell; 2], visit: &mut dyn FnMut(Mask, Value)) {
        ask!(self, for_each_decided(pair, visit));
    }

    fn start(&self) -> Board {
        ask!(self, start())
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({})", self.rules())
    }
}
