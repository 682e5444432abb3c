//! The second half of a turn, in which neutral pieces move.
//!
//! Think of it as lifting as many pieces as the rules allow and putting them down again, perhaps
//! where they were. The pieces that stay on the board are the *unmoved* ones. Each way to put the
//! lifted pieces down gives a *completion* of the unmoved ones.
//!
//! A neutral move can be taken back, so the same functions lead forwards and backwards. All squares
//! here are [local squares](super::local_board).

use crate::game::rules::Rules;
use crate::game::square::Ones;
use crate::game::subsets::count;

/// The number of an arrangement of pieces among all those with as many pieces.
#[inline]
pub(super) fn rank(pieces: u64) -> u64 {
    Ones(pieces).zip(1..).map(|(square, size)| count(square, size)).sum()
}

/// How many arrangements of unmoved pieces there are.
pub(super) fn unmoved_count(rules: Rules) -> u64 {
    count(rules.area() - 4, u32::from(rules.neutrals()) - rules.lifted_neutrals())
}

/// Each completion of `unmoved` within `squares`, with its [`rank`].
#[inline]
pub(super) fn completions(rules: Rules, unmoved: u64, squares: u64) -> Completions {
    let (lifted, free) = (rules.lifted_neutrals(), squares & !unmoved);
    Completions {
        unmoved,
        first_targets: Ones(if lifted == 2 { free } else { 0 }),
        last_piece: LastPiece::new(unmoved, if lifted == 1 { free } else { 0 }),
        without_pieces: (lifted == 0).then_some((0, 0)),
    }
}

pub(super) struct Completions {
    unmoved: u64,
    /// When two pieces are lifted, where the lower one has yet to go.
    first_targets: Ones,
    last_piece: LastPiece,
    /// The one completion of a game that has no neutral pieces.
    without_pieces: Option<(u64, u64)>,
}

impl Iterator for Completions {
    type Item = (u64, u64);

    #[inline]
    fn next(&mut self) -> Option<(u64, u64)> {
        loop {
            if let Some(completion) = self.last_piece.next() {
                return Some(completion);
            }
            let Some(first) = self.first_targets.next() else { return self.without_pieces.take() };
            self.last_piece = LastPiece::new(self.unmoved | 1 << first, self.first_targets.0);
        }
    }
}

/// Puts one more piece on each target in turn. It keeps the rank up to date as it goes, since only
/// the terms of the pieces that it passes change.
struct LastPiece {
    placed: u64,
    targets: Ones,
    /// The placed pieces above the latest target.
    above: u64,
    /// Which piece the new one is, counting from 1 at the lowest.
    ordinal: u32,
    /// What the placed pieces add to the rank.
    partial_rank: u64,
}

impl LastPiece {
    #[inline]
    fn new(placed: u64, targets: u64) -> LastPiece {
        let partial_rank = Ones(placed).zip(2..).map(|(square, size)| count(square, size));
        let partial_rank = if targets == 0 { 0 } else { partial_rank.sum() };
        LastPiece { placed, targets: Ones(targets), above: placed, ordinal: 1, partial_rank }
    }

    #[inline]
    fn next(&mut self) -> Option<(u64, u64)> {
        let target = self.targets.next()?;
        while self.above.trailing_zeros() < target {
            let passed = self.above.trailing_zeros();
            self.partial_rank += count(passed, self.ordinal);
            self.partial_rank -= count(passed, self.ordinal + 1);
            self.above &= self.above - 1;
            self.ordinal += 1;
        }
        Some((self.placed | 1 << target, self.partial_rank + count(target, self.ordinal)))
    }
}

/// The arrangements from which the *lowest step* leads to `neutrals`. That step moves the lowest
/// piece to the next free square above it, going round from the last square to the first.
#[inline]
pub(super) fn before_lowest_step(neutrals: u64, squares: u64) -> impl Iterator<Item = u64> {
    let free = squares & !neutrals;
    Ones(neutrals).filter_map(move |to| {
        let from = (free & ((1 << to) - 1)).checked_ilog2().or(free.checked_ilog2())?;
        let before = neutrals ^ (1 << to | 1 << from);
        (before.trailing_zeros() == from).then_some(before)
    })
}
