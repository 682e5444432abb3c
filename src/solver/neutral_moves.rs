//! The neutral half of a turn, on sets of squares and the numbers of their rows.
//!
//! It lifts as many pieces as it may and puts them down again, perhaps where they were. The
//! pieces that stay are its *rest*. A neutral move can be taken back, so this also leads backwards.

use std::ops::ControlFlow;

use crate::game::rules::Rules;
use crate::game::square::Ones;
use crate::game::subsets::{self, count};

/// The number of a set's row within its slice, or of a rest among all rests.
#[inline]
pub(super) fn row(set: u64) -> usize {
    Ones(set).zip(1..).map(|(square, size)| count(square, size)).sum::<u64>() as usize
}

fn lifted(rules: Rules) -> u32 {
    rules.neutrals_per_turn().min(rules.neutrals().into())
}

pub(super) fn rest_count(rules: Rules) -> usize {
    count(rules.area() - 4, u32::from(rules.neutrals()) - lifted(rules)) as usize
}

#[inline]
pub(super) fn rests(rules: Rules, set: u64) -> impl Iterator<Item = u64> {
    subsets::all(lifted(rules), set).map(move |up| set ^ up)
}

/// Gives `visit` each set that has a rest and lies within `squares`, and its row.
#[inline]
pub(super) fn for_each_completion<B>(
    rules: Rules,
    rest: u64,
    squares: u64,
    mut visit: impl FnMut(u64, usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let free = squares & !rest;
    match lifted(rules) {
        0 => visit(rest, 0),
        1 => put_down(rest, free, &mut visit),
        _ => Ones(free)
            .try_for_each(|first| put_down(rest | 1 << first, free & !1 << first, &mut visit)),
    }
}

/// Adds a piece to `rest` on each of `targets`. From one to the next, the row's number changes
/// only by the pieces that are passed.
#[inline]
fn put_down<B>(
    rest: u64,
    targets: u64,
    visit: &mut impl FnMut(u64, usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut others: u64 = Ones(rest).zip(2..).map(|(square, size)| count(square, size)).sum();
    let (mut ahead, mut size) = (rest, 1);
    for target in Ones(targets) {
        while ahead.trailing_zeros() < target {
            let passed = ahead.trailing_zeros();
            others = others + count(passed, size) - count(passed, size + 1);
            (ahead, size) = (ahead & (ahead - 1), size + 1);
        }
        visit(rest | 1 << target, (others + count(target, size)) as usize)?;
    }
    ControlFlow::Continue(())
}

/// The sets from which one particular move leads to `set`: that of the lowest piece, to the next
/// free square above it, going round from the last square to the first.
#[inline]
pub(super) fn before_lowest_step(set: u64, squares: u64) -> impl Iterator<Item = u64> {
    let free = squares & !set;
    Ones(set).filter_map(move |arrived| {
        let left = (free & ((1 << arrived) - 1)).checked_ilog2().or(free.checked_ilog2())?;
        let before = set ^ (1 << arrived | 1 << left);
        (before.trailing_zeros() == left).then_some(before)
    })
}
