//! The `save` command, and the comments in which a saved game keeps its level and an early end.

use std::io;
use std::path::{Path, PathBuf};

use lgame::analysis::{Comments, Level, Record, RecordError};

use super::console::unbroken;
use super::dialogue::Dialogue;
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

impl Dialogue<'_> {
    fn record(&self) -> Result<Record, RecordError> {
        let (mut comments, plies) = (self.comments.clone(), self.game.moves().len());
        if self.level != Level::Perfect {
            comments.below(0, &level_comment(self.level));
        }
        if let Some(end) = self.early_end {
            comments.add_result(plies, &end.result(plies));
        }
        comments.record(&self.game, self.printer.notation).parse()
    }

    /// Saves under the name that was typed. If that fails, the game goes on.
    pub(super) fn save(&mut self, name: &str) -> Result<(), Failure> {
        if self.comments.has_unreadable_text() {
            self.console
                .say("Some comments are not UTF-8 text, and will lose letters when saved.")?;
        }
        let Some(path) = path(name).or(self.file.clone()) else {
            return Ok(self.console.say("Type save and a file's name, such as: save game.txt")?);
        };
        let shown = unbroken(Escaped(path.display()));
        let is_taken = path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0);
        if is_taken && self.file.as_ref() != Some(&path) {
            self.console.say(format_args!("{shown} exists."))?;
            if self.console.confirm("Replace it? (yes/no) ")? != Some(true) {
                return Ok(self.console.say("Not saved.")?);
            }
        }
        let record = self.record().map_err(io::Error::other);
        if let Err(error) = record.and_then(|record| record.save(&path)) {
            return Ok(self.console.say(format_args!("Not saved: {shown}: {error}."))?);
        }
        self.console.say(format_args!("Saved to {shown}."))?;
        self.console
            .say("`lgame play --resume FILE` resumes it, and `lgame review FILE` rates it.")?;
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
