//! Uses the second release's library as a program would. behaviour.txt holds what this gave.

use std::fmt::Write;

use lgame::analysis::{Bot, Filter, Level, Record};
use lgame::notation::{Notation, Symbols};
use lgame::{Board, Classic, Rules, Square, Table, TableRef, Tablebase};

const RECORDS: [&str; 7] = [
    "c2c3c4d4 a4-a1",
    "; a comment\nboard: .***/#*.x/###./x...\n1. a2b2c2c3 ; forgets the neutral piece",
    "Rules: classic\r\nBOARD: .***/#*.x/###./x...\r\n1) 3 3 N 1 4 1 2\r\n2 4 4 N 4 2 2 2\r\n",
    "rules: sudden\nboard: ...x/###./#***/x..*\n1. b3b4c3d3 a1-a2 d4-b1",
    "rules: 5x4n4",
    "board: .***/#*.x/###./x...\n\nnonsense",
    "rules: classic\nrules: classic",
];

const BAD_BOARDS: [&str; 6] = [
    " ",
    ".***/#*.x/###./x..",
    ".***/#*.x/###./x..?",
    ".***/#*.x/###./x..x",
    "#xx.x/###../***../x.*..",
    "1112122233000000",
];

/// One line for each thing that was tried. `digest` shortens the long ones.
pub fn observe(digest: fn(&[u8]) -> String) -> String {
    let mut text = String::new();
    for rules in Table::built_in_rules().take(6) {
        let table = Table::built_in(rules).unwrap();
        let mut file = Vec::new();
        table.write_lgt(&mut file).unwrap();
        let mut wanted = Filter::default();
        (wanted.min_plies, wanted.max_plies) = (Some(2), Some(5));
        let boards: Vec<Board> = table.select(wanted).step_by(211).take(20).collect();
        let boards = [boards, table.boards().step_by(907).take(20).collect()].concat();

        let answers = ask(&table, &boards);
        assert_eq!(ask(&TableRef::from_bytes(&file).unwrap(), &boards), answers);
        assert_eq!(ask(&Table::read(&file[..]).unwrap(), &boards), answers);
        assert!(rules != Rules::CLASSIC || ask(&Classic, &boards) == answers);
        // With its own checksum at the end, every file would have the same digest.
        let [file, answers] = [&file[..file.len() - 4], answers.as_bytes()].map(digest);
        writeln!(text, "{} {file} {answers}", rules.name()).unwrap();
    }
    RECORDS.iter().for_each(|record| writeln!(text, "{}", replay(record)).unwrap());
    for board in BAD_BOARDS {
        let error = Symbols::default().parse(board, Rules::CLASSIC).unwrap_err();
        let fitting = error.fitting_rules().map(|rules| rules.name().to_string());
        let place = (error.line(), error.column());
        writeln!(text, "{:?} {place:?} {fitting:?}", error.kind()).unwrap();
    }
    text
}

/// All that a `Tablebase` and a `Bot` say about these boards.
fn ask(table: &impl Tablebase, boards: &[Board]) -> String {
    let mut text = format!("{} {}\n", table.rules().name(), table.start());
    let mut bots = [Level::Easy, Level::Medium, Level::Hard, Level::Perfect]
        .map(|level| Bot::new(level, 2002));
    for &board in boards {
        let (value, entry) = (table.probe_value(board).unwrap(), table.probe(board).unwrap());
        assert_eq!(entry.value(), value);
        let corner = board.piece_at(Square::new(0, 0).unwrap());
        write!(text, "{board} {corner:?} {value} {}", value.for_previous_mover()).unwrap();
        for rated in table.rate_moves(board).unwrap() {
            assert_eq!(table.rate_move(board, rated.mv()), Ok(rated));
            let written = Notation::Course.mv(rated.mv());
            write!(text, " {written} {} {}", rated.mv().neutrals().count(), rated.value()).unwrap();
        }
        for mv in bots.iter_mut().filter_map(|bot| bot.choose_on(table, board).unwrap()) {
            write!(text, " {mv}").unwrap();
        }
    }
    text
}

/// A record as it is written back, without comments, and its mistakes; or the line at fault.
fn replay(text: &str) -> String {
    let replayed = Record::read(text.as_bytes()).and_then(|record| {
        let table = Table::built_in(record.rules().unwrap_or(Rules::CLASSIC)).unwrap();
        let game = record.replay(&table, &Symbols::default())?;
        let written = game.record(Notation::Squares);
        let lines = written.lines().map(|line| line.split(';').next().unwrap().trim());
        let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
        let turns: Vec<(usize, String, bool)> =
            game.review().map(|it| (it.ply, it.best.mv().to_string(), it.is_mistake())).collect();
        Ok(format!("{} {lines:?} {turns:?}", game.start()))
    });
    replayed.unwrap_or_else(|error| format!("refused at {:?}", error.line()))
}
