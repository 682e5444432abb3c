//! Finds the positions in which exactly one move keeps the outcome.

use std::sync::Mutex;

use crate::game::ell::Ell;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::store::enumerate;
use crate::table::RatedMove;
use crate::{Board, Outcome, Table};
use rustc_hash::{FxHashMap, FxHashSet};

/// Keeps [`OnlyMoves::winners`] to some tens of MiB.
const MAX_REMEMBERED: usize = 1 << 21;

/// Up to three placements that a winning turn goes to, each with whether only one such turn does.
/// Three are enough, since the mover's L already lies on at most one of them.
type Winners = [Option<(Ell, bool)>; 3];

pub(super) struct OnlyMoves<'a> {
    table: &'a Table,
    /// By obstacle index. Finding them means trying every move, and many positions share them.
    winners: Mutex<FxHashMap<u64, Winners>>,
    /// The neutrals of the draws with one safe move, by the mover's L and the canonical other L.
    draws: FxHashMap<[Ell; 2], Vec<Mask>>,
}

impl OnlyMoves<'_> {
    /// Finding the draws takes a pass over all wins, so it is done only `with_draws`.
    pub(super) fn new(table: &Table, with_draws: bool) -> OnlyMoves<'_> {
        let rules = table.rules();
        let mut draws: FxHashMap<[Ell; 2], Vec<Mask>> = FxHashMap::default();
        for other in enumerate::canonical_ells(rules).filter(|_| with_draws) {
            for neutrals in neutrals_in_danger(table, other) {
                for board in enumerate::boards_with(rules, (other, neutrals)) {
                    if is_draw_with_one_safe_move(table, board) {
                        draws.entry([board.mover, other]).or_default().push(neutrals);
                    }
                }
            }
        }
        OnlyMoves { table, winners: Mutex::default(), draws }
    }

    /// The neutral pieces of the draws that have these Ls and one safe move, in any order.
    pub(super) fn draws(&self, pair: [Ell; 2]) -> impl Iterator<Item = Mask> {
        let symmetry = self.table.packed().indexer.symmetry(pair[1]);
        let found = self.draws.get(&pair.map(|ell| symmetry.ell(ell)));
        found.into_iter().flatten().map(move |&neutrals| symmetry.inverse().mask(neutrals))
    }

    /// Whether exactly one move keeps the outcome of a won or lost board.
    pub(super) fn has_one(&self, board: Board, outcome: Outcome) -> bool {
        if outcome == Outcome::Loss {
            return board.move_count() == 1;
        }
        let board = self.table.packed().indexer.symmetry(board.other).board(board);
        let winners = self.winners(board).into_iter().flatten();
        let mut reachable = winners.filter(|&(placement, _)| placement != board.mover);
        matches!((reachable.next(), reachable.next()), (Some((_, true)), None))
    }

    /// The board's other L must be canonical.
    fn winners(&self, board: Board) -> Winners {
        let mut known = self.winners.lock().expect("no lookup panics");
        if known.len() >= MAX_REMEMBERED {
            known.clear();
        }
        let index = self.table.packed().indexer.index(board.other, board.neutrals);
        *known.entry(index).or_insert_with(|| {
            let wins = |&mv: &_| RatedMove::new(self.table, board, mv).outcome() == Outcome::Win;
            let mut winners = Ell::all_within(board.room()).filter_map(|placement| {
                let turns = board.moves_with(placement).filter(wins).take(2).count();
                (turns > 0).then_some((placement, turns == 1))
            });
            [(); 3].map(|()| winners.next())
        })
    }
}

fn is_draw_with_one_safe_move(table: &Table, board: Board) -> bool {
    let safe =
        board.moves().filter(|&mv| RatedMove::new(table, board, mv).outcome() == Outcome::Draw);
    table.packed().value(board).outcome() == Outcome::Draw && safe.take(2).count() == 1
}

/// The neutral pieces, with this other L, that a draw with one safe move can have.
///
/// A large table has too many draws to try. But all other moves of such a draw lose, so the search
/// works back from the opponent's wins. It looks for a placement and some unmoved neutral pieces
/// with which nearly every way to end the turn loses.
fn neutrals_in_danger(table: &Table, other: Ell) -> FxHashSet<Mask> {
    let (rules, mut found) = (table.rules(), FxHashSet::default());
    for placement in enumerate::ells_avoiding(rules, other) {
        let free = enumerate::free_squares(rules, [placement, other]);
        if rules.turn_endings() == 1 {
            // The safe move may be the only move. Such games are tiny, so every draw is tried.
            found.extend(subsets::all(rules.neutrals().into(), free));
            continue;
        }
        let mut losing_ends: FxHashMap<Mask, u32> = FxHashMap::default();
        table.packed().for_each_decided([other, placement], &mut |end, value| {
            if value.outcome() == Outcome::Win {
                rules
                    .unmoved_neutrals(end)
                    .for_each(|key| *losing_ends.entry(key).or_default() += 1);
            }
        });
        // Two ends need not lose: the safe move, and the one that a forced neutral move rules out.
        let enough = rules.ways_to_put_down().saturating_sub(2);
        for (unmoved, _) in losing_ends.into_iter().filter(|&(_, losing)| losing >= enough) {
            let lifted = subsets::all(rules.lifted_neutrals(), free & !unmoved);
            found.extend(lifted.map(|lifted| unmoved | lifted));
        }
    }
    found
}
