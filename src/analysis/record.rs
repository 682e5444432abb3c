//! Reads and writes a game as text. docs/games.md has the format.
//!
//! People keep these files, so whatever opens today must open in every later release.

mod board_log;
mod comments;
mod error;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytes;

use self::comments::Anchor;
pub use self::comments::Comments;
pub use self::error::RecordError;
use super::Game;
use super::sides::{as_seen, player_after};
use crate::notation::characters::{meaning, without_colours};
use crate::notation::{BoardReader, Notation, Symbols, first_meaning, has_ells};
use crate::table::own;
use crate::{Move, Rules, Table, Tablebase};

const MAX_BYTES: u64 = 1 << 20;
const MAX_LINE: usize = 4 << 10;
const EMPTY: &str = "the record is empty; expected one move a line, or the board after each move";

/// A game record that has been read: optional lines `rules: NAME` and `board: BOARD`, then one
/// move a line, or the board after each move. Its [`rules`](Record::rules) tell which table can
/// [`replay`](Record::replay) it.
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
    text: String,
    /// The rules, with the number of their line.
    rules: Option<(u64, Rules)>,
    board: Option<Line>,
    /// The lines of the moves or boards.
    steps: Vec<Line>,
    /// These count each of the steps as a ply.
    comments: Comments,
}

/// A line without its comment. Blanks stand for a header's word, to keep columns in messages right.
#[derive(Clone, Debug)]
struct Line {
    number: u64,
    text: String,
}

impl Record {
    /// Reads a record from a stream of text.
    ///
    /// # Errors
    ///
    /// The stream cannot be read, is empty or over 1 MiB, or has a bad or misplaced header line.
    pub fn read(source: impl Read) -> Result<Record, RecordError> {
        let mut bytes = Vec::new();
        source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(RecordError::Io)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(RecordError::new("the record is longer than 1 MiB"));
        }
        let mut text = Vec::new();
        DecodeReaderBytes::new(&bytes[..]).read_to_end(&mut text).map_err(RecordError::Io)?;
        let text = String::from_utf8_lossy(&text).replace("\r\n", "\n");

        let (steps, comments) = (Vec::new(), Comments::default());
        let mut record = Record { text: text.clone(), rules: None, board: None, steps, comments };
        let mut anchor = Anchor::Top;
        for (line, number) in text.split(['\n', '\r']).zip(1..) {
            if line.len() > MAX_LINE {
                return Err(RecordError::on(number, "the line is longer than 4 KiB"));
            }
            let line = without_colours(line);
            let mut parts = line.splitn(2, |c| meaning(c) == ';');
            let (content, comment) = (parts.next().unwrap_or_default(), parts.next());
            let has_content = first_meaning(content).is_some();
            if has_content {
                let added = record.add(number, &content.replace('`', ""));
                anchor = added.map_err(|why| RecordError::on(number, why))?;
            }
            if let Some(comment) = comment {
                record.comments.keep(anchor, has_content, comment);
            }
        }
        if anchor == Anchor::Top {
            return Err(RecordError::new(EMPTY));
        }
        Ok(record)
    }

    /// The rules that the record names, if it does.
    pub fn rules(&self) -> Option<Rules> {
        self.rules.map(|(_, rules)| rules)
    }

    /// Plays the record's moves. `symbols` reads its boards.
    ///
    /// # Errors
    ///
    /// The record names other rules than the table's, has a bad board or a bad or illegal move, or
    /// has a board that no legal move reaches.
    pub fn replay<'a>(&self, table: &'a Table, symbols: &Symbols) -> Result<Game<'a>, RecordError> {
        let rules = table.rules();
        if let Some((line, named)) = self.rules.filter(|&(_, named)| named != rules) {
            let (named, rules) = (named.name(), rules.name());
            let why = format!("the game has the rules {named}, but the table has {rules}");
            return Err(RecordError::on(line, why));
        }
        let reader = BoardReader { symbols: symbols.clone(), opening: table.start() };
        let read =
            |line: &Line| reader.parse(&line.text).map_err(|it| it.starting_at(line.number, 1));
        let named = self.board.as_ref().map(read).transpose()?;
        let mut boards = board_log::boards(&reader, &self.steps).map(Vec::into_iter);
        let start = match (named, &mut boards) {
            (Some(board), _) => board,
            (None, Some(boards)) => boards.next().ok_or_else(|| RecordError::new(EMPTY))??.1,
            (None, None) => table.start(),
        };
        let mut game = own(Game::from_board(table, start));
        match boards {
            Some(mut boards) => boards.try_for_each(|board| board_log::play(&mut game, board?))?,
            None => self.steps.iter().try_for_each(|line| line.play(&mut game))?,
        }
        Ok(game)
    }

    /// The record's comments. `game` must be what [`replay`](Record::replay) gave.
    pub fn comments(&self, game: &Game<'_>) -> Comments {
        // In a log of boards, a ply may take several lines, and the first board may be no ply.
        let plies = game.moves().len();
        let starts_with_board = self.board.is_none() && self.steps.len() > plies;
        let first_ply = if starts_with_board { 0 } else { 1 };
        let lines_per_ply = self.steps.len().div_ceil((plies + 1 - first_ply).max(1));
        self.comments.regrouped(|step| first_ply + (step - 1) / lines_per_ply)
    }

    /// Writes the record to disk, whole or not at all.
    ///
    /// # Errors
    ///
    /// Those of the file system.
    #[cfg(feature = "file")]
    pub fn save(&self, path: impl AsRef<std::path::Path>) -> std::io::Result<()> {
        crate::output_file::write(path.as_ref(), |out| out.write_all(self.text.as_bytes()))
    }

    /// Adds a line without its comment, and says which part of the record it is.
    fn add(&mut self, number: u64, text: &str) -> Result<Anchor, String> {
        let meant: String = text.chars().map(meaning).collect();
        // `Board:` alone is a caption.
        let header = meant.split_once(':').filter(|(_, value)| !value.trim().is_empty());
        let (head, value) = header.unwrap_or_default();
        match (head.trim().to_ascii_lowercase().as_str(), self.steps.first()) {
            ("rules" | "board", Some(step)) => Err(format!(
                "`rules:` and `board:` must come before the moves, but line {} is taken for a \
                 move; a comment starts with ;",
                step.number
            )),
            ("rules", _) if self.rules.is_none() => {
                let rules = value.parse::<Rules>().map_err(|error| error.to_string())?;
                self.rules = Some((number, rules));
                Ok(Anchor::Rules)
            }
            ("board", _) if self.board.is_none() => {
                self.board = Some(Line { number, text: blank_out(text, head.len() + 1) });
                Ok(Anchor::Ply(0))
            }
            (word @ ("rules" | "board"), _) => {
                Err(format!("a second `{word}:` line; a record holds one game"))
            }
            _ => {
                self.steps.push(Line { number, text: text.to_owned() });
                Ok(Anchor::Ply(self.steps.len()))
            }
        }
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        Record::read(text.as_bytes())
    }
}

