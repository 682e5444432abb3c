//! Reads boards as other programs print them: in any symbols, with brackets, frames and labels.
//!
//! ```text
//!     a   b   c   d
//! 4 | N | R | R |   |     1. `cells` splits the text at its separators.
//! 3 |   | B | R |   |     2. `rows` leaves out labels and frames, and keeps the 16 squares.
//! 2 |   | B | R |   |     3. `roles` finds that R and B form Ls, and that N is on two squares.
//! 1 |   | B | B | N |        With the mover R, this is x##./.*#./.*#./.**x.
//! ```
//!
//! A text does not say how it is to be split, so each way is tried. If none gives a board,
//! `diagnosis` chooses the error that is most likely to help.

mod cells;
mod diagnosis;
mod roles;
mod rows;
mod spaced;

use std::borrow::Cow;

use self::cells::Split;
use self::rows::CellRows;
pub(super) use self::rows::is_drawn;
use super::characters::{is_padding, meaning};
use super::error::{ErrorKind, ParseError};
use super::expected::Expected;
use crate::game::board::Board;
use crate::game::rules::Rules;

const WAYS: [Split; 4] = [Split::Words, Split::Characters, Split::Blanks, Split::Tabs];

/// Reads boards in any symbols, with brackets, quotes, commas, bars, frames or labels.
///
/// It recognises the Ls by their shape, and tells neutral pieces from free squares by counting
/// them. Nothing shows whose turn it is, so set [`mover`](Symbols::mover). Without that, it reads
/// only boards of `#`, `*`, `x` and `.`.
///
/// ```
/// use lgame::{Rules, notation::Symbols};
///
/// let text = "[[4,0,0,0],[1,2,2,2],[1,1,1,2],[0,0,0,4]]";
/// let mut symbols = Symbols::default();
/// assert!(symbols.parse(text, Rules::CLASSIC).is_err());
/// symbols.mover = Some("1".to_owned());
/// assert_eq!(symbols.parse(text, Rules::CLASSIC)?.to_string(), "x.../#***/###*/...x");
/// # Ok::<(), lgame::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbols {
    /// The character or word that marks the L of the player to move.
    pub mover: Option<String>,
    /// The one that marks a neutral piece. It is needed only if as many squares are free.
    pub neutral: Option<String>,
}

impl Symbols {
    /// Reads a board. Without a mover, it reads all that [`Board::parse`] does.
    ///
    /// # Errors
    ///
    /// Names the cause, and the [rules](ParseError::fitting_rules) that the board would fit.
    #[inline]
    pub fn parse(&self, text: &str, rules: Rules) -> Result<Board, ParseError> {
        self.read(text, rules).map_err(|mut error| {
            if !error.needs_symbol() {
                error.fitting_rules = diagnosis::fitting_rules(self, text, rules);
            }
            error
        })
    }

    /// The same without the slow search for other rules.
    #[inline]
    pub(super) fn read(&self, text: &str, rules: Rules) -> Result<Board, ParseError> {
        match self.mover.is_none().then(|| super::grid::printed(text.as_bytes(), rules)).flatten() {
            Some(board) => Ok(board),
            None => self.read_drawing(&without_captions(text), rules),
        }
    }

    fn read_drawing(&self, text: &str, rules: Rules) -> Result<Board, ParseError> {
        let plain_error = match self.mover.is_none().then(|| Board::parse(text, rules)) {
            Some(Ok(board)) => return Ok(board),
            other => other.and_then(Result::err),
        };
        let splits = self.split(text, rules).map_err(|error| plain_error.unwrap_or(error))?;
        self.first_board(splits, rules).map_err(|(error, rows)| {
            let drawn = error.expecting(Expected::BoardInOtherSymbols, rules);
            plain_error.map_or(drawn, |plain| diagnosis::likelier(text, plain, drawn, &rows, rules))
        })
    }

