//! Gives the characters of a text, each with its meaning, its line and its column.
//!
//! Every reader goes through this, so all of them accept full-width text and any kind of blank.

use core::ops::Range;
use core::{fmt, iter};

pub(crate) use super::meaning::meaning;

pub(crate) const CTRL_Z: char = '\u{1a}';

#[inline]
pub(crate) fn is_blank(meaning: char) -> bool {
    matches!(meaning, ' ' | '\n' | '\r')
}

/// Whether a character only separates the parts of a move, as in `(3, 3, 'N')`.
pub(crate) fn is_gap(meaning: char) -> bool {
    !meaning.is_ascii_alphanumeric() && (is_blank(meaning) || ",()[]{}'\"‘’“”".contains(meaning))
}

/// A line and a column, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Location {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Follows a text, to know the location of the next character. LF, CRLF and CR each end a line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    pub(crate) location: Location,
    after_cr: bool,
}

impl Cursor {
    pub(crate) const START: Cursor =
        Cursor { location: Location { line: 1, column: 1 }, after_cr: false };

    #[inline]
    pub(crate) fn pass(&mut self, written: char) {
        match written {
            '\n' if self.after_cr => self.after_cr = false,
            '\n' | '\r' => {
                self.location = Location { line: self.location.line + 1, column: 1 };
                self.after_cr = written == '\r';
            }
            _ => self.pass_columns(1),
        }
    }

    #[inline]
    pub(crate) fn pass_columns(&mut self, columns: u64) {
        self.location.column += columns;
        self.after_cr &= columns == 0;
    }
}

/// A character of a text: as it was written, what it stands for, and where it is.
#[derive(Clone, Copy)]
pub(crate) struct Character {
    pub(crate) written: char,
    pub(crate) meaning: char,
    pub(crate) location: Location,
}

/// The characters of a text, without final blanks or a final Ctrl-Z.
pub(crate) fn characters(text: &str) -> impl Iterator<Item = Character> + Clone {
    untrimmed(text.trim_end_matches(is_padding))
}

/// The characters of a text, without Markdown's backticks around it, and with `…` as three dots.
pub(crate) fn untrimmed(text: &str) -> impl Iterator<Item = Character> + Clone {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let (code, mut cursor) = (inside_backticks(text), Cursor::START);
    text[..code.start].chars().for_each(|written| cursor.pass(written));
    let (mut rest, mut dots) = (text.get(code).unwrap_or_default(), 0);
    iter::from_fn(move || {
        let (written, location) = (rest.chars().next()?, cursor.location);
        dots = if written == '…' { (dots + 1) % 3 } else { 0 };
        if dots == 0 {
            cursor.pass(written);
            rest = &rest[written.len_utf8()..];
        }
        let meaning = if written == '…' { '.' } else { meaning(written) };
        Some(Character { written, meaning, location })
    })
}

/// The bytes between the backticks at both ends of a text. A fence may name a language.
fn inside_backticks(text: &str) -> Range<usize> {
    let mut inside = 0..text.len();
    if let Some(rest) = text.trim_start_matches(is_padding).strip_prefix('`') {
        let code = rest.trim_start_matches('`');
        let first_line = code.split(['\n', '\r']).next().unwrap_or_default();
        let is_name = first_line.trim().chars().all(|c| c.is_ascii_alphabetic() || c == '+');
        let language = if rest.starts_with("``") && is_name { first_line } else { "" };
        inside.start = text.len() - code.len() + language.len();
    }
    if let Some(rest) = text.trim_end_matches(is_padding).strip_suffix('`') {
        inside.end = rest.trim_end_matches('`').len();
    }
    inside
}

/// A text without a terminal's colour codes, such as `\x1b[1;31m`.
#[cfg(feature = "std")]
pub(crate) fn without_colours(text: &str) -> std::borrow::Cow<'_, str> {
    // Stripping takes other control characters too, which an error should name.
    if text.contains('\x1b') {
        anstream::adapter::strip_str(text).to_string().into()
    } else {
        text.into()
    }
}

/// Whether a character means nothing at the end of a text.
pub(crate) fn is_padding(written: char) -> bool {
    written == CTRL_Z || is_blank(meaning(written))
}

/// Names a character in a message, on one line, so that even an invisible one can be found.
pub(crate) struct Named(pub(crate) char);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            '\0' => {
                f.write_str("a NUL byte (a binary file, or UTF-16 without its byte-order mark?)")
            }
            char::REPLACEMENT_CHARACTER => f.write_str("bytes that are not UTF-8 or UTF-16 text"),
            written if written.is_ascii_graphic() => write!(f, "'{written}'"),
            written => write!(f, "{written:?} (U+{:04X})", u32::from(written)),
        }
    }
}
