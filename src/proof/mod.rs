//! Proves a table from the rules alone. Nothing here comes from the solver.
//!
//! Only one set of values is consistent with every move: by induction on the plies, each win and
//! loss is then right, and so are the draws that remain. So local checks prove the whole table.
//!
//! They go by rows. A row in which every place can finish its turn with a draw and no better must
//! be drawn, unless its mover is stuck. So only the other rows are worked out, and the table may
//! decide no position outside them.

mod finishes;
mod flaw;

use std::sync::atomic::{AtomicU64, Ordering};

use self::finishes::Finish;
pub use self::flaw::{Flaw, FlawKind};
use crate::game::ell::Ell;
use crate::game::stuck;
use crate::game::symmetry::Symmetry;
use crate::store::{Store, enumerate, start};
use crate::workers::Workers;
use crate::{Board, Position, Table, Value};

/// Gives the first flaw. It tells `progress` the steps done, and how many there are.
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

/// Proves the values of all positions in which this L stands still.
fn prove_values(store: &impl Store, other: Ell, step: &dyn Fn()) -> Result<(), Flaw> {
    let rules = store.rules();
    let no_move = Value::ending_in(0, rules.is_misere());
    let mut finishes = Vec::new();
    for mover in enumerate::ells_beside(rules, other) {
        let check = |neutrals| expect(store, Board { rules, mover, other, neutrals }, no_move);
        stuck::for_each(rules, [mover, other], check)?;
        finishes::add_decisive(store, [mover, other], &mut finishes);
        step();
    }
    finishes.sort_unstable_by_key(|finish| finish.neutrals);
    for row in finishes.chunk_by(|a, b| a.neutrals == b.neutrals) {
        prove_row(store, other, row, no_move)?;
    }
    finishes.dedup_by_key(|finish| finish.neutrals);
    for mover in enumerate::ells_beside(rules, other) {
        let mut result = Ok(());
        store.for_each_decided([mover, other], &mut |neutrals, _| {
            let board = Board { rules, mover, other, neutrals };
            if finishes.binary_search_by_key(&neutrals, |finish| finish.neutrals).is_err() {
                let value = if board.move_count() == 0 { no_move } else { Value::Draw };
                result = result.and(expect(store, board, value));
            }
        });
        result?;
        step();
    }
    Ok(())
}

/// Proves a row, given those of its places whose best finish is no draw.
fn prove_row(
    store: &impl Store,
    other: Ell,
    decisive: &[Finish],
    no_move: Value,
) -> Result<(), Flaw> {
    let boards = || enumerate::boards_with(store.rules(), (other, decisive[0].neutrals));
    let worth = |place: Ell| {
        decisive
            .iter()
            .find(|finish| finish.place == place)
            .map_or(Value::Draw, |finish| finish.value)
    };
    let Some((best, best_place)) = boards().map(|b| (worth(b.mover), b.mover)).max_by_key(|b| b.0)
    else {
        return Ok(());
    };
    // An L cannot stay where it is.
    let others = boards().filter(|board| board.mover != best_place);
    let second = others.map(|board| worth(board.mover)).max().unwrap_or(no_move);
    boards().try_for_each(|b| expect(store, b, if b.mover == best_place { second } else { best }))
}

fn expect(store: &impl Store, board: Board, value: Value) -> Result<(), Flaw> {
    let stored = store.value(board);
    if stored == value { Ok(()) } else { Err(Flaw { board, stored, kind: FlawKind::Value(value) }) }
}

/// Proves a stored move. The embedded table keeps symmetric positions apart, so this also ties
/// each to the image that was proved.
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