/// The text that was read.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Line {
    /// The text, with blanks in place of a move's number.
    fn unnumbered(&self) -> String {
        let line: String = self.text.chars().map(meaning).collect();
        let after_digits = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        let has_digits = after_digits.len() < line.trim_start().len();
        // Course notation has two numbers of its own before its letter.
        let before_letter =
            line.split(|c: char| c.is_ascii_alphabetic()).next().unwrap_or_default();
        let numbers = before_letter.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty());
        let is_number =
            after_digits.starts_with(['.', ')', ':']) || matches!(numbers.count(), 1 | 3);
        if !has_digits || !is_number {
            return self.text.clone();
        }
        let mv = after_digits.trim_start_matches(['.', ')', ':', ',', ' ']);
        blank_out(&self.text, line.len() - mv.len())
    }

    fn play(&self, game: &mut Game<'_>) -> Result<(), RecordError> {
        check_not_over(game, self.number)?;
        let (plies, board, text) = (game.moves().len(), game.board(), self.unnumbered());
        let mv = Move::parse(&text, board.rules()).map_err(|error| {
            let is_word = |word: &str| !word.contains(char::is_numeric);
            if text.split_whitespace().next().is_some_and(is_word) && !has_ells(&text) {
                let why = "this is no move and no board; if it is a comment, put ; before it";
                return RecordError::on(self.number, why);
            }
            let error = game.best_move().map_or(error, |best| error.with_example(best.mv()));
            error.starting_at(self.number, 1).into()
        })?;
        game.play(mv).map(drop).map_err(|error| {
            let why = Notation::of(&text).illegal(error);
            let (player, board) = (player_after(plies), as_seen(plies, board));
            let why = format!("illegal move: {why}; {player} is to move on {board}");
            RecordError::on(self.number, why)
        })
    }
}

fn check_not_over(game: &Game<'_>, line: u64) -> Result<(), RecordError> {
    let player = player_after(game.moves().len());
    let why = format_args!("illegal move: the game is over, since {player} cannot move");
    if game.board().move_count() == 0 { Err(RecordError::on(line, why)) } else { Ok(()) }
}

/// A text with blanks in place of its first characters.
fn blank_out(text: &str, count: usize) -> String {
    " ".repeat(count).chars().chain(text.chars().skip(count)).collect()
}

impl Game<'_> {
    /// The game as a [`Record`]'s text.
    pub fn record(&self, notation: Notation) -> String {
        Comments::default().record(self, notation)
    }

    /// [Saves](Record::save) that record.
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
        self.record(notation).parse::<Record>().map_err(std::io::Error::other)?.save(path)
    }
}
