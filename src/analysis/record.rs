//! Reads and writes a game as text. docs/games.md has the format.
//!
//! People keep these files, so whatever opens today must open in every later release.

mod board_log;
mod comments;
mod error;

use std::io::Read;

use encoding_rs_io::DecodeReaderBytes;

use self::board_log::BoardLog;
use self::comments::Anchor;
pub use self::comments::Comments;
pub use self::error::RecordError;
use super::Game;
use super::game::{as_seen, player_after};
use crate::notation::characters::{meaning, without_colours};
use crate::notation::{Notation, Symbols, first_meaning, has_ells};
use crate::{Move, Rules, Table, Tablebase};

const MAX_BYTES: u64 = 1 << 20;
const MAX_LINE: usize = 4 << 10;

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
        source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(RecordError::new)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(RecordError::new("the record is longer than 1 MiB"));
        }
        let mut text = Vec::new();
        DecodeReaderBytes::new(&bytes[..]).read_to_end(&mut text).map_err(RecordError::new)?;
        let text = String::from_utf8_lossy(&text).replace("\r\n", "\n");

        let mut record =
            Record { rules: None, board: None, steps: Vec::new(), comments: Comments::default() };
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
            return Err(RecordError::new(
                "the record is empty; expected one move a line, or the board after each move",
            ));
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
        let log = BoardLog { symbols, opening: table.start() };
        let lines_per_board = log.lines_per_board(&self.steps);
        let mut steps = self.steps.chunks(lines_per_board.unwrap_or(1));
        let start = match &self.board {
            Some(line) => log.parse(&line.text, line.number)?,
            None if lines_per_board.is_some() => log.read(steps.next().unwrap_or_default())?,
            None => log.opening,
        };
        let mut game = Game::from_board(table, start).expect("it was read with these rules");
        for lines in steps {
            if game.board().move_count() == 0 {
                let player = player_after(game.moves().len());
                let why = format!("illegal move: the game is over, since {player} cannot move");
                return Err(RecordError::on(lines[0].number, why));
            }
            match lines_per_board {
                Some(_) => log.play(&mut game, lines)?,
                None => lines[0].play(&mut game)?,
            }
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

    /// Adds a line without its comment, and says which part of the record it is.
    fn add(&mut self, number: u64, text: &str) -> Result<Anchor, String> {
        let meant: String = text.chars().map(meaning).collect();
        let (head, value) = meant.split_once(':').unwrap_or_default();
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
        let (plies, board, text) = (game.moves().len(), game.board(), self.unnumbered());
        let mv = Move::parse(&text, board.rules()).map_err(|error| {
            let is_word = |word: &str| !word.contains(char::is_numeric);
            if text.split_whitespace().next().is_some_and(is_word) && !has_ells(&text) {
                let why = "this is no move and no board; if it is a comment, put ; before it";
                return RecordError::on(self.number, why);
            }
            let error = game.best_move().map_or(error, |best| error.with_example(best.mv()));
            RecordError::unreadable(self.number, error)
        })?;
        game.play(mv).map(drop).map_err(|error| {
            let why = Notation::of(&text).illegal(error);
            let (player, board) = (player_after(plies), as_seen(plies, board));
            let why = format!("illegal move: {why}; {player} is to move on {board}");
            RecordError::on(self.number, why)
        })
    }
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
}
