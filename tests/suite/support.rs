//! What several test modules use.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use lgame::{Outcome, Position, Table, Tablebase};
use proptest::test_runner::{Config, RngSeed};

use crate::naive::{self, Ending, Solved};

pub const WIN: &str = ".***/#*.x/###./x...";
pub const DRAW: &str = "...x/###./#***/x..*";
pub const LOSS: &str = ".###/x#*x/***./....";
pub const WIN_ANSWER: &str = ".***\nx*#x\n###.\n....\n";

pub const LGAME: &str = env!("CARGO_BIN_EXE_lgame");
pub const LGAME_GEN: &str = env!("CARGO_BIN_EXE_lgame-gen");

pub fn in_repository(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn solve(name: &str) -> Table {
    Table::solve(name.parse().unwrap()).unwrap()
}

pub fn lgt(table: &Table) -> Vec<u8> {
    let mut bytes = Vec::new();
    table.write_lgt(&mut bytes).unwrap();
    bytes
}

#[cfg(unix)]
pub fn export(table: &Table, format: lgame::export::Format, path: String) {
    lgame::output_file::write(path.as_ref(), |out| table.export(format, out)).unwrap();
}

/// A version 1 file with one-byte codes, written from docs/file-format.md.
pub fn version_1(table: &Table) -> Vec<u8> {
    let rules = table.rules();
    let code = |board| table.probe(board).unwrap().plies().map_or(0, |plies| plies as u8 + 1);
    let records: Vec<u8> = table.distinct_boards().map(code).collect();
    let switches = [rules.is_misere(), rules.is_neutral_forced()].map(u8::from);
    let fields = [rules.width(), rules.height(), rules.neutrals(), switches[0], switches[1], 1];
    let size = (records.len() as u64).to_le_bytes();
    reseal([b"\x89LGAME\r\n\x01\0", &fields[..], &size, &records, &[0; 4]].concat())
}

/// The table of 3x5n3 with all its values right, but with many a needless excepted placement.
pub fn with_needless_exceptions() -> Table {
    const COUNT_AT: usize = 32 + 4 * 6;
    let mut file = lgt(&solve("3x5n3"));
    let (end, count) =
        (file.len() - 28, usize::from(u16::from_le_bytes([file[COUNT_AT], file[COUNT_AT + 1]])));
    for values in file[end - 6 * (count - 1)..end].chunks_mut(6).filter(|each| each[2] == 0) {
        (values[2], values[4]) = (9, values[0]);
    }
    Table::from_bytes(&reseal(file)).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2002), failure_persistence: None, ..Config::default() }
}

pub fn ending(outcome: Outcome, plies: Option<u16>) -> Ending {
    assert_eq!(outcome == Outcome::Draw, plies.is_none());
    plies.map(|plies| (outcome == Outcome::Win, plies))
}

/// Checks every entry, move list and best move of a table against the naive solver.
pub fn assert_agrees(table: &Table, solved: &Solved) {
    let rules = table.rules();
    assert_eq!(table.boards().count(), solved.boards.len(), "{rules}");
    assert_eq!(rules.positions(), solved.boards.len() as u64, "{rules}");
    for board in table.boards() {
        let (number, entry) = (solved.number(board), table.probe(board).unwrap());
        let expected = solved.endings[number];
        assert_eq!(ending(entry.outcome(), entry.plies()), expected, "{board:?}");

        let mut next: Vec<usize> =
            board.moves().map(|mv| solved.number(board.play(mv).unwrap())).collect();
        let mut expected_next = solved.successors[number].clone();
        next.sort();
        expected_next.sort();
        assert_eq!(next, expected_next, "{board:?}");
        assert_eq!(board.move_count(), next.len() as u64, "{board:?}");

        assert_eq!(entry.best_move().is_none(), next.is_empty(), "{board:?}");
        if let Some(mv) = entry.best_move() {
            let left = solved.endings[solved.number(board.play(mv).unwrap())];
            assert_eq!(left.map(|(wins, plies)| (!wins, plies + 1)), expected, "{board:?} {mv}");
        }
    }
}

pub fn assert_moves_are_symmetric(table: &Table) {
    let after = |text: &String| {
        let board = lgame::Board::parse(text, table.rules()).unwrap();
        table.probe(board).unwrap().best_move().map(|mv| board.play(mv).unwrap().to_string())
    };
    for board in table.distinct_boards() {
        let found: Option<Vec<String>> =
            naive::images(&board.to_string()).iter().map(after).collect();
        assert_eq!(
            found,
            after(&board.to_string()).map(|after| naive::images(&after)),
            "{board:?}"
        );
    }
}

/// Gives a table file a correct checksum. This CRC-32 is written from the format's description.
pub fn reseal(mut file: Vec<u8>) -> Vec<u8> {
    file.truncate(file.len() - 4);
    let step = |crc: u32, _| crc >> 1 ^ if crc & 1 == 1 { 0xedb8_8320 } else { 0 };
    let crc = file.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step));
    file.extend((!crc).to_le_bytes());
    file
}

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

/// A clean text, as people and their tools save it.
pub fn saved_forms(clean: &str) -> Vec<Vec<u8>> {
    let full_width =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    let crlf = clean.replace('\n', "\r\n");
    let texts = [
        crlf.clone(),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        clean.trim_end().to_owned(),
        format!("{crlf}\u{1a}"),
        format!("{}\u{1a}\r\n", clean.trim_end()),
        format!("\n \n{}\n", clean.replace('\n', "\n\n\u{a0}\n")),
        format!("  {}", clean.replace('\n', " \t\n\t ")),
        clean.replace(' ', "\t"),
        clean.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n"),
        clean.chars().map(full_width).collect::<String>().replace(' ', "\u{3000}"),
        clean.replace('.', "。").replace('/', "、").replace('-', "ー"),
    ];
    let encoded = [utf16(&crlf, u16::to_le_bytes), utf16(&texts[10], u16::to_be_bytes)];
    texts.map(String::into_bytes).into_iter().chain(encoded).collect()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| text.contains(part)), "{parts:?} not in {text}");
}

#[derive(Debug, PartialEq)]
pub struct Run {
    /// The exit code, or minus the number of the signal that the program died of.
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// The output of a run that must have succeeded quietly.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (0, ""), "{}", self.out);
        self.out
    }

    /// Checks for this exit code and one message that has all these parts.
    #[track_caller]
    pub fn says(&self, code: i32, parts: &[&str]) {
        assert_eq!((self.code, self.err.lines().count()), (code, 1), "{self:?}");
        assert_has(&self.err, parts);
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // A program may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let code = output.status.code();
    #[cfg(unix)]
    let code = code.or(std::os::unix::process::ExitStatusExt::signal(&output.status).map(|it| -it));
    let code = code.unwrap();
    Run { code, out: text(&output.stdout), err: text(&output.stderr) }
}

pub fn lgame(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    run(Command::new(LGAME).args(arguments).env_remove("CLICOLOR_FORCE"), input)
}

/// Runs a shell line, in which `$LGAME` and `$GEN` are the two binaries.
#[cfg(unix)]
pub fn shell(line: &str) -> Run {
    run(Command::new("sh").args(["-c", line]).env("LGAME", LGAME).env("GEN", LGAME_GEN), "")
}

/// A folder that is removed when the test ends.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    pub fn file_count(&self) -> usize {
        std::fs::read_dir(self.0.path()).unwrap().count()
    }
}
