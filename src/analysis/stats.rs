//! Counts positions by outcome and distance, without visiting the draws.

use std::cmp::Reverse;

use crate::game::ell::Ell;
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
        let (mut by_plies, mut longest_win) = (Vec::new(), None::<(Board, u16)>);
        for tally in Workers::for_rules(rules).map(&mut pairs, |&mut pair| tally(self, pair)) {
            by_plies.resize(by_plies.len().max(tally.by_plies.len()), 0);
            by_plies.iter_mut().zip(tally.by_plies).for_each(|(sum, count)| *sum += count * images);
            let plies = |win: Option<(Board, u16)>| win.map(|(_, plies)| plies);
            if plies(tally.longest_win) > plies(longest_win) {
                longest_win = tally.longest_win;
            }
        }
        let distance = |(positions, plies)| Distance {
            plies,
            outcome: Value::ending_in(plies, rules.is_misere()).outcome(),
            positions,
        };
        let distances = by_plies.into_iter().zip(0..=u16::MAX).filter(|&(count, _)| count > 0);
        let distances: Vec<Distance> = distances.map(distance).collect();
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

fn tally(table: &Table, pair @ [mover, other]: [Ell; 2]) -> Tally {
    let (mut by_plies, mut longest) = (Vec::new(), None);
    table.packed().for_each_decided(pair, &mut |neutrals, value| {
        let plies = usize::from(value.plies().unwrap_or(0));
        if plies >= by_plies.len() {
            by_plies.resize(plies + 1, 0);
        }
        by_plies[plies] += 1;
        if let Value::Win(plies) = value {
            longest = longest.max(Some((plies, Reverse(neutrals))));
        }
    });
    let board = |neutrals| Board { rules: table.rules(), mover, other, neutrals };
    Tally { by_plies, longest_win: longest.map(|(plies, first)| (board(first.0), plies)) }
}

/// The decided positions of one pair of Ls.
struct Tally {
    by_plies: Vec<u64>,
    longest_win: Option<(Board, u16)>,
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
