//! One round of backward induction, for the positions that share one L.
//!
//! A turn moves one L and leaves the other standing. A slice fixes the standing L, in canonical
//! form, and has a row for each set of neutral pieces. A row has a bit for each placement of the
//! moving L. Moving the L stays within a row, and moving a neutral piece keeps the bit, so a
//! whole turn stays within the slice and takes all placements at once. Slices meet only between
//! rounds, where a position passes to the slice in which its mover is the one standing.

use std::iter;
use std::ops::Range;
use std::sync::atomic::{AtomicU16, Ordering};

use super::Stop;
use super::ell_set::EllSet;
use super::error::try_collect;
use super::neutral_sets::NeutralSets;
use crate::game::square::{Mask, Ones, squares};
use crate::game::subsets;
use crate::game::value::{Outcome, Value};
use crate::store::layout::{Layout, Pair};

/// What all slices use.
pub(super) struct Shared<'a> {
    layout: &'a Layout,
    neutral_sets: NeutralSets,
    /// For each slice, the pairs whose mover is its standing L. Its bits follow their order.
    pairs: Vec<Range<usize>>,
    /// Each slot is written once, by one slice, so the result does not depend on the threads.
    codes: Vec<AtomicU16>,
}

impl Shared<'_> {
    pub(super) fn new(layout: &Layout, neutral_sets: NeutralSets) -> Result<Shared<'_>, Stop> {
        let mut pairs: Vec<Range<usize>> = Vec::new();
        for run in layout.pairs.chunk_by(|a, b| a.mover == b.mover) {
            let start = pairs.last().map_or(0, |previous| previous.end);
            pairs.push(start..start + run.len());
        }
        let draws = iter::repeat_with(AtomicU16::default).take(layout.slots());
        Ok(Shared { layout, neutral_sets, pairs, codes: try_collect(layout.slots(), draws)? })
    }

    pub(super) fn slices(&self) -> usize {
        self.pairs.len()
    }

    pub(super) fn into_codes(self) -> Vec<AtomicU16> {
        self.codes
    }
}

/// The positions that one slice decided in one round, by the slice they pass to.
/// Each is `row * bits a row + bit`.
pub(super) struct Findings(Vec<Vec<u32>>);

impl Findings {
    pub(super) fn count(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }
}

/// Where the position with the moving L on one placement goes, once decided.
struct Route {
    /// For each square of this slice, its canonical image.
    images: Vec<Mask>,
    pair: usize,
    slice: usize,
    bit: usize,
    /// The squares of that slice.
    squares: Mask,
}

pub(super) struct Slice<'a, const WORDS: usize> {
    shared: &'a Shared<'a>,
    number: usize,
    routes: Vec<Route>,
    /// By row, the placements that the neutral pieces leave room for.
    fitting: Vec<EllSet<WORDS>>,
    /// By row, the placements where a turn can end without handing the opponent a known win.
    safe: Vec<EllSet<WORDS>>,
    /// By row, the placements where a turn starts from an undecided position.
    open: Vec<EllSet<WORDS>>,
}

impl<'a, const WORDS: usize> Slice<'a, WORDS> {
    const BITS: usize = WORDS * 64;

    pub(super) fn new(shared: &'a Shared<'a>, number: usize) -> Result<Self, Stop> {
        let pairs = &shared.layout.pairs[shared.pairs[number].clone()];
        let free = shared.layout.rules.squares() & !pairs[0].mover.mask();
        let avoiding = |mask: Mask| {
            let bits = (0..pairs.len()).filter(|&bit| pairs[bit].other.mask() & mask == 0);
            bits.fold(EllSet::EMPTY, |set, bit| set | EllSet::only(bit))
        };
        let all = avoiding(0);
        let by_square: Vec<_> = squares(free).map(|square| avoiding(square.mask())).collect();
        let fit = |&mask| Ones(mask).fold(all, |set, square| set & by_square[square as usize]);
        let masks = &shared.neutral_sets.masks;
        let fitting = try_collect(masks.len(), masks.iter().map(fit))?;
        Ok(Slice {
            shared,
            number,
            routes: pairs.iter().map(|pair| Route::new(shared, pair, free)).collect(),
            safe: try_collect(masks.len(), fitting.iter().copied())?,
            open: try_collect(masks.len(), fitting.iter().copied())?,
            fitting,
        })
    }

