//! A game as text. docs/games.md has the format, which is stored and so never narrows.

mod error;

use std::fmt::Write;
use std::io::Read;

use self::error::Cause;
pub use self::error::RecordError;
use super::Game;
use super::typed::BadMove;
use crate::input::Lines;
use crate::notation::symbols::{is_blank, meaning};
use crate::notation::{Notation, Symbols};
use crate::{Rules, Table};

const MAX_BYTES: u64 = 1 << 20;

/// A game record that has been read: optional lines `rules: NAME` and `board: BOARD`, then one
/// move a line. Its [`rules`](Record::rules) tell which table can [`replay`](Record::replay) it.
///
/// ```
/// use lgame::analysis::Record;
/// use lgame::{Table, notation::Symbols};
///
/// let text = "board: .***/#*.x/###./x...\n1. a2b2c2c3 ; forgets the neutral piece";
/// let table = Table::classic();
/// let game = Record::read(text.as_bytes())?.replay(&table, &Symbols::default())?;
/// assert_eq!(game.last_mistake().unwrap().best.mv().to_string(), "a2b2c2c3 a1-a3");
/// # Ok::<(), lgame::analysis::RecordError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    rules: Option<(u64, Rules)>,
    board: Option<(u64, String)>,
    moves: Vec<(u64, String)>,
}

impl Record {
    /// Reads a record from a stream of text.
    ///
    /// # Errors
    ///
    /// The stream cannot be read, is empty or over 1 MiB, or has a bad or misplaced header line.
    pub fn read(source: impl Read) -> Result<Record, RecordError> {
        let mut bytes = Vec::new();
        source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(Cause::Io)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Cause::TooLong.into());
        }
        let mut record = Record { rules: None, board: None, moves: Vec::new() };
        let mut lines = Lines::new(bytes.as_slice());
        while let Some(line) = lines.next_line().map_err(Cause::Io)? {
            if line.is_too_long() {
                return Err(Cause::LongLine.on(line.number()));
            }
            record.add(line.number(), &line.text()).map_err(|cause| cause.on(line.number()))?;
        }
        match record {
            Record { rules: None, board: None, moves } if moves.is_empty() => {
                Err(Cause::Empty.into())
            }
            record => Ok(record),
        }
    }

    /// The rules that the record names, if it does.
    pub fn rules(&self) -> Option<Rules> {
        self.rules.map(|(_, rules)| rules)
    }

    /// Plays the record's moves. `symbols` reads its board.
    ///
    /// # Errors
    ///
    /// The record names other rules than the table's, or has a bad board or a bad or illegal move.
    pub fn replay<'a>(&self, table: &'a Table, symbols: &Symbols) -> Result<Game<'a>, RecordError> {
        if let Some((line, named)) = self.rules.filter(|&(_, named)| named != table.rules()) {
            return Err(Cause::OtherRules { named, table: table.rules() }.on(line));
        }
        let mut game = match &self.board {
            None => Game::new(table),
            Some((line, text)) => match symbols.parse(text, table.rules()) {
                Ok(board) => Game::from_board(table, board).expect("it was read with these rules"),
                Err(error) => return Err(Cause::Text(error.on_line(*line)).on(*line)),
            },
        };
        for &(line, ref text) in &self.moves {
            let (plies, board) = (game.moves().len(), game.board());
            if board.move_count() == 0 {
                return Err(Cause::GameOver(Game::player(plies)).on(line));
            }
            game.play_typed(text).map_err(|error| match error {
                BadMove::Unreadable(error) => Cause::Text(error.on_line(line)).on(line),
                BadMove::Illegal(error, notation) => Cause::Illegal(
                    error,
                    notation,
                    Game::player(plies),
                    Game::as_seen(plies, board),
                )
                .on(line),
            })?;
        }
        Ok(game)
    }

    fn add(&mut self, line: u64, text: &str) -> Result<(), Cause> {
        // One character for each, so that a place in one is the same place in the other.
        let meant: Vec<char> = text.chars().map(meaning).take_while(|&c| c != ';').collect();
        // Blanks stand for what was skipped, to keep the columns in messages right.
        let from = |start| {
            " ".repeat(start).chars().chain(text.chars().take(meant.len()).skip(start)).collect()
        };
        let colon = meant.iter().position(|&c| c == ':').unwrap_or(0);
        let word = String::from_iter(&meant[..colon]).trim().to_ascii_lowercase();
        match word.as_str() {
            "rules" if self.rules.is_some() => return Err(Cause::Twice("rules")),
            "board" if self.board.is_some() => return Err(Cause::Twice("board")),
            "rules" | "board" if !self.moves.is_empty() => {
                return Err(Cause::AfterMove(self.moves[0].0));
            }
            "rules" => {
                let rules = String::from_iter(&meant[colon + 1..]).parse().map_err(Cause::Rules)?;
                self.rules = Some((line, rules));
            }
            "board" => self.board = Some((line, from(colon + 1))),
            _ if meant.iter().all(|&c| is_blank(c)) => {}
            _ => self.moves.push((line, from(number_length(&meant)))),
        }
        Ok(())
    }
}

/// How many characters at the start of a line are the move's number.
fn number_length(line: &[char]) -> usize {
    let skip = |start: usize, is_skipped: fn(&char) -> bool| {
        start + line[start..].iter().take_while(|c| is_skipped(c)).count()
    };
    let start = skip(0, |&c| is_blank(c));
    let end = skip(start, char::is_ascii_digit);
    // Course notation has two numbers of its own before its letter.
    let before_letter = &line[..skip(0, |c| !c.is_ascii_alphabetic())];
    let numbers =
        before_letter.split(|c| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count();
    let is_marked = line.get(end).is_some_and(|&c| ".):".contains(c));
    if end > start && (is_marked || numbers == 1 || numbers == 3) {
        skip(end, |&c| ".):, ".contains(c))
    } else {
        0
    }
}

impl Game<'_> {
    /// The game as a [`Record`]'s text.
    pub fn record(&self, notation: Notation) -> String {
        let start = self.start();
        let mut text = format!("rules: {}\nboard: {start}\n", start.rules().name());
        for (rated, ply) in self.moves().iter().zip(1..) {
            let _ = writeln!(text, "{ply}. {}", notation.mv(rated.mv()));
        }
        text
    }

    /// Writes the [`record`](Game::record) to disk, whole or not at all.
    ///
    /// # Errors
    ///
    /// Those of the file system, or the record is over 1 MiB and so could not be read back.
    #[cfg(feature = "file")]
    pub fn save(
        &self,
        path: impl AsRef<std::path::Path>,
        notation: Notation,
    ) -> std::io::Result<()> {
        let text = self.record(notation);
        if text.len() as u64 > MAX_BYTES {
            return Err(std::io::Error::other(RecordError::from(Cause::TooLong)));
        }
        crate::output_file::write(path.as_ref(), |out| out.write_all(text.as_bytes()))
    }
}
