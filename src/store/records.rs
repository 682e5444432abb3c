//! A solved rule set: one record a slot, in the bytes that a table file has too.

use super::layout::Layout;
use crate::game::board::Board;
use crate::game::entry::Entry;
use crate::game::moves::Move;
use crate::game::square::Square;
use crate::game::value::Value;

/// In a record's second byte, says that the player cannot move.
const NO_MOVE: u8 = 0xff;

/// What a record holds. Each starts with the distance code: 0 for a draw, else the plies plus 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Encoding {
    /// A one-byte code and the best move in two bytes. For the classic rules only.
    WithMoves,
    /// A one-byte code.
    Narrow,
    /// A two-byte code, for distances past 254.
    Wide,
}

impl Encoding {
    pub(crate) fn record_size(self) -> usize {
        match self {
            Encoding::WithMoves => 3,
            Encoding::Narrow => 1,
            Encoding::Wide => 2,
        }
    }
}

pub(crate) struct Records {
    pub(crate) layout: Layout,
    pub(crate) encoding: Encoding,
    pub(crate) bytes: Vec<u8>,
}

impl Records {
    #[inline]
    pub(crate) fn value(&self, board: Board) -> Value {
        self.value_at(self.layout.slot(board))
    }

    #[inline]
    pub(crate) fn value_at(&self, slot: usize) -> Value {
        let record = &self.bytes[slot * self.encoding.record_size()..];
        let code = match self.encoding {
            Encoding::Wide => u16::from_le_bytes([record[0], record[1]]),
            Encoding::WithMoves | Encoding::Narrow => record[0].into(),
        };
        let misere = self.layout.rules.is_misere();
        code.checked_sub(1).map_or(Value::Draw, |plies| Value::ending_in(plies, misere))
    }

    pub(crate) fn entry(&self, board: Board) -> Entry {
        let (slot, symmetry) = (self.layout.slot(board), self.layout.symmetry(board.mover));
        let value = self.value_at(slot);
        // Choosing on the canonical board gives symmetric positions symmetric moves.
        let best = match self.encoding {
            Encoding::WithMoves => self.stored_move(slot),
            Encoding::Narrow | Encoding::Wide => self.find_move(symmetry.board(board), value),
        };
        Entry::new(value, best.map(|mv| symmetry.inverse().of_move(mv)))
    }

    /// The first move that achieves `value`. Only a wrong table has moves but no such move.
    fn find_move(&self, board: Board, value: Value) -> Option<Move> {
        let achieves = |&mv: &Move| self.value(board.play_legal(mv)).for_previous_mover() == value;
        board.moves().find(achieves).or_else(|| board.moves().next())
    }

    /// The move in a record of [`Encoding::WithMoves`].
    pub(crate) fn stored_move(&self, slot: usize) -> Option<Move> {
        let (ell, neutral) = (self.bytes[slot * 3 + 1], self.bytes[slot * 3 + 2]);
        let square = |number: u8| Square::at(number % 4, 3 - number / 4);
        let (from, to) = (square(neutral >> 4), square(neutral & 15));
        let ell = *self.layout.ells.get(usize::from(ell))?;
        Move::between(ell, from.mask(), to.mask())
    }
}

/// The inverse of [`Records::stored_move`].
pub(crate) fn move_bytes(layout: &Layout, mv: Option<Move>) -> [u8; 2] {
    let number = |square: Square| (3 - square.rank()) * 4 + square.file();
    mv.map_or([NO_MOVE, 0], |mv| {
        let neutral = mv.neutral().map_or(0, |(from, to)| number(from) << 4 | number(to));
        [layout.ell_number(mv.ell) as u8, neutral]
    })
}
