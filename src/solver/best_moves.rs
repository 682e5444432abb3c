//! Chooses the best move of every classic position, once the values are known.
//!
//! It works in half-turns. Where the neutral pieces best go depends only on where the L was put
//! down, not on where it came from, so that choice is made once and shared.

use super::Stop;
use super::neutral_sets::NeutralSets;
use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::moves::Move;
use crate::game::square::{Mask, squares};
use crate::game::subsets;
use crate::game::value::{Outcome, Value, trap_share};
use crate::storage::layout::Layout;
use crate::storage::records::{Encoding, Records, move_bytes};

/// One placement of the moving L among pieces that stand still.
struct Placement {
    ell: Ell,
    /// The slot of the position where this L is to move.
    start: usize,
    /// The slot of the position where it has just been put down and no neutral piece moved.
    end: usize,
}

/// The placements that an L can move between, with one L and the neutral pieces standing.
struct Row {
    neutrals: Mask,
    placements: Vec<Placement>,
}

pub(super) fn add_to(records: Records) -> Result<Records, Stop> {
    let layout = &records.layout;
    let sets = NeutralSets::new(layout.rules, layout.rules.area() - 8)?;
    let values: Vec<Value> = (0..layout.slots()).map(|slot| records.value_at(slot)).collect();
    let rows = rows(layout);
    let scores = scores(layout, &sets, &rows, &values);

    // Ties go to the first candidate, which for the neutral pieces is to leave them.
    let mut best_ends: Vec<Option<usize>> = vec![None; layout.slots()];
    for_each_ending(layout, &sets, |placed, end| {
        if best_ends[placed].is_none_or(|best| scores[end] > scores[best]) {
            best_ends[placed] = Some(end);
        }
    });
    let mut bytes: Vec<[u8; 3]> = records.bytes.iter().map(|&code| [code, 0, 0]).collect();
    for row in &rows {
        let best_from = |current: Option<Ell>| {
            let targets = row.placements.iter().filter(|target| Some(target.ell) != current);
            let turns = targets.filter_map(|target| Some((target.ell, best_ends[target.end]?)));
            let (ell, end) = turns.rev().max_by_key(|&(_, end)| scores[end])?;
            Some(turn(layout, row.neutrals, ell, end))
        };
        let best = best_from(None);
        for &Placement { ell, start, .. } in &row.placements {
            let best =
                if best.is_some_and(|mv| mv.ell == ell) { best_from(Some(ell)) } else { best };
            let canonical = best.map(|mv| layout.symmetry(ell).of_move(mv));
            bytes[start][1..].copy_from_slice(&move_bytes(layout, canonical));
        }
    }
    Ok(Records { encoding: Encoding::WithMoves, bytes: bytes.into_flattened(), ..records })
}

/// For each slot, how good it is to leave that position to the opponent.
fn scores(
    layout: &Layout,
    sets: &NeutralSets,
    rows: &[Row],
    values: &[Value],
) -> Vec<(Value, u32)> {
    // How many ways there are to finish a turn, and how many of them lose.
    let mut endings = vec![(0, 0); values.len()];
    for_each_ending(layout, sets, |placed, end| {
        endings[placed].0 += 1;
        endings[placed].1 += u32::from(values[end].outcome() == Outcome::Win);
    });
    let mut scores: Vec<_> = values.iter().map(|value| (value.for_previous_mover(), 0)).collect();
    for row in rows {
        let all = row.placements.iter().map(|placement| endings[placement.end]);
        let (turns, losing) = all.fold((0, 0), |sum, each| (sum.0 + each.0, sum.1 + each.1));
        for placement in row.placements.iter().filter(|each| values[each.start] == Value::Draw) {
            let own = endings[placement.end];
            scores[placement.start].1 = trap_share(losing - own.1, turns - own.0);
        }
    }
    scores
}

/// Visits each slot as it stands once an L is put down, with each slot that the turn can end in.
fn for_each_ending(layout: &Layout, sets: &NeutralSets, mut visit: impl FnMut(usize, usize)) {
    for first in (0..layout.slots()).step_by(layout.per_pair) {
        for set in 0..layout.per_pair {
            sets.for_each_move(set, |next| visit(first + set, first + next));
        }
    }
}

fn rows(layout: &Layout) -> Vec<Row> {
    let rules = layout.rules;
    let mut rows = Vec::new();
    for pairs in layout.pairs.chunk_by(|a, b| a.mover == b.mover) {
        let standing = pairs[0].mover;
        for neutrals in subsets::all(rules.neutrals().into(), rules.squares() & !standing.mask()) {
            let fitting = pairs.iter().filter(|pair| pair.other.mask() & neutrals == 0);
            let placements = fitting.map(|pair| {
                let board = Board { rules, mover: pair.other, other: standing, neutrals };
                let (start, end) = (layout.slot(board), layout.slot(board.swapped()));
                Placement { ell: pair.other, start, end }
            });
            rows.push(Row { neutrals, placements: placements.collect() });
        }
    }
    rows
}

/// The move that puts the L on `ell` and takes the neutral pieces to where slot `end` has them.
fn turn(layout: &Layout, before: Mask, ell: Ell, end: usize) -> Move {
    let free = layout.pairs[end / layout.per_pair].free;
    let after = subsets::unrank(end % layout.per_pair, before.count_ones(), free);
    Move { ell, neutral: squares(before & !after).zip(squares(after & !before)).next() }
}
