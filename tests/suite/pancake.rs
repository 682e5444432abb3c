//! The pancake solver and its reader.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use lgame::pancake::{Answer, Cases};
use proptest::prelude::*;

use crate::support::*;

fn solve(row: &str, k: usize) -> Answer {
    Cases::new(format!("{row} {k}").as_bytes()).next_answer().unwrap().unwrap().clone()
}

fn greedy(row: &str, k: usize) -> Option<Vec<usize>> {
    let mut blank: Vec<bool> = row.chars().map(|side| side == '-').collect();
    let mut flips = Vec::new();
    for start in 0..blank.len() {
        if blank[start] {
            blank.get_mut(start..start + k)?.iter_mut().for_each(|side| *side = !*side);
            flips.push(start);
        }
    }
    Some(flips)
}

/// Each answer as printed, then the error if there is one.
fn answers(source: impl BufRead) -> Vec<String> {
    let (mut cases, mut all) = (Cases::new(source), Vec::new());
    while let Some(answer) = cases.next_answer().transpose() {
        all.push(answer.map_or_else(|error| error.to_string(), ToString::to_string));
    }
    all
}

#[test]
fn agrees_with_breadth_first_search() {
    for length in 1..=10_usize {
        for k in 1..=length + 2 {
            let mut distance = vec![None; 1 << length];
            distance[0] = Some(0);
            let mut queue = VecDeque::from([0_usize]);
            while let Some(row) = queue.pop_front() {
                for next in
                    (0..(length + 1).saturating_sub(k)).map(|start| row ^ ((1 << k) - 1) << start)
                {
                    if distance[next].is_none() {
                        distance[next] = distance[row].map(|flips| flips + 1);
                        queue.push_back(next);
                    }
                }
            }
            for (row, expected) in distance.into_iter().enumerate() {
                let text: String = (0..length).map(|at| ['+', '-'][row >> at & 1]).collect();
                assert_eq!(solve(&text, k).flips(), expected, "{text} {k}");
            }
        }
    }
}

#[test]
fn agrees_with_a_plain_greedy_around_word_boundaries() {
    let mut random = fastrand::Rng::with_seed(2017);
    let around =
        |edges: &[usize]| edges.iter().flat_map(|edge| edge - 1..=edge + 1).collect::<Vec<_>>();
    for length in around(&[64, 128, 192, 1000, 4096, 7000]) {
        for k in around(&[2, 6, 21, 32, 64, 128, 192, 2048, 3000, length]) {
            // Random rows are nearly all impossible, so make a solvable one and then spoil it.
            let mut row = vec![b'+'; length];
            let flip = |side: &mut u8| *side ^= b'+' ^ b'-';
            for start in (0..(length + 1).saturating_sub(k)).filter(|_| random.bool()) {
                row[start..start + k].iter_mut().for_each(flip);
            }
            for spoiled in [None, Some(length - 1), Some(random.usize(..length))] {
                spoiled.inspect(|&at| flip(&mut row[at]));
                let text = str::from_utf8(&row).unwrap();
                let (answer, expected) = (solve(text, k), greedy(text, k));
                assert_eq!(answer.flips(), expected.as_ref().map(Vec::len), "{length} {k}");
                assert!(answer.positions().eq(expected.unwrap_or_default()), "{length} {k}");
            }
        }
    }
}

#[test]
fn no_stray_byte_hides_in_a_long_row() {
    for byte in (0..=255).filter(|byte| !b"+-".contains(byte)) {
        // Text is checked in steps of 64 characters, and then one at a time.
        for at in [256 + usize::from(byte), 1480] {
            let mut row = b"+-".repeat(750);
            row[at] = byte;
            let all = answers(&[&row[..], b" 1"].concat()[..]);
            assert!(all.len() == 1 && all[0].contains("; expected "), "{byte}: {all:?}");
        }
    }
}

#[test]
fn input_is_read_as_people_have_it() {
    let clean = "3\n---+-++- 3\n+++++ 4\n-+-+- 4\n";
    let own = [
        clean.replace('\n', " "),
        clean.replace('-', "−"),
        clean[2..].to_owned(),
        clean.replace(' ', "\n"),
    ];
    for form in saved_forms(clean).into_iter().chain(own.map(String::into_bytes)) {
        assert_eq!(lgame(&["pancake"], form).ok(), "Case #1: 3\nCase #2: 0\nCase #3: IMPOSSIBLE\n");
    }
    let endless_k = "9".repeat(30);
    assert_eq!(answers(format!("++ {endless_k} -- {endless_k}").as_bytes()), ["0", "IMPOSSIBLE"]);
    assert!(answers(&b"0\n"[..]).is_empty());
}

