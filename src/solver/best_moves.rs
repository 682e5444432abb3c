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
use crate::game::value::{Value, trap_share};
use crate::storage::layout::Layout;
use crate::storage::records::{Encoding, Records, move_bytes};

/// How good it is to leave a position to the opponent. A draw adds its trap share to `DRAWN`.
type Score = u32;
const DRAWN: Score = 1 << 8;
const WON: Score = Score::MAX;

/// One placement of the moving L, with the other L standing in canonical form.
/// A row is the placements that it can move between.
struct Placement {
    row: u16,
    ell: Ell,
    /// The slot of the position where this L is to move.
    start: usize,
}

/// By slot, all that follows is about the half-turn whose L has just been put down as the slot's
/// other L. Ending the turn there, without a neutral move, leaves that very slot.
struct HalfTurns<'a> {
    layout: &'a Layout,
    placements: Vec<Placement>,
    neutrals: Vec<Mask>,
    rows: usize,
    /// By a slot's place in its pair, the places that the neutral half of the turn leads to.
    endings: Vec<Vec<usize>>,
}

pub(super) fn add_to(records: Records) -> Result<Records, Stop> {
    let layout = &records.layout;
    let turns = HalfTurns::new(layout)?;
    let values: Vec<Value> = (0..layout.slots()).map(|slot| records.value_at(slot)).collect();
    let scores = turns.scores(&values);

    // Ties go to the first candidate: the smallest L, and for the neutral pieces to stay.
    let best_ends = turns.map_endings(|first, endings| {
        let ends = endings.iter().rev().map(|ending| first + ending);
        ends.max_by_key(|&end| scores[end]).expect("the neutral pieces may stay")
    });
    // An L cannot stay, so the one that stands on a row's best placement takes the second best.
    let mut top_two = vec![[None; 2]; turns.rows];
    for (slot, placement) in turns.placements.iter().enumerate() {
        let score = |slot: Option<usize>| slot.map(|slot| scores[best_ends[slot]]);
        let top = &mut top_two[usize::from(placement.row)];
        if score(Some(slot)) > score(top[0]) {
            *top = [Some(slot), top[0]];
        } else if score(Some(slot)) > score(top[1]) {
            top[1] = Some(slot);
        }
    }

    let mut bytes: Vec<[u8; 3]> = records.bytes.iter().map(|&code| [code, 0, 0]).collect();
    for (slot, &Placement { row, ell, start }) in turns.placements.iter().enumerate() {
        let [best, second] = top_two[usize::from(row)];
        let target = if best == Some(slot) { second } else { best };
        let mv = target.map(|target| turns.turn(target, best_ends[target]));
        let canonical = mv.map(|mv| layout.symmetry(ell).of_move(mv));
        bytes[start][1..].copy_from_slice(&move_bytes(layout, canonical));
    }
    Ok(Records { encoding: Encoding::WithMoves, bytes: bytes.into_flattened(), ..records })
}

impl HalfTurns<'_> {
    fn new(layout: &Layout) -> Result<HalfTurns<'_>, Stop> {
        let (rules, pieces) = (layout.rules, layout.rules.neutrals().into());
        let sets = NeutralSets::new(rules, rules.area() - 8)?;
        let mut endings = vec![Vec::new(); layout.per_pair];
        for (set, endings) in endings.iter_mut().enumerate() {
            sets.for_each_move(set, |next| endings.push(next));
        }
        let mut placements = Vec::with_capacity(layout.slots());
        let mut all_neutrals = Vec::with_capacity(layout.slots());
        let mut rows = 0;
        for pairs in layout.pairs.chunk_by(|a, b| a.mover == b.mover) {
            let beside = rules.squares() & !pairs[0].mover.mask();
            for pair in pairs {
                for neutrals in subsets::all(pieces, pair.free) {
                    let board = Board { rules, mover: pair.other, other: pair.mover, neutrals };
                    let row = (rows + subsets::rank(neutrals, beside)) as u16;
                    placements.push(Placement { row, ell: pair.other, start: layout.slot(board) });
                    all_neutrals.push(neutrals);
                }
            }
            rows += subsets::count(beside.count_ones(), pieces) as usize;
        }
        Ok(HalfTurns { layout, placements, neutrals: all_neutrals, rows, endings })
    }

    fn scores(&self, values: &[Value]) -> Vec<Score> {
        let loses: Vec<u32> =
            values.iter().map(|value| matches!(value, Value::Win(_)).into()).collect();
        // For each half-turn and then each row: the ways to finish that lose, and all ways.
        let tallies = self.map_endings(|first, endings| {
            [endings.iter().map(|ending| loses[first + ending]).sum(), endings.len() as u32]
        });
        let mut totals = vec![[0; 2]; self.rows];
        for (placement, tally) in self.placements.iter().zip(&tallies) {
            let total = &mut totals[usize::from(placement.row)];
            *total = [total[0] + tally[0], total[1] + tally[1]];
        }
        let mut scores = vec![0; values.len()];
        for (placement, own) in self.placements.iter().zip(&tallies) {
            let total = totals[usize::from(placement.row)];
            scores[placement.start] = match values[placement.start] {
                Value::Win(plies) => plies.into(),
                Value::Draw => DRAWN + trap_share(total[0] - own[0], total[1] - own[1]),
                Value::Loss(plies) => WON - Score::from(plies),
            };
        }
        scores
    }

    /// Maps each slot, given as the first slot of its pair and its endings in that pair.
    fn map_endings<T>(&self, map: impl Fn(usize, &[usize]) -> T) -> Vec<T> {
        let mut results = Vec::with_capacity(self.layout.slots());
        for first in (0..self.layout.slots()).step_by(self.layout.per_pair) {
            results.extend(self.endings.iter().map(|endings| map(first, endings)));
        }
        results
    }

    /// The move that puts the L down as in slot `placed`, and ends in slot `end`.
    fn turn(&self, placed: usize, end: usize) -> Move {
        let (before, after) = (self.neutrals[placed], self.neutrals[end]);
        let neutral = squares(before & !after).zip(squares(after & !before)).next();
        Move { ell: self.placements[placed].ell, neutral }
    }
}
