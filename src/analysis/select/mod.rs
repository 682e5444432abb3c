//! Picks the positions that pass a filter, for test cases and puzzles.

mod only_move;
mod sample;

use std::iter;
use std::sync::Arc;

use self::only_move::OnlyMoves;
use crate::game::ell::Ell;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::store::enumerate;
use crate::{Board, Outcome, Table, Value};

/// Which positions to pick. The default picks all, and each field that is set narrows that.
///
/// ```
/// use lgame::{Outcome, Table, analysis::Filter};
///
/// let mut filter = Filter::default();
/// filter.outcome = Some(Outcome::Loss);
/// filter.distinct = true;
/// assert_eq!(Table::classic().select(filter).count(), 29);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// Only this outcome.
    pub outcome: Option<Outcome>,
    /// Only games that end in at least this many plies.
    pub min_plies: Option<u16>,
    /// Only games that end in at most this many plies.
    pub max_plies: Option<u16>,
    /// Only one position of each symmetry class.
    pub distinct: bool,
    /// Only positions where exactly one move keeps the outcome, at any distance.
    pub only_move: bool,
}

impl Filter {
    fn admits(self, value: Value) -> bool {
        let has = |bound: Option<u16>, test: fn(&u16, &u16) -> bool| {
            bound.is_none_or(|bound| value.plies().is_some_and(|plies| test(&plies, &bound)))
        };
        self.outcome.is_none_or(|wanted| wanted == value.outcome())
            && has(self.min_plies, u16::ge)
            && has(self.max_plies, u16::le)
    }
}

impl Table {
    /// The positions that pass a filter, in the order of [`boards`](Table::boards).
    /// Its time follows the won and lost positions, and the boards that it gives.
    pub fn select(&self, filter: Filter) -> impl Iterator<Item = Board> {
        matches_by_pair(self, filter).flat_map(Matches::boards)
    }
}

fn matches_by_pair(table: &Table, filter: Filter) -> impl Iterator<Item = Matches<'_>> {
    let only_moves =
        filter.only_move.then(|| Arc::new(OnlyMoves::new(table, filter.admits(Value::Draw))));
    enumerate::pairs(table.rules(), filter.distinct).map(move |pair| Matches {
        table,
        filter,
        only_moves: only_moves.clone(),
        pair,
    })
}

/// The positions with one pair of Ls that pass a filter.
///
/// There can be too many draws to visit. So a filter either takes all draws and lists the positions
/// that it leaves out, or lists the positions that it takes. Those listed are its *exceptions*.
struct Matches<'a> {
    table: &'a Table,
    filter: Filter,
    only_moves: Option<Arc<OnlyMoves<'a>>>,
    pair: [Ell; 2],
}

impl Matches<'_> {
    fn takes_all_draws(&self) -> bool {
        self.filter.admits(Value::Draw) && !self.filter.only_move
    }

    /// Visits the neutral pieces of each exception, in any order.
    fn for_each_exception(&self, mut visit: impl FnMut(Mask)) {
        let takes_all_draws = self.takes_all_draws();
        if takes_all_draws && self.filter.outcome.is_none() {
            return;
        }
        let only_moves = self.only_moves.as_deref();
        self.table.packed().for_each_decided(self.pair, &mut |neutrals, value| {
            let has_one =
                |only: &OnlyMoves<'_>| only.has_one(self.board(neutrals), value.outcome());
            if (self.filter.admits(value) && only_moves.is_none_or(has_one)) != takes_all_draws {
                visit(neutrals);
            }
        });
        only_moves.into_iter().flat_map(|only| only.draws(self.pair)).for_each(visit);
    }

    fn exceptions(&self) -> Vec<Mask> {
        let mut exceptions = Vec::new();
        self.for_each_exception(|neutrals| exceptions.push(neutrals));
        exceptions.sort_unstable();
        exceptions
    }

    fn board(&self, neutrals: Mask) -> Board {
        Board { rules: self.table.rules(), mover: self.pair[0], other: self.pair[1], neutrals }
    }

    fn boards(self) -> impl Iterator<Item = Board> {
        let mut exceptions = self.exceptions().into_iter().peekable();
        let mut all =
            self.takes_all_draws().then(|| enumerate::boards_of(self.table.rules(), self.pair));
        iter::from_fn(move || match &mut all {
            Some(all) => all.find(|board| exceptions.next_if_eq(&board.neutrals).is_none()),
            None => exceptions.next().map(|neutrals| self.board(neutrals)),
        })
    }

    fn count(&self) -> u64 {
        let mut exceptions = 0;
        self.for_each_exception(|_| exceptions += 1);
        if self.takes_all_draws() {
            self.table.rules().positions_per_pair() - exceptions
        } else {
            exceptions
        }
    }

    /// The boards at these indices of [`boards`](Matches::boards). The indices must rise.
    fn pick(self, indices: impl Iterator<Item = u64>, mut found: impl FnMut(Board)) {
        let (rules, exceptions) = (self.table.rules(), self.exceptions());
        if !self.takes_all_draws() {
            return indices.for_each(|index| found(self.board(exceptions[index as usize])));
        }
        let free = enumerate::free_squares(rules, self.pair);
        let mut left_out = exceptions.iter().map(|&each| subsets::rank(each, free)).peekable();
        let mut skipped = 0;
        for index in indices {
            while left_out.next_if(|&rank| rank <= index + skipped).is_some() {
                skipped += 1;
            }
            found(self.board(subsets::unrank(index + skipped, rules.neutrals().into(), free)));
        }
    }
}
