//! One round of backward induction, for the rows that share one standing L.
//!
//! Moving the L stays within a row, and moving a neutral piece keeps the place. So a whole turn
//! stays within the slice, and one word operation takes all places at once. Slices meet only
//! between rounds, where a position passes to the slice in which its mover is the one standing.

mod losses;
mod wins;

use std::mem;

use self::losses::Watched;
use super::ell_set::EllSet;
use super::error::Stop;
use super::frame::{Frame, Inlet};
use super::neutral_moves;
use super::paged::Paged;
use crate::game::ell::Ell;
use crate::game::stuck;
use crate::game::value::{Outcome, Value};
use crate::store::ells::Ells;
use crate::store::rows::Kind;

/// What is known of a row. A [code](Value::code) stays that of a draw until it is decided.
#[derive(Clone, Copy, Default)]
struct State {
    common: u16,
    special: u16,
    /// Where the row's best move goes, once either code is decided.
    place: u16,
    is_watched: bool,
}

/// The positions of one row that a round has decided.
pub(super) struct Finding<const WORDS: usize> {
    set: u64,
    movers: EllSet<WORDS>,
}

impl<const WORDS: usize> Finding<WORDS> {
    pub(super) fn positions(&self) -> u64 {
        self.movers.len().into()
    }
}

pub(super) struct Slice<'a, const WORDS: usize> {
    frame: &'a Frame<WORDS>,
    /// From each slice.
    inlets: Vec<Inlet<WORDS>>,
    states: Paged<State>,
    /// By row, the places where ending a turn hands the opponent a known win.
    losing: Paged<EllSet<WORDS>>,
    /// By rest, the places that need no more work: all completions are known to lose, or a win has
    /// been passed on to all of them. Many rows share a rest, so this spares most of their moves.
    exhausted: Paged<EllSet<WORDS>>,
    passed_on: Paged<EllSet<WORDS>>,
    /// The undecided rows that may run out of other turns. No other row can be lost.
    watched: Vec<Watched>,
    /// The code that this round gives, and what it has found.
    code: u16,
    findings: Vec<Finding<WORDS>>,
}

impl<'a, const WORDS: usize> Slice<'a, WORDS> {
    pub(super) fn new(
        frame: &'a Frame<WORDS>,
        frames: &[Frame<WORDS>],
        ells: &Ells,
    ) -> Result<Self, Stop> {
        let (rows, rests) =
            (ells.rows_per_class() as usize, neutral_moves::rest_count(frame.rules));
        Ok(Slice {
            frame,
            inlets: frames.iter().map(|source| Inlet::new(source, frame, ells)).collect(),
            states: Paged::new(rows, State::default())?,
            losing: Paged::new(rows, EllSet::EMPTY)?,
            exhausted: Paged::new(rests, EllSet::EMPTY)?,
            passed_on: Paged::new(rests, EllSet::EMPTY)?,
            watched: Vec::new(),
            code: 0,
            findings: Vec::new(),
        })
    }

    /// Decides the positions that end in `plies`, given each slice's findings of the round before.
    pub(super) fn round(
        &mut self,
        plies: u16,
        previous: &[Vec<Finding<WORDS>>],
    ) -> Result<Vec<Finding<WORDS>>, Stop> {
        let value = Value::ending_in(plies, self.frame.rules.is_misere());
        self.code = value.code();
        if plies == 0 {
            self.find_stuck()?;
        } else if value.outcome() == Outcome::Win {
            self.receive(previous, Self::find_moves_to)?;
        } else {
            self.receive(previous, Self::mark_losing)?;
            self.find_trapped()?;
        }
        Ok(mem::take(&mut self.findings))
    }

    /// Gives `arrive` the place and the set of each turn that ends in one of the findings.
    fn receive(
        &mut self,
        previous: &[Vec<Finding<WORDS>>],
        arrive: impl Fn(&mut Self, usize, u64) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        for (source, findings) in previous.iter().enumerate() {
            for finding in findings {
                for mover in (finding.movers & self.inlets[source].movers).members() {
                    let (place, set) = self.inlets[source].follow(mover, finding.set);
                    arrive(self, place, set)?;
                }
            }
        }
        Ok(())
    }

    fn find_stuck(&mut self) -> Result<(), Stop> {
        let frame = self.frame;
        for (place, &mover) in frame.places.iter().enumerate() {
            stuck::for_each(frame.rules, [mover, frame.standing], |neutrals| {
                let set = frame.set(neutrals);
                let state = State { common: self.code, special: self.code, ..State::default() };
                self.record(set, neutral_moves::row(set), state, EllSet::only(place))
            })?;
        }
        Ok(())
    }

    #[inline]
    fn record(
        &mut self,
        set: u64,
        row: usize,
        state: State,
        movers: EllSet<WORDS>,
    ) -> Result<(), Stop> {
        *self.states.get_mut(row)? = state;
        self.findings.try_reserve(1)?;
        self.findings.push(Finding { set, movers });
        Ok(())
    }

    /// Frees all but the values.
    pub(super) fn into_result(self) -> Solved<'a> {
        Solved { standing: self.frame.standing, places: &self.frame.places, states: self.states }
    }
}

pub(super) struct Solved<'a> {
    standing: Ell,
    places: &'a [Ell],
    states: Paged<State>,
}

impl Solved<'_> {
    /// Every row that is not drawn, and some that are, in order.
    pub(super) fn rows(&self, ells: &Ells) -> impl Iterator<Item = (u64, Kind)> {
        self.states.written().map(|(row, state)| {
            let place = ells.number(self.places[usize::from(state.place)]);
            (
                ells.first_row(self.standing) + row as u64,
                Kind::new(state.common, place, state.special),
            )
        })
    }
}