    /// Whether some way to split a line gives exactly the squares of one row.
    pub(super) fn is_row(&self, line: &str, rules: Rules) -> bool {
        let is_square = |cell: &_| self.mover.is_some() || roles::is_standard(cell);
        let is_row = |cells: Vec<_>| rows::is_row(&cells, rules, is_square);
        let splits = |visible: Vec<_>| WAYS.map(|way| cells::split(&visible, way, false).0);
        cells::visible(line).is_ok_and(|visible| splits(visible).into_iter().any(is_row))
    }

    /// Whether a line has only the labels of the columns.
    pub(super) fn are_labels(line: &str, rules: Rules) -> bool {
        let split = |visible: Vec<_>| cells::split(&visible, Split::Characters, false).0;
        cells::visible(line).is_ok_and(|it| rows::is_margin_row(&split(it), rules.width().into()))
    }

    /// Whether the text is meant to be in `#`, `*`, `x` and `.`.
    fn expects_standard_symbols(&self, text: &str) -> bool {
        self.mover.is_none() && super::has_ells(text)
    }

    /// The text as rows of cells, for each way to split it.
    fn split(
        &self,
        text: &str,
        rules: Rules,
    ) -> Result<impl Iterator<Item = CellRows>, ParseError> {
        let in_symbols = |error: ParseError| error.expecting(Expected::BoardInOtherSymbols, rules);
        let visible = cells::visible(text).map_err(in_symbols)?;
        if super::first_meaning(text).is_none() {
            return Err(in_symbols(ParseError::empty()));
        }
        // Among standard symbols a free square is a dot, so a bare blank is no square.
        let reads_blanks = !self.expects_standard_symbols(text);
        Ok(WAYS.into_iter().map(move |way| CellRows::new(&visible, way, reads_blanks, rules)))
    }

    /// The board of the first split that has one. Otherwise the split that is most like a board,
    /// with its error.
    #[expect(clippy::result_large_err, reason = "called once for a board, beside much slower work")]
    fn first_board(
        &self,
        splits: impl Iterator<Item = CellRows>,
        rules: Rules,
    ) -> Result<Board, (ParseError, CellRows)> {
        let unclear = || {
            let message = "it is not clear which of the empty cells at the edges are squares";
            ParseError::new(ErrorKind::Symbols, message)
        };
        let mut failed = Vec::new();
        for rows in splits {
            let candidates = rows.candidates(rules.width().into(), rules.height().into());
            let results: Vec<Result<Board, ParseError>> =
                candidates.iter().map(|squares| roles::board(squares, self, rules)).collect();
            let mut boards = results.iter().flatten();
            if let Some(&board) = boards.next() {
                let is_clear = boards.all(|&other| other == board);
                return if is_clear { Ok(board) } else { Err((unclear(), rows)) };
            }
            failed.push((results.into_iter().filter_map(Result::err).collect::<Vec<_>>(), rows));
        }
        let question =
            |errors: &[ParseError]| errors.iter().copied().find(ParseError::needs_symbol);
        let nearest = failed.into_iter().min_by_key(|(errors, rows)| {
            (question(errors).is_none(), errors.is_empty(), rows.distance_from_size(rules))
        });
        let (errors, rows) = nearest.expect("there are splits");
        let error =
            question(&errors).or_else(|| rows.size_error(rules)).or(errors.first().copied());
        Err((error.unwrap_or_else(unclear), rows))
    }
}

/// Whether a line ends in a colon, as `Position:` does, and is not framed by colons.
pub(crate) fn is_caption(line: &str) -> bool {
    let (line, is_colon) = (line.trim_matches(is_padding), |c| meaning(c) == ':');
    line.ends_with(is_colon) && !line.starts_with(is_colon)
}

/// A text of several lines, with its captions left blank.
fn without_captions(text: &str) -> Cow<'_, str> {
    let lines = || text.split_inclusive(['\n', '\r']);
    if !text.trim().contains(['\n', '\r']) || !lines().any(is_caption) {
        return text.into();
    }
    let blanked = |line| match is_caption(line) {
        true => line.trim_start_matches(|c| c != '\n' && c != '\r'),
        false => line,
    };
    lines().map(blanked).collect()
}
