//! Arranges the cells of a drawing in rows, and finds which of them are the board's squares.
//!
//! The others are its *margins*: labels, and empty cells outside a frame or after a final comma.

use std::collections::HashSet;
use std::ops::Range;

use super::cells::{self, Cell, Gap, Split};
use super::spaced;
use crate::game::rules::Rules;
use crate::notation::characters::Character;
use crate::notation::error::ParseError;

/// More rows, or columns, than any board has with its margins.
const MAX_SIDE: usize = 32;

/// The cells of a text, in rows.
pub(super) struct CellRows {
    cells: Vec<Cell>,
    /// Ranges of `cells`. The lines of a frame are left out, and a flat list is one row.
    rows: Vec<Range<usize>>,
    is_inside_brackets: bool,
    /// Whether blanks may space out a frame, or be the free squares of a one-line board.
    reads_blanks: bool,
}

impl CellRows {
    /// Rows end at the strongest separator that the text has.
    pub(super) fn new(
        characters: &[Character],
        split: Split,
        reads_blanks: bool,
        rules: Rules,
    ) -> CellRows {
        let (cells, is_inside_brackets) = cells::split(characters, split, reads_blanks);
        let strongest = cells.iter().skip(1).map(|cell| cell.gap).max();
        // A few lines of one word each are rows, and no list of squares.
        let is_flat = cells.iter().skip(1).all(|cell| Some(cell.gap) == strongest)
            && (strongest != Some(Gap::Line) || cells.len() > 8);
        let (mut rows, mut start) = (Vec::new(), 0);
        for row in cells.chunk_by(|_, next| is_flat || Some(next.gap) != strongest) {
            rows.push(start..start + row.len());
            start += row.len();
        }
        let mut arranged = CellRows { cells, rows, is_inside_brackets, reads_blanks };
        if arranged.rows().into_iter().any(is_frame_line) {
            arranged.drop_frames(rules.height().into());
        }
        arranged
    }

    /// Drops the lines of a frame. A line such as `- - - -` may also be a row of free squares. It
    /// stays if it is as long as a row, and the board needs it or uses its symbol elsewhere.
    fn drop_frames(&mut self, height: usize) {
        let cells =
            |row: &Range<usize>| self.cells[row.clone()].iter().filter(|c| !c.may_be_margin);
        let plain = || self.rows.iter().filter(|&row| !is_frame_line(&self.cells[row.clone()]));
        let symbols: HashSet<&str> = plain().flat_map(cells).map(|c| c.text.as_str()).collect();
        let lengths: HashSet<usize> = plain().map(|row| cells(row).count()).collect();
        self.rows.retain(|row| lengths.contains(&cells(row).count()));
        if self.rows.len() > height {
            self.rows.retain(|row| cells(row).all(|cell| symbols.contains(cell.text.as_str())));
        }
    }

    fn rows(&self) -> Vec<&[Cell]> {
        self.rows.iter().map(|row| &self.cells[row.clone()]).collect()
    }

    /// Each way to choose the squares of a board of this size, in reading order, so that only
    /// margins are left over.
    pub(super) fn candidates(&self, width: usize, height: usize) -> Vec<Vec<&Cell>> {
        if let [list] = &self.rows[..] {
            let list = &self.cells[list.clone()];
            let squares = (0..2).filter_map(|start| {
                let (squares, after) = list.get(start..)?.split_at_checked(width * height)?;
                let is_alone = list[..start].iter().chain(after).all(|cell| cell.may_be_margin);
                is_alone.then(|| squares.iter().collect())
            });
            return squares.collect();
        }
        if !(height..MAX_SIDE).contains(&self.rows.len()) {
            return Vec::new();
        }
        let (rows, mut candidates) = (self.rows(), Vec::new());
        for (top, inside) in rows.windows(height).enumerate() {
            let mut outside = rows[..top].iter().chain(&rows[top + height..]);
            let lengths = || inside.iter().map(|row| row.len());
            let (shortest, longest) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
            if shortest < width || longest > MAX_SIDE || !outside.all(|r| is_margin_row(r, width)) {
                continue;
            }
            for left in 0..=shortest - width {
                let mut beside = (0..left).chain(left + width..longest);
                if beside.all(|column| is_margin_column(inside, column, height))
                    && are_squares(inside, left..left + width)
                {
                    candidates
                        .push(inside.iter().flat_map(|row| &row[left..left + width]).collect());
                }
            }
        }
        if candidates.is_empty() && self.reads_blanks {
            candidates.extend(spaced_out_squares(&rows, width, height));
        }
        candidates
    }

