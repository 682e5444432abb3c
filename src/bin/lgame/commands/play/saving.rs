//! The `save` command, and what a saved game carries beside its moves.
//!
//! The level and an early end are written as comments, so that older releases still open the file.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use lgame::analysis::{Comments, Game, player_after};
use lgame::notation::{Escaped, Notation};

use super::console::{Console, unbroken};
use crate::failure::Failure;
use crate::level::LevelName;
use crate::saved_game::save_record;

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
    /// The `--table` file, which the commands that open the saved game need too.
    table: Option<PathBuf>,
    level: LevelName,
    /// The person's own comments, from the file that was resumed.
    pub comments: Comments,
}

impl Saver {
    pub fn new(
        resumed: Option<&OsStr>,
        table: Option<&OsStr>,
        level: LevelName,
        comments: Comments,
    ) -> Saver {
        // Comments in an unknown encoding cannot be written back, so ask before replacing them.
        let file = resumed.filter(|_| !comments.has_unreadable_text()).map(PathBuf::from);
        Saver { file, table: table.map(PathBuf::from), level, comments }
    }

    /// A new game has none of the old one's comments, and must not replace it unasked.
    pub fn begin_new_game(&mut self) {
        (self.file, self.comments) = (None, Comments::default());
    }

    /// The text to save.
    pub fn record(&self, game: &Game<'_>, notation: Notation, end: Option<EarlyEnd>) -> String {
        let (mut comments, plies) = (self.comments.clone(), game.moves().len());
        if self.level != LevelName::Perfect {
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
        if let Err(error) = save_record(&path, record) {
            return Ok(console.say(format_args!("Not saved: {shown}: {error}."))?);
        }
        console.say(format_args!("Saved to {shown}. To go on with it, or to rate its moves:"))?;
        let table = self.table.as_deref().map(|table| format!(" --table {}", shell_word(table)));
        let (table, file) = (table.unwrap_or_default(), shell_word(&path));
        // Not wrapped, so that each can be pasted.
        writeln!(console.out, "  lgame play{table} --resume {file}\n  lgame review{table} {file}")?;
        self.file = Some(path);
        Ok(())
    }
}

/// Takes the level out of a saved game's comments.
pub fn take_level(comments: &mut Comments) -> Option<LevelName> {
    let mut levels = LevelName::value_variants().iter().copied();
    levels.find(|&level| comments.remove(0, &level_comment(level)))
}

/// Takes an early end out of the comments of a game with this many plies.
pub fn take_early_end(comments: &mut Comments, plies: usize) -> Option<EarlyEnd> {
    let mut ends = [EarlyEnd::Resigned, EarlyEnd::DrawAgreed].into_iter();
    ends.find(|end| comments.remove_result(plies, &end.result(plies)))
}

fn level_comment(level: LevelName) -> String {
    format!("level: {}", level.name())
}

/// A file's name as one word of a shell command.
fn shell_word(path: &Path) -> String {
    let name = Escaped(path.display()).to_string();
    let name = if name.starts_with('-') { format!("./{name}") } else { name };
    shlex::try_quote(&name).expect("an escaped name has no NUL").into_owned()
}

/// Reads a name as a shell would: quotes around it, and `~/`.
fn path(typed: &str) -> Option<PathBuf> {
    let unquoted =
        ['"', '\''].into_iter().find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let name = Some(unquoted.unwrap_or(typed)).filter(|name| !name.is_empty())?;
    let in_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    Some(in_home.unwrap_or_else(|| Path::new(name).to_owned()))
}