#[test]
fn bad_input_gets_its_place_and_cause_after_the_good_cases() {
    for (text, answered, message) in [
        ("", 0, "the input is empty"),
        ("Input\n1\n+ 1", 0, "line 1, column 1: found 'I' in place of a row of + and -"),
        ("2\r\n-- 2\r\n+x+ 2", 1, "line 3, column 2: found 'x' in place of +, - or a blank"),
        ("3\r\n+ 1\r\n- 1\r\n-- 2\r\n+ 1\n?", 4, "line 6, column 1: found '?'"),
        ("1\n+++ 0", 0, "line 2, column 5: K is 0"),
        ("1\n+++ -3", 0, "line 2, column 5: found '-' in place of the number K"),
        ("1\n+++ two", 0, "line 2, column 5: found 't' in place of the number K"),
        ("1\n+++ 2.5", 0, "line 2, column 6: found '.' in place of a digit or a blank"),
        ("1\n+++2", 0, "line 2, column 4: found '2' in place of +, - or a blank"),
        ("2\n+++\n--- 3", 0, "line 3, column 1: found '-' in place of the number K"),
        ("1\n+++", 0, "line 2, column 4: the input ends before the number K"),
        ("1\n2 +++", 0, "line 2, column 1: found '2' in place of a row"),
        ("1\n—+-++- 3", 0, "line 2, column 1: found the long dash '—' (U+2014), which may stand"),
        ("1\n+−–+ 3", 0, "line 2, column 3: found the long dash '–' (U+2013), which may stand"),
        ("3\n+ 1\n- 1", 2, "line 1, column 1: T must be the number of cases, which is 2"),
        ("1\n+ 1\n- 1", 2, "line 1, column 1: T must be the number of cases, which is 2"),
    ] {
        let all = answers(text.as_bytes());
        assert_eq!(all.len(), answered + 1, "{all:?}");
        assert!(all[answered].starts_with(message), "{all:?}");
    }
    assert!(answers(&b"+\x80+ 1"[..])[0].contains("bytes that are not UTF-8"));
    assert!(answers(BufReader::new(io::repeat(b'1')))[0].contains("over 1000 digits"));
}

#[test]
fn a_row_may_have_a_billion_pancakes_and_no_more() {
    let row = |length| BufReader::new(io::repeat(b'-').take(length).chain(&b" 1000"[..]));
    assert_eq!(answers(row(1_000_000_000)), ["1000000"]);
    let refusal = ["line 1, column 1: the row is past the limit of 1000000000 pancakes"];
    assert_eq!(answers(row(1_000_000_001)), refusal);
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Full-width text goes one character at a time, and clean text 64 at a time.
    #[test]
    fn the_fast_path_agrees_with_the_tolerant_one(
        cases in prop::collection::vec(("[-+]{1,300}", 1..4_usize), 1..6),
        step in prop_oneof![1..200_usize, Just(1 << 16)],
    ) {
        let flips = |(row, k): &(String, usize)| greedy(row, *k).map(|flips| flips.len().to_string());
        let expected: Vec<String> = cases.iter().map(|case| flips(case).unwrap_or("IMPOSSIBLE".into())).collect();
        let clean: String = cases.iter().map(|(row, k)| format!("{row} {k}\n")).collect();
        for text in [clean.replace('+', "＋").replace('-', "−"), clean.replace('\n', "\r\n"), clean.replace("-----", "--−--"), clean] {
            prop_assert_eq!(&answers(BufReader::with_capacity(step, text.as_bytes())), &expected);
        }
    }

    #[test]
    fn any_text_reads_the_same_in_pieces(text in "([-+ \r\n0-3−]|[-+]{60,70}|\\PC){0,30}", step in 1..70_usize) {
        prop_assert_eq!(answers(BufReader::with_capacity(step, text.as_bytes())), answers(text.as_bytes()));
    }
}
