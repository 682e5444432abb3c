//! The table file: its layout, its damage, and the files of every released version.

use lgame::{FileError, Position, Rules, Table};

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
    table.write(&mut bytes).unwrap();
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
fn other_rules_take_a_byte_for_each_symmetry_class() {
    let scratch = Scratch::new();
    let rules = Rules::new(5, 3, 2).unwrap().with_misere(true);
    let table = Table::solve(rules).unwrap();
    table.save(scratch.path("table")).unwrap();
    let file = std::fs::read(scratch.path("table")).unwrap();
    assert_eq!(file[10..16], [5, 3, 2, 1, 0, 1]);
    assert_eq!(file.len() as u64, 28 + rules.positions() / 4);
    assert_eq!(bytes_of(&Table::load(scratch.path("table")).unwrap()), file);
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
            (8 | 10.., FileError::Damaged(_)) => {}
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

#[test]
fn verify_catches_a_wrong_value_under_a_correct_checksum() {
    assert_eq!(Table::classic().verify(), Ok(()));
    let narrow = bytes_of(&Table::solve(Rules::new(4, 3, 2).unwrap()).unwrap());
    for (file, step) in [(CURRENT, 3 * 97), (&narrow[..], 1)] {
        assert_eq!(Table::from_bytes(file).unwrap().verify(), Ok(()));
        for at in (HEADER..file.len() - 4).step_by(step) {
            for code in
                [0, file[at] + 1, file[at] + 2, 255].into_iter().filter(|&code| code != file[at])
            {
                let mut wrong = file.to_vec();
                wrong[at] = code;
                let flaw = Table::from_bytes(&reseal(wrong)).unwrap().verify().unwrap_err();
                assert!(flaw.to_string().starts_with("wrong entry at "));
            }
        }
    }
}

#[test]
fn verify_catches_a_legal_best_move_that_is_not_best() {
    // A win in 5 plies that needs its neutral move: without it, the same L only draws.
    let images = naive::images(WIN);
    let slot =
        Table::classic().distinct_boards().position(|board| images.contains(&board.to_string()));
    let table = Table::from_bytes(&reseal(changed(HEADER + 3 * slot.unwrap() + 2, 0))).unwrap();
    assert!(table.verify().unwrap_err().to_string().ends_with("does not achieve that"));
}

/// No rule set that we know has so long a game, so these files are made by hand.
#[test]
fn the_longest_distances_survive_both_versions() {
    let rules = Rules::new(4, 3, 4).unwrap();
    let stuck = bytes_of(&Table::solve(rules).unwrap());
    for (plies, size) in [(254_u16, 1), (255, 2), (65_534, 2)] {
        let mut wide = stuck[..HEADER].to_vec();
        (wide[15], wide[16]) = (2, 2 * wide[16]);
        wide.extend((plies + 1).to_le_bytes().repeat(32).iter().chain(&[0; 4]));
        let converted =
            Table::from_bytes(&lgt(&Table::from_bytes(&reseal(wide)).unwrap())).unwrap();
        let again = bytes_of(&converted);
        assert_eq!(again.len(), HEADER + 32 * size + 4);
        for table in [converted, Table::from_bytes(&again).unwrap()] {
            assert!(table.boards().all(|board| table.probe(board).unwrap().plies() == Some(plies)));
        }
    }
}
