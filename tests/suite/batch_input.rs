//! Random boards, in random symbols and in every kind of input, through the reader of `batch`.

use std::io::{self, Read};

use fastrand::Rng;
use lgame::notation::{BoardReader, Symbols};
use lgame::{Board, Position};
use serde_json::{Value, json};

#[path = "../../src/bin/lgame/commands/batch"]
mod batch {
    pub mod input;
    pub mod job;
    mod json;
    mod table;
}

use self::batch::job::{Found, Job};

/// The mover's name, the symbols for `#`, `*`, `x` and `.`, and what stands between two squares.
const STYLES: [(Option<&str>, [&str; 4], &str); 11] = [
    (None, ["#", "*", "x", "."], ""),
    (None, ["#", "*", "X", "."], " "),
    (Some("*"), ["*", "#", "x", "."], ""),
    (Some("1"), ["1", "2", "3", "0"], ""),
    (Some("1"), ["1", "2", "N", "."], ""),
    (Some("-1"), ["-1", "1", "2", "0"], ","),
    (Some("1"), ["1.0", "2.0", "3.0", "0.0"], " "),
    (
        Some("1"),
        ["1.000000000000000000e+00", "2.000000000000000000e+00", "3.0e+00", "0.0e+00"],
        " ",
    ),
    (Some("R"), ["R", "B", "N", "-"], ""),
    (Some("red"), ["red", "blue", "coin", "none"], "\t"),
    (Some("❤️"), ["❤️", "🟦", "⚫️", "⬜️"], ""),
];

struct Case {
    reader: BoardReader,
    column: Option<&'static str>,
    boards: Vec<Board>,
    text: String,
    /// Whether a damaged board leaves the others in step.
    is_set_apart: bool,
}

/// A text of four boards, of which one may be damaged. A seed gives the same boards in both cases.
fn case(seed: u64, damaged: Option<usize>) -> Case {
    let mut random = Rng::with_seed(seed);
    let (mover, symbols, gap) = random.choice(STYLES).unwrap();
    let mut pick = || Board::from(Position::from_index(random.usize(..Position::COUNT)).unwrap());
    let (boards, other) = ([pick(), pick(), pick(), pick()], pick());
    let draw = |plain: &str, row_end: &str| {
        let symbol = |square| symbols["#*x.".find(square).unwrap()];
        let row = |row: &str| row.chars().map(symbol).collect::<Vec<_>>().join(gap);
        plain.split('/').map(row).collect::<Vec<_>>().join(row_end)
    };
    let (square, damage) = (random.usize(..16), random.u8(..3));
    let plain = boards.iter().enumerate().map(|(index, board)| {
        let (mut text, at) = (board.to_string(), square + square / 4);
        match damage {
            _ if damaged != Some(index) => {}
            0 => text.replace_range(at..=at, if &text[at..=at] == "." { "x" } else { "." }),
            1 => text.replace_range(at..=at, ""),
            _ => text.truncate(14),
        }
        text
    });
    let plain: Vec<String> = plain.collect();
    let lines = || plain.iter().map(|board| draw(board, "/"));
    let other = draw(&other.to_string(), "/");
    let column = random.choice([None, Some("position")]).unwrap();
    let (name, mark) = (column.unwrap_or("board"), random.choice([",", ";", "\t", "|"]).unwrap());
    let records = || lines().map(|board| json!({"after": other, name: board, "note": "a\nb"}));
    let between = random.choice(["\n", "\n\n", "\nPosition:\n"]).unwrap();
    let kind = random.u8(..8);
    let text = match kind {
        0 => lines().map(|board| board + "\n").collect(),
        1 => lines().map(|board| format!("7{mark}\"{board}\"{mark}easy\n")).collect(),
        2 => plain.iter().map(|board| draw(board, "\n")).collect::<Vec<_>>().join(between),
        3 => json!(lines().collect::<Vec<_>>()).to_string(),
        4 => {
            let rows =
                lines().map(|it| format!("\"{other}\"{mark}\"{it}\"{mark}\"a\n\"\"b\"\"\"\r\n"));
            format!("after{mark}{name}{mark}note\r\n{}", rows.collect::<String>())
        }
        5 => records().map(|record| format!("{record}\n")).collect(),
        6 => format!("{:#}", json!({"count": 4, "tests": records().collect::<Vec<_>>()})),
        _ => json!({name: Value::from_iter(["a", "b", "c", "d"].into_iter().zip(lines()))})
            .to_string(),
    };
    let mut reader = BoardReader { symbols: Symbols::default(), opening: Position::OPENING.into() };
    reader.symbols.mover = mover.map(str::to_owned);
    let (column, is_set_apart) = (column.filter(|_| kind >= 4), kind != 2 || between != "\n");
    Case { reader, column, boards: boards.into(), text, is_set_apart }
}

/// Gives a few bytes at a time.
struct Trickle<'a>(&'a [u8], Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1.usize(1..9));
        self.0.read(&mut buffer[..length])
    }
}

/// The boards and the errors, which must be the same however the bytes are split among reads.
fn read(case: &Case, seed: u64) -> (Vec<Board>, Vec<String>) {
    let read = |bytes: &mut dyn Read| {
        let (mut boards, mut errors) = (Vec::new(), Vec::new());
        let take = &mut |found: Found| {
            match found {
                Ok(board) => boards.push(board),
                Err((_, error)) => errors.push(error),
            }
            Ok(())
        };
        let note = &|text: String| assert!(!text.contains("title"), "{}", case.text);
        let (reader, column, is_file) = (&case.reader, case.column, seed.is_multiple_of(2));
        let job = &mut Job { reader, column, is_file, take, note };
        let result = batch::input::read(crate::line_reader::decode(bytes), job);
        result.unwrap_or_else(|error| panic!("{error}\n{}", case.text));
        (boards, errors)
    };
    let whole = read(&mut case.text.as_bytes());
    assert_eq!(read(&mut Trickle(case.text.as_bytes(), Rng::with_seed(seed))), whole);
    whole
}

#[test]
fn a_clean_input_gives_exactly_its_boards() {
    for seed in 0..2000 {
        let case = case(seed, None);
        assert_eq!(read(&case, seed), (case.boards, vec![]), "{}", case.text);
    }
}

#[test]
fn a_damaged_record_gets_an_error_and_harms_no_other() {
    for seed in 0..2000 {
        let damaged = seed as usize / 2 % 4;
        let mut case = case(seed, Some(damaged));
        let (boards, errors) = read(&case, seed);
        case.boards.remove(damaged);
        assert!(!errors.is_empty(), "{}", case.text);
        assert!(
            boards == case.boards || !case.is_set_apart,
            "{}\n{boards:?}\n{errors:?}",
            case.text
        );
    }
}

#[test]
fn a_lost_closing_quote_harms_no_other_record() {
    let mut tried = 0;
    for seed in 0..2000 {
        let (mut case, damaged) = (case(seed, None), seed as usize / 2 % 4);
        // These are the tables without a header, and JSON Lines.
        let mut lines: Vec<String> = case.text.lines().map(str::to_owned).collect();
        let Some(quote) =
            lines.get(damaged).filter(|_| lines.len() == 4).and_then(|it| it.rfind('"'))
        else {
            continue;
        };
        lines[damaged].remove(quote);
        case.text = lines.join("\n");
        let (boards, errors) = read(&case, seed);
        case.boards.remove(damaged);
        assert_eq!((boards, errors.len()), (case.boards, 1), "{}\n{errors:?}", case.text);
        tried += 1;
    }
    assert!(tried > 400, "{tried}");
}
