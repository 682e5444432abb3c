//! Puts cells in rows, and finds the board among the frames, labels and spare cells.

use std::collections::HashSet;
use std::ops::Range;

use super::cells::{self, Cell, Cut, Gap};
use crate::game::rules::Rules;
use crate::notation::error::{Cause, Fault};
use crate::notation::symbols::Symbol;

/// More rows, or columns, than any board has with its margins.
const MAX_SIDE: usize = 32;

pub(super) struct Sheet {
    cells: Vec<Cell>,
    /// Without the lines of a frame. A flat list is one row.
    rows: Vec<Range<usize>>,
    is_inside_brackets: bool,
}

impl Sheet {
    /// Rows end at the strongest separator that the text has.
    pub(super) fn new(symbols: &[Symbol], cut: Cut, rules: Rules) -> Sheet {
        let (cells, is_inside_brackets) = cells::cut(symbols, cut);
        let strongest = cells.iter().skip(1).map(|cell| cell.gap).max();
        // A few lines of one word each are rows, and no list of squares.
        let is_flat = cells.iter().skip(1).all(|cell| Some(cell.gap) == strongest)
            && (strongest != Some(Gap::Line) || cells.len() > 8);
        let mut end = 0;
        let rows = cells.chunk_by(|_, next| is_flat || Some(next.gap) != strongest).map(|row| {
            end += row.len();
            end - row.len()..end
        });
        let rows = rows.collect();
        let mut sheet = Sheet { cells, rows, is_inside_brackets };
        sheet.drop_frames(rules.height().into());
        sheet
    }

    /// A line such as `- - - -` is a row if it is as long as one, and the board needs it or has
    /// its symbol elsewhere.
    fn drop_frames(&mut self, height: usize) {
        let cells = |row: &Range<usize>| self.cells[row.clone()].iter().filter(|c| !c.is_spare);
        let plain = || self.rows.iter().filter(|&row| !is_line(&self.cells[row.clone()]));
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

    /// Each way to take the squares of a board of this size, in reading order, and leave margins
    /// only.
    pub(super) fn boards(&self, width: usize, height: usize) -> Vec<Vec<&Cell>> {
        if let [list] = &self.rows[..] {
            let list = &self.cells[list.clone()];
            let squares = (0..2).filter_map(|start| {
                let (squares, after) = list.get(start..)?.split_at_checked(width * height)?;
                let is_alone = list[..start].iter().chain(after).all(|cell| cell.is_spare);
                is_alone.then(|| squares.iter().collect())
            });
            return squares.collect();
        }
        if !(height..MAX_SIDE).contains(&self.rows.len()) {
            return Vec::new();
        }
        let (rows, mut boards) = (self.rows(), Vec::new());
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
                    boards.push(inside.iter().flat_map(|row| &row[left..left + width]).collect());
                }
            }
        }
        boards
    }

    /// The rows, less whatever looks like a margin.
    pub(super) fn trimmed(&self, rules: Rules) -> Vec<&[Cell]> {
        let (width, height) = (rules.width().into(), rules.height().into());
        let mut rows = self.rows();
        rows.retain(|row| !is_margin_row(row, width) || row.iter().all(|cell| cell.is_spare));
        let is_framed = is_framed(&rows);
        for row in &mut rows {
            if is_framed {
                *row = &row[1..row.len() - 1];
            }
            while let [rest @ .., last] = row
                && last.is_spare
                && rest.len() >= width
            {
                *row = rest;
            }
        }
        let has_margin = |row: &&[Cell]| (width + 1..=width + 2).contains(&row.len());
        while rows.iter().any(has_margin) && is_margin_column(&rows, 0, height) {
            rows.iter_mut().for_each(|row| *row = row.get(1..).unwrap_or_default());
        }
        rows
    }

    /// How far the sheet is from the size of a board or, if it is far, of a board's first row.
    pub(super) fn misfit(&self, rules: Rules) -> (bool, usize) {
        let (rows, width) = (self.trimmed(rules), usize::from(rules.width()));
        match rows.iter().map(|row| row.len()).sum::<usize>().abs_diff(rules.area() as usize) {
            squares if squares <= width => (false, squares),
            _ => (true, rows.first().map_or(0, |row| row.len()).abs_diff(width)),
        }
    }

    /// What is wrong with the rows, if anything is.
    pub(super) fn fault(&self, rules: Rules) -> Option<Fault> {
        let (width, height) = (usize::from(rules.width()), usize::from(rules.height()));
        let rows = self.trimmed(rules);
        let at =
            |cause: Cause, row: &[Cell]| row.first().map_or(cause.into(), |c| cause.at(c.place));
        if self.is_inside_brackets {
            return Some(Cause::Missing("the closing bracket").into());
        }
        if let [list] = rows[..]
            && list.len() > 2 * width
        {
            let cause = Cause::SquareCount(list.len() as u32);
            return (list.len() != width * height).then(|| at(cause, list));
        }
        if let Some((row, cells)) = (1..).zip(&rows).take(height).find(|(_, r)| r.len() != width) {
            return Some(at(Cause::RowLength { row, squares: cells.len() as u32 }, cells));
        }
        match rows.get(height) {
            Some(extra) if rows.len() >= 2 * height => Some(at(Cause::SecondBoard, extra)),
            Some(extra) => Some(at(Cause::ExtraRow, extra)),
            None => (rows.len() < height).then(|| Cause::TooFewRows(rows.len() as u32).into()),
        }
    }
}

/// Whether a row could be a line of a frame.
fn is_line(row: &[Cell]) -> bool {
    let mut characters = row.iter().flat_map(|cell| cell.text.chars()).peekable();
    let is_drawn = |c| matches!(c, '-' | '+' | '=' | '_' | '~' | '`' | '–' | '—' | '‾' | '─'..='╿');
    characters.peek().is_some() && characters.all(is_drawn)
}

/// Whether the spare cells in these columns can be squares. They cannot outside a closed frame,
/// nor where the other cells have no commas or bars between them.
fn are_squares(rows: &[&[Cell]], columns: Range<usize>) -> bool {
    let is_framed = is_framed(rows);
    rows.iter().map(|row| &row[columns.clone()]).all(|squares| {
        let is_separated = squares[1..].iter().all(|cell| cell.gap >= Gap::Comma);
        is_separated && !is_framed || !squares.iter().any(|cell| cell.is_spare)
    })
}

/// Whether each row starts and ends with a bar.
fn is_framed(rows: &[&[Cell]]) -> bool {
    rows.iter().all(|row| match row {
        [first, second, .., last] => {
            first.is_spare && last.is_spare && [second.gap, last.gap] == [Gap::Bar; 2]
        }
        _ => false,
    })
}

fn is_margin_row(row: &[Cell], width: usize) -> bool {
    let filled = || row.iter().filter(|cell| !cell.text.is_empty());
    // One more may stand in the corner, above the labels of the rows.
    let corner = filled().count().wrapping_sub(width);
    row.iter().all(|cell| cell.is_spare)
        || corner <= 1 && are_labels(filled().skip(corner).map(Some), width)
}

fn is_margin_column(rows: &[&[Cell]], column: usize, height: usize) -> bool {
    let cells = || rows.iter().map(|row| row.get(column));
    cells().flatten().all(|cell| cell.is_spare) || are_labels(cells(), height)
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
