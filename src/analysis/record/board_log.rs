//! Reads a game that a program logged as its boards, on one line or on several each.
//!
//! In such a log each player keeps one symbol all game, and `#` moves first.

use super::{Line, RecordError};
use crate::analysis::Game;
use crate::analysis::sides::as_seen;
use crate::notation::characters::meaning;
use crate::notation::{BoardReader, ErrorKind, Notation, Part, Splitter, has_ells, is_caption};
use crate::{Board, Move, ParseError};

/// A board, and the number of its first line.
pub(super) type Logged = Result<(u64, Board), RecordError>;

/// The boards on these lines, unless the lines are moves.
pub(super) fn boards(reader: &BoardReader, lines: &[Line]) -> Option<Vec<Logged>> {
    let is_content = |line: &&Line| !is_caption(&line.text) || reader.board(&line.text).is_some();
    let content = || lines.iter().filter(is_content);
    let first = content().next()?;
    if Move::parse(&first.unnumbered(), reader.opening.rules()).is_ok() {
        return None;
    }
    // The word `opening` may stand above boards of either kind, and a first row may be mistyped.
    let is_row = |line: &Line| {
        (reader.is_row(&line.text) || reader.is_margin(&line.text))
            && on_one_line(reader, line).is_err()
    };
    if content().take(2).any(is_row) {
        let mut splitter = Splitter::new(reader);
        let mut found: Vec<_> =
            lines.iter().filter_map(|line| splitter.push(line.number, &line.text)).collect();
        found.extend(splitter.finish());
        let logged = |part| match part {
            Part::Board(line, board) => Some(Ok((line, board))),
            Part::Bad(error) => Some(Err(error.into())),
            Part::Skipped(..) => None,
        };
        return Some(found.into_iter().filter_map(logged).collect());
    }
    let needs_option = |error: &ParseError| {
        error.needs_symbol()
            || error.kind() == ErrorKind::Symbols
            || error.fitting_rules().is_some()
    };
    let boards = content().map(|line| Ok((line.number, on_one_line(reader, line)?)));
    let is_log =
        has_ells(&first.text) || on_one_line(reader, first).err().as_ref().is_none_or(needs_option);
    is_log.then(|| boards.collect())
}

/// Reads the board on a line. Digits at its start can be squares, or its number.
fn on_one_line(reader: &BoardReader, line: &Line) -> Result<Board, ParseError> {
    let read = |text: &str| reader.parse(text).map_err(|error| error.starting_at(line.number, 1));
    read(&line.text).or_else(|error| {
        let unnumbered = without_number(&line.text);
        match read(&unnumbered) {
            Err(_) if line.unnumbered() == line.text || unnumbered.trim().is_empty() => Err(error),
            board => board,
        }
    })
}

/// Plays the move that leaves a logged board.
pub(super) fn play(game: &mut Game<'_>, (line, logged): (u64, Board)) -> Result<(), RecordError> {
    super::check_not_over(game, line)?;
    let (plies, before) = (game.moves().len(), game.board());
    let after = as_seen(plies, logged);
    let mv = match (after.mover != before.mover, after.other != before.other) {
        _ if after.mover == before.other => {
            Err("the players' symbols have changed places; each must keep its own".to_owned())
        }
        (false, true) if plies == 0 => return Err(RecordError::OtherMovesFirst(line)),
        (false, true) => Err("the other L has moved again".to_owned()),
        (true, true) => Err("both Ls have moved; each board follows one ply".to_owned()),
        _ => before.move_to(after, Notation::Squares),
    };
    let mv = mv.map_err(|why| {
        let player = ["first", "second"][plies % 2];
        let why = format!("no legal move of the {player} player reaches this board: {why}");
        RecordError::on(line, why)
    })?;
    game.play(mv).expect("move_to gives a legal move");
    Ok(())
}

/// A line with blanks in place of its first digits and the mark after them. Unlike a move's
/// number, it takes one mark at most, since a second `.` is a free square.
fn without_number(text: &str) -> String {
    let rest = text.trim_start().trim_start_matches(|c| meaning(c).is_ascii_digit());
    let has_number = rest.len() < text.trim_start().len();
    let unmarked = rest.strip_prefix(|c| has_number && ".):,".contains(meaning(c)));
    super::blank_out(text, text.chars().count() - unmarked.unwrap_or(rest).chars().count())
}

impl Board {
    /// The legal move that turns this board into `after`, where `#` still marks the player who has
    /// moved.
    ///
    /// # Errors
    ///
    /// Says why there is none, with squares named in this notation.
    pub fn move_to(self, after: Board, notation: Notation) -> Result<Move, String> {
        if after.rules != self.rules {
            return Err(format!("one board is for {}, and one for {}", self.rules, after.rules));
        }
        if after.mover == self.other {
            return Err("'#' must still mark the player who has just moved".to_owned());
        }
        if after.other != self.other {
            return Err("the opponent's L ('*') has moved".to_owned());
        }
        let most = self.rules().neutrals_per_turn();
        let mv = Move::between(after.mover, self.neutrals, after.neutrals);
        match mv.filter(|mv| mv.neutrals().count() <= most as usize) {
            Some(mv) => self.play(mv).map(|_| mv).map_err(|why| notation.illegal(why).to_string()),
            None if most == 1 => Err("more than one neutral piece has moved".to_owned()),
            None => Err("more than two neutral pieces have moved".to_owned()),
        }
    }
}
