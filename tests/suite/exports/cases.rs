//! What every language is asked, and what the library answers.

use std::cmp::Reverse;
use std::process::Command;
use std::sync::LazyLock;

use lgame::analysis::{Filter, Game, RatedMove};
use lgame::{Board, Move, Rules, Table, Tablebase, Value};

use super::files;
use crate::support::*;

/// All that may stand between rows, beside `/`: white space by any language, and byte-order marks.
const GAPS: &str = " \t\r\u{b}\u{c}\u{1c}\u{1d}\u{1e}\u{1f}\u{85}\u{a0}\u{1680}\u{2000}\u{2005}\
    \u{200a}\u{2028}\u{2029}\u{202f}\u{205f}\u{3000}\u{feff}";

const FORMS_OF_WIN: [&str; 5] = [
    ".***#*.x###.x...",
    ".***#*.x/###.x...",
    "\u{feff}.*** / #*.x//###.\t x.../\r",
    ".***/#*.X/###./X...",
    "/.***/#*.x/###./x.../",
];

const BAD_BOARDS: [&str; 19] = [
    "",
    ".***/#*.x/###./x..",
    ".***/#*.x/###./x....",
    ".***/#*.x/###./x.../....",
    ".***/#*./x###./x...",
    ".***/#* .x/###./x...",
    ".***/#*\u{a0}.x/###./x...",
    ".***/#*.x/###./x..x",
    ".***/#*.x/###./....",
    ".***/.*.x/####/x...",
    ".**./#**x/###./x...",
    ".***/#*.x/###./x..o",
    ".***/#*.x/###./x..é",
    ".***/#*.x/###./x..0",
    ".***,#*.x,###.,x...",
    ".***\u{a1}#*.x/###./x...",
    ".***\u{200b}#*.x/###./x...",
    ".***/#*.x/###./x...\u{1b}",
    "................",
];

/// A table, and the boards to try it on.
pub struct Case {
    pub table: Table,
    pub boards: Vec<Board>,
    /// Of this many boards, one has its moves listed too.
    pub moves_every: usize,
}

impl Case {
    pub fn whole(rules: &str, moves_every: usize) -> Case {
        let table = solve(rules);
        Case { boards: table.boards().collect(), table, moves_every }
    }
}

pub static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let small = [
        ("classic", 11),
        ("misere", 97),
        ("forced", 97),
        ("sudden", 97),
        ("3x5n3", 31),
        ("5x3n2-misere-forced-sudden", 31),
        ("4x4n8-forced", 1),
        ("7x5n0", 97),
    ];
    let mut cases = Vec::from(small.map(|(rules, moves_every)| Case::whole(rules, moves_every)));

    let table = with_needless_exceptions();
    cases.push(Case { boards: table.boards().step_by(7).collect(), table, moves_every: 97 });

    // These have too many positions to try all. The first has more than 2^32 sets of obstacles.
    let table = solve("8x8n8-forced");
    cases.push(Case { boards: scattered(table.rules(), 200), table, moves_every: 200 });
    let table = Table::from_bytes(&files::made_up()).unwrap();
    cases.push(Case { boards: scattered(table.rules(), 100), table, moves_every: 100 });
    // So have these, and they are not all draws. The last has over 2^53 positions.
    for table in ["8x5n10", "8x7n15"].map(solve) {
        let sample = |plies| {
            let mut filter = Filter::default();
            (filter.min_plies, filter.max_plies) = (Some(plies), Some(plies));
            table.sample(filter, 14, 2002).unwrap()
        };
        let boards: Vec<Board> =
            (0..=3).flat_map(sample).chain(scattered(table.rules(), 30)).collect();
        assert!(boards.len() >= 58, "{}", table.rules());
        cases.push(Case { table, boards, moves_every: 40 });
    }
    cases
});

