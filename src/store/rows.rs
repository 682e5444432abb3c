//! A table by rows, looked up in the bytes that are also the body of a version 2 file.
//!
//! Where the mover's L lies matters only in that it may not stay there. So all places of a row
//! have the same best move, except the one that this move goes to, which gets the second best.

use super::ells::{self, Ells};
use super::trie::Trie;
use super::{Store, decided, find_move, move_bytes};
use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::entry::Entry;
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::game::square::Mask;
use crate::game::value::Value;

/// The most rows that a table may have, unless all of them are drawn.
pub(crate) const MAX_ROWS: u64 = 1_000_000_000;

pub(crate) const KIND_SIZE: usize = 6;
pub(crate) const START_SIZE: usize = 24;

/// The values of a row, as [codes](Value::code). The default is a draw in every place.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Kind {
    common: u16,
    /// The number of the excepted place plus 1, or else 0.
    excepted: u16,
    special: u16,
}

impl Kind {
    /// Rows that mean the same are written in one way only, or they would not be shared.
    pub(crate) fn new(common: u16, excepted_place: usize, special: u16) -> Kind {
        if special == common {
            return Kind { common, ..Kind::default() };
        }
        Kind { common, excepted: excepted_place as u16 + 1, special }
    }

    pub(crate) fn to_bytes(self) -> [[u8; 2]; 3] {
        [self.common, self.excepted, self.special].map(u16::to_le_bytes)
    }

    #[inline]
    pub(super) fn code(self, place: usize) -> u16 {
        if usize::from(self.excepted) == place + 1 { self.special } else { self.common }
    }
}

#[derive(Clone)]
pub(crate) struct Rows<B> {
    body: B,
    pub(crate) ells: Ells,
    /// For each row, the number of its kind.
    pub(crate) trie: Trie,
    /// Where the moves start.
    moves: Option<usize>,
}

impl<B: AsRef<[u8]>> Rows<B> {
    /// Checks all that a lookup relies on, or says what is wrong.
    pub(crate) fn open(rules: Rules, has_moves: bool, body: B) -> Result<Rows<B>, &'static str> {
        let (count, size) = (ells::row_count(rules), body.as_ref().len() as u64);
        let trie = Trie::open(body.as_ref(), count).ok_or("its blocks do not fit together")?;
        let kinds_end = trie.end as u64 + u64::from(trie.bound) * KIND_SIZE as u64;
        if size != kinds_end + if has_moves { 4 * count } else { 0 } + START_SIZE as u64 {
            return Err("its parts do not add up to its size");
        }
        let moves = has_moves.then_some(kinds_end as usize);
        let rows = Rows { body, ells: Ells::new(rules), trie, moves };
        let is_sound = |(number, kind): (usize, Kind)| {
            usize::from(kind.excepted) <= rows.ells.all().len()
                && (number == 0) == (kind == Kind::default())
        };
        if !rows.kinds().enumerate().all(is_sound) {
            return Err("it holds an impossible row");
        }
        if has_moves && !super::has_legal_moves(&rows) {
            return Err("it holds an illegal best move");
        }
        rows.stored_start().ok_or("the board that a game starts from is no position")?;
        Ok(rows)
    }

    #[inline]
    pub(crate) fn body(&self) -> &[u8] {
        self.body.as_ref()
    }

    /// The same table, with its bytes held in another way.
    pub(crate) fn held_as<C: From<B>>(self) -> Rows<C> {
        Rows { body: self.body.into(), ells: self.ells, trie: self.trie, moves: self.moves }
    }

    #[inline]
    pub(super) fn kind(&self, number: u32) -> Kind {
        let bytes = &self.body()[self.trie.end + number as usize * KIND_SIZE..][..KIND_SIZE];
        let field = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
        Kind { common: field(0), excepted: field(2), special: field(4) }
    }

    fn kinds(&self) -> impl Iterator<Item = Kind> {
        (0..self.trie.bound).map(|number| self.kind(number))
    }

    #[inline]
    fn kind_of(&self, board: Board) -> Kind {
        self.kind(self.trie.get(self.body(), self.ells.row(board.other, board.neutrals)))
    }

    /// The number of the mover's place, on the board that is turned as its row is.
    #[inline]
    pub(super) fn place(&self, [mover, other]: [Ell; 2]) -> usize {
        self.ells.number(self.ells.symmetry(other).ell(mover))
    }

    #[inline]
    fn value_in(&self, kind: Kind, board: Board) -> Value {
        let code = if kind.excepted == 0 {
            kind.common
        } else {
            kind.code(self.place([board.mover, board.other]))
        };
        Value::from_code(code, self.ells.rules)
    }

    fn stored_move(&self, moves: usize, board: Board) -> Option<Move> {
        let row = self.ells.row(board.other, board.neutrals) as usize;
        let both = self.body()[moves + 4 * row..].as_chunks().0;
        let is_in_the_way = usize::from(both[0][0]) == self.place([board.mover, board.other]);
        let mv = move_bytes::decode(&self.ells, both[usize::from(is_in_the_way)])?;
        Some(self.ells.symmetry(board.other).inverse().of_move(mv))
    }

    fn stored_start(&self) -> Option<Board> {
        let masks = self.body().last_chunk::<START_SIZE>()?.as_chunks().0;
        let [mover, other, neutrals] = [0, 1, 2].map(|at| u64::from_le_bytes(masks[at]));
        Board::from_masks(self.ells.rules, mover, other, neutrals).ok()
    }
}

impl<B: AsRef<[u8]>> Store for Rows<B> {
    fn rules(&self) -> Rules {
        self.ells.rules
    }

    #[inline]
    fn value(&self, board: Board) -> Value {
        self.value_in(self.kind_of(board), board)
    }

    fn entry(&self, board: Board) -> Entry {
        let kind = self.kind_of(board);
        let value = self.value_in(kind, board);
        if let Some(moves) = self.moves {
            return Entry::new(value, self.stored_move(moves, board));
        }
        // A place is excepted because only the move to it achieves the common value.
        let excepted =
            kind.excepted.checked_sub(1).map(|place| self.ells.all()[usize::from(place)]);
        let excepted = excepted.map(|place| self.ells.symmetry(board.other).inverse().ell(place));
        let only_place = excepted.filter(|&place| place != board.mover);
        Entry::new(
            value,
            find_move(self, board, self.ells.symmetry(board.mover), value, only_place),
        )
    }

    fn stores_moves(&self) -> bool {
        self.moves.is_some()
    }

    fn most_plies(&self) -> Option<u16> {
        let most = self.kinds().map(|kind| kind.common.max(kind.special)).max()?;
        Value::from_code(most, self.rules()).plies()
    }

    fn for_each_decided(&self, pair: [Ell; 2], visit: &mut dyn FnMut(Mask, Value)) {
        decided::for_each(self, pair, visit);
    }

    fn start(&self) -> Board {
        self.stored_start().expect("it was checked")
    }
}
