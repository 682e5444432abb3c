//! Solves every board to 8×8, and writes the picture and the figures of docs/atlas.md.
//!
//!     cargo run --release --example atlas

mod figures;
mod picture;
#[path = "../../src/bin/shared/progress.rs"]
mod progress;

use std::error::Error;
use std::fs;
use std::path::Path;

use figures::{CSV_HEADER, Figures};
use lgame::analysis::fewest_neutrals_for_a_loser;
use lgame::{Rules, SolveError};

/// Every board is solved with up to this many neutral pieces, and with the fewest that give a loser.
const MOST_PIECES: u8 = 8;
/// Boards up to this many squares are also solved under every switch.
const SMALL_BOARD: u8 = 20;

/// One board.
struct Column {
    board: Rules,
    /// Each game that was solved on it.
    games: Vec<Figures>,
    /// The fewest neutral pieces with which anyone can lose, under normal play.
    fewest_pieces: u8,
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    // A board turned on its side has the same figures.
    let sizes = (2..=8).flat_map(|height| (height..=8).map(move |width| (width, height)));
    let mut boards: Vec<Rules> = sizes.filter_map(|(w, h)| Rules::new(w, h, 0).ok()).collect();
    boards.sort_by_key(|board| (board.height(), board.width()));

    let columns: Vec<Column> = progress::show("Solving", |bar| {
        bar.set_length(boards.len() as u64);
        boards.into_iter().map(solve_board).inspect(|_| bar.inc(1)).collect::<Result<_, _>>()
    })?;
    let lines: String =
        columns.iter().flat_map(|column| &column.games).map(Figures::csv_line).collect();
    let page = fs::read_to_string(folder.join("atlas.md"))?;
    let (before, table) = page.split_once("| Rows ").ok_or("the page has no table")?;
    let (_, after) = table.split_once("\n\n").ok_or("nothing follows the table")?;
    fs::write(folder.join("atlas.md"), format!("{before}{}\n{after}", fewest_table(&columns)))?;
    fs::write(folder.join("atlas.csv"), format!("{CSV_HEADER}{lines}"))?;
    Ok(fs::write(folder.join("atlas.svg"), picture::draw(&columns)?)?)
}

fn solve_board(board: Rules) -> Result<Column, SolveError> {
    let fewest_pieces = fewest_neutrals_for_a_loser(board);
    let wanted = with_pieces(board)
        .filter(|rules| rules.neutrals() <= MOST_PIECES || rules.neutrals() == fewest_pieces);
    let games = wanted.flat_map(with_switches).map(Figures::solve).collect::<Result<_, _>>()?;
    Ok(Column { board, games, fewest_pieces })
}

fn with_pieces(board: Rules) -> impl Iterator<Item = Rules> {
    (0..).map_while(move |pieces| Rules::new(board.width(), board.height(), pieces).ok())
}

fn with_switches(rules: Rules) -> impl Iterator<Item = Rules> {
    let count = if rules.width() * rules.height() <= SMALL_BOARD { 8 } else { 1 };
    (0..count).map(move |on| {
        rules
            .with_misere(on & 1 != 0)
            .with_forced_neutral(on & 2 != 0)
            .with_sudden_death(on & 4 != 0)
    })
}

fn fewest_table(columns: &[Column]) -> String {
    let mut table =
        "| Rows | 3 columns | 4 | 5 | 6 | 7 | 8 |\n|--:|--:|--:|--:|--:|--:|--:|\n".to_owned();
    for height in 2..=8 {
        let cells = (3..=8).map(|width| {
            let column = columns.iter().find(|each| Ok(each.board) == Rules::new(width, height, 0));
            column.map_or(String::new(), |column| column.fewest_pieces.to_string())
        });
        table += &format!("| **{height}** | {} |\n", cells.collect::<Vec<_>>().join(" | "));
    }
    table
}
