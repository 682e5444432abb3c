//! Finds the boards in the input of `batch`. docs/cli.md has the rules.
//!
//! Every test asks whether a text parses. The first line that passes one shows what the input is.

use std::io::{self, Read};

use lgame::notation::{Part, Splitter};
use lgame::{Board, Move, ParseError, Rules};

use super::job::{Job, bad_board, bad_record};
use super::json;
use super::table::{Column, is_same_name};
use crate::line_reader::{Lines, MAX_LINE};

/// The most lines that are held back, to see whether a header follows.
const MAX_TITLES: usize = 100;
const STRAY_ADVICE: &str = "; in a table, name the column of the boards with --column NAME";

enum Kind<'a> {
    Unknown,
    Boards,
    Json,
    Table(Column),
    Rows(Splitter<'a>),
}

pub fn read(text: impl Read, job: &mut Job) -> io::Result<()> {
    let (mut lines, mut kind, mut held) = (Lines::new(text), Kind::Unknown, Vec::new());
    let mut most_boards = 0;
    while let Some((number, line)) = lines.next()? {
        if let Kind::Unknown = kind {
            kind = kind_shown_by(&line, &mut most_boards, job)?;
            let may_hold = job.is_file || job.column.is_some() || job.reader.is_margin(&line);
            if matches!(kind, Kind::Unknown) && may_hold && held.len() < MAX_TITLES {
                held.push((number, line.into_owned()));
                continue;
            }
            held.drain(..).try_for_each(|above| settle_held(above, &mut kind, job))?;
        }
        match kind {
            Kind::Json => return json::read(lines.into_text(), number, job),
            Kind::Table(column) => {
                let top = line.into_owned();
                lines.put_back([(number, top.as_str())]);
                return column.read(lines, job);
            }
            _ => read_line(number, &line, &mut kind, job)?,
        }
    }
    match kind {
        Kind::Rows(mut splitter) => pass_on(splitter.finish(), job),
        _ => held.into_iter().try_for_each(|above| settle_held(above, &mut kind, job)),
    }
}

/// Tries the tests in their order. Once a line has had several boards, a line with one may be
/// damaged, and shows no column. Nor does `opening`, which may be just a word.
fn kind_shown_by<'a>(line: &str, most_boards: &mut usize, job: &Job<'a>) -> io::Result<Kind<'a>> {
    let (reader, name) = (job.reader, job.column.unwrap_or("board"));
    if line.contains('\0') {
        return Err(io::Error::other("this is binary, such as a workbook; save it as CSV"));
    } else if job.column.is_none() && reader.board(line).is_some() {
        return Ok(Kind::Boards);
    } else if json::starts(line, reader) {
        return Ok(Kind::Json);
    }
    let named = Column::all(line, true, |field| is_same_name(field, name));
    let unnamed = Column::all(line, false, |field| reader.drawn(field).is_some());
    *most_boards = unnamed.len().max(*most_boards);
    Ok(match (&named[..], &unnamed[..]) {
        ([column], _) => Kind::Table(*column),
        ([_, ..], _) => Err(io::Error::other(format!("several columns are named {name:?}")))?,
        _ if job.column.is_some() => Kind::Unknown,
        _ if is_own_output(line, reader.opening.rules()) => Kind::Table(Column::OWN_OUTPUT),
        (_, [column]) if *most_boards == 1 && count_boards(line, job) == 1 => Kind::Table(*column),
        _ if reader.is_row(line) && !reader.is_margin(line) => Kind::Rows(Splitter::new(reader)),
        _ => Kind::Unknown,
    })
}

/// Skips a line that was held back if it is a title, and reads it if not.
fn settle_held((number, line): (u64, String), kind: &mut Kind, job: &mut Job) -> io::Result<()> {
    let is_title = match kind {
        Kind::Rows(_) if job.reader.is_margin(&line) => return read_line(number, &line, kind, job),
        Kind::Table(column) if column.has_header => true,
        Kind::Unknown => false,
        _ if job.reader.parse(&line).is_err_and(|error| error.needs_symbol()) => false,
        _ if count_boards(&line, job) > 0 => false,
        _ => job.is_file && job.reader.symbols.mover.is_none() && is_prose(&line),
    };
    if !is_title || job.reader.is_rule(&line) {
        return read_line(number, &line, &mut Kind::Unknown, job);
    }
    (job.note)(format!("skipped line {number} as a title: {line:.60}"));
    Ok(())
}

fn read_line(number: u64, line: &str, kind: &mut Kind, job: &mut Job) -> io::Result<()> {
    let advice = if let Kind::Unknown = kind { STRAY_ADVICE } else { "" };
    let bad = |error: ParseError| bad_board(error.starting_at(number, 1), advice);
    match (kind, job.column) {
        _ if line.len() > MAX_LINE => (job.take)(bad_record(number, "this is longer than 64 KiB")),
        (Kind::Rows(splitter), _) => pass_on(splitter.push(number, line), job),
        _ if job.reader.is_rule(line) => Ok(()),
        (_, Some(name)) => Err(io::Error::other(format!("no header has a column {name:?}"))),
        _ => (job.take)(job.reader.parse(line).or_else(bad)),
    }
}

fn pass_on(part: Option<Part>, job: &mut Job) -> io::Result<()> {
    match part {
        Some(Part::Board(_, board)) => (job.take)(Ok(board))?,
        Some(Part::Bad(error)) => (job.take)(bad_board(error, ""))?,
        Some(Part::Skipped(first, last)) => (job.note)(format!(
            "skipped lines {first} to {last}: after a bad board, only a blank line or a caption puts the rows in step"
        )),
        None => {}
    }
    Ok(())
}

/// Counts the fields that are boards, the word `opening` included.
fn count_boards(line: &str, job: &Job) -> usize {
    Column::all(line, false, |field| job.reader.board(field).is_some()).len()
}

/// Whether a line is an error of ours, or an answer, whose second board only shows the move.
fn is_own_output(line: &str, rules: Rules) -> bool {
    let played =
        |board, mv| Board::parse(board, rules).ok()?.play(Move::parse(mv, rules).ok()?).ok();
    match line.split('\t').collect::<Vec<_>>()[..] {
        [board, _, _, mv, after] => {
            played(board, mv).is_some_and(|next| Board::parse(after, rules) == Ok(next.swapped()))
        }
        _ => line.starts_with("error\tline "),
    }
}

/// Whether a line holds a word, and is no mistyped board.
fn is_prose(line: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !"xXｘＸ".contains(c);
    let has_word = line.split(|c| !is_letter(c)).any(|word| word.chars().count() > 1);
    has_word && !(line.contains('#') && line.contains('*'))
}
