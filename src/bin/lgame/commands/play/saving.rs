//! The `save` command.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use lgame::analysis::Game;
use lgame::notation::{Escaped, Notation};

use super::console::{Console, unbroken};
use crate::failure::Failure;

pub struct Saver {
    /// The file that this game came from or last went to. It is replaced without asking.
    file: Option<PathBuf>,
    /// A record does not hold the level, so the advice on resuming names it.
    level: String,
}

impl Saver {
    pub fn new(resumed: Option<&OsStr>, level: String) -> Saver {
        Saver { file: resumed.map(PathBuf::from), level }
    }

    /// For a new game, which must not replace the old one unasked.
    pub fn forget_file(&mut self) {
        self.file = None;
    }

    /// Saves under the name that was typed. If that fails, the game goes on.
    pub fn save(
        &mut self,
        console: &mut Console<'_>,
        game: &Game<'_>,
        notation: Notation,
        name: &str,
    ) -> Result<(), Failure> {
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
        if let Err(error) = game.save(&path, notation) {
            return Ok(console.say(format_args!("Not saved: {shown}: {error}."))?);
        }
        self.file = Some(path);
        let resume = unbroken(format_args!("`lgame play --level {} --resume FILE`", self.level));
        let review = unbroken("`lgame review FILE`");
        Ok(console.say(format_args!(
            "Saved to {shown}. {resume} goes on with it, and {review} rates its moves."
        ))?)
    }
}

/// Reads a name as a shell would: quotes around it, and `~/`.
fn path(typed: &str) -> Option<PathBuf> {
    let unquoted =
        ['"', '\''].into_iter().find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let name = Some(unquoted.unwrap_or(typed)).filter(|name| !name.is_empty())?;
    let in_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    Some(in_home.unwrap_or_else(|| Path::new(name).to_owned()))
}
