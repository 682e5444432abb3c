//! Boards, moves and outcomes as people read them. Colour only repeats what the text says.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use lgame::analysis::RatedMove;
use lgame::{Board, Outcome};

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

/// Draws boards side by side, with coordinates, and an arrow from each to the next.
pub fn draw(mut out: impl Write, boards: &[Board]) -> io::Result<()> {
    let pictures: Vec<Vec<String>> = boards.iter().map(|&board| lines(board)).collect();
    let height = pictures.first().map_or(0, Vec::len);
    for row in 0..height {
        let parts: Vec<&str> = pictures.iter().map(|picture| picture[row].as_str()).collect();
        let gap = if row == (height - 2) / 2 { "   ->   " } else { "        " };
        writeln!(out, "  {}", parts.join(gap))?;
    }
    Ok(())
}

fn lines(board: Board) -> Vec<String> {
    let piece = |symbol: char| match symbol {
        '#' => paint(AnsiColor::Cyan.on_default().bold(), " #"),
        '*' => paint(AnsiColor::Magenta.on_default().bold(), " *"),
        'x' => paint(BOLD, " x"),
        _ => " .".to_owned(),
    };
    let (rules, text) = (board.rules(), board.to_string());
    let rows = text.split('/').zip((1..=rules.height()).rev());
    let rows =
        rows.map(|(row, rank)| format!("{rank} {}", row.chars().map(piece).collect::<String>()));
    let files: String = ('a'..).take(rules.width().into()).flat_map(|file| [' ', file]).collect();
    rows.chain([format!("  {files}")]).collect()
}

/// A move and its verdict, in columns.
pub fn rated(rated: RatedMove) -> String {
    format!("{:<14}  {}", rated.mv(), paint_outcome(rated.outcome(), rated.verdict()))
}

/// Lists moves that are sorted best first: one line for each verdict, with its count and its
/// first few moves.
pub fn summarize(mut out: impl Write, moves: &[RatedMove]) -> io::Result<()> {
    const SHOWN: usize = 3;
    for group in moves.chunk_by(|a, b| (a.outcome(), a.plies()) == (b.outcome(), b.plies())) {
        let verdict =
            paint_outcome(group[0].outcome(), format!("{:<17}", group[0].verdict().to_string()));
        let first: Vec<String> =
            group.iter().take(SHOWN).map(|rated| rated.mv().to_string()).collect();
        let more = if group.len() > SHOWN { ", ..." } else { "" };
        writeln!(out, "  {verdict} {:>4}  {}{more}", group.len(), first.join(", "))?;
    }
    Ok(())
}
