//! Format version 1: its layout, its damage, its fixtures, and its conversion.

use lgame::export::Format;
use lgame::{FileError, Position, Rules, Table, TableRef, Tablebase};

use crate::naive;
use crate::support::*;

const CURRENT: &[u8] = include_bytes!("../../tables/lgame.bin");
const HEADER: usize = 24;

fn changed(at: usize, value: u8) -> Vec<u8> {
    let mut file = CURRENT.to_vec();
    file[at] = value;
    file
}

fn bytes_of(table: &Table) -> Vec<u8> {
    let mut bytes = Vec::new();
    table.export(Format::Binary, &mut bytes).unwrap();
    bytes
}

/// These fixtures are never regenerated or removed.
#[test]
fn version_1_files_open_whole() {
    let open = |name: &str| Table::load(in_repository(&format!("tests/fixtures/{name}"))).unwrap();
    assert_agrees(&open("v1-classic.bin"), naive::classic());
    let solved = |name| naive::Game::named(name).solve();
    assert_agrees(&open("v1-4x3-misere-forced.bin"), &solved("4x3n2-misere-forced"));
    assert_agrees(&open("v1-5x3-wide.bin"), &solved("5x3n3"));
}

#[test]
fn the_committed_file_is_the_embedded_table() {
    assert!(CURRENT.len() <= 8 * 1024);
    assert_eq!(bytes_of(&Table::classic()), CURRENT);
    assert_eq!(bytes_of(&Table::solve(Rules::CLASSIC).unwrap()), CURRENT);
    let table = Table::from_bytes(CURRENT).unwrap();
    for position in Position::all() {
        assert_eq!(table.probe(position.into()), Ok(lgame::probe(position)));
    }
}

/// A reader written from docs/file-format.md.
#[test]
fn the_layout_is_as_documented() {
    assert_eq!(&CURRENT[..HEADER], b"\x89LGAME\r\n\x01\0\x04\x04\x02\0\0\0\xe8\x1a\0\0\0\0\0\0");
    assert_eq!(reseal(CURRENT.to_vec()), CURRENT);
    let is_canonical = |stored: &Position| {
        let images = naive::images(&stored.to_string());
        images.iter().all(|image| position(image).masks()[0] >= stored.masks()[0])
    };
    let mut ells: Vec<u16> = Position::all().map(|position| position.masks()[0]).collect();
    ells.dedup();
    let canonical: Vec<Position> = Position::all().filter(is_canonical).collect();
    let records = CURRENT[HEADER..CURRENT.len() - 4].chunks(3);
    assert_eq!((canonical.len(), records.len()), (2_296, 2_296));
    for (position, record) in canonical.into_iter().zip(records) {
        let (entry, [_, other, neutrals]) = (lgame::probe(position), position.masks());
        assert_eq!(u16::from(record[0]).checked_sub(1), entry.plies());
        let shift = (1 << (record[2] >> 4)) ^ (1 << (record[2] & 15));
        let next =
            (record[1] != 255).then(|| [other, ells[usize::from(record[1])], neutrals ^ shift]);
        assert_eq!(next, entry.best_move().map(|mv| position.play(mv).unwrap().masks()));
    }
}

#[test]
fn a_file_of_any_rules_is_converted_to_what_solving_gives() {
    for name in ["misere", "4x4n3", "5x3n3-forced", "3x5n5-misere", "4x3n0-forced", "8x3n1"] {
        let table = solve(name);
        let old = version_1(&table);
        assert!(lgt(&Table::from_bytes(&old).unwrap()) == lgt(&table), "{name}");
        assert!(matches!(TableRef::from_bytes(&old), Err(FileError::Version1)));
    }
    assert!(lgt(&Table::from_bytes(CURRENT).unwrap()) == lgt(&Table::classic()));
}

