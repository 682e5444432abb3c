//! Opens a game record with the table that it needs.

use std::ffi::OsStr;

use lgame::analysis::{Comments, Game, Record, RecordError};
use lgame::{Rules, Table};

use crate::board_argument::{self, SymbolOptions};
use crate::failure::Failure;
use crate::source::Source;
use crate::table_choice::TableChoice;

pub struct SavedGame {
    name: String,
    record: Record,
    table: Table,
}

impl SavedGame {
    pub fn open(file: Option<&OsStr>, choice: &TableChoice) -> Result<SavedGame, Failure> {
        let Source { name, reader, .. } = Source::open_for(file, "a game, one move a line")?;
        let record = Record::read(reader).map_err(|error| Failure::within(&name, error))?;
        let table = choice.open_or(record.rules().unwrap_or(Rules::CLASSIC))?;
        Ok(SavedGame { name, record, table })
    }

    /// The game after the record's moves, and the record's comments.
    pub fn replay(&self, options: &SymbolOptions) -> Result<(Game<'_>, Comments), Failure> {
        let game = self.record.replay(&self.table, &options.symbols()).map_err(|error| {
            let advice = match &error {
                RecordError::Parse(error) => board_argument::advice(error),
                RecordError::OtherMovesFirst(_) => "; name its symbol with --mover".to_owned(),
                _ => String::new(),
            };
            Failure::within(&self.name, error).with_advice(&advice)
        })?;
        let comments = self.record.comments(&game);
        Ok((game, comments))
    }
}
