//! Proves that a table is right, from the rules alone. It uses none of the solver's search or
//! shortcuts.
//!
//! Suppose that each position has the value of its best move. Then, by induction on the plies, every
//! win and loss is right, and so are the draws that remain. So it is enough to compare each position
//! with the positions one move later.
//!
//! A large table has too many draws for that. But a position must be a draw if its mover can move,
//! and the best turn to each placement draws. So the proof has three parts:
//!
//! 1. Where the best turn to some placement wins or loses, the values are worked out and compared.
//! 2. The table calls no other position won or lost, unless its mover is stuck.
//! 3. It has as many stuck positions as [`stuck_count`] finds, so none is missing.
//!
//! Those parts have their own idea of a turn. So [`plain`] then plays the moves of [`trial_boards`].

mod plain;
mod stuck_count;
mod trial_boards;
mod turns;

use std::sync::atomic::{AtomicU64, Ordering};

pub use self::plain::Flaw;
use self::plain::expect;
use self::turns::BestTurn;
use crate::game::ell::Ell;
use crate::game::symmetry::Symmetry;
use crate::store::packed::PackedTable;
use crate::store::{enumerate, start};
use crate::table::own;
use crate::workers::Workers;
use crate::{Board, Table, Tablebase, Value};

type Packed = PackedTable<Vec<u8>>;

impl Table {
    /// Proves from the rules alone that every value is right, that every best move achieves its
    /// value, and that [`start`](Tablebase::start) is the right board. Which of several equally
    /// good moves a table stores is not checked. It uses all cores.
    ///
    /// It also plays every one of [`Board::moves`]: in all positions of a small table, and in a
    /// sample of a large one.
    ///
    /// # Errors
    ///
    /// Something that is wrong. A table always gives the same flaw.
    pub fn verify(&self) -> Result<(), Flaw> {
        self.verify_with_progress(&|_, _| {})
    }

    /// Like [`verify`](Table::verify). It tells `progress` the steps done, and how many there are.
    ///
    /// # Errors
    ///
    /// As for [`verify`](Table::verify).
    pub fn verify_with_progress(&self, progress: &(dyn Fn(u64, u64) + Sync)) -> Result<(), Flaw> {
        let (packed, rules) = (self.packed(), self.rules());
        let (done, steps) = (AtomicU64::new(0), 2 * enumerate::pairs(rules, true).count() as u64);
        let step = || progress(done.fetch_add(1, Ordering::Relaxed) + 1, steps);
        let mut others: Vec<Ell> = enumerate::canonical_ells(rules).collect();
        let workers = Workers::for_rules(rules);
        let proofs = workers.map(&mut others, |&mut other| {
            Ok((prove_values(packed, other, &step)?, stuck_count::with_other(rules, other)))
        });
        let (images, mut stored, mut right) = (Symmetry::all(rules).len() as u64, 0, 0);
        for proof in proofs {
            let (in_table, by_rules) = proof?;
            stored += in_table * images;
            right += by_rules * images;
        }
        // Each one in the table is truly stuck, so equal sums mean that none is missing.
        if stored != right {
            return Err(Flaw::StuckPositions { stored, right });
        }
        let check = |board: &mut Board| plain::check_value(*board, &|next| packed.value(next));
        workers
            .map(&mut trial_boards::choose(packed), check)
            .into_iter()
            .try_for_each(|result| result)?;
        // Any other table checks each best move against its values as it finds it.
        if packed.stores_moves() {
            self.boards().try_for_each(|board| prove_entry(self, board))?;
        }
        let (stored, right) = (self.start(), start::choose(packed));
        if stored == right { Ok(()) } else { Err(Flaw::Start { stored, right }) }
    }
}

/// Parts 1 and 2 for the positions with this other L. Gives how many of them the table calls stuck.
fn prove_values(table: &Packed, other: Ell, step: &dyn Fn()) -> Result<u64, Flaw> {
    let rules = table.rules();
    let no_move = Value::ending_in(0, rules.is_misere());
    let mut decisive = Vec::new();
    for mover in enumerate::ells_avoiding(rules, other) {
        turns::add_decisive(table, [mover, other], &mut decisive);
        step();
    }
    decisive.sort_unstable_by_key(|turn| turn.neutrals);
    for same_neutrals in decisive.chunk_by(|a, b| a.neutrals == b.neutrals) {
        prove_obstacles(table, other, same_neutrals, no_move)?;
    }
    decisive.dedup_by_key(|turn| turn.neutrals);
    let mut stuck = 0;
    for mover in enumerate::ells_avoiding(rules, other) {
        let mut result = Ok(());
        table.for_each_decided([mover, other], &mut |neutrals, value| {
            let board = Board { rules, mover, other, neutrals };
            let is_proved = decisive.binary_search_by_key(&neutrals, |turn| turn.neutrals).is_ok();
            if value == no_move && board.moves().next().is_none() {
                stuck += 1;
            } else if !is_proved {
                let right = if board.move_count() == 0 { no_move } else { Value::Draw };
                result = result.and(Err(Flaw::Value { board, stored: value, right }));
            }
        });
        result?;
        step();
    }
    Ok(stuck)
}

/// Proves the positions that share this other L and the neutral pieces of `decisive`. The best turn
/// to a placement that `decisive` does not name is a draw.
fn prove_obstacles(
    table: &Packed,
    other: Ell,
    decisive: &[BestTurn],
    no_move: Value,
) -> Result<(), Flaw> {
    let boards = || enumerate::boards_with(table.rules(), (other, decisive[0].neutrals));
    let moving_to = |placement: Ell| {
        let turn = decisive.iter().find(|turn| turn.placement == placement);
        turn.map_or(Value::Draw, |turn| turn.value)
    };
    let placements = || boards().map(|board| board.mover);
    let Some(target) = placements().max_by_key(|&each| moving_to(each)) else { return Ok(()) };
    let best = moving_to(target);
    // An L that already lies on the best placement cannot stay there.
    let second =
        placements().filter(|&each| each != target).map(moving_to).max().unwrap_or(no_move);
    boards()
        .try_for_each(|b| expect(b, table.value(b), if b.mover == target { second } else { best }))
}

/// Proves a stored move. The embedded table answers from its perfect-hash map, so this also checks
/// that its lookups give the value that was proved.
fn prove_entry(table: &Table, board: Board) -> Result<(), Flaw> {
    let (packed, entry) = (table.packed(), own(table.probe(board)));
    let right = packed.value(board);
    expect(board, entry.value(), right)?;
    expect(board, own(table.probe_value(board)), right)?;
    let achieves = |next| packed.value(next).for_previous_mover() == right;
    match entry.best_move() {
        Some(mv) if board.play(mv).is_ok_and(achieves) => Ok(()),
        None if board.moves().next().is_none() => Ok(()),
        stored => Err(Flaw::BestMove { board, stored }),
    }
}
