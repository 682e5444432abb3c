//! Finds the positions in which exactly one move keeps the outcome.

use super::Filter;
use crate::game::ell::Ell;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::store::enumerate;
use crate::store::mask_map::{MaskMap, MaskSet};
use crate::workers::Workers;
use crate::{Board, Outcome, Table, Tablebase, Value};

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

/// Neutral pieces with which few turns have this outcome, and where those turns go.
type Candidate = (Mask, Outcome, Targets);

pub(super) struct OnlyMoves<'a> {
    table: &'a Table,
    /// For each canonical other L.
    candidates: Vec<Vec<Candidate>>,
}

impl OnlyMoves<'_> {
    /// Wins and draws each take a pass over the table, so it finds only those that `filter` admits.
    pub(super) fn new(table: &Table, filter: Filter) -> OnlyMoves<'_> {
        let rules = table.rules();
        let mut others: Vec<Ell> = enumerate::canonical_ells(rules).collect();
        let candidates = Workers::for_rules(rules).map(&mut others, |&mut other| {
            let mut found = Vec::new();
            if filter.outcome.is_none_or(|outcome| outcome == Outcome::Win) {
                found.extend(wins(table, other));
            }
            // A loser has just one move only if there is one way to end a turn.
            let has_losses = rules.turn_endings() == 1;
            if filter.admits(Value::Draw) || has_losses {
                for obstacles in neutrals_in_danger(table, other).map(|it| (other, it)) {
                    found.extend(by_trial(table, obstacles, Outcome::Draw));
                    found.extend(
                        has_losses.then(|| by_trial(table, obstacles, Outcome::Loss)).flatten(),
                    );
                }
            }
            found
        });
        OnlyMoves { table, candidates }
    }

    /// Visits the neutral pieces and the value of each such position with these Ls, in any order.
    pub(super) fn for_each(&self, [mover, other]: [Ell; 2], visit: &mut dyn FnMut(Mask, Value)) {
        let (table, rules) = (self.table.packed(), self.table.rules());
        let symmetry = table.indexer.symmetry(other);
        let turned = symmetry.ell(mover);
        for &(neutrals, outcome, targets) in &self.candidates[table.indexer.class(other)] {
            if neutrals & turned.mask() == 0 && targets.leave_one_turn(turned) {
                let neutrals = symmetry.inverse().mask(neutrals);
                let value = table.value(Board { rules, mover, other, neutrals });
                if value.outcome() == outcome {
                    visit(neutrals, value);
                }
            }
        }
    }
}

/// Losses are far rarer than wins, so this works back from them, and tries no move that fails.
fn wins(table: &Table, other: Ell) -> impl Iterator<Item = Candidate> {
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
    let few = found.into_iter().filter(|(_, targets)| !targets.are_too_many());
    few.map(|(neutrals, targets)| (neutrals, Outcome::Win, targets))
}

/// Tries the turns from these obstacles, if some position with them has this outcome.
fn by_trial(table: &Table, obstacles: (Ell, Mask), outcome: Outcome) -> Option<Candidate> {
    let outcome_of = |board| table.packed().value(board).outcome();
    let mut boards = enumerate::boards_with(table.rules(), obstacles);
    let (board, mut targets) = (boards.find(|&it| outcome_of(it) == outcome)?, Targets::default());
    for placement in Ell::all_within(board.room()) {
        let keeps = |&mv: &_| -outcome_of(board.play_legal(mv)) == outcome;
        board.moves_with(placement).filter(keeps).take(2).for_each(|_| targets.add(placement));
        if targets.are_too_many() {
            return None;
        }
    }
    Some((board.neutrals, outcome, targets))
}

/// The neutral pieces, with this other L, that a draw with one safe move can have.
///
/// A large table has too many draws to try. But all other moves of such a draw lose, so the search
/// works back from the opponent's wins. Every placement but the mover's own must be in danger.
fn neutrals_in_danger(table: &Table, other: Ell) -> impl Iterator<Item = Mask> {
    let (rules, mut dangers) = (table.rules(), MaskMap::<u32>::default());
    for placement in enumerate::ells_avoiding(rules, other) {
        for neutrals in nearly_all_ends_lose(table, [placement, other]) {
            *dangers.entry(neutrals).or_default() += 1;
        }
    }
    dangers.into_iter().filter_map(move |(neutrals, dangers)| {
        let placements = Ell::count_within(rules.squares() & !(other.mask() | neutrals));
        (dangers + 1 >= placements).then_some(neutrals)
    })
}

/// The neutral pieces with which this placement is in danger, whichever of them stay unmoved.
fn nearly_all_ends_lose(table: &Table, pair @ [placement, other]: [Ell; 2]) -> MaskSet {
    let (rules, free) = (table.rules(), enumerate::free_squares(table.rules(), pair));
    if rules.turn_endings() == 1 {
        // The safe move may be the only move. Such games are tiny, so every position is tried.
        return subsets::all(rules.neutrals().into(), free).collect();
    }
    let mut losing_ends: MaskMap<u32> = MaskMap::default();
    table.packed().for_each_decided([other, placement], &mut |end, value| {
        if value.outcome() == Outcome::Win {
            rules.unmoved_neutrals(end).for_each(|key| *losing_ends.entry(key).or_default() += 1);
        }
    });
    // Two ends need not lose: the safe move, and the one that a forced neutral move rules out.
    let enough = rules.ways_to_put_down().saturating_sub(2);
    let loses = |unmoved| losing_ends.get(&unmoved).copied().unwrap_or(0) >= enough;
    let starts = losing_ends.keys().filter(|&&unmoved| loses(unmoved)).flat_map(|&unmoved| {
        subsets::all(rules.lifted_neutrals(), free & !unmoved).map(move |lifted| unmoved | lifted)
    });
    let mut starts: MaskSet = starts.collect();
    starts.retain(|&start| rules.unmoved_neutrals(start).all(loses));
    starts
}
