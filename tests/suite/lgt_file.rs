//! Format version 2: its layout, its sizes, its damage, and its fixtures.

use lgame::analysis::Flaw;
use lgame::{FileError, Position, Table, TableRef, Tablebase, Value};

use crate::naive;
use crate::support::*;

const HEADER: usize = 32;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(in_repository(&format!("tests/fixtures/{name}"))).unwrap()
}

/// These fixtures are never regenerated or removed.
#[test]
fn version_2_files_open_whole_and_are_what_solving_gives() {
    for name in ["4x4n2", "4x3n2-misere-forced", "3x5n2-sudden", "5x4n4", "8x8n8"] {
        let file = fixture(&format!("v2-{name}.lgt"));
        let table = Table::from_bytes(&file).unwrap();
        assert_eq!((table.rules(), table.verify()), (name.parse().unwrap(), Ok(())));
        assert!(lgt(&solve(name)) == file, "{name}");
        if table.rules().positions() < 20_000 {
            assert_agrees(&table, &naive::Game::named(name).solve());
        }
    }
}

#[test]
fn the_classic_file_has_the_entries_of_the_embedded_table() {
    let file = fixture("v2-4x4n2.lgt");
    let borrowed = TableRef::from_bytes(&file).unwrap();
    assert!(
        Position::all()
            .all(|position| borrowed.probe(position.into()) == Ok(lgame::probe(position)))
    );
    assert!(lgt(&Table::classic()) == file);
    assert!(lgt(&Table::from_bytes(&fixture("v1-5x3-wide.bin")).unwrap()) == lgt(&solve("5x3n3")));
}

#[test]
#[ignore = "takes long"]
fn files_stay_small() {
    for (name, kib) in
        [("5x4n4", 80), ("5x5n6", 256), ("6x5n7", 256), ("6x6n9", 256), ("5x5n8", 4096)]
    {
        let size = lgt(&solve(name)).len();
        assert!(size <= kib * 1024, "{name}: {size}");
    }
}

/// A reader written from docs/file-format.md. It gives the code, and where in the file that is.
fn read_code(file: &[u8], board: &str) -> (u16, usize) {
    let mask = |board: &str, piece| -> u64 {
        board.replace('/', "").match_indices(piece).map(|(at, _)| 1 << at).sum()
    };
    let choose = |n: u64, k: u64| (0..k).fold(1, |c, i| c * n.saturating_sub(i) / (i + 1));
    let [width, height, pieces] = [10, 11, 12].map(|at| usize::from(file[at]));
    let drawn = |ell: u64| {
        let row = |y| {
            (0..width).map(|x| if ell >> (y * width + x) & 1 == 1 { '*' } else { '.' }).collect()
        };
        (0..height).map(row).collect::<Vec<String>>().join("/")
    };
    let turned = |board: &str| {
        naive::images(board).into_iter().min_by_key(|image| mask(image, '*')).unwrap()
    };
    let ells = naive::Game::named(&format!("{width}x{height}n0")).ells();
    let mut ells: Vec<u64> = ells.iter().map(|ell| ell.iter().map(|at| 1 << at).sum()).collect();
    ells.sort();
    let canonical: Vec<u64> =
        ells.iter().copied().filter(|&ell| mask(&turned(&drawn(ell)), '*') == ell).collect();

    let board = turned(board);
    let arrangements = choose((width * height - 4) as u64, pieces as u64);
    let beside = board.replace(['/', '*'], "");
    let rank: u64 =
        beside.match_indices('x').zip(1..).map(|((at, _), k)| choose(at as u64, k)).sum();
    let index = canonical.binary_search(&mask(&board, '*')).unwrap() as u64 * arrangements + rank;
    let depth = (1..)
        .find(|&depth| 4_u64.pow(depth) >= canonical.len() as u64 * arrangements)
        .unwrap() as usize;

    let bits = |start: usize, bit: usize, count: usize| -> usize {
        (bit..bit + count)
            .rev()
            .fold(0, |n, at| 2 * n + usize::from(file[start + at / 8] >> (at % 8) & 1))
    };
    let count = |level: usize| bits(HEADER + 4 * level, 0, 32);
    let (mut number, mut start) = (count(0) - 1, HEADER + 4 * (depth + 1));
    for level in 0..depth {
        let width = (1..).find(|&width| 1 << width >= count(level + 1)).unwrap();
        let entry = (index >> (2 * (depth - 1 - level))) as usize % 4;
        number = bits(start, (4 * number + entry) * width, width);
        start += (4 * count(level) * width).div_ceil(8);
    }
    let values = start + 6 * number;
    let is_excepted =
        bits(values + 2, 0, 16) == ells.binary_search(&mask(&board, '#')).unwrap() + 1;
    let at = values + if is_excepted { 4 } else { 0 };
    (bits(at, 0, 16) as u16, at)
}

#[test]
fn the_layout_is_as_documented() {
    for (name, step) in
        [("v2-4x4n2.lgt", 101), ("v2-3x5n2-sudden.lgt", 53), ("v2-5x4n4.lgt", 9_001)]
    {
        let file = fixture(name);
        assert_eq!(reseal(file.clone()), file);
        let table = Table::from_bytes(&file).unwrap();
        for board in table.boards().step_by(step) {
            let plies = table.probe_value(board).unwrap().plies();
            assert_eq!(read_code(&file, &board.to_string()).0.checked_sub(1), plies, "{board}");
        }
    }
}

