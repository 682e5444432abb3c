//! Whether exactly one move keeps a position's outcome.

use std::sync::Mutex;

use crate::game::ell::Ell;
use crate::hash::Map;
use crate::store::Store;
use crate::store::indexing::Indexer;
use crate::{Board, Outcome, Table};

/// Bounds the memory at some tens of MiB.
const MAX_KNOWN: usize = 1 << 21;

/// Up to three places from which a turn wins, each with whether it does so in one way only.
/// That is enough, since the mover lies on at most one of them.
type Winners = [Option<(Ell, bool)>; 3];

pub(super) struct OnlyMoves<'a> {
    table: &'a Table,
    indexer: Indexer,
    /// By row. Finding the one winning move takes trying them all, and a row's positions share them.
    known: Mutex<Map<u64, Winners>>,
}

impl OnlyMoves<'_> {
    pub(super) fn new(table: &Table) -> OnlyMoves<'_> {
        OnlyMoves { table, indexer: Indexer::new(table.rules()), known: Mutex::default() }
    }

    pub(super) fn has_one(&self, board: Board) -> bool {
        match self.table.value(board).outcome() {
            Outcome::Loss => board.move_count() == 1,
            Outcome::Draw => {
                let drawing =
                    self.table.rated_moves(board).filter(|mv| mv.outcome() == Outcome::Draw);
                drawing.take(2).count() == 1
            }
            Outcome::Win => {
                let board = self.indexer.symmetry(board.other).board(board);
                let mut open =
                    self.winners(board).into_iter().flatten().filter(|w| w.0 != board.mover);
                matches!((open.next(), open.next()), (Some((_, true)), None))
            }
        }
    }

    /// Those of a board whose other L is canonical.
    fn winners(&self, board: Board) -> Winners {
        let mut known = self.known.lock().expect("no lookup panics");
        if known.len() >= MAX_KNOWN {
            known.clear();
        }
        *known.entry(self.indexer.index(board.other, board.neutrals)).or_insert_with(|| {
            let is_won = |next| self.table.store().value(next).outcome() == Outcome::Loss;
            let mut winners = Ell::all_within(board.room()).filter_map(|place| {
                let ways = board.moves_with(place).filter(|&mv| is_won(board.play_legal(mv)));
                Some(ways.take(2).count()).filter(|&ways| ways > 0).map(|ways| (place, ways == 1))
            });
            [(); 3].map(|()| winners.next())
        })
    }
}
