//! Boards, moves and outcomes as people read them. Colour only repeats what the text says.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use lgame::analysis::{MoveGroup, RatedMove};
use lgame::notation::{Notation, Written};
use lgame::{Board, Move, Outcome, Rules};

use crate::failure::Failure;

pub const BOLD: Style = Style::new().bold();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn paint_outcome(outcome: Outcome, text: impl Display) -> String {
    let colour = match outcome {
        Outcome::Win => AnsiColor::Green,
        Outcome::Draw => AnsiColor::Yellow,
        Outcome::Loss => AnsiColor::Red,
    };
    paint(colour.on_default(), text)
}

/// A count with its noun: `1 move`, `2 moves`.
pub fn counted(count: impl TryInto<u8> + Display + Copy, one: &str, many: &str) -> String {
    format!("{count} {}", if count.try_into().is_ok_and(|count| count == 1) { one } else { many })
}

/// The labels for a drawing of a board: of its columns from the left, and of its rows from the top.
pub fn board_labels(
    notation: Notation,
    rules: Rules,
) -> (impl Iterator<Item = char>, impl Iterator<Item = char>) {
    let (is_course, height) = (notation == Notation::Course, rules.height());
    let column = move |column: u8| char::from(if is_course { b'1' } else { b'a' } + column);
    let row = move |row: u8| char::from(b'0' + if is_course { row + 1 } else { height - row });
    ((0..rules.width()).map(column), (0..height).map(row))
}

#[derive(clap::Args, Default)]
pub struct NotationOption {
    /// Write moves as squares (b1c1d1d2 d3-b3) or, on the 4×4 board, as course (4 4 N 4 2 2 2)
    #[arg(long, value_name = "NAME", default_value = "squares", hide_possible_values = true)]
    notation: NotationName,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum NotationName {
    #[default]
    Squares,
    Course,
}

impl NotationOption {
    pub fn printer(&self, rules: Rules) -> Result<Printer, Failure> {
        let (notation, ell_width, neutral_width) = match self.notation {
            NotationName::Squares => (Notation::Squares, "a2b2c2c3".len(), " a1-a3".len()),
            NotationName::Course => (Notation::Course, "3 3 N".len(), " 1 4 1 2".len()),
        };
        if notation == Notation::Course && (rules.width(), rules.height()) != (4, 4) {
            return Err(Failure::usage(format_args!(
                "course notation is for the 4×4 board only, and this one is {}×{}; \
                 leave out --notation course",
                rules.width(),
                rules.height()
            )));
        }
        let neutrals = 1 + usize::from(rules.is_sudden_death());
        Ok(Printer { notation, move_width: ell_width + neutrals * neutral_width })
    }
}

/// Prints moves, and the labels of boards, in one notation.
#[derive(Clone, Copy)]
pub struct Printer {
    pub notation: Notation,
    move_width: usize,
}

impl Printer {
    pub fn mv(self, mv: Move) -> Written {
        self.notation.mv(mv)
    }

    /// A move, as wide as the longest under these rules.
    pub fn column(self, mv: Move) -> String {
        format!("{:<1$}", self.mv(mv), self.move_width)
    }

    /// A move and its verdict, in columns.
    pub fn rated(self, rated: RatedMove) -> String {
        format!("{}  {}", self.column(rated.mv()), paint_outcome(rated.outcome(), rated.value()))
    }

    /// Prints one line for each group of moves: its value, its count and its first few moves.
    pub fn summarize(self, mut out: impl Write, groups: &[MoveGroup]) -> io::Result<()> {
        // As many as fit in 80 columns.
        let shown = (50 / (self.move_width + 2)).min(3);
        let counts = groups.iter().map(|group| group.count.to_string().len());
        let width = counts.fold(4, usize::max);
        for MoveGroup { value, count, kept } in groups {
            let verdict = paint_outcome(value.outcome(), format!("{:<17}", value.to_string()));
            let first: Vec<String> =
                kept.iter().take(shown).map(|rated| self.mv(rated.mv()).to_string()).collect();
            let more = if kept.len() > shown { ", ..." } else { "" };
            writeln!(out, "  {verdict} {count:>width$}  {}{more}", first.join(", "))?;
        }
        Ok(())
    }

    /// Draws boards side by side, with coordinates, and an arrow from each to the next.
    pub fn draw(self, mut out: impl Write, boards: &[Board]) -> io::Result<()> {
        let pictures: Vec<Vec<String>> = boards.iter().map(|&board| self.lines(board)).collect();
        let height = pictures.first().map_or(0, Vec::len);
        for row in 0..height {
            let parts: Vec<&str> = pictures.iter().map(|picture| picture[row].as_str()).collect();
            let gap = if row == (height - 2) / 2 { "   ->   " } else { "        " };
            writeln!(out, "  {}", parts.join(gap))?;
        }
        Ok(())
    }

    fn lines(self, board: Board) -> Vec<String> {
        let piece = |symbol: char| match symbol {
            '#' => paint(AnsiColor::Cyan.on_default().bold(), " #"),
            '*' => paint(AnsiColor::Magenta.on_default().bold(), " *"),
            'x' => paint(BOLD, " x"),
            _ => " .".to_owned(),
        };
        let (columns, rows) = board_labels(self.notation, board.rules());
        let text = board.to_string();
        let rows = text.split('/').zip(rows);
        let rows = rows
            .map(|(row, label)| format!("{label} {}", row.chars().map(piece).collect::<String>()));
        let columns: String = columns.flat_map(|label| [' ', label]).collect();
        rows.chain([format!("  {columns}")]).collect()
    }
}
