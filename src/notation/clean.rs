//! Quickly reads a board that is spelled exactly as a program would print it.
//!
//! It gives up on anything else, and `grid` then reads the text or explains what is wrong.

use crate::game::rules::Rules;

/// For each byte, one bit in one of four 16-bit fields: for `#`, `*`, `x` and "not a square".
/// Doubling a sum and adding the next entry builds all the masks at once, without a branch.
static FIELD_BITS: [u64; 256] = {
    let mut bits = [1 << 48; 256];
    bits[b'#' as usize] = 1;
    bits[b'*' as usize] = 1 << 16;
    bits[b'x' as usize] = 1 << 32;
    bits[b'.' as usize] = 0;
    bits
};

/// The [masks](crate::Board::masks) of the grid that `text` starts with, and the text after it.
/// It does not check that the masks make a position.
///
/// Rows are joined by `/`, by a space or by nothing, or else a space follows each square.
#[inline(always)] // Constant rules unroll its loops.
pub fn clean_grid(text: &[u8], rules: Rules) -> Option<([u64; 3], &[u8])> {
    let width = usize::from(rules.width());
    match (*text.get(1)?, *text.get(width)?) {
        (b' ', _) => read(text, rules, 2, 2 * width, b' '),
        (_, joint @ (b'/' | b' ')) => read(text, rules, 1, width + 1, joint),
        _ => read(text, rules, 1, width, 0),
    }
}

/// Squares are `step` bytes apart and rows `stride` bytes, with `joint` in what lies between.
#[inline(always)]
fn read(
    text: &[u8],
    rules: Rules,
    step: usize,
    stride: usize,
    joint: u8,
) -> Option<([u64; 3], &[u8])> {
    let (width, height) = (usize::from(rules.width()), usize::from(rules.height()));
    let (grid, rest) = text.split_at_checked((height - 1) * stride + (width - 1) * step + 1)?;
    let (mut masks, mut wrong_bits) = ([0; 3], 0);
    // The joints have their own loops, so that each loop is short enough to be unrolled.
    if step > 1 {
        for at in 0..grid.len() / 2 {
            wrong_bits |= u64::from(grid[2 * at + 1] ^ joint);
        }
    } else if stride > width {
        for row in 1..height {
            wrong_bits |= u64::from(grid[row * stride - 1] ^ joint);
        }
    }
    let (mut fields, mut pending) = (0_u64, 0);
    for row in (0..height).rev() {
        for column in (0..width).rev() {
            fields = fields * 2 + FIELD_BITS[usize::from(grid[row * stride + column * step])];
        }
        pending += width;
        if row == 0 || pending + width > 16 {
            for (mask, shift) in masks.iter_mut().zip([0, 16, 32]) {
                *mask |= (fields >> shift & 0xffff) << (row * width);
            }
            wrong_bits |= fields >> 48;
            (fields, pending) = (0, 0);
        }
    }
    (wrong_bits == 0).then_some((masks, rest))
}