    /// The rows without whatever looks like a margin. This is a guess, for error messages.
    pub(super) fn without_margins(&self, rules: Rules) -> Vec<&[Cell]> {
        let (width, height) = (rules.width().into(), rules.height().into());
        let mut rows = self.rows();
        rows.retain(|row| !is_margin_row(row, width) || row.iter().all(|cell| cell.may_be_margin));
        // Whatever follows the board must not hide its margins.
        let count = rows.len().min(height);
        let board = &mut rows[..count];
        let is_framed = is_framed(board);
        for row in board.iter_mut() {
            if is_framed {
                *row = &row[1..row.len() - 1];
            }
            while let [rest @ .., last] = row
                && last.may_be_margin
                && rest.len() >= width
            {
                *row = rest;
            }
        }
        let has_margin = |row: &&[Cell]| (width + 1..=width + 2).contains(&row.len());
        while board.iter().any(has_margin) && is_margin_column(board, 0, height) {
            for row in board.iter_mut() {
                *row = row.get(1..).unwrap_or_default();
            }
        }
        rows
    }

    /// How unlike a board the rows are in size; less is nearer. If the number of cells is far
    /// off, the length of the first row decides.
    pub(super) fn distance_from_size(&self, rules: Rules) -> (bool, usize) {
        let (rows, width) = (self.without_margins(rules), usize::from(rules.width()));
        match rows.iter().map(|row| row.len()).sum::<usize>().abs_diff(rules.area() as usize) {
            squares if squares <= width => (false, squares),
            _ => (true, rows.first().map_or(0, |row| row.len()).abs_diff(width)),
        }
    }

    /// What is wrong with the number or the lengths of the rows, if anything is.
    pub(super) fn size_error(&self, rules: Rules) -> Option<ParseError> {
        let (width, height) = (usize::from(rules.width()), usize::from(rules.height()));
        let rows = self.without_margins(rules);
        let at = |error: ParseError, row: &[Cell]| error.at(row.first().map(|cell| cell.location));
        if self.is_inside_brackets {
            return Some(ParseError::ends_before("the closing bracket"));
        }
        if let [list] = rows[..]
            && list.len() > 2 * width
        {
            let error = ParseError::square_count(list.len() as u32);
            return (list.len() != width * height).then(|| at(error, list));
        }
        if let Some((row, cells)) = (1..).zip(&rows).take(height).find(|(_, r)| r.len() != width) {
            return Some(at(ParseError::row_length(row, cells.len() as u32), cells));
        }
        match rows.get(height) {
            Some(extra) if rows.len() >= 2 * height => Some(at(ParseError::second_board(), extra)),
            Some(extra) => Some(at(ParseError::extra_row(), extra)),
            None => (rows.len() < height).then(|| ParseError::too_few_rows(rows.len() as u32)),
        }
    }
}

/// The squares of a framed drawing with blank lines or columns between them.
fn spaced_out_squares<'a>(
    rows: &[&'a [Cell]],
    width: usize,
    height: usize,
) -> Option<Vec<&'a Cell>> {
    let framed: Vec<&[Cell]> =
        rows.iter().copied().filter(|row| !is_margin_row(row, width)).collect();
    let insides: Vec<&[Cell]> =
        framed.iter().map(|row| spaced::inside_frame(row)).collect::<Option<_>>()?;
    let (board_rows, columns) = spaced::rows_and_columns(&insides, width, height)?;
    let whole: Vec<&[Cell]> = board_rows.iter().map(|&row| framed[row]).collect();
    let outside = [0, whole[0].len() - 1];
    let squares = board_rows.iter().flat_map(|&row| {
        let inside = insides[row];
        columns.iter().map(move |&column| &inside[column])
    });
    outside
        .iter()
        .all(|&column| is_margin_column(&whole, column, height))
        .then(|| squares.collect())
}

