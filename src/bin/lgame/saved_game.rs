//! Opens a game record, and the table that it needs.

use std::ffi::OsStr;

use lgame::analysis::{Game, Record};
use lgame::internal::{Comments, comments_of};
use lgame::{Rules, Table};

use crate::failure::Failure;
use crate::source::{self, Source, SymbolOptions};
use crate::table_choice::TableChoice;

pub struct SavedGame {
    name: String,
    record: Record,
    table: Table,
}

impl SavedGame {
    pub fn open(file: Option<&OsStr>, choice: &TableChoice) -> Result<SavedGame, Failure> {
        let Source { name, reader, .. } = Source::open(file)?;
        let record = Record::read(reader).map_err(|error| Failure::within(&name, error))?;
        let table = choice.open_or(record.rules().unwrap_or(Rules::CLASSIC))?;
        Ok(SavedGame { name, record, table })
    }

    /// The game after the record's moves, and the record's comments.
    pub fn replay(&self, options: &SymbolOptions) -> Result<(Game<'_>, Comments), Failure> {
        let game = self.record.replay(&self.table, &options.symbols()).map_err(|error| {
            let advice = error.parse_error().map(source::advice).unwrap_or_default();
            Failure::within(&self.name, error).with_advice(&advice)
        })?;
        let comments = comments_of(&self.record, &game);
        Ok((game, comments))
    }
}
