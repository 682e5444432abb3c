//! Picks positions, for test cases and puzzles.

mod only_move;
pub(crate) mod sample;

use std::sync::Arc;

use self::only_move::OnlyMoves;
use crate::game::ell::Ell;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::store::{Store, enumerate};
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
    /// Only games that end in exactly this many plies.
    pub plies: Option<u16>,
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
            && has(self.plies, u16::eq)
            && has(self.min_plies, u16::ge)
            && has(self.max_plies, u16::le)
    }
}

pub(crate) fn boards(table: &Table, filter: Filter) -> impl Iterator<Item = Board> {
    matches_by_pair(table, filter).flat_map(Matches::boards)
}

fn matches_by_pair(table: &Table, filter: Filter) -> impl Iterator<Item = Matches<'_>> {
    let rules = table.rules();
    // Where all moves draw, and a turn can end in several ways, there is no only move.
    let is_hopeless =
        filter.only_move && rules.turn_endings() > 1 && table.store().most_plies().is_none();
    let pairs = enumerate::pairs(rules, filter.distinct).take_while(move |_| !is_hopeless);
    let only_moves = filter.only_move.then(|| Arc::new(OnlyMoves::new(table)));
    pairs.map(move |pair| Matches { table, filter, only_moves: only_moves.clone(), pair })
}

/// The positions with one pair of Ls that pass a filter.
#[derive(Clone)]
struct Matches<'a> {
    table: &'a Table,
    filter: Filter,
    only_moves: Option<Arc<OnlyMoves<'a>>>,
    pair: [Ell; 2],
}

impl Matches<'_> {
    fn keeps_draws(&self) -> bool {
        self.filter.admits(Value::Draw)
    }

    /// The neutral pieces of the positions whose value the filter treats unlike a draw.
    fn for_each_exception(&self, mut visit: impl FnMut(Mask)) {
        let keeps_draws = self.keeps_draws();
        if keeps_draws && self.filter.outcome.is_none() {
            return;
        }
        self.table.store().for_each_decided(self.pair, &mut |neutrals, value| {
            if self.filter.admits(value) != keeps_draws {
                visit(neutrals);
            }
        });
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
        let exceptions = self.exceptions().into_iter();
        let (kept, all_but) = if self.keeps_draws() {
            let mut exceptions = exceptions.peekable();
            let all = enumerate::boards_of(self.table.rules(), self.pair);
            (None, Some(all.filter(move |board| exceptions.next_if_eq(&board.neutrals).is_none())))
        } else {
            let empty = self.board(0);
            (Some(exceptions.map(move |neutrals| Board { neutrals, ..empty })), None)
        };
        let boards = kept.into_iter().flatten().chain(all_but.into_iter().flatten());
        boards.filter(move |&board| self.only_moves.as_ref().is_none_or(|only| only.has_one(board)))
    }

    fn count(&self) -> u64 {
        if self.filter.only_move {
            return self.clone().boards().count() as u64;
        }
        let mut exceptions = 0;
        self.for_each_exception(|_| exceptions += 1);
        if self.keeps_draws() {
            self.table.rules().positions_per_pair() - exceptions
        } else {
            exceptions
        }
    }

    /// The boards at these places of [`boards`](Matches::boards). The places must rise.
    fn pick(self, places: impl Iterator<Item = u64>, mut found: impl FnMut(Board)) {
        if self.filter.only_move || !self.keeps_draws() {
            let mut boards = (0..).zip(self.boards());
            let picked = places.filter_map(|place| boards.find(|&(at, _)| at == place));
            return picked.for_each(|(_, board)| found(board));
        }
        let free = enumerate::free_squares(self.table.rules(), self.pair);
        let (exceptions, mut passed) = (self.exceptions(), 0);
        for place in places {
            while exceptions
                .get(passed)
                .is_some_and(|&set| subsets::rank(set, free) <= place + passed as u64)
            {
                passed += 1;
            }
            let pieces = self.table.rules().neutrals().into();
            found(self.board(subsets::unrank(place + passed as u64, pieces, free)));
        }
    }
}
