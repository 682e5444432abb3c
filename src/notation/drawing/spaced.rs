//! Finds the squares of a framed drawing that is spaced out with blanks.
//!
//! ```text
//! +---------+
//! | n 0 0   |     Every second line and every second column is only spacing.
//! |         |     The other blanks are free squares.
//! |   1 0   |
//! |         |     An L has neighbouring squares in both directions, so only one spacing
//! |   1 0   |     can fit a drawing.
//! |         |
//! |   1 1 n |
//! +---------+
//! ```

use super::cells::{Cell, Gap};

/// The most lines or columns from one square to the next.
const MAX_STEP: usize = 6;

/// What stands between the first and the last bar of a row, unless it has fewer than two.
pub(super) fn inside_frame(row: &[Cell]) -> Option<&[Cell]> {
    let after_bar = |cell: &Cell| cell.gap == Gap::Bar;
    let inside = &row[row.iter().position(after_bar)?..row.iter().rposition(after_bar)?];
    // Outside there is room for one label on each side.
    (!inside.is_empty() && row.len() == inside.len() + 2).then_some(inside)
}

fn is_filled(row: &[Cell]) -> bool {
    row.iter().any(|cell| !cell.text.is_empty())
}

/// Which of these rows are rows of the board, and which of their cells are squares.
pub(super) fn rows_and_columns(
    rows: &[&[Cell]],
    width: usize,
    height: usize,
) -> Option<(Vec<usize>, Vec<usize>)> {
    let board_rows = evenly_spaced(height, rows.len(), |row| is_filled(rows[row]))?;
    let length = rows[board_rows[0]].len();
    if board_rows.iter().any(|&row| rows[row].len() != length) {
        return None;
    }
    let is_used = |column: usize| board_rows.iter().any(|&row| !rows[row][column].text.is_empty());
    let columns = evenly_spaced(width, length, is_used)?;
    Some((board_rows, columns))
}

/// `count` numbers below `length`, evenly spaced and centred, that include all the used ones.
fn evenly_spaced(
    count: usize,
    length: usize,
    is_used: impl Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    if count == length {
        return Some((0..count).collect());
    }
    // With a step of 1, a larger board with empty edges would pass for a smaller one.
    (2..=MAX_STEP).find_map(|step| {
        let padding = length.checked_sub((count - 1) * step + 1)?;
        let starts = (0..=padding).filter(|start| start.abs_diff(padding - start) < step);
        let mut choices = starts.map(|start| Vec::from_iter((start..).step_by(step).take(count)));
        choices.find(|chosen| (0..length).all(|at| chosen.contains(&at) || !is_used(at)))
    })
}
