//! The fast reader, for boards that are spelled as programs print them. `grid` reads the rest.

use crate::game::rules::Rules;

/// For each byte, a bit in one of four 16-bit fields: `#`, `*`, `x`, or no square. `.` has none.
static KINDS: [u64; 256] = {
    let mut kinds = [1 << 48; 256];
    kinds[b'#' as usize] = 1;
    kinds[b'*' as usize] = 1 << 16;
    kinds[b'x' as usize] = 1 << 32;
    kinds[b'.' as usize] = 0;
    kinds
};

/// The [masks](crate::Board::masks) of the grid that `text` starts with, and the text after it.
/// The masks need not be a position.
///
/// Rows are joined by `/`, by a space or by nothing, or else a space follows each square.
#[doc(hidden)] // For the binaries, and no part of the stable API.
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
    let (mut masks, mut faults) = ([0; 3], 0);
    let (mut fields, mut pending) = (0_u64, 0);
    for row in (0..height).rev() {
        for column in (0..width).rev() {
            let at = row * stride + column * step;
            fields = fields * 2 + KINDS[usize::from(grid[at])];
            if at > 0 && (step > 1 || column == 0 && stride > width) {
                faults |= u64::from(grid[at - 1] ^ joint);
            }
        }
        pending += width;
        if row == 0 || pending + width > 16 {
            for (mask, shift) in masks.iter_mut().zip([0, 16, 32]) {
                *mask |= (fields >> shift & 0xffff) << (row * width);
            }
            faults |= fields >> 48;
            (fields, pending) = (0, 0);
        }
    }
    (faults == 0).then_some((masks, rest))
}
