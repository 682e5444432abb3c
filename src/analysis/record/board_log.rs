//! Reads a game that a program logged as its boards, on one line or on several each.
//!
//! In such a log each player keeps one symbol all game, and `#` moves first.

use super::{Line, RecordError};
use crate::analysis::{Game, as_seen};
use crate::notation::{ErrorKind, Notation, Symbols, has_ells, meaning};
use crate::{Board, Move, ParseError};

pub(super) struct BoardLog<'a> {
    pub(super) symbols: &'a Symbols,
    pub(super) opening: Board,
}

impl BoardLog<'_> {
    /// How many lines each board takes with its frame and labels, if the lines are boards at all.
    pub(super) fn lines_per_board(&self, lines: &[Line]) -> Option<usize> {
        let (first, rules) = (lines.first()?, self.opening.rules());
        if Move::parse(&first.unnumbered(), rules).is_ok() {
            return None;
        }
        let error = |lines| self.read(lines).err().and_then(|error| error.parse_error().copied());
        let is_board = |lines| error(lines).as_ref().is_none_or(ParseError::needs_symbol);
        let height = usize::from(rules.height());
        let mut heights = height..=3 * height + 4;
        // Four rows may be a board without the labels below them. The second board shows that.
        let both_fit = |&size: &usize| lines.chunks(size).take(2).all(is_board);
        if let Some(size) = [1].into_iter().chain(heights.clone()).find(both_fit) {
            return Some(size);
        }

        // One of the two boards is wrong. The rest only chooses the line that its error names.
        let is_meant_as_board = |error: ParseError| {
            error.needs_symbol()
                || error.kind() == ErrorKind::Symbols
                || error.fitting_rules().is_some()
        };
        let is_row = first.text.replace(' ', "").chars().count() < 2 * usize::from(rules.width());
        if !is_row && (has_ells(&first.text) || error(&lines[..1]).is_none_or(is_meant_as_board)) {
            return Some(1);
        }
        let is_plain = first.text.chars().all(|c| "#*x. ".contains(meaning(c)));
        let one_fits = heights.find(|&size| lines.chunks(size).take(2).any(is_board));
        one_fits.or(is_plain.then_some(height))
    }

    /// Reads a board whose text starts on this line.
    pub(super) fn parse(&self, text: &str, line: u64) -> Result<Board, RecordError> {
        if text.trim().eq_ignore_ascii_case("opening") {
            return Ok(self.opening);
        }
        let board = self.symbols.parse(text, self.opening.rules());
        board.map_err(|error| RecordError::unreadable(line, error))
    }

    /// Reads the board on these lines. Digits at its start can be squares, or its number.
    pub(super) fn read(&self, lines: &[Line]) -> Result<Board, RecordError> {
        let (first, mut text) = (&lines[0], lines[0].text.clone());
        for (above, line) in lines.iter().zip(&lines[1..]) {
            text += &"\n".repeat((line.number - above.number) as usize);
            text += &line.text;
        }
        self.parse(&text, first.number).or_else(|error| {
            let unnumbered = without_number(&text);
            let may_be_squares = lines.len() > 1 || first.unnumbered() == text;
            match self.parse(&unnumbered, first.number) {
                Err(_) if may_be_squares || unnumbered.trim().is_empty() => Err(error),
                board => board,
            }
        })
    }

    /// Plays the move that leaves the board on these lines.
    pub(super) fn play(&self, game: &mut Game<'_>, lines: &[Line]) -> Result<(), RecordError> {
        let (plies, before) = (game.moves().len(), game.board());
        let after = as_seen(plies, self.read(lines)?);
        let mv = match (after.mover != before.mover, after.other != before.other) {
            _ if after.mover == before.other => {
                Err("the players' symbols have changed places; each must keep its own".to_owned())
            }
            (false, true) if plies == 0 => {
                Err("the other L has moved; name the one that moves first with --mover".to_owned())
            }
            (false, true) => Err("the other L has moved again".to_owned()),
            (true, true) => Err("both Ls have moved; each board follows one ply".to_owned()),
            _ => before.move_to(after, Notation::Squares),
        };
        let mv = mv.map_err(|why| {
            let player = ["first", "second"][plies % 2];
            let why = format!("no legal move of the {player} player reaches this board: {why}");
            RecordError::on(lines[0].number, why)
        })?;
        game.play(mv).expect("move_to gives a legal move");
        Ok(())
    }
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
