//! Reads a board as the commands do, and tells what else a line among boards is.

use super::characters::{is_padding, meaning};
use super::drawing::{is_caption, is_drawn};
use super::{Symbols, first_meaning};
use crate::{Board, ParseError};

/// Reads boards in some [`Symbols`], and the word `opening`.
///
/// ```
/// use lgame::{Position, notation::{BoardReader, Symbols}};
///
/// let reader = BoardReader { symbols: Symbols::default(), opening: Position::OPENING.into() };
/// assert_eq!(reader.parse("Opening")?, reader.parse("x##./.*#./.*#./.**x")?);
/// assert!(reader.is_row("4 | x # # . |") && reader.is_rule("+---+"));
/// # Ok::<(), lgame::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct BoardReader {
    /// How the boards are written.
    pub symbols: Symbols,
    /// The start of the rules in use.
    pub opening: Board,
}

impl BoardReader {
    /// Reads a board. With `*` as the mover, `opening` is the start with `*` to move.
    ///
    /// # Errors
    ///
    /// Those of [`Symbols::parse`].
    #[inline]
    pub fn parse(&self, text: &str) -> Result<Board, ParseError> {
        self.named(text).map_or_else(|| self.symbols.parse(text, self.opening.rules()), Ok)
    }

    /// The same, and much faster on a text that is no board.
    pub fn board(&self, text: &str) -> Option<Board> {
        self.named(text).or_else(|| self.drawn(text))
    }

    /// The same without the word `opening`, which among other fields may be just a word.
    pub fn drawn(&self, text: &str) -> Option<Board> {
        // Two Ls alone take eight characters, beside those of a list.
        text.bytes().filter(|byte| !b"[, ]".contains(byte)).nth(7)?;
        self.symbols.read(text, self.opening.rules()).ok()
    }

    /// Whether a line is exactly one row of a board, with or without a frame and a label.
    pub fn is_row(&self, line: &str) -> bool {
        self.symbols.is_row(line, self.opening.rules())
    }

    /// Whether a line has only blanks, or is the fence of a Markdown code block.
    pub fn is_blank(&self, line: &str) -> bool {
        let rest = line.trim_start_matches(is_padding);
        rest.is_empty() || rest.starts_with('`') && first_meaning(rest).is_none()
    }

    /// Whether a line is blank, or has only separators and lines, as `,,,` or `|---|---|` has.
    /// A lone `-` or `""` is no rule, since it stands for a missing value.
    pub fn is_rule(&self, line: &str) -> bool {
        let is_mark =
            |c| matches!(c, ' ' | ',' | ';' | ':' | '|' | '¦' | '"' | '\'') || is_drawn(c);
        let is_value = || matches!(line.trim_matches([' ', '|']), "-" | "\"\"");
        line.chars().map(meaning).all(is_mark) && !is_value() || self.is_blank(line)
    }

    /// Whether a line is one that stands around rows: a rule, the columns' labels or a caption.
    pub fn is_margin(&self, line: &str) -> bool {
        self.is_rule(line) || is_caption(line) || Symbols::are_labels(line, self.opening.rules())
    }

    fn named(&self, text: &str) -> Option<Board> {
        let is_swapped = || self.symbols.mover.as_deref() == Some("*");
        let is_opening = text.trim().eq_ignore_ascii_case("opening");
        is_opening.then(|| if is_swapped() { self.opening.swapped() } else { self.opening })
    }
}
