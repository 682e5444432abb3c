//! The neutral half of a turn, on sets of squares and the numbers of their rows.

use std::ops::ControlFlow;

use crate::game::rules::Rules;
use crate::game::square::Ones;
use crate::game::subsets::count;

/// The number of a set's row within its slice.
#[inline]
pub(super) fn row(set: u64) -> usize {
    Ones(set).zip(1..).map(|(square, size)| count(square, size)).sum::<u64>() as usize
}

/// Gives `visit` each set that a turn can make of `set` within `squares`, and its row. The set
/// itself is first, where the rules allow it. A neutral move can always be taken back, so these
/// are also the sets that lead to it.
#[inline]
pub(super) fn for_each<B>(
    rules: Rules,
    set: u64,
    squares: u64,
    mut visit: impl FnMut(u64, usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let free = squares & !set;
    if !rules.is_neutral_forced() {
        visit(set, row(set))?;
    }
    for lifted in Ones(set) {
        put_down(set ^ 1 << lifted, free, &mut visit)?;
    }
    if rules.is_sudden_death() {
        for first in Ones(set) {
            for second in Ones(above(set, first)) {
                for target in Ones(free) {
                    let rest = set ^ (1 << first | 1 << second | 1 << target);
                    put_down(rest, above(free, target), &mut visit)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

#[inline]
fn above(set: u64, square: u32) -> u64 {
    set & !1 << square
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
