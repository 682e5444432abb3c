//! What a bot's author waits for: matches.

use std::time::Duration;

use crate::measure::{Bench, LGAME, Target, command, compare, time};

pub fn matches(_: &Bench) {
    let mut games = command(LGAME, &["match", "--games", "100", "--seed", "1"]);
    games.args(["random", "easy", "medium", "hard", "perfect"]);
    let names = ["`lgame match`, the five built-in players with 100 games a pair", "a second"];
    compare(names, Target::AtMost(1.0), 5, || time(&mut games), || Duration::from_secs(1));
}
