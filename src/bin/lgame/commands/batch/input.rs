//! Finds the boards in the input of `batch`.
//!
//! One rule holds. Where a key or a column is named `board`, exactly those boards are found.
//! Otherwise every board in the input is found, or is reported as a problem.

use std::io::{self, BufRead, Read};

use lgame::{Board, Move, ParseError};

use super::json;
use super::kind::{self, Kind};
use super::table::{self, Header, SEPARATORS, Splitter};
use crate::board_reader::BoardReader;
use crate::line_reader::{self, Lines, MAX_LINE};

/// How far the decision looks ahead, and so the most lines above a header.
const HEAD_LINES: usize = 40;

const NO_BOARD: &str = "this is neither a board nor a header that names a column \"board\"";
const SEVERAL_BOARDS: &str = "the line holds several boards; put each on a line of its own, or add \
                              a header that names one column \"board\"";

pub type Found = Result<Board, Problem>;

pub enum Problem {
    /// The board is wrong. The error has its place in the input.
    Board(ParseError),
    /// What stands around the board is wrong, on this line.
    Layout(u64, String),
}

/// Takes what is found, in the order of the input.
pub trait Receiver {
    fn take(&mut self, found: Found) -> io::Result<()>;
    /// Takes the board that this line gives, whenever it comes.
    fn take_line(&mut self, line: &str, board: Board) -> io::Result<()>;
    /// Takes such a line's board again, if it remembers the line.
    fn repeat(&mut self, line: &[u8]) -> io::Result<bool>;
    fn skip_title(&mut self, number: u64, title: &str);
}

struct Input<'a, R, T> {
    lines: Lines<R>,
    /// The first lines, as far as they came at once. A program that waits for each answer has sent
    /// only one, so looking ahead here never makes it wait.
    head: Vec<String>,
    reader: &'a BoardReader,
    splitter: Splitter,
    receiver: &'a mut T,
}

pub fn read(
    mut bytes: impl BufRead,
    reader: &BoardReader,
    receiver: &mut impl Receiver,
) -> io::Result<()> {
    let mut arrived = Lines::new(line_reader::decode(bytes.fill_buf()?));
    let head: Vec<String> = (0..HEAD_LINES).map_while(|n| arrived.peek(n).ok()?).collect();
    drop(arrived);
    if head.is_empty() {
        return Ok(());
    }
    let lines = Lines::new(line_reader::decode(bytes));
    let mut input = Input { lines, head, reader, splitter: Splitter::new(), receiver };
    match input.decide()? {
        None => Ok(()),
        Some(Kind::Json) => {
            let (first, following) = (input.lines.number + 1, input.following());
            json::read(input.lines.into_rest(), first, &following, reader, input.receiver)
        }
        Some(Kind::Table(header)) => input.read_table(&header),
        Some(Kind::Boards) => input.read_boards(),
        Some(Kind::Rows) => input.read_rows(),
    }
}

