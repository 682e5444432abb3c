//! The `save` command, and the comments in which a saved game keeps its level and an early end.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use lgame::analysis::{Comments, Game, Level, Record};
use lgame::notation::Notation;

use super::console::{Console, unbroken};
use crate::escaped::Escaped;
use crate::failure::Failure;
use crate::sides::player_after;

/// How a game ended while there were still moves to make.
#[derive(Clone, Copy, PartialEq)]
pub enum EarlyEnd {
    Resigned,
    DrawAgreed,
}

impl EarlyEnd {
    /// The result in the record of a game with this many plies.
    fn result(self, plies: usize) -> String {
        match self {
            EarlyEnd::Resigned => format!("{} resigned", player_after(plies)),
            EarlyEnd::DrawAgreed => "drawn by repetition".to_owned(),
        }
    }
}

pub struct Saver {
    /// The file that this game came from or last went to. It is replaced without asking.
    file: Option<PathBuf>,
    level: Level,
    /// The person's own comments, from the file that was resumed.
    pub comments: Comments,
}

impl Saver {
    pub fn new(resumed: Option<&OsStr>, level: Level, comments: Comments) -> Saver {
        // Comments in an unknown encoding cannot be written back, so ask before replacing them.
        let file = resumed.filter(|_| !comments.has_unreadable_text()).map(PathBuf::from);
        Saver { file, level, comments }
    }

    /// A new game has none of the old one's comments, and must not replace it unasked.
    pub fn begin_new_game(&mut self) {
        (self.file, self.comments) = (None, Comments::default());
    }

    /// The text to save.
    pub fn record(&self, game: &Game<'_>, notation: Notation, end: Option<EarlyEnd>) -> String {
        let (mut comments, plies) = (self.comments.clone(), game.moves().len());
        if self.level != Level::Perfect {
            comments.below(0, &level_comment(self.level));
        }
        if let Some(end) = end {
            comments.add_result(plies, &end.result(plies));
        }
        comments.record(game, notation)
    }

    /// Saves under the name that was typed. If that fails, the game goes on.
    pub fn save(
        &mut self,
        console: &mut Console<'_>,
        record: &str,
        name: &str,
    ) -> Result<(), Failure> {
        if self.comments.has_unreadable_text() {
            console.say("Some comments are not UTF-8 text, and will lose letters when saved.")?;
        }
        let Some(path) = path(name).or(self.file.clone()) else {
            return Ok(console.say("Type save and a file's name, such as: save game.txt")?);
        };
        let shown = unbroken(Escaped(path.display()));
        let is_taken = path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0);
        if is_taken && self.file.as_ref() != Some(&path) {
            console.say(format_args!("{shown} exists."))?;
            if console.confirm("Replace it? (yes/no) ")? != Some(true) {
                return Ok(console.say("Not saved.")?);
            }
        }
        let record = record.parse::<Record>().map_err(io::Error::other);
        if let Err(error) = record.and_then(|record| record.save(&path)) {
            return Ok(console.say(format_args!("Not saved: {shown}: {error}."))?);
        }
        console.say(format_args!("Saved to {shown}."))?;
        console.say("`lgame play --resume FILE` resumes it, and `lgame review FILE` rates it.")?;
        self.file = Some(path);
        Ok(())
    }
}

/// Takes the level out of a saved game's comments.
pub fn take_level(comments: &mut Comments) -> Option<Level> {
    Level::ALL.iter().copied().find(|&level| comments.remove(0, &level_comment(level)))
}

/// Takes an early end out of the comments of a game with this many plies.
pub fn take_early_end(comments: &mut Comments, plies: usize) -> Option<EarlyEnd> {
    let mut ends = [EarlyEnd::Resigned, EarlyEnd::DrawAgreed].into_iter();
    ends.find(|end| comments.remove_result(plies, &end.result(plies)))
}

fn level_comment(level: Level) -> String {
    format!("level: {level}")
}

/// Reads a name as a shell would: quotes around it, and `~/`.
fn path(typed: &str) -> Option<PathBuf> {
    let unquoted =
        ['"', '\''].into_iter().find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let name = Some(unquoted.unwrap_or(typed)).filter(|name| !name.is_empty())?;
    let in_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    Some(in_home.unwrap_or_else(|| Path::new(name).to_owned()))
}
