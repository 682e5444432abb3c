//! Boards from streams, however the bytes arrive.

use std::io::{self, BufRead, BufReader, Read};

use lgame::Rules;
use lgame::input::{Lines, read_board, read_typed_board};
use proptest::prelude::*;

use crate::support::*;

const RULES: Rules = Rules::CLASSIC;

/// Each line's number, with its board or its error.
fn read_lines(source: impl BufRead) -> Vec<(u64, String)> {
    let (mut lines, mut all) = (Lines::new(source), Vec::new());
    while let Some(line) = lines.next_line().unwrap() {
        all.push((
            line.number(),
            line.board(RULES).map_or_else(|e| e.to_string(), |b| b.to_string()),
        ));
    }
    all
}

/// Fails the test if it is read.
struct WouldWait;

impl Read for WouldWait {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waits for input that it does not need")
    }
}

#[test]
fn saved_forms_are_read_in_pieces_of_any_size() {
    for step in [1, 2, 3, 1000] {
        for form in saved_forms(".***\n#*.x\n###.\nx...\n") {
            assert_eq!(read_board(trickle(&form, step), RULES).unwrap(), position(WIN).into());
        }
        for form in saved_forms(&format!("{WIN}\n{}\n", DRAW.replace('/', " "))) {
            let boards: Vec<String> =
                read_lines(trickle(&form, step)).into_iter().map(|l| l.1).collect();
            assert_eq!(boards, [WIN, DRAW], "{form:?}");
        }
    }
}

#[test]
fn broken_encodings_are_named() {
    let whole = utf16(WIN, u16::to_le_bytes);
    let latin1 = b".***/#*.\xd7/###./x...".to_vec();
    for bytes in
        [latin1, whole[..whole.len() - 1].to_vec(), [&whole[..], &[0, 0xd8]].concat(), vec![0xef]]
    {
        let error = read_board(trickle(&bytes, 1), RULES).unwrap_err().to_string();
        assert!(error.contains("bytes that are not UTF-8"), "{error}");
    }
    let error = read_board(trickle(&utf16("😀", u16::to_be_bytes), 1), RULES).unwrap_err();
    assert!(error.to_string().contains("U+1F600"));
}

#[test]
fn nothing_waits_for_more_than_it_needs() {
    let typed = trickle(b"\n.***\n#*.x\n###.\nx...\n", 1).chain(BufReader::new(WouldWait));
    assert_eq!(read_typed_board(typed, RULES).unwrap(), position(WIN).into());
    assert!(
        read_typed_board(trickle(b".***\n#*\n", 1).chain(BufReader::new(WouldWait)), RULES)
            .is_err()
    );
    for bytes in
        [b"?\r".to_vec(), b"?\n".to_vec(), utf16("?\n", u16::to_le_bytes), vec![b'?'; 4097]]
    {
        let mut lines = Lines::new(trickle(&bytes, 1).chain(BufReader::new(WouldWait)));
        assert_eq!(lines.next_line().unwrap().unwrap().number(), 1);
    }
}

#[test]
fn limits_are_exact() {
    let padded = |length: usize| format!("{WIN}{}", " ".repeat(length - WIN.len()));
    assert!(read_board(padded(65_536).as_bytes(), RULES).is_ok());
    for error in [
        read_board(padded(65_537).as_bytes(), RULES),
        read_board(BufReader::new(io::repeat(b' ')), RULES),
    ] {
        assert!(error.unwrap_err().to_string().starts_with("the input is longer than 64 KiB"));
    }
    let text = [4096, 4097, 200_000, 19].map(padded).join("\r\n");
    for step in [1, 4096, 4097, usize::MAX] {
        let lines = read_lines(trickle(text.as_bytes(), step));
        assert_eq!([&lines[0], &lines[3]], [&(1, WIN.to_owned()), &(4, WIN.to_owned())]);
        assert!(lines[1].1.starts_with("line 2, column 1: the line is longer than 4 KiB"));
        assert!(lines[2].1.starts_with("line 3, column 1: the line is longer than 4 KiB"));
        assert_eq!(lines.len(), 4);
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn lines_are_numbered_as_an_editor_does(text in "[a \r\n]{0,30}", step in 1..5_usize) {
        let plain = text.replace("\r\n", "\n");
        let numbered = (1..).zip(plain.split(['\n', '\r'])).filter(|(_, line)| line.contains('a'));
        let found = read_lines(trickle(text.as_bytes(), step));
        prop_assert!(found.iter().map(|line| line.0).eq(numbered.map(|line| line.0)));
    }

    #[test]
    fn any_bytes_read_the_same_in_pieces(mark in 0..4_usize, rest: Vec<u8>, step in 1..5_usize) {
        let bytes = [[&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"][mark], &rest].concat();
        prop_assert_eq!(read_lines(trickle(&bytes, step)), read_lines(&bytes[..]));
    }
}