#[test]
fn each_kind_of_damage_is_named() {
    let file = fixture("v2-4x4n2.lgt");
    let error = |file: &[u8]| {
        let error = TableRef::from_bytes(file).unwrap_err();
        assert_eq!(error.to_string(), Table::from_bytes(file).unwrap_err().to_string());
        error
    };
    for length in 0..file.len() {
        assert!(matches!(error(&file[..length]), FileError::CutShort), "{length}");
    }
    assert!(matches!(error(&[&file[..], b"\n"].concat()), FileError::TooLong));
    for at in 0..file.len() {
        let mut changed = file.clone();
        changed[at] ^= 1 << (at % 8);
        match (at, error(&changed)) {
            (0..8, FileError::NotATable) | (8 | 9, FileError::NewerVersion(_)) => {}
            (13..23, FileError::UnknownRules)
            | (24..32, FileError::CutShort | FileError::TooLong) => {}
            (10..13 | 23.., FileError::Damaged(_)) => {}
            unexpected => panic!("{unexpected:?}"),
        }
    }
}

/// Under a correct checksum, a changed bit is refused, or fails the proof, or changes no value.
#[test]
fn no_forged_bit_gets_a_wrong_value_past_the_proof() {
    for name in ["v2-4x3n2-misere-forced.lgt", "v2-4x4n2.lgt"] {
        let file = fixture(name);
        let original = Table::from_bytes(&file).unwrap();
        let boards = original.sample(Default::default(), 1_000, 1).unwrap();
        let (mut refused, mut refuted) = (0, 0);
        for bit in (8 * HEADER..8 * (file.len() - 4)).step_by(file.len() / 200 * 2 + 1) {
            let mut forged = file.clone();
            forged[bit / 8] ^= 1 << (bit % 8);
            let Ok(table) = Table::from_bytes(&reseal(forged)) else {
                refused += 1;
                continue;
            };
            let values = |table: &Table| -> Vec<Value> {
                boards.iter().map(|&board| table.probe(board).unwrap().value()).collect()
            };
            let is_same = values(&table) == values(&original);
            let is_proved = table.verify().is_ok();
            assert!(is_same || !is_proved, "{name}: bit {bit}");
            refuted += usize::from(!is_proved);
        }
        assert!(refused > 0 && refuted > 0, "{name}: {refused} {refuted}");
    }
}

#[test]
fn a_table_that_is_proved_gives_best_moves_however_it_is_written() {
    let table = with_needless_exceptions();
    assert!(table.verify().is_ok() && lgt(&table) != lgt(&solve("3x5n3")));
    assert_agrees(&table, &naive::Game::named("3x5n3").solve());
}

#[test]
fn verify_catches_a_legal_best_move_that_is_not_best() {
    // The neutral move of the worked example in docs/file-format.md. Without it, the L only draws.
    let mut file = fixture("v2-4x4n2.lgt");
    file[856] = 0;
    let flaw = Table::from_bytes(&reseal(file)).unwrap().verify().unwrap_err();
    assert!(matches!(flaw, Flaw::BestMove { stored: Some(_), .. }), "{flaw}");
}

#[test]
fn verify_catches_a_wrong_value_in_a_packed_table_and_says_where() {
    let file = fixture("v2-3x5n2-sudden.lgt");
    let table = Table::from_bytes(&file).unwrap();
    let decided = table.boards().filter(|&board| table.probe_value(board) != Ok(Value::Draw));
    for board in decided.step_by(151) {
        let (code, at) = read_code(&file, &board.to_string());
        let mut forged = file.clone();
        forged[at] = code as u8 + 2;
        let wrong = Table::from_bytes(&reseal(forged)).unwrap();
        let Err(Flaw::Value { board, stored, right }) = wrong.verify() else { panic!("{board}") };
        assert_eq!(wrong.probe_value(board), Ok(stored));
        let best = wrong.rate_moves(board).unwrap().map(|mv| mv.value()).max();
        assert_eq!(right, best.unwrap_or(Value::Loss(0)));
    }
}

#[test]
fn verify_refutes_a_table_that_calls_everything_a_draw() {
    let mut file = lgt(&solve("6x6n8"));
    let mut board = Table::from_bytes(&file).unwrap().start().masks();
    board[2] |= 1 << (board[0] | board[1] | board[2]).trailing_ones();
    // Nine pieces have more indices than eight, so the trie gets one more level of zeros.
    let counts_end = HEADER + 4 * 15;
    file.splice(counts_end..counts_end, [1, 0, 0, 0, 0]);
    let start = file.len() - 28;
    file.splice(start..start + 24, board.map(u64::to_le_bytes).concat());
    (file[12], file[24]) = (9, file[24] + 5);
    let flaw = Table::from_bytes(&reseal(file)).unwrap().verify().unwrap_err();
    assert_eq!(flaw, Flaw::StuckPositions { stored: 0, right: 1_296 });
}
