//! Chooses the best move of every classic position, once the values are known.
//!
//! It works in half-turns. Where the neutral pieces best go depends only on where the L was put
//! down, not on where it came from, so that choice is made once and shared.

use super::Stop;
use super::neutral_sets::NeutralSets;
use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::moves::Move;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::game::value::{Value, trap_share};
use crate::store::layout::Layout;
use crate::store::records::{Encoding, Records, move_bytes};

/// How good it is to leave a position to the opponent. A draw adds its trap share to `DRAWN`.
type Score = u32;
const DRAWN: Score = 1 << 8;
const WON: Score = Score::MAX;

/// A slot, seen as the middle of a turn: its other L has just been put down, and a neutral piece
/// may still move. If none does, the turn ends in this very slot.
#[derive(Clone, Copy)]
struct HalfTurn {
    ell: Ell,
    neutrals: Mask,
    /// The half-turns of a row differ only in `ell`, so an L can move between them.
    row: u16,
    /// The slot of the position where `ell` is to move.
    start: u16,
}

pub(super) fn add_to(records: Records) -> Result<Records, Stop> {
    let layout = &records.layout;
    let sets = NeutralSets::new(layout.rules, layout.rules.area() - 8)?;
    let (turns, rows) = half_turns(layout);
    let scores = scores(&records, &sets, &turns, rows);

    // A slot in the low bits of its score, so that the greater of two is the better choice.
    let choice = |score: Score, slot: usize| u64::from(score) << 16 | u64::from(!(slot as u16));
    let (score_of, slot_of) =
        (|choice: u64| (choice >> 16) as Score, |choice: u64| usize::from(!(choice as u16)));
    let best_ends =
        sets.combine_over_moves(layout.slots(), |end| choice(scores[end], end), u64::max);
    // An L cannot stay, so the one that stands on a row's best placement takes the second best.
    let mut top_two = vec![[0; 2]; rows];
    for (slot, turn) in turns.iter().enumerate() {
        let (top, new) =
            (&mut top_two[usize::from(turn.row)], choice(score_of(best_ends[slot]), slot));
        *top = [top[0].max(new), top[1].max(top[0].min(new))];
    }

    let mut bytes: Vec<[u8; 3]> = records.bytes.iter().map(|&code| [code, 0, 0]).collect();
    for (slot, turn) in turns.iter().enumerate() {
        let top = top_two[usize::from(turn.row)];
        let best = top[usize::from(slot_of(top[0]) == slot)];
        let mv = (best != 0).then(|| {
            let placed = slot_of(best);
            // The neutral pieces stay unless moving one is better.
            let end =
                if scores[placed] == score_of(best) { placed } else { slot_of(best_ends[placed]) };
            let (before, after) = (turn.neutrals, turns[end].neutrals);
            let mv = Move::between(turns[placed].ell, before, after).expect("one piece moves");
            layout.symmetry(turn.ell).of_move(mv)
        });
        bytes[usize::from(turn.start)][1..].copy_from_slice(&move_bytes(layout, mv));
    }
    Ok(Records { encoding: Encoding::WithMoves, bytes: bytes.into_flattened(), ..records })
}

/// The half-turn of each slot, and the number of rows.
fn half_turns(layout: &Layout) -> (Vec<HalfTurn>, usize) {
    let (rules, pieces) = (layout.rules, layout.rules.neutrals().into());
    let (mut turns, mut rows) = (Vec::with_capacity(layout.slots()), 0);
    for pairs in layout.pairs.chunk_by(|a, b| a.mover == b.mover) {
        let beside = rules.squares() & !pairs[0].mover.mask();
        for pair in pairs {
            for neutrals in subsets::all(pieces, pair.free) {
                let start =
                    layout.slot(Board { rules, mover: pair.other, other: pair.mover, neutrals });
                let row = rows + subsets::rank(neutrals, beside);
                turns.push(HalfTurn {
                    ell: pair.other,
                    neutrals,
                    row: row as u16,
                    start: start as u16,
                });
            }
        }
        rows += subsets::count(beside.count_ones(), pieces) as usize;
    }
    (turns, rows)
}

fn scores(records: &Records, sets: &NeutralSets, turns: &[HalfTurn], rows: usize) -> Vec<Score> {
    // For each half-turn and then each row: the ways to finish that lose, and all ways.
    let tally = |end: usize| [u32::from(matches!(records.value_at(end), Value::Win(_))), 1];
    let add = |a: [u32; 2], b: [u32; 2]| [a[0] + b[0], a[1] + b[1]];
    let sub = |a: [u32; 2], b: [u32; 2]| [a[0] - b[0], a[1] - b[1]];
    let mut tallies = sets.combine_over_moves(turns.len(), tally, add);
    let mut totals = vec![[0; 2]; rows];
    for (slot, turn) in turns.iter().enumerate() {
        // Leaving the two neutral pieces was counted once for each.
        tallies[slot] = sub(tallies[slot], tally(slot));
        totals[usize::from(turn.row)] = add(totals[usize::from(turn.row)], tallies[slot]);
    }
    let mut scores = vec![0; turns.len()];
    for (turn, own) in turns.iter().zip(tallies) {
        let [losing, all] = sub(totals[usize::from(turn.row)], own);
        scores[usize::from(turn.start)] = match records.value_at(turn.start.into()) {
            Value::Win(plies) => plies.into(),
            Value::Draw => DRAWN + trap_share(losing, all),
            Value::Loss(plies) => WON - Score::from(plies),
        };
    }
    scores
}
