//! Proves that a table is right, from the rules alone. It uses none of the solver's rounds.
//!
//! Suppose that each position has the value of its best move. Then, by induction on the plies, every
//! win and loss is right, and so are the draws that remain. So it is enough to compare each position
//! with the positions one move later.
//!
//! A large table has too many draws for that. But a position must be a draw if its mover can move,
//! and the best turn to each placement draws. So the proof has three parts:
//!
//! 1. Every position whose mover is stuck has the value that the rules give it.
//! 2. Where the best turn to some placement wins or loses, the values are worked out and compared.
//! 3. The table calls no other position won or lost.

mod flaw;
mod turns;

use std::sync::atomic::{AtomicU64, Ordering};

pub use self::flaw::{Flaw, FlawKind};
use self::turns::BestTurn;
use crate::game::ell::Ell;
use crate::game::stuck;
use crate::game::symmetry::Symmetry;
use crate::store::{Store, enumerate, start};
use crate::workers::Workers;
use crate::{Board, Position, Table, Value};

/// Gives the first flaw, if there is one. It tells `progress` the steps done, and how many there are.
pub(crate) fn prove(
    table: &Table,
    workers: &dyn Workers,
    progress: &(dyn Fn(u64, u64) + Sync),
) -> Result<(), Flaw> {
    let (store, rules) = (table.store(), table.rules());
    let (done, steps) = (AtomicU64::new(0), 2 * enumerate::pairs(rules, true).count() as u64);
    let step = || progress(done.fetch_add(1, Ordering::Relaxed) + 1, steps);
    let mut others: Vec<Ell> = enumerate::canonical_ells(rules).collect();
    for result in workers.map(&mut others, |&mut other| prove_values(store, other, &step)) {
        result?;
    }
    // The other tables search for a move that achieves the value, so theirs need no proof.
    if store.stores_moves() {
        table.boards().try_for_each(|board| prove_entry(store, board))?;
    }
    if table.is_embedded() {
        Position::all().try_for_each(prove_lookups)?;
    }
    let (board, expected) = (store.start(), start::choose(store));
    if board != expected {
        return Err(Flaw { board, stored: store.value(board), kind: FlawKind::Start(expected) });
    }
    Ok(())
}

/// Proves the values of all positions with this other L.
fn prove_values(store: &impl Store, other: Ell, step: &dyn Fn()) -> Result<(), Flaw> {
    let rules = store.rules();
    let no_move = Value::ending_in(0, rules.is_misere());
    let mut decisive = Vec::new();
    for mover in enumerate::ells_avoiding(rules, other) {
        let check = |neutrals| expect(store, Board { rules, mover, other, neutrals }, no_move);
        stuck::for_each(rules, [mover, other], check)?;
        turns::add_decisive(store, [mover, other], &mut decisive);
        step();
    }
    decisive.sort_unstable_by_key(|turn| turn.neutrals);
    for same_neutrals in decisive.chunk_by(|a, b| a.neutrals == b.neutrals) {
        prove_obstacles(store, other, same_neutrals, no_move)?;
    }
    decisive.dedup_by_key(|turn| turn.neutrals);
    for mover in enumerate::ells_avoiding(rules, other) {
        let mut result = Ok(());
        store.for_each_decided([mover, other], &mut |neutrals, _| {
            let board = Board { rules, mover, other, neutrals };
            if decisive.binary_search_by_key(&neutrals, |turn| turn.neutrals).is_err() {
                let value = if board.move_count() == 0 { no_move } else { Value::Draw };
                result = result.and(expect(store, board, value));
            }
        });
        result?;
        step();
    }
    Ok(())
}

/// Proves the positions that share this other L and the neutral pieces of `decisive`. The best turn
/// to a placement that `decisive` does not name is a draw.
fn prove_obstacles(
    store: &impl Store,
    other: Ell,
    decisive: &[BestTurn],
    no_move: Value,
) -> Result<(), Flaw> {
    let boards = || enumerate::boards_with(store.rules(), (other, decisive[0].neutrals));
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
    boards().try_for_each(|b| expect(store, b, if b.mover == target { second } else { best }))
}

fn expect(store: &impl Store, board: Board, value: Value) -> Result<(), Flaw> {
    let stored = store.value(board);
    if stored == value { Ok(()) } else { Err(Flaw { board, stored, kind: FlawKind::Value(value) }) }
}

/// Proves a stored move. The embedded table has an entry for each mirror image of a position, so
/// this also checks that each has the value of the image that was proved.
fn prove_entry(store: &impl Store, board: Board) -> Result<(), Flaw> {
    let proved = Symmetry::to_canonical(board.other, board.rules).board(board);
    let stored = store.value(proved);
    expect(store, board, stored)?;
    let mv = store.entry(board).best_move();
    let achieves =
        |mv| board.play(mv).is_ok_and(|next| store.value(next).for_previous_mover() == stored);
    if mv.map_or(board.move_count() == 0, achieves) {
        return Ok(());
    }
    Err(Flaw { board, stored, kind: FlawKind::BestMove(mv) })
}

/// Proves that the embedded table's other lookups agree with its map.
fn prove_lookups(position: Position) -> Result<(), Flaw> {
    let entry = crate::probe(position);
    if crate::probe_index(position.index()) == Some(entry)
        && crate::probe_value(position) == entry.value()
    {
        return Ok(());
    }
    Err(Flaw { board: position.into(), stored: entry.value(), kind: FlawKind::ByIndex })
}
