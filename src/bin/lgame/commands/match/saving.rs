//! Writes the games of `lgame match --save` into a folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use lgame::analysis::Level;

use super::games::{Played, Schedule, Seats};

/// How much of a player's command goes into the name of a folder.
const MAX_NAME_CHARS: usize = 24;

/// Makes the folder. One that holds saved games is refused, or two runs would be mixed.
pub fn prepare(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().display().to_string();
        if is_saved_by_match(&name) {
            return Err(io::Error::other(format!(
                "the folder already holds games, such as {name}; give --save a new one"
            )));
        }
    }
    Ok(())
}

fn is_saved_by_match(name: &str) -> bool {
    let Some((first, rest)) = name.split_once('-') else { return false };
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    if first == "game" || first.parse::<Level>().is_ok() {
        rest.strip_suffix(".txt").is_some_and(is_number)
    } else {
        is_number(first) && name.contains("-vs-")
    }
}

/// Writes a game as `easy-007.txt`, or in a tournament as `1-easy-vs-2-hard/game-007.txt`.
pub fn save(
    folder: &Path,
    schedule: &Schedule<'_>,
    seats: Seats,
    played: &Played<'_>,
) -> io::Result<()> {
    let opponent = &schedule.players[seats[1]];
    let (folder, name) = if schedule.is_tournament {
        let pair = seats.map(|player| short_name(schedule, player));
        (folder.join(pair.join("-vs-")), "game")
    } else {
        (folder.to_owned(), if opponent.is_built_in() { &opponent.name } else { "game" })
    };
    let digits = schedule.games.to_string().len();
    let path = folder.join(format!("{name}-{:0digits$}.txt", played.number));
    fs::create_dir_all(folder)
        .and_then(|()| File::create_new(&path)?.write_all(schedule.record(played).as_bytes()))
        .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))
}

/// A player's place on the command line, and the last words of its command.
fn short_name(schedule: &Schedule<'_>, player: usize) -> String {
    let name: Vec<char> = schedule.players[player].name.chars().collect();
    let end = &name[name.len().saturating_sub(MAX_NAME_CHARS)..];
    let words = end.split(|letter| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold((player + 1).to_string(), |name, word| name + "-" + &String::from_iter(word))
}