/// Whether a row could be a line of a frame.
fn is_frame_line(row: &[Cell]) -> bool {
    let mut characters = row.iter().flat_map(|cell| cell.text.chars()).peekable();
    characters.peek().is_some() && characters.all(is_drawn)
}

/// Whether frames and rules are drawn with this character.
pub(crate) fn is_drawn(meaning: char) -> bool {
    matches!(meaning, '-' | '+' | '=' | '_' | '~' | '`' | '–' | '—' | '‾' | '─'..='╿')
}

/// Whether the cells are the squares of one row, with at most a frame and a label on each side.
pub(super) fn is_row(cells: &[Cell], rules: Rules, is_square: impl Fn(&Cell) -> bool) -> bool {
    let (width, height) = (usize::from(rules.width()), usize::from(rules.height()));
    let is_margin = |outside: &[Cell], gap: Gap| {
        let mut labels = outside.iter().filter(|cell| !cell.may_be_margin);
        let is_label = |cell| gap > Gap::Nothing && are_labels([Some(cell)].into_iter(), height);
        labels.next().is_none_or(is_label) && labels.next().is_none()
    };
    let fits = |(left, squares): (usize, &[Cell])| {
        let right = &cells[left + width..];
        is_margin(&cells[..left], squares[0].gap)
            && is_margin(right, right.first().map_or(Gap::Nothing, |cell| cell.gap))
            && are_squares(&[cells], left..left + width)
            && squares.iter().all(&is_square)
    };
    cells.iter().skip(1).all(|cell| cell.gap < Gap::Line)
        && cells.windows(width).enumerate().any(fits)
}

/// Whether all cells in these columns can be squares. An empty cell at the end of a row cannot if
/// it is outside a closed frame, or if no commas or bars stand between the other cells.
fn are_squares(rows: &[&[Cell]], columns: Range<usize>) -> bool {
    let is_framed = is_framed(rows);
    rows.iter().map(|row| &row[columns.clone()]).all(|squares| {
        let is_separated = squares[1..].iter().all(|cell| cell.gap >= Gap::Comma);
        is_separated && !is_framed || !squares.iter().any(|cell| cell.may_be_margin)
    })
}

/// Whether each row starts and ends with a bar.
fn is_framed(rows: &[&[Cell]]) -> bool {
    rows.iter().all(|row| match row {
        [first, second, .., last] => {
            first.may_be_margin && last.may_be_margin && [second.gap, last.gap] == [Gap::Bar; 2]
        }
        _ => false,
    })
}

pub(super) fn is_margin_row(row: &[Cell], width: usize) -> bool {
    let filled = || row.iter().filter(|cell| !cell.text.is_empty());
    // One more may stand in the corner, above the labels of the rows.
    let corner = filled().count().wrapping_sub(width);
    row.iter().all(|cell| cell.may_be_margin)
        || corner <= 1 && are_labels(filled().skip(corner).map(Some), width)
}

fn is_margin_column(rows: &[&[Cell]], column: usize, height: usize) -> bool {
    let cells = || rows.iter().map(|row| row.get(column));
    cells().flatten().all(|cell| cell.may_be_margin) || are_labels(cells(), height)
}

/// Whether the cells count from 0, 1 or `a`, or down to one of them, along a side of this length.
fn are_labels<'a>(cells: impl Iterator<Item = Option<&'a Cell>> + Clone, side: usize) -> bool {
    let counts = |first: usize, step: isize| {
        cells.clone().zip(0..).all(|(cell, index)| {
            let label = cell.map(|cell| cell.text.trim_end_matches('.').as_bytes());
            let expected = first.checked_add_signed(step * index);
            matches!(label, Some([label]) if Some(label.to_ascii_lowercase().into()) == expected)
        })
    };
    b"01a"
        .map(usize::from)
        .into_iter()
        .any(|first| counts(first, 1) || counts(first + side - 1, -1))
}
