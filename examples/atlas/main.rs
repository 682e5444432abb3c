//! Solves every board to 8×8, and writes the picture and the figures of docs/atlas.md.
//!
//!     cargo run --release --example atlas

mod picture;

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use lgame::analysis::Stats;
use lgame::internal::fewest_neutrals_for_a_loser;
use lgame::{Rules, Table};

/// Every board is solved with up to this many neutral pieces, and with the fewest that give a loser.
const MOST_PIECES: u8 = 8;
/// Boards up to this many squares are also solved under every switch.
const SMALL_BOARD: u8 = 20;

/// One board under normal play.
struct Column {
    board: Rules,
    /// Each number of neutral pieces that was solved, with its figures.
    results: Vec<(u8, Stats)>,
    /// The fewest neutral pieces with which anyone can lose.
    fewest_pieces: u8,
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
        let (mut results, fewest_pieces) = (Vec::new(), fewest_neutrals_for_a_loser(board));
        let is_wanted = |pieces| pieces <= MOST_PIECES || pieces == fewest_pieces;
        for normal in with_pieces(board).filter(|rules| is_wanted(rules.neutrals())) {
            for rules in with_switches(normal) {
                let stats = Table::solve(rules)?.stats();
                write_line(&mut csv, rules, &stats)?;
                results.extend((rules == normal).then_some((rules.neutrals(), stats)));
            }
        }
        columns.push(Column { board, results, fewest_pieces });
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

fn write_line(csv: &mut String, rules: Rules, stats: &Stats) -> std::fmt::Result {
    let Stats { positions, wins, losses, draws, .. } = stats;
    let longest =
        stats.longest_win.map_or(",".to_owned(), |(board, plies)| format!("{plies},{board}"));
    let (name, width, height, pieces) =
        (rules.name(), rules.width(), rules.height(), rules.neutrals());
    writeln!(csv, "{name},{width},{height},{pieces},{positions},{wins},{losses},{draws},{longest}")
}
