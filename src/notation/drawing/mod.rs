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

use self::cells::Split;
use self::rows::CellRows;
use super::error::{ErrorKind, ParseError};
use super::expected::Expected;
use crate::game::board::Board;
use crate::game::rules::Rules;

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
    pub fn parse(&self, text: &str, rules: Rules) -> Result<Board, ParseError> {
        let mut plain_error = None;
        if self.mover.is_none() {
            match Board::parse(text, rules) {
                Ok(board) => return Ok(board),
                Err(error) => plain_error = Some(error),
            }
        }
        let splits = self.split(text, rules).map_err(|error| plain_error.unwrap_or(error))?;
        self.first_board(&splits, rules)
            .map_err(|nearest| diagnosis::explain(self, text, rules, &splits, nearest, plain_error))
    }

    /// Whether the text is meant to be in `#`, `*`, `x` and `.`.
    fn expects_standard_symbols(&self, text: &str) -> bool {
        self.mover.is_none() && super::has_ells(text)
    }

    /// The text as rows of cells, for each way to split it.
    fn split(&self, text: &str, rules: Rules) -> Result<[CellRows; 4], ParseError> {
        let in_symbols = |error: ParseError| error.expecting(Expected::BoardInOtherSymbols, rules);
        let visible = cells::visible(text).map_err(in_symbols)?;
        if super::first_meaning(text).is_none() {
            return Err(in_symbols(ParseError::empty()));
        }
        // Among standard symbols a free square is a dot, so a bare blank is no square.
        let reads_blanks = !self.expects_standard_symbols(text);
        let ways = [Split::Words, Split::Characters, Split::Blanks, Split::Tabs];
        Ok(ways.map(|way| CellRows::new(&visible, way, reads_blanks, rules)))
    }

    /// The board of the first split that has one. Otherwise the split that is most like a board,
    /// with its error.
    #[expect(clippy::result_large_err, reason = "called once for a board, beside much slower work")]
    fn first_board<'a>(
        &self,
        splits: &'a [CellRows],
        rules: Rules,
    ) -> Result<Board, (ParseError, &'a CellRows)> {
        let unclear = || {
            let message = "it is not clear which of the empty cells at the edges are squares";
            ParseError::new(ErrorKind::Symbols, message)
        };
        let mut nearest = None;
        for rows in splits {
            let candidates = rows.candidates(rules.width().into(), rules.height().into());
            let results: Vec<Result<Board, ParseError>> =
                candidates.iter().map(|squares| roles::board(squares, self, rules)).collect();
            let mut boards = results.iter().flatten();
            if let Some(&board) = boards.next() {
                let is_clear = boards.all(|&other| other == board);
                return if is_clear { Ok(board) } else { Err((unclear(), rows)) };
            }
            let mut errors = results.iter().filter_map(|result| result.err());
            let question = errors.clone().find(ParseError::needs_symbol);
            let error = question.or_else(|| rows.size_error(rules)).or_else(|| errors.next());
            let distance = (question.is_none(), results.is_empty(), rows.distance_from_size(rules));
            if nearest.is_none_or(|(least, _, _)| distance < least) {
                nearest = Some((distance, error.unwrap_or_else(unclear), rows));
            }
        }
        Err(nearest.map(|(_, error, rows)| (error, rows)).expect("there are splits"))
    }
}
