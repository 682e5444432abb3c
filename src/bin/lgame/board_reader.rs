//! Reads boards in the user's symbols, and tells a mistyped board from other text.
//!
//! A text that resembles a board gets an answer or an error. It is never passed over as a title, a
//! note or the name of a file. So where these tests are in doubt, they say yes.

use std::collections::HashSet;

use lgame::notation::{ErrorKind, Symbols, meaning};
use lgame::{Board, Move, ParseError};

/// No board takes more bytes on one line, even with brackets and words.
pub const MAX_BOARD: usize = 4 << 10;
/// More symbols than any row has with its labels, and fewer than a mistyped 4×4 board.
const MANY_SYMBOLS: usize = 12;

pub struct BoardReader {
    pub symbols: Symbols,
    /// The start of the rules in use.
    pub opening: Board,
}

impl BoardReader {
    pub fn parse(&self, text: &str) -> Result<Board, ParseError> {
        if is_opening(text) {
            let is_swapped = self.symbols.mover.as_deref() == Some("*");
            return Ok(if is_swapped { self.opening.swapped() } else { self.opening });
        }
        self.symbols.parse(text, self.opening.rules())
    }

    /// Whether a text has only blanks, or is the fence of a Markdown code block.
    pub fn is_blank(&self, text: &str) -> bool {
        Board::parse(text, self.opening.rules()).is_err_and(|e| e.kind() == ErrorKind::Empty)
    }

    /// Whether a text holds a board, even a mistyped one, among numbers, dates and notes.
    pub fn resembles_board(&self, text: &str) -> bool {
        let [movers, others, neutrals, free] = count_squares(text);
        let has_both_ells = movers >= 3 && others >= 3 && neutrals + free > 0;
        let is_plain = movers + others + neutrals + free > self.width() + 1;
        let has_mover = |mover: &str| text.to_lowercase().contains(&mover.to_lowercase());
        has_both_ells
            || is_plain && is_mostly_squares(text)
            || self.resembles_course_board(text)
            || self.symbols.mover.as_deref().is_some_and(has_mover) && has_few_symbols(text)
            || (8..MAX_BOARD).contains(&text.len()) && self.is_board_under_some_option(text)
    }

    /// The same for a text that stands alone, where less is enough.
    pub fn may_be_board(&self, text: &str) -> bool {
        is_mostly_squares(text) || has_few_symbols(text) || self.resembles_board(text)
    }

    /// Whether a line has about as many characters, or words, as the board has columns.
    pub fn has_row_length(&self, line: &str) -> bool {
        let characters = line.chars().map(meaning).filter(|&c| is_symbol(c)).count();
        let fits = |count: usize| count.abs_diff(self.width()) <= 1;
        (fits(characters) || fits(words(line).len()))
            && !line.contains('/')
            && !self.resembles_board(line)
    }

    /// Whether a line is surely one row of a board.
    pub fn is_row(&self, line: &str) -> bool {
        let has_digits_only = self.symbols.mover.is_some() && !line.contains(char::is_alphabetic);
        (is_mostly_squares(line) || has_digits_only) && self.has_row_length(line)
    }

    fn width(&self) -> usize {
        self.opening.rules().width().into()
    }

    fn resembles_course_board(&self, text: &str) -> bool {
        let words = words(text);
        let digits = words.iter().filter(|word| word.parse::<u8>().is_ok_and(|n| n < 10)).count();
        let has_foot = words.iter().any(|word| word.len() == 1 && "NESWnesw".contains(word));
        let is_move = || Move::parse(text, self.opening.rules()).is_ok();
        digits >= 4 && digits + 3 >= words.len() && has_foot && !is_move()
    }

    fn is_board_under_some_option(&self, text: &str) -> bool {
        self.parse(text).err().is_none_or(|error| {
            matches!(error.kind(), ErrorKind::NeedsMover | ErrorKind::NeedsNeutral)
                || error.fitting_rules().is_some()
        })
    }
}

pub fn is_opening(text: &str) -> bool {
    text.trim().eq_ignore_ascii_case("opening")
}

fn count_squares(text: &str) -> [usize; 4] {
    ['#', '*', 'x', '.'].map(|square| text.chars().filter(|&c| meaning(c) == square).count())
}

/// Whether `#`, `*`, `x` and `.` outnumber letters and digits, and are more than a rule of `####`.
fn is_mostly_squares(text: &str) -> bool {
    let [movers, others, neutrals, free] = count_squares(text);
    let squares = movers + others + neutrals + free;
    let symbols = text.chars().map(meaning).filter(|&c| is_symbol(c)).count();
    let is_path = movers + others == 0 && text.starts_with("../");
    squares >= 3 && 2 * squares > symbols && squares > movers.max(others) && !is_path
}

/// Whether a text repeats a few words or characters many times, as a board in any symbols does.
fn has_few_symbols(text: &str) -> bool {
    let mut symbols = words(text);
    // A time of day has few digits too.
    if symbols.len() < MANY_SYMBOLS / 2 && !text.contains(':') {
        symbols = text.trim().matches(|c| is_symbol(c) || c == ' ').map(str::to_owned).collect();
    }
    symbols.len() >= MANY_SYMBOLS
        && (3..=6).contains(&HashSet::<&String>::from_iter(&symbols).len())
}

fn words(text: &str) -> Vec<String> {
    let text: String = text.chars().map(meaning).collect();
    text.split(|c| !is_symbol(c)).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Whether a character may stand for a square, and is no separator, bracket or frame.
fn is_symbol(c: char) -> bool {
    c.is_alphanumeric() || "#*._".contains(c) || c >= '■'
}
