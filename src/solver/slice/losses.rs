//! The rounds that find losses: positions from which every turn hands the opponent a win.

use std::mem;
use std::ops::ControlFlow;

use super::Slice;
use crate::solver::ell_set::EllSet;
use crate::solver::error::Stop;
use crate::solver::neutral_moves;

#[derive(Clone, Copy)]
pub(super) struct Watched {
    set: u64,
    /// The turns that last saved the row. While they still do, it needs no search.
    escapes: Option<[End; 2]>,
}

/// Where a turn ends.
#[derive(Clone, Copy)]
struct End {
    row: u32,
    place: u16,
}

impl<const WORDS: usize> Slice<'_, WORDS> {
    /// Notes that a turn which ends on this place and set loses, and watches whom that may trap.
    ///
    /// A position is trapped only once every turn with some place loses. So it is enough to look
    /// out for one ending of each: that which leaves the neutral pieces, if the rules allow it.
    pub(super) fn mark_losing(&mut self, place: usize, set: u64) -> Result<(), Stop> {
        let frame = self.frame;
        let losing = self.losing.add(neutral_moves::row(set), EllSet::only(place))?;
        if frame.rules.is_neutral_forced() {
            let mut starts = neutral_moves::before_lowest_step(set, frame.uncovered[place]);
            starts.try_for_each(|start| self.watch(start))
        } else if (frame.fitting(set) & !losing).has_several() {
            Ok(())
        } else {
            self.watch(set)
        }
    }

    fn watch(&mut self, set: u64) -> Result<(), Stop> {
        if !mem::replace(&mut self.states.get_mut(neutral_moves::row(set))?.is_watched, true) {
            self.watched.try_reserve(1)?;
            self.watched.push(Watched { set, escapes: None });
        }
        Ok(())
    }

    /// Loses the undecided positions from which every turn loses.
    pub(super) fn find_trapped(&mut self) -> Result<(), Stop> {
        let (mut watched, mut kept) = (mem::take(&mut self.watched), 0);
        // In the order of their rows, sets have neighbours that are still in the cache.
        let new = watched.partition_point(|row| row.escapes.is_some());
        watched[new..].sort_unstable_by_key(|row| row.set);
        for at in 0..watched.len() {
            let Watched { set, escapes } = watched[at];
            let is_safe = |end: &End| {
                (self.losing.get(end.row as usize) & EllSet::only(end.place.into())).is_empty()
            };
            let escapes = match escapes {
                Some(ends) if ends.iter().all(is_safe) => escapes,
                _ => self.trap(set)?,
            };
            watched[kept] = Watched { set, escapes };
            kept += usize::from(escapes.is_some());
        }
        watched.truncate(kept);
        self.watched = watched;
        Ok(())
    }

    /// Does that for one row. If some of it is still undecided, it gives the turns that save it.
    fn trap(&mut self, set: u64) -> Result<Option<[End; 2]>, Stop> {
        let (frame, row) = (self.frame, neutral_moves::row(set));
        let mut state = self.states.get(row);
        let (fitting, excepted) = (frame.fitting(set), EllSet::only(state.place.into()));
        let open = match (state.common, state.special) {
            (0, 0) => fitting,
            (0, _) => fitting & !excepted,
            (_, 0) => excepted,
            _ => return Ok(None),
        };
        let (safe, escapes) = self.find_escapes(set, open)?;
        let trapped = open & !safe.reachable_from();
        if trapped.is_empty() {
            return Ok(escapes);
        }
        // With one safe place, only the L that lies on it is trapped.
        match safe.members().next() {
            Some(place) => (state.special, state.place) = (self.code, place as u16),
            None if state.special == 0 => (state.common, state.special) = (self.code, self.code),
            None => state.common = self.code,
        }
        self.record(set, row, state, trapped)?;
        Ok(escapes.filter(|_| state.common == 0))
    }

    /// The places where a turn can end without a known loss, until they are enough for `movers`.
    fn find_escapes(
        &mut self,
        set: u64,
        movers: EllSet<WORDS>,
    ) -> Result<(EllSet<WORDS>, Option<[End; 2]>), Stop> {
        let (frame, fitting) = (self.frame, self.frame.fitting(set));
        let barred = frame.rules.is_neutral_forced().then_some(set);
        let (mut safe, mut escapes) = (EllSet::EMPTY, None::<[End; 2]>);
        for rest in neutral_moves::rests(frame.rules, set) {
            let number = neutral_moves::row(rest);
            let mut untried = fitting & !safe & !self.exhausted.get(number);
            if untried.is_empty() {
                continue;
            }
            let search = neutral_moves::for_each_completion(
                frame.rules,
                rest,
                frame.squares(),
                |end, row| {
                    let found = frame.avoid(untried & !self.losing.get(row), end ^ rest);
                    if found.is_empty() || barred == Some(end) {
                        return ControlFlow::Continue(());
                    }
                    for place in found.members() {
                        let end = End { row: row as u32, place: place as u16 };
                        safe = safe | EllSet::only(place);
                        escapes = Some([escapes.map_or(end, |[first, _]| first), end]);
                        if (movers & !safe.reachable_from()).is_empty() {
                            return ControlFlow::Break(());
                        }
                    }
                    untried = untried & !found;
                    ControlFlow::Continue(())
                },
            );
            if search.is_break() {
                break;
            }
            // For other rows, the end that this one may not use counts too.
            self.exhausted.add(number, untried & self.losing.get(neutral_moves::row(set)))?;
        }
        Ok((safe, escapes))
    }
}