    /// Decides the positions that end in `plies`, given the findings of the round before.
    pub(super) fn round(&mut self, plies: u16, previous: &[Findings]) -> Result<Findings, Stop> {
        let number = self.number;
        let arrivals = previous
            .iter()
            .flat_map(|findings| &findings.0[number])
            .map(|&found| (found as usize / Self::BITS, EllSet::only(found as usize % Self::BITS)));
        let mut findings = Findings(vec![Vec::new(); self.shared.slices()]);
        let outcome = Value::ending_in(plies, self.shared.layout.rules.is_misere()).outcome();
        if outcome == Outcome::Win && plies > 0 {
            let mut wins = Vec::new();
            for (row, lost) in arrivals {
                self.find_moves_to(row, lost, &mut wins);
                for (row, won) in wins.drain(..) {
                    self.record(row, won, plies, &mut findings)?;
                }
            }
        } else {
            // In round 0 every turn counts as safe, so this finds the players who cannot move.
            arrivals.for_each(|(row, won)| self.safe[row] = self.safe[row] & !won);
            for row in 0..self.open.len() {
                if let Some(trapped) = self.without_safe_move(row) {
                    self.open[row] = self.open[row] & !trapped;
                    self.record(row, trapped, plies, &mut findings)?;
                }
            }
        }
        Ok(findings)
    }

    /// Takes the open positions that have a turn ending on `target` in `row`, and lists them.
    fn find_moves_to(
        &mut self,
        row: usize,
        target: EllSet<WORDS>,
        found: &mut Vec<(usize, EllSet<WORDS>)>,
    ) {
        // A neutral move can always be taken back, so the same graph leads backwards.
        self.shared.neutral_sets.for_each_move(row, |start| {
            let movers = self.open[start] & !target;
            if !movers.is_empty() && !(self.fitting[start] & target).is_empty() {
                self.open[start] = self.open[start] & target;
                found.push((start, movers));
            }
        });
    }

    /// The open positions of a row from which no turn is safe, if there are any.
    #[inline]
    fn without_safe_move(&self, row: usize) -> Option<EllSet<WORDS>> {
        let (open, fitting) = (self.open[row], self.fitting[row]);
        if open.is_empty() {
            return None;
        }
        let (mut targets, mut trapped) = (EllSet::EMPTY, open);
        let all_escape = self.shared.neutral_sets.any_move(row, |end| {
            targets = targets | self.safe[end] & fitting;
            trapped = open & !targets.reachable_from();
            trapped.is_empty()
        });
        (!all_escape).then_some(trapped)
    }

    fn record(
        &self,
        row: usize,
        movers: EllSet<WORDS>,
        plies: u16,
        findings: &mut Findings,
    ) -> Result<(), Stop> {
        let set = self.shared.neutral_sets.masks[row];
        for route in movers.members().map(|bit| &self.routes[bit]) {
            let neutrals = Ones(set).fold(0, |mask, square| mask | route.images[square as usize]);
            let slot = self.shared.layout.slot_in_pair(route.pair, neutrals);
            self.shared.codes[slot].store(plies + 1, Ordering::Relaxed);
            let found = &mut findings.0[route.slice];
            found.try_reserve(1)?;
            found.push((subsets::rank(neutrals, route.squares) * Self::BITS + route.bit) as u32);
        }
        Ok(())
    }
}

impl Route {
    /// The route of the position where `ended.other` is to move against `ended.mover`.
    fn new(shared: &Shared<'_>, ended: &Pair, free: Mask) -> Route {
        let layout = shared.layout;
        let symmetry = layout.symmetry(ended.other);
        let pair = layout.pair_number(ended.other, ended.mover);
        let slice = shared.pairs.partition_point(|pairs| pairs.end <= pair);
        Route {
            images: squares(free).map(|square| symmetry.mask(square.mask())).collect(),
            pair,
            slice,
            bit: pair - shared.pairs[slice].start,
            squares: layout.rules.squares() & !layout.pairs[pair].mover.mask(),
        }
    }
}
