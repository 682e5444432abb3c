//! Solves every board to 8×8, and writes the picture and the figures of docs/atlas.md.
//!
//!     cargo run --release --example atlas

mod picture;

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use lgame::analysis::Stats;
use lgame::{Rules, SolveError, Table};

const MOST_PIECES: u8 = 8;
/// Boards up to this many squares are also solved under every switch.
const SMALL_BOARD: u8 = 20;

/// One board under normal play.
struct Column {
    board: Rules,
    /// By the number of neutral pieces, as far as they fit.
    results: Vec<Stats>,
    /// With which anyone can lose, if the rules allow so many.
    fewest_pieces: Option<u8>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    // A board turned on its side has the same figures.
    let sizes = (2..=8).flat_map(|height| (height..=8).map(move |width| (width, height)));
    let mut boards: Vec<Rules> = sizes.filter_map(|(w, h)| Rules::new(w, h, 0).ok()).collect();
    boards.sort_by_key(|board| (board.height(), board.width()));

    let mut csv = "rules,columns,rows,neutrals,positions,wins,losses,draws,longest_win,its_board\n"
        .to_owned();
    let mut columns = Vec::new();
    for board in boards {
        let mut results = Vec::new();
        for normal in with_pieces(board).take_while(|rules| rules.neutrals() <= MOST_PIECES) {
            for rules in with_switches(normal) {
                let stats = Table::solve(rules)?.stats();
                write_row(&mut csv, rules, &stats)?;
                results.extend((rules == normal).then_some(stats));
            }
        }
        columns.push(Column { board, results, fewest_pieces: fewest_pieces(board)? });
    }
    let page = fs::read_to_string(folder.join("atlas.md"))?;
    let (before, table) = page.split_once("| Rows ").ok_or("the page has no table")?;
    let (_, after) = table.split_once("\n\n").ok_or("nothing follows the table")?;
    fs::write(folder.join("atlas.md"), format!("{before}{}\n{after}", fewest_table(&columns)))?;
    fs::write(folder.join("atlas.csv"), csv)?;
    Ok(fs::write(folder.join("atlas.svg"), picture::draw(&columns)?)?)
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

fn fewest_pieces(board: Rules) -> Result<Option<u8>, SolveError> {
    for rules in with_pieces(board) {
        let mut is_anyone_stuck = false;
        match Table::solve_with_progress(rules, |_, _| is_anyone_stuck = true) {
            Ok(_) if !is_anyone_stuck => {}
            // Rules are too large only if someone can be stuck.
            Ok(_) | Err(SolveError::TooLarge { .. }) => return Ok(Some(rules.neutrals())),
            Err(error) => return Err(error),
        }
    }
    Ok(None)
}

fn fewest_table(columns: &[Column]) -> String {
    let mut table =
        "| Rows | 3 columns | 4 | 5 | 6 | 7 | 8 |\n|--:|--:|--:|--:|--:|--:|--:|\n".to_owned();
    for height in 2..=8 {
        let cells = (3..=8).map(|width| {
            let column = columns.iter().find(|each| Ok(each.board) == Rules::new(width, height, 0));
            let fewest =
                |pieces: Option<u8>| pieces.map_or("over 16".to_owned(), |n| n.to_string());
            column.map_or(String::new(), |column| fewest(column.fewest_pieces))
        });
        table += &format!("| **{height}** | {} |\n", cells.collect::<Vec<_>>().join(" | "));
    }
    table
}

fn write_row(csv: &mut String, rules: Rules, stats: &Stats) -> std::fmt::Result {
    let Stats { positions, wins, losses, draws, .. } = stats;
    let longest =
        stats.longest_win.map_or(",".to_owned(), |(board, plies)| format!("{plies},{board}"));
    let (name, width, height, pieces) =
        (rules.name(), rules.width(), rules.height(), rules.neutrals());
    writeln!(csv, "{name},{width},{height},{pieces},{positions},{wins},{losses},{draws},{longest}")
}