impl<R: Read, T: Receiver> Input<'_, R, T> {
    /// Reads up to the first line that shows what the input is. A line above it is a title if that
    /// line has come already, and otherwise gets its error at once.
    fn decide(&mut self) -> io::Result<Option<Kind>> {
        while let Some(line) = self.lines.peek(0)? {
            let lines = [vec![line], self.following()].concat();
            let (passed, are_titles) = match kind::decide(&lines, self.reader, &mut self.splitter) {
                Some((kind, 0)) => return Ok(Some(kind)),
                Some((_, titles)) => (titles, true),
                // The last line of the head may be cut short, so it gets another look.
                None => ((lines.len() - 1).max(1), false),
            };
            for line in &lines[..passed] {
                self.lines.next()?;
                if self.is_filler(line) {
                    continue;
                }
                if are_titles {
                    self.receiver.skip_title(self.lines.number, line);
                } else {
                    self.refuse(self.lines.number, NO_BOARD)?;
                }
            }
        }
        Ok(None)
    }

    /// The lines of the head that follow the next line.
    fn following(&self) -> Vec<String> {
        self.head.iter().skip(self.lines.number as usize + 1).cloned().collect()
    }

    /// Whether a line is blank, or an empty row. A program that sends the latter gets a reply.
    fn is_filler(&self, line: &str) -> bool {
        self.reader.is_blank(line) || self.head.len() > 1 && table::is_empty_row(line)
    }

    /// The next line that is not too long.
    fn next_line(&mut self) -> io::Result<Option<String>> {
        while let Some(line) = self.lines.next()? {
            if line.len() <= MAX_LINE {
                return Ok(Some(line));
            }
            self.refuse(self.lines.number, "the line is longer than 64 KiB")?;
        }
        Ok(None)
    }

    fn refuse(&mut self, number: u64, why: &str) -> io::Result<()> {
        self.receiver.take(Err(Problem::Layout(number, why.to_owned())))
    }

    fn read_boards(&mut self) -> io::Result<()> {
        while let Some(mut line) = self.next_line()? {
            let number = self.lines.number;
            // A quoted cell may go on below, unless a program waits for the reply to this line.
            if self.head.len() > 1 {
                line = self.whole_row(line, &SEPARATORS)?;
            }
            match self.only_board(&line, number) {
                Ok(board) if !line.contains('\n') => self.receiver.take_line(&line, board)?,
                Err(_) if self.is_filler(&line) => {}
                found => self.receiver.take(found)?,
            }
            self.lines.pass_while(line.len(), |next| self.receiver.repeat(next))?;
        }
        Ok(())
    }

    /// The board on a line in which nothing names a column.
    fn only_board(&mut self, line: &str, number: u64) -> Found {
        let mut problem = None;
        for separator in SEPARATORS.into_iter().filter(|&separator| line.contains(separator)) {
            let mut fields = self.splitter.fields(line, separator).unwrap_or_default();
            if separator == '\t' && self.is_own_output(&fields) {
                fields.truncate(1);
            }
            fields.retain(|field| self.reader.resembles_board(field));
            let found = match &fields[..] {
                [] => continue,
                [field] => table::board(self.reader, field, line, number),
                _ => Err(Problem::Layout(number, SEVERAL_BOARDS.into())),
            };
            match found {
                Ok(board) => return Ok(board),
                Err(first) => problem.get_or_insert(first),
            };
        }
        // The separators may be the board's own.
        table::board(self.reader, line, line, number).map_err(|whole| problem.unwrap_or(whole))
    }

    /// Whether the fields are an answer of ours, whose last board only shows the move.
    fn is_own_output(&self, fields: &[String]) -> bool {
        let [board, _, _, mv, after] = fields else { return false };
        let rules = self.reader.opening.rules();
        let played = || Board::parse(board, rules).ok()?.play(Move::parse(mv, rules).ok()?).ok();
        played().is_some_and(|next| next.swapped().to_string() == after.trim())
    }

    fn read_table(&mut self, header: &Header) -> io::Result<()> {
        (0..header.lines).try_for_each(|_| self.lines.next().map(drop))?;
        while let Some(row) = self.next_line()? {
            let number = self.lines.number;
            if self.reader.is_blank(&row) || table::is_empty_row(&row) {
                continue;
            }
            let row = self.whole_row(row, &[header.separator])?;
            let Some(fields) = self.splitter.fields(&row, header.separator) else {
                self.refuse(number, "a double quote is never closed")?;
                continue;
            };
            for cell in header.board_cells(&fields) {
                self.receiver.take(match cell {
                    Ok(cell) => table::board(self.reader, cell, &row, number),
                    Err(why) => Err(Problem::Layout(number, why)),
                })?;
            }
        }
        Ok(())
    }

    /// The row that starts with a line, and whose quoted cells may go on below. If a quote is never
    /// closed, the lines below stay unread, so that their boards are not lost.
    fn whole_row(&mut self, line: String, separators: &[char]) -> io::Result<String> {
        let is_open = |mark: &&char| self.splitter.fields(&line, **mark).is_none();
        let below = (0..).map_while(|others| self.lines.peek(others).ok()?);
        if line.contains('"')
            && let Some(&separator) = separators.iter().find(is_open)
            && let Some(row) = table::long_row(&line, below)
            && self.splitter.fields(&row, separator).is_some()
        {
            row.matches('\n').try_for_each(|_| self.lines.next().map(drop))?;
            return Ok(row);
        }
        Ok(line)
    }

    fn read_rows(&mut self) -> io::Result<()> {
        // A blank line ends a board that lacks a row, unless one follows every row.
        let is_spaced_out = self.following().first().is_some_and(|line| self.reader.is_blank(line));
        let (height, mut rows) = (usize::from(self.reader.opening.rules().height()), Vec::new());
        while let Some(line) = self.next_line()? {
            if self.reader.is_blank(&line) {
                if !is_spaced_out {
                    self.take_rows(&mut rows)?;
                }
            } else if self.reader.resembles_board(&line) {
                self.take_rows(&mut rows)?;
                let found = self.only_board(&line, self.lines.number);
                self.receiver.take(found)?;
            } else if !self.reader.is_rule(&line) {
                // A caption gets an error of its own, and does not shift the boards below it.
                let is_caption = rows.is_empty()
                    && line.contains(char::is_alphanumeric)
                    && !self.reader.has_row_length(&line);
                rows.push((self.lines.number, line));
                if is_caption || rows.len() == height {
                    self.take_rows(&mut rows)?;
                }
            }
        }
        self.take_rows(&mut rows)
    }

    /// Passes on the board of these numbered lines, if there are any, and clears them.
    fn take_rows(&mut self, rows: &mut Vec<(u64, String)>) -> io::Result<()> {
        let Some(&(first, _)) = rows.first() else { return Ok(()) };
        let (mut text, mut above) = (String::new(), first);
        for (number, row) in rows.drain(..) {
            text += &("\n".repeat((number - above) as usize) + &row);
            above = number;
        }
        self.receiver.take(table::board(self.reader, &text, &text, first))
    }
}
