//! Reads and writes a game as text. docs/games.md has the format.
//!
//! People keep these files, so whatever opens today must open in every later release.

mod board_log;
mod comments;
mod error;

use std::io::Read;

use self::comments::Anchor;
pub use self::comments::Comments;
use self::error::Cause;
pub use self::error::RecordError;
use super::Game;
use super::game::{as_seen, player_after};
use super::typed::{BadMove, has_ells, play_typed};
use crate::input::Lines;
use crate::input::line::{line_is_too_long, line_text};
use crate::notation::characters::{is_blank, meaning};
use crate::notation::{Notation, Symbols};
use crate::{Board, Rules, Table};

const MAX_BYTES: u64 = 1 << 20;

/// A game record that has been read: optional lines `rules: NAME` and `board: BOARD`, then one
/// move a line, or one board a line. Its [`rules`](Record::rules) tell which table can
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
    /// The two headers, each with its line's number.
    rules: Option<(u64, Rules)>,
    board: Option<(u64, String)>,
    steps: Vec<Step>,
    comments: Comments,
}

/// A line with a move or a board, without its comment.
#[derive(Clone, Debug)]
struct Step {
    line: u64,
    text: String,
    /// The same, with blanks in place of a move number.
    unnumbered: String,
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
        Record::from_bytes(&bytes)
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
            return Err(Cause::OtherRules { named, table: rules }.on(line));
        }
        let is_log =
            self.steps.first().is_some_and(|step| board_log::is_board(step, symbols, rules));
        let mut steps = self.steps.iter();
        let start = if let Some((line, text)) = &self.board {
            read_board(*line, text, symbols, rules)?
        } else if is_log && let Some(first) = steps.next() {
            board_log::read(first, symbols, rules)?
        } else {
            Game::new(table).start()
        };
        let mut game = Game::from_board(table, start).expect("it was read with these rules");
        for step in steps {
            if game.board().move_count() == 0 {
                return Err(Cause::GameOver(player_after(game.moves().len())).on(step.line));
            }
            if is_log {
                board_log::play(&mut game, step, symbols)?;
            } else {
                play_move(&mut game, step)?;
            }
        }
        Ok(game)
    }

    /// The record's comments. `game` must be what [`replay`](Record::replay) gave.
    pub fn comments(&self, game: &Game<'_>) -> Comments {
        let mut comments = self.comments.clone();
        // In a game logged as boards, the first step can be the start and no move.
        if self.steps.len() > game.moves().len() {
            comments.move_up();
        }
        comments
    }

    fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Cause::TooLong.into());
        }
        let mut record =
            Record { rules: None, board: None, steps: Vec::new(), comments: Comments::default() };
        let (mut lines, mut anchor) = (Lines::new(bytes), Anchor::Top);
        while let Some(line) = lines.next_line().map_err(Cause::Io)? {
            let number = line.number();
            if line_is_too_long(line) {
                return Err(Cause::LongLine.on(number));
            }
            let text = line_text(line);
            let mut parts = text.splitn(2, |c| meaning(c) == ';');
            let (content, comment) = (parts.next().unwrap_or_default(), parts.next());
            let added = record.add(number, content).map_err(|cause| cause.on(number))?;
            anchor = added.unwrap_or(anchor);
            if let Some(comment) = comment {
                record.comments.keep(anchor, added.is_some(), comment);
            }
        }
        // Comments alone are no game.
        if anchor == Anchor::Top { Err(Cause::Empty.into()) } else { Ok(record) }
    }

    /// Adds a line without its comment, and says which part of the record it is, unless it is blank.
    fn add(&mut self, line: u64, text: &str) -> Result<Option<Anchor>, Cause> {
        let meant: Vec<char> = text.chars().map(meaning).collect();
        // Blanks stand for what was skipped, to keep the columns in messages right.
        let from = |start| " ".repeat(start).chars().chain(text.chars().skip(start)).collect();
        let colon = meant.iter().position(|&c| c == ':').unwrap_or(0);
        let word = String::from_iter(&meant[..colon]).trim().to_ascii_lowercase();
        match word.as_str() {
            "rules" if self.rules.is_some() => Err(Cause::Twice("rules")),
            "board" if self.board.is_some() => Err(Cause::Twice("board")),
            "rules" | "board" if !self.steps.is_empty() => {
                Err(Cause::AfterMove(self.steps[0].line))
            }
            "rules" => {
                let rules = String::from_iter(&meant[colon + 1..]).parse().map_err(Cause::Rules)?;
                self.rules = Some((line, rules));
                Ok(Some(Anchor::Rules))
            }
            "board" => {
                self.board = Some((line, from(colon + 1)));
                Ok(Some(Anchor::Ply(0)))
            }
            _ if meant.iter().all(|&c| is_blank(c)) => Ok(None),
            _ => {
                let unnumbered = from(number_length(&meant));
                self.steps.push(Step { line, text: text.to_owned(), unnumbered });
                Ok(Some(Anchor::Ply(self.steps.len())))
            }
        }
    }
}

fn read_board(
    line: u64,
    text: &str,
    symbols: &Symbols,
    rules: Rules,
) -> Result<Board, RecordError> {
    symbols.parse(text, rules).map_err(|error| Cause::Text(error.on_line(line)).on(line))
}

fn play_move(game: &mut Game<'_>, step: &Step) -> Result<(), RecordError> {
    let (plies, board) = (game.moves().len(), game.board());
    let cause = match play_typed(game, &step.unnumbered) {
        Ok(_) => return Ok(()),
        Err(BadMove::Words(error)) if !has_ells(&step.text) => {
            Cause::Words(error.on_line(step.line))
        }
        Err(BadMove::Words(error) | BadMove::Unreadable(error)) => {
            Cause::Text(error.on_line(step.line))
        }
        Err(BadMove::Illegal(error, notation)) => {
            Cause::Illegal(error, notation, player_after(plies), as_seen(plies, board))
        }
    };
    Err(cause.on(step.line))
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
        Comments::default().record(self, notation)
    }
}
