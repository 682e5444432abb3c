//! What a bot's author waits for: matches, and arrays to train on.

use std::time::Duration;

use crate::measure::{Bench, LGAME, ROOT, Target, command, compare, output, time};

pub fn matches(_: &Bench) {
    let mut games = command(LGAME, &["match", "--games", "100", "--seed", "1"]);
    games.args(["random", "easy", "medium", "hard", "perfect"]);
    let names = ["`lgame match`, the five built-in players with 100 games a pair", "a second"];
    compare(names, Target::AtMost(1.0), 5, || time(&mut games), || Duration::from_secs(1));
}

/// Needs a `python3` with numpy.
pub fn arrays(_: &Bench) {
    let printed = output(&mut command("python3", &[&format!("{ROOT}/benches/speed/arrays.py")]));
    let seconds = |word: &str| Duration::from_secs_f64(word.parse().unwrap());
    let times: Vec<Duration> = printed.split_whitespace().map(seconds).collect();
    let names = ["`arrays()` in Python", "the same through `moves()`"];
    compare(names, Target::Faster(10.0), 1, || times[0], || times[1]);
}