/// Boards with the pieces thrown at random.
fn scattered(rules: Rules, count: usize) -> Vec<Board> {
    let mut random = fastrand::Rng::with_seed(2002);
    let bare = Rules::new(rules.width(), rules.height(), 0).unwrap();
    let pairs: Vec<Board> = Table::solve(bare).unwrap().boards().collect();
    let board = |_| {
        let [mover, other, _] = random.choice(&pairs).unwrap().masks();
        let squares = (0..rules.width() * rules.height()).map(|square| 1 << square);
        let free = squares.filter(|square| square & (mover | other) == 0);
        let neutrals = random.choose_multiple(free, rules.neutrals().into()).iter().sum();
        Board::from_masks(rules, mover, other, neutrals).unwrap()
    };
    (0..count).map(board).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Driver {
    C,
    /// Python or JavaScript, which also name and rate moves.
    Script,
}

/// Lines for a driver, and those that it must print.
pub struct Dialogue {
    driver: Driver,
    input: String,
    expected: Vec<String>,
}

impl Dialogue {
    /// A driver starts by describing its own table.
    pub fn new(driver: Driver, table: &Table) -> Dialogue {
        Dialogue { driver, input: String::new(), expected: vec![heading(table)] }
    }

    /// An answer that ends in `…` need only start so.
    pub fn ask(&mut self, line: &str, answer: impl Into<String>) {
        self.input.extend([line, "\n"]);
        self.expected.push(answer.into());
    }

    /// Asks about every `step`th board of a case, with its rows split in various ways.
    pub fn ask_about(&mut self, case: &Case, step: usize) {
        for (number, &board) in case.boards.iter().enumerate().step_by(step) {
            let text = board.to_string().replace('/', ["/", " ", "", "\t ", "\r"][number % 5]);
            let with_moves = number % case.moves_every == 0;
            let line = if with_moves { format!("+{text}") } else { text };
            self.ask(&line, answer(self.driver, &case.table, board, with_moves));
        }
    }

    /// Asks which moves each level may choose, on a board at each short distance, and on a draw.
    pub fn ask_about_levels(&mut self, case: &Case) {
        let plies = |board: Board| case.table.probe_value(board).unwrap().plies();
        for wanted in (0..=6).map(Some).chain([None]) {
            // A driver tries one random number for each move, or just one if there are over 70.
            let is_forced =
                |board| wanted == Some(1) && !looking_best(&case.table, board, 1).contains(',');
            let is_wanted = |&&board: &&Board| {
                plies(board) == wanted && (board.move_count() <= 70 || is_forced(board))
            };
            let Some(&board) = case.boards.iter().rfind(is_wanted) else { continue };
            for (level, horizon) in [("easy", 1), ("medium", 2), ("hard", 4)] {
                self.ask(&format!("!{level} {board}"), looking_best(&case.table, board, horizon));
            }
            let best = case.table.probe(board).unwrap().best_move();
            self.ask(&format!("!perfect {board}"), or_dash(best.map(|mv| after(board, mv))));
        }
    }

    /// The one list of what is a board and what is not, for a driver with the classic table.
    pub fn ask_what_is_a_board(&mut self) {
        let win = answer(self.driver, &Table::classic(), position(WIN).into(), false);
        let split = GAPS.chars().map(|gap| format!("/{WIN}/").replace('/', &gap.to_string()));
        for form in split.chain(FORMS_OF_WIN.map(String::from)) {
            self.ask(&form, &win);
        }
        BAD_BOARDS.iter().for_each(|board| self.ask(board, "bad"));
    }

    pub fn hold_with(&self, driver: &mut Command) {
        let output = run(driver, &self.input).ok();
        let asked = ["the start"].into_iter().chain(self.input.split('\n'));
        for ((found, expected), line) in output.lines().zip(&self.expected).zip(asked) {
            let starts = expected.strip_suffix('…').is_some_and(|start| found.starts_with(start));
            assert!(starts || found == expected, "{line:?}\n  gave {found}\n  not  {expected}");
        }
        assert_eq!(output.lines().count(), self.expected.len());
    }
}

pub fn heading(table: &Table) -> String {
    let rules = table.rules();
    let switches = [rules.is_misere(), rules.is_neutral_forced(), rules.is_sudden_death()];
    let numbers = [[rules.width(), rules.height(), rules.neutrals()], switches.map(u8::from)];
    let numbers: Vec<String> = numbers.as_flattened().iter().map(u8::to_string).collect();
    format!("{} {} {}", rules.name(), numbers.join(" "), Game::new(table).board())
}

pub fn after(board: Board, mv: Move) -> String {
    board.play(mv).unwrap().swapped().to_string()
}

/// The boards after the moves that look best to a player who takes a far end for a draw.
fn looking_best(table: &Table, board: Board, horizon: u16) -> String {
    let seen = |rated: &RatedMove| match rated.plies() {
        Some(plies) if plies <= horizon => rated.value(),
        _ => Value::Draw,
    };
    let moves: Vec<RatedMove> = table.rate_moves(board).unwrap().collect();
    let Some(best) = moves.iter().map(seen).max() else { return "-".to_owned() };
    let favoured = moves.iter().filter(|rated| seen(rated) == best);
    let mut boards: Vec<String> = favoured.map(|rated| after(board, rated.mv())).collect();
    boards.sort();
    boards.join(",")
}

pub fn or_dash(field: Option<impl ToString>) -> String {
    field.map_or("-".to_owned(), |field| field.to_string())
}

fn answer(driver: Driver, table: &Table, board: Board, with_moves: bool) -> String {
    let entry = table.probe(board).unwrap();
    let best = or_dash(entry.best_move().map(|mv| after(board, mv)));
    let (outcome, plies) = (entry.outcome().to_string(), or_dash(entry.plies()));
    if entry.best_move().is_none() && board.move_count() > 0 {
        // The made-up table has values that no move achieves.
        return format!("{outcome},{plies},…");
    }
    let mut fields = vec![outcome, plies, best.clone(), board.swapped().to_string()];
    if driver == Driver::Script {
        fields.extend([or_dash(entry.best_move()), best]);
    }
    if with_moves && driver == Driver::Script {
        fields.extend(rated_moves(table, board));
    } else if with_moves {
        let mut boards: Vec<String> = board.moves().map(|mv| after(board, mv)).collect();
        boards.sort();
        fields.extend(boards);
    }
    fields.join(",")
}

/// The placements, then the rated moves in the order of their Ls' masks, then their names best first.
fn rated_moves(table: &Table, board: Board) -> Vec<String> {
    let analysis = table.analyze(board).unwrap();
    let order: std::collections::HashMap<Move, usize> = board.moves().zip(0..).collect();
    let mut moves: Vec<_> = analysis.moves().collect();
    moves.sort_by_key(|rated| (rated.next().masks()[1], order[&rated.mv()]));
    let mut fields: Vec<String> =
        moves.iter().map(|rated| rated.mv().to_string()[..8].to_owned()).collect();
    fields.dedup();
    let describe = |rated: &RatedMove| {
        let (mv, outcome) = (rated.mv(), rated.outcome());
        format!("{mv}:{}:{outcome}:{}", after(board, mv), or_dash(rated.plies()))
    };
    fields.extend(moves.iter().map(describe));
    let best = analysis.entry.best_move();
    moves.sort_by_key(|rated| Reverse((Some(rated.mv()) == best, rated.value())));
    fields.extend(moves.iter().map(|rated| rated.mv().to_string()));
    fields
}
