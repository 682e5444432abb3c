//! Counts positions by outcome and distance, without visiting the draws.

use std::collections::BTreeMap;

use crate::game::ell::Ell;
use crate::game::square::Mask;
use crate::game::symmetry::Symmetry;
use crate::game::{stuck, subsets};
use crate::store::{enumerate, most_moves};
use crate::workers::Workers;
use crate::{Board, Outcome, Rules, Table, Tablebase, Value};

/// A table in numbers. Outcomes are for the player to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// All positions.
    pub positions: u64,
    /// The positions that differ under the board's symmetries.
    pub distinct: u64,
    /// The won positions.
    pub wins: u64,
    /// The lost positions.
    pub losses: u64,
    /// The drawn positions.
    pub draws: u64,
    /// The won and lost positions by their distance, shortest first.
    pub distances: Vec<Distance>,
    /// The legal moves of all positions together, unless that number is too large.
    pub moves: Option<u64>,
    /// The most legal moves in one position, unless finding it would take too long.
    pub most_moves: Option<u64>,
    /// The first of the positions that take longest to win, with its plies.
    pub longest_win: Option<(Board, u16)>,
}

/// The positions that end in one number of plies. They all have the same outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Distance {
    /// The plies to the end.
    pub plies: u16,
    /// Their outcome.
    pub outcome: Outcome,
    /// How many there are.
    pub positions: u64,
}

impl Table {
    /// Counts the positions by outcome and distance, and their moves. It visits no draws.
    pub fn stats(&self) -> Stats {
        let rules = self.rules();
        let (positions, images) = (rules.positions(), Symmetry::all(rules).len() as u64);
        let mut pairs: Vec<[Ell; 2]> = enumerate::pairs(rules, true).collect();
        let tallies = Workers::for_rules(rules).map(&mut pairs, |&mut pair| tally(self, pair));
        let mut distances = BTreeMap::new();
        let mut longest_win = None;
        for (&[mover, other], tally) in pairs.iter().zip(tallies) {
            let by_plies = tally.into_iter().zip(0..=u16::MAX);
            for ((count, neutrals), plies) in by_plies.filter(|&((count, _), _)| count > 0) {
                let outcome = Value::ending_in(plies, rules.is_misere()).outcome();
                let empty = Distance { plies, outcome, positions: 0 };
                distances.entry(plies).or_insert(empty).positions += count * images;
                if outcome == Outcome::Win && longest_win.is_none_or(|(_, most)| plies > most) {
                    longest_win = Some((Board { rules, mover, other, neutrals }, plies));
                }
            }
        }
        let distances: Vec<Distance> = distances.into_values().collect();
        let [wins, losses] = [Outcome::Win, Outcome::Loss].map(|outcome| {
            distances.iter().filter(|each| each.outcome == outcome).map(|each| each.positions).sum()
        });
        Stats {
            positions,
            distinct: positions / images,
            wins,
            losses,
            draws: positions - wins - losses,
            distances,
            moves: (canonical_moves(rules) * u128::from(images)).try_into().ok(),
            most_moves: most_moves::count(rules),
            longest_win,
        }
    }
}

/// By plies, how many positions with these Ls end in that many, and the first one's neutral pieces.
fn tally(table: &Table, pair: [Ell; 2]) -> Vec<(u64, Mask)> {
    let mut by_plies = Vec::new();
    table.packed().for_each_decided(pair, &mut |neutrals, value| {
        let plies = usize::from(value.plies().unwrap_or(0));
        if plies >= by_plies.len() {
            by_plies.resize(plies + 1, (0, Mask::MAX));
        }
        let (count, first) = by_plies[plies];
        by_plies[plies] = (count + 1, first.min(neutrals));
    });
    by_plies
}

/// The moves of all canonical positions. An L can go to a placement whenever the neutral pieces
/// avoid it, so for each placement this counts the arrangements that do.
fn canonical_moves(rules: Rules) -> u128 {
    let placements = enumerate::pairs(rules, true).flat_map(|pair @ [mover, other]| {
        let free = enumerate::free_squares(rules, pair);
        let targets =
            Ell::all_within(rules.squares() & !other.mask()).filter(move |&each| each != mover);
        targets.map(move |target| {
            subsets::count((free & !target.mask()).count_ones(), rules.neutrals().into())
        })
    });
    placements.map(u128::from).sum::<u128>() * u128::from(rules.turn_endings())
}

/// The fewest neutral pieces with which a mover can be stuck on the board of these rules, under
/// normal play. It solves nothing, so the answer can be more than a table may have.
pub fn fewest_neutrals_for_a_loser(board: Rules) -> u8 {
    let is_enough = |&pieces: &u8| {
        enumerate::pairs(board, true).any(|pair| stuck::count(board, pair, pieces.into(), 1) > 0)
    };
    (0..).find(is_enough).expect("on a full board some mover is stuck")
}
