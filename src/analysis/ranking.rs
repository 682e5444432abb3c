//! Rates every move of a position, and follows the best ones.

use std::cmp::Reverse;
use std::iter;

use crate::game::value::{Value, trap_share};
use crate::store::Store;
use crate::table::RatedMove;
use crate::{Board, Entry, Outcome, Table};

/// All that a table knows about one position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position's own entry.
    pub entry: Entry,
    /// Every legal move, best first. The first is the entry's best move.
    pub moves: Vec<RatedMove>,
    /// Both players' best moves, to the end of the game. It is empty in a draw.
    pub line: Vec<RatedMove>,
}

pub(crate) fn analyze(table: &Table, board: Board) -> Analysis {
    let entry = table.entry(board);
    let mut moves: Vec<RatedMove> = table.rated_moves(board).collect();
    moves.sort_by_cached_key(|rated| {
        Reverse((Some(rated.mv()) == entry.best_move(), rated.value, traps(table, *rated)))
    });
    let line = iter::successors(table.best(board), |previous| table.best(previous.next()));
    Analysis { entry, moves, line: line.take(entry.plies().unwrap_or(0).into()).collect() }
}

/// Orders drawing moves as stored moves are chosen. Larger boards have too many replies.
fn traps(table: &Table, rated: RatedMove) -> u32 {
    if rated.value != Value::Draw || !table.store().stores_moves() {
        return 0;
    }
    let (losing, all) = table.rated_moves(rated.next()).fold((0, 0), |(losing, all), reply| {
        (losing + u32::from(reply.outcome() == Outcome::Loss), all + 1)
    });
    trap_share(losing, all)
}
