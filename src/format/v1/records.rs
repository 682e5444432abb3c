//! The records of a version 1 file, looked up in place.
//!
//! Each canonical pair of Ls has a *run* of records, one for each arrangement of neutral pieces.

use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::entry::Entry;
use crate::game::rules::Rules;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::game::symmetry::Symmetry;
use crate::game::value::Value;
use crate::store::indexing::Indexer;
use crate::store::{Store, best_move, enumerate, move_bytes, start};

/// What a record holds. Each starts with the value's [code](Value::code).
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Encoding {
    /// A one-byte code and the best move in two bytes.
    WithMoves,
    /// A one-byte code.
    Narrow,
    /// A two-byte code, for distances past 254.
    Wide,
}

impl Encoding {
    /// The smallest that holds a table.
    pub(crate) fn of(store: &impl Store) -> Encoding {
        match store.most_plies() {
            _ if store.stores_moves() => Encoding::WithMoves,
            Some(255..) => Encoding::Wide,
            _ => Encoding::Narrow,
        }
    }

    pub(super) fn record_size(self) -> usize {
        match self {
            Encoding::WithMoves => 3,
            Encoding::Narrow => 1,
            Encoding::Wide => 2,
        }
    }

    fn code_size(self) -> usize {
        1 + usize::from(self == Encoding::Wide)
    }

    /// Appends the run of a canonical pair.
    pub(super) fn append(
        self,
        store: &impl Store,
        indexer: &Indexer,
        pair: [Ell; 2],
        bytes: &mut Vec<u8>,
    ) {
        let (rules, start, size) = (store.rules(), bytes.len(), self.record_size());
        bytes.resize(start + rules.positions_per_pair() as usize * size, 0);
        let (run, free) = (&mut bytes[start..], enumerate::free_squares(rules, pair));
        store.for_each_decided(pair, &mut |neutrals, value| {
            let code = &value.code().to_le_bytes()[..self.code_size()];
            run[subsets::rank(neutrals, free) as usize * size..][..code.len()]
                .copy_from_slice(code);
        });
        if self == Encoding::WithMoves {
            for (record, board) in run.chunks_mut(size).zip(enumerate::boards_of(rules, pair)) {
                record[1..]
                    .copy_from_slice(&move_bytes::encode(indexer, store.entry(board).best_move()));
            }
        }
    }
}

pub(crate) struct Records {
    indexer: Indexer,
    pub(crate) encoding: Encoding,
    bytes: Vec<u8>,
    /// The squares that each canonical pair leaves.
    free: Vec<Mask>,
    /// By the numbers of both Ls, the number of their canonical pair.
    pair_numbers: Vec<u16>,
    run_size: usize,
}

impl Records {
    pub(super) fn new(rules: Rules, encoding: Encoding, bytes: Vec<u8>) -> Records {
        let indexer = Indexer::new(rules);
        let count = indexer.placements().len();
        let (mut free, mut pair_numbers) = (Vec::new(), vec![0; count * count]);
        for pair in enumerate::pairs(rules, true) {
            for symmetry in Symmetry::all(rules) {
                let [mover, other] = pair.map(|ell| indexer.number(symmetry.ell(ell)));
                pair_numbers[mover * count + other] = free.len() as u16;
            }
            free.push(enumerate::free_squares(rules, pair));
        }
        let run_size = rules.positions_per_pair() as usize * encoding.record_size();
        Records { indexer, encoding, bytes, free, pair_numbers, run_size }
    }

    /// The run of a pair's canonical image, and the squares which that leaves.
    #[inline]
    fn run(&self, pair: [Ell; 2]) -> (&[u8], Mask) {
        let [mover, other] = pair.map(|ell| self.indexer.number(ell));
        let number =
            usize::from(self.pair_numbers[mover * self.indexer.placements().len() + other]);
        (&self.bytes[number * self.run_size..][..self.run_size], self.free[number])
    }

    #[inline]
    fn record(&self, board: Board) -> &[u8] {
        let (run, free) = self.run([board.mover, board.other]);
        let rank = subsets::rank(self.indexer.symmetry(board.mover).mask(board.neutrals), free);
        &run[rank as usize * self.encoding.record_size()..]
    }

    #[inline]
    fn value_in(&self, record: &[u8]) -> Value {
        let high = if self.encoding == Encoding::Wide { record[1] } else { 0 };
        Value::from_code(u16::from_le_bytes([record[0], high]), self.indexer.rules)
    }
}

impl Store for Records {
    fn rules(&self) -> Rules {
        self.indexer.rules
    }

    #[inline]
    fn value(&self, board: Board) -> Value {
        self.value_in(self.record(board))
    }

    fn entry(&self, board: Board) -> Entry {
        let (record, symmetry) = (self.record(board), self.indexer.symmetry(board.mover));
        let value = self.value_in(record);
        if !self.stores_moves() {
            return Entry::new(value, best_move::find(self, board, symmetry, value, None));
        }
        let stored = move_bytes::decode(&self.indexer, [record[1], record[2]]);
        Entry::new(value, stored.map(|mv| symmetry.inverse().of_move(mv)))
    }

    fn start(&self) -> Board {
        start::choose(self)
    }

    fn stores_moves(&self) -> bool {
        self.encoding == Encoding::WithMoves
    }

    fn most_plies(&self) -> Option<u16> {
        let records = self.bytes.chunks_exact(self.encoding.record_size());
        records.filter_map(|record| self.value_in(record).plies()).max()
    }

    fn for_each_decided(&self, pair: [Ell; 2], visit: &mut dyn FnMut(Mask, Value)) {
        const STRIDE: usize = 64;
        let ((run, free), size) = (self.run(pair), self.encoding.record_size());
        let (back, pieces) =
            (self.indexer.symmetry(pair[0]).inverse(), self.rules().neutrals().into());
        for (first, records) in (0..).step_by(STRIDE).zip(run.chunks(STRIDE * size)) {
            // Large tables are nearly all draws, which this passes at the speed of memory.
            if records.iter().fold(0, |any, byte| any | byte) == 0 {
                continue;
            }
            for (record, neutrals) in
                records.chunks(size).zip(subsets::starting_at(first, pieces, free))
            {
                match self.value_in(record) {
                    Value::Draw => {}
                    value => visit(back.mask(neutrals), value),
                }
            }
        }
    }
}
