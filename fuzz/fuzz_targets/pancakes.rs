//! Pancake input: the same answers in pieces of any size, and on the path for full-width text.
#![no_main]

use std::io::{BufRead, BufReader};

use lgame::pancake::Cases;

/// The number of flips, and where they are.
type Flips = (Option<usize>, Vec<usize>);

fn answers(source: impl BufRead) -> Vec<Result<Flips, String>> {
    let (mut cases, mut all) = (Cases::new(source), Vec::new());
    while let Some(answer) = cases.next_answer().transpose() {
        let answer = answer.map(|answer| (answer.flips(), answer.positions().collect::<Vec<_>>()));
        if let Ok((flips, positions)) = &answer {
            assert_eq!(flips.unwrap_or(0), positions.len());
        }
        all.push(answer.map_err(|error| error.to_string()));
    }
    all
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [step, text @ ..] = data else { return };
    let whole = answers(text);
    assert_eq!(whole, answers(BufReader::with_capacity(usize::from(*step) + 1, text)));
    if let Ok(text) = str::from_utf8(text)
        && whole.iter().all(Result::is_ok)
    {
        assert_eq!(whole, answers(text.replace('+', "＋").replace('-', "−").as_bytes()));
    }
});
