//! Finds the positions in which exactly one move keeps the outcome.

use rustc_hash::FxHashMap;

use super::Filter;
use crate::game::ell::Ell;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::store::enumerate;
use crate::store::mask_map::{MaskMap, MaskSet};
use crate::table::threads;
use crate::{Board, Outcome, Table, Value};

/// For some obstacles, up to three placements that a turn with the wanted outcome goes to, each with
/// whether only one such turn does. Three are enough, since the mover's L lies on at most one.
#[derive(Clone, Copy, Default)]
struct Targets([Option<(Ell, bool)>; 3]);

impl Targets {
    fn add(&mut self, placement: Ell) {
        if let Some(slot) =
            self.0.iter_mut().find(|slot| slot.is_none_or(|(ell, _)| ell == placement))
        {
            *slot = Some((placement, slot.is_none()));
        }
    }

    fn are_too_many(self) -> bool {
        self.0[2].is_some()
    }

    fn leave_one_turn(self, mover: Ell) -> bool {
        let mut reachable = self.0.into_iter().flatten().filter(|&(ell, _)| ell != mover);
        matches!((reachable.next(), reachable.next()), (Some((_, true)), None))
    }
}

/// What is known of the positions with one canonical other L.
#[derive(Default)]
struct Class {
    /// Where the winning turns go, by neutral pieces.
    wins: MaskMap<Targets>,
    /// The neutral pieces of the draws with one safe move, by the mover's L.
    draws: FxHashMap<Ell, Vec<Mask>>,
}

pub(super) struct OnlyMoves<'a> {
    table: &'a Table,
    classes: Vec<Class>,
}

impl OnlyMoves<'_> {
    /// Wins and draws each take a pass over the table, so it finds only those that `filter` admits.
    pub(super) fn new(table: &Table, filter: Filter) -> OnlyMoves<'_> {
        let rules = table.rules();
        let mut others: Vec<Ell> = enumerate::canonical_ells(rules).collect();
        let classes = threads::for_rules(rules).map(&mut others, |&mut other| {
            let has_wins = filter.outcome.is_none_or(|outcome| outcome == Outcome::Win);
            Class {
                wins: if has_wins { winning_turns(table, other) } else { MaskMap::default() },
                draws: if filter.admits(Value::Draw) {
                    draws(table, other)
                } else {
                    FxHashMap::default()
                },
            }
        });
        OnlyMoves { table, classes }
    }

    /// The neutral pieces of the draws that have these Ls and one safe move, in any order.
    pub(super) fn draws(&self, [mover, other]: [Ell; 2]) -> Vec<Mask> {
        let indexer = &self.table.packed().indexer;
        let symmetry = indexer.symmetry(other);
        let found = self.classes[indexer.class(other)].draws.get(&symmetry.ell(mover));
        found.into_iter().flatten().map(|&neutrals| symmetry.inverse().mask(neutrals)).collect()
    }

    /// Whether exactly one move keeps the outcome of a won or lost board.
    pub(super) fn has_one(&self, board: Board, outcome: Outcome) -> bool {
        if outcome == Outcome::Loss {
            return board.move_count() == 1;
        }
        let indexer = &self.table.packed().indexer;
        let (symmetry, class) = (indexer.symmetry(board.other), indexer.class(board.other));
        let targets = self.classes[class].wins.get(&symmetry.mask(board.neutrals));
        targets.is_some_and(|targets| targets.leave_one_turn(symmetry.ell(board.mover)))
    }
}

/// Losses are far rarer than wins, so this works back from them, and tries no move that fails.
fn winning_turns(table: &Table, other: Ell) -> MaskMap<Targets> {
    let (rules, mut found) = (table.rules(), MaskMap::<Targets>::default());
    for placement in enumerate::ells_avoiding(rules, other) {
        table.packed().for_each_decided([other, placement], &mut |neutrals, value| {
            if value.outcome() == Outcome::Loss {
                // Neutral pieces can come from wherever they could go.
                let end = Board { rules, mover: placement, other, neutrals };
                for undo in end.moves_with(placement) {
                    found.entry(end.play_legal(undo).neutrals).or_default().add(placement);
                }
            }
        });
    }
    found.retain(|_, targets| !targets.are_too_many());
    found.shrink_to_fit();
    found
}

fn draws(table: &Table, other: Ell) -> FxHashMap<Ell, Vec<Mask>> {
    let (rules, mut found) = (table.rules(), FxHashMap::<Ell, Vec<Mask>>::default());
    let is_draw = |&board: &Board| table.packed().value(board) == Value::Draw;
    for neutrals in neutrals_in_danger(table, other) {
        let boards = || enumerate::boards_with(rules, (other, neutrals));
        let Some(draw) = boards().find(is_draw) else { continue };
        let mut safe = Targets::default();
        for placement in Ell::all_within(draw.room()) {
            let ends = draw.moves_with(placement).map(|mv| draw.play_legal(mv));
            ends.filter(is_draw).take(2).for_each(|_| safe.add(placement));
            if safe.are_too_many() {
                break;
            }
        }
        for board in boards().filter(|board| safe.leave_one_turn(board.mover) && is_draw(board)) {
            found.entry(board.mover).or_default().push(neutrals);
        }
    }
    found
}

/// The neutral pieces, with this other L, that a draw with one safe move can have.
///
/// A large table has too many draws to try. But all other moves of such a draw lose, so the search
/// works back from the opponent's wins. It looks for a placement and some unmoved neutral pieces
/// with which nearly every way to end the turn loses.
fn neutrals_in_danger(table: &Table, other: Ell) -> MaskSet {
    let (rules, mut found) = (table.rules(), MaskSet::default());
    for placement in enumerate::ells_avoiding(rules, other) {
        let free = enumerate::free_squares(rules, [placement, other]);
        if rules.turn_endings() == 1 {
            // The safe move may be the only move. Such games are tiny, so every draw is tried.
            found.extend(subsets::all(rules.neutrals().into(), free));
            continue;
        }
        let mut losing_ends: MaskMap<u32> = MaskMap::default();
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
