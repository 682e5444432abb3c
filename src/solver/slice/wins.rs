//! The rounds that find wins: positions with a turn that leaves the opponent a known loss.

use std::ops::ControlFlow;

use super::{Slice, State};
use crate::solver::ell_set::EllSet;
use crate::solver::error::Stop;
use crate::solver::neutral_moves;

impl State {
    /// Whether a winning move to this place would decide a position of the row.
    #[inline]
    fn gains_from(self, place: usize) -> bool {
        self.common == 0 || self.special == 0 && usize::from(self.place) != place
    }
}

impl<const WORDS: usize> Slice<'_, WORDS> {
    /// Wins the undecided positions that have a turn which ends on this place and set.
    pub(super) fn find_moves_to(&mut self, place: usize, end: u64) -> Result<(), Stop> {
        let (frame, only) = (self.frame, EllSet::only(place));
        let barred = frame.rules.is_neutral_forced().then_some(end);
        for rest in neutral_moves::rests(frame.rules, end) {
            let number = neutral_moves::row(rest);
            if !(self.passed_on.get(number) & only).is_empty() {
                continue;
            }
            let mut is_passed_to_all = true;
            let squares = frame.uncovered[place];
            to_result(neutral_moves::for_each_completion(
                frame.rules,
                rest,
                squares,
                |set, row| {
                    let gains = self.states.get(row).gains_from(place);
                    is_passed_to_all &= !gains || barred != Some(set);
                    to_flow(if gains && barred != Some(set) {
                        self.win(set, row, place)
                    } else {
                        Ok(())
                    })
                },
            ))?;
            if is_passed_to_all {
                self.passed_on.add(number, only)?;
            }
        }
        Ok(())
    }

    /// The first winning place of a row wins for all others, and the second for the first.
    fn win(&mut self, set: u64, row: usize, place: usize) -> Result<(), Stop> {
        let state = self.states.get(row);
        let (state, movers) = if state.common == 0 {
            let others = self.frame.fitting(set) & !EllSet::only(place);
            (State { common: self.code, place: place as u16, ..state }, others)
        } else {
            (State { special: self.code, ..state }, EllSet::only(state.place.into()))
        };
        self.record(set, row, state, movers)
    }
}

fn to_flow(result: Result<(), Stop>) -> ControlFlow<Stop> {
    result.map_or_else(ControlFlow::Break, ControlFlow::Continue)
}

fn to_result(flow: ControlFlow<Stop>) -> Result<(), Stop> {
    flow.break_value().map_or(Ok(()), Err)
}