#[test]
fn each_kind_of_damage_is_named() {
    let error = |file: &[u8]| Table::from_bytes(file).unwrap_err();
    for length in 0..CURRENT.len() {
        assert!(matches!(error(&CURRENT[..length]), FileError::CutShort), "{length}");
    }
    for (at, byte) in CURRENT.iter().enumerate() {
        match (at, error(&changed(at, byte ^ 1 << (at % 8)))) {
            (0..8, FileError::NotATable) | (9, FileError::NewerVersion(_)) => {}
            (8, FileError::UnknownRules | FileError::Damaged(_)) => {}
            (16..HEADER, FileError::CutShort | FileError::TooLong) => {}
            (10.., FileError::Damaged(_)) => {}
            unexpected => panic!("{unexpected:?}"),
        }
    }
    assert!(matches!(error(&[CURRENT, b"\n"].concat()), FileError::TooLong));
    assert!(matches!(error(b"index,board"), FileError::NotATable));
    assert!(matches!(error(&changed(8, 3)[..10]), FileError::NewerVersion(3)));
    assert!(matches!(Table::load(in_repository("missing")), Err(FileError::Io(_))));
}

#[test]
fn a_correct_checksum_does_not_excuse_nonsense() {
    let nonsense = [(10, 9), (10, 8), (12, 200), (13, 2), (13, 1), (15, 1), (15, 3), (23, 0x7f)];
    let illegal_moves = [(HEADER + 1, 0), (HEADER + 1, 48), (HEADER + 1, 255), (HEADER + 2, 0x01)];
    for (at, value) in nonsense.into_iter().chain(illegal_moves) {
        let result = Table::from_bytes(&reseal(changed(at, value)));
        assert!(matches!(result, Err(FileError::Damaged(_))), "{at} {value}");
    }
    // Consistent headers for tables that are far larger than the file.
    for (neutrals, is_allowed) in [(2, true), (8, false)] {
        let mut file = CURRENT.to_vec();
        file[10..16].copy_from_slice(&[8, 8, neutrals, 0, 0, 1]);
        let records = Rules::new(8, 8, neutrals).unwrap().positions() / 8;
        file[16..HEADER].copy_from_slice(&records.to_le_bytes());
        assert_eq!(
            matches!(Table::from_bytes(&reseal(file)), Err(FileError::CutShort)),
            is_allowed
        );
    }
}

/// Version 1 has a record for each position, so there a single value or move can be changed.
#[test]
fn a_single_wrong_value_is_refused_or_fails_the_proof() {
    let others = [("4x3n1", 1), ("5x3n1-forced", 3), ("5x3n2-forced", 23), ("4x4n6-misere", 41)];
    let others = others.map(|(name, step)| (version_1(&solve(name)), step));
    let mut refuted = 0;
    for (file, step) in others.into_iter().chain([(CURRENT.to_vec(), 3 * 97)]) {
        assert_eq!(Table::from_bytes(&file).unwrap().verify(), Ok(()));
        for at in (HEADER..file.len() - 4).step_by(step) {
            for code in [0, 1, file[at] + 1, file[at] + 2, 255] {
                let mut wrong = file.clone();
                wrong[at] = code;
                match Table::from_bytes(&reseal(wrong)) {
                    Ok(table) => {
                        assert_eq!(
                            table.verify().is_ok(),
                            code == file[at],
                            "{table:?} {at} {code}"
                        );
                        refuted += usize::from(code != file[at]);
                    }
                    Err(error) => {
                        assert!(code != file[at] && matches!(error, FileError::Damaged(_)))
                    }
                }
            }
        }
    }
    assert!(refuted > 100, "{refuted}");
}

/// No rule set that we know has so long a game, so this file is made by hand.
#[test]
fn the_longest_distance_survives_conversion() {
    let mut wide = version_1(&solve("4x3n4"))[..HEADER].to_vec();
    (wide[15], wide[16]) = (2, 2 * wide[16]);
    wide.extend([[255; 64].as_slice(), &[0; 4]].concat());
    let table = Table::from_bytes(&lgt(&Table::from_bytes(&reseal(wide)).unwrap())).unwrap();
    assert!(table.boards().all(|board| table.probe(board).unwrap().plies() == Some(65_534)));
}
