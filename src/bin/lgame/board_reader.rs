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
        let is_more_than_a_row = movers + others + neutrals + free > self.width() + 1;
        // Among dates and numbers, a board in other symbols must have nearly all its squares.
        let nearly_all = self.width() * usize::from(self.opening.rules().height()) - 2;
        is_more_than_a_row && (has_both_ells || is_mostly_squares(text))
            || self.resembles_course_board(text)
            || self.symbols.mover.is_some() && has_few_symbols(text, nearly_all)
            || self.is_board_under_some_option(text)
    }

    /// The same for a text that stands alone, where less is enough.
    pub fn may_be_board(&self, text: &str) -> bool {
        is_opening(text)
            || is_mostly_squares(text)
            || has_few_symbols(text, MANY_SYMBOLS)
            || self.resembles_board(text)
    }

    /// Whether a line has about as many characters, or words, as the board has columns.
    pub fn has_row_length(&self, line: &str) -> bool {
        let fits = |count: usize| count.abs_diff(self.width()) <= 1;
        let squares: Vec<&str> = line.matches(|c| is_symbol(c) || c == '-').collect();
        // A caption such as "Game 1" has more different characters than a row can.
        let is_caption = HashSet::<&&str>::from_iter(&squares).len() > self.width().max(4);
        (fits(squares.len()) && !is_caption || fits(words(line).len()))
            && !line.contains('/')
            && !self.resembles_board(line)
    }

    /// Whether a line has just the squares of one row: `#`, `*`, `x` and `.`, or digits for a mover.
    pub fn is_row(&self, line: &str) -> bool {
        let has_mover = self.symbols.mover.is_some();
        let is_square = |c| "#*x.".contains(meaning(c)) || has_mover && c.is_numeric();
        let [movers, others, ..] = count_squares(line);
        line.matches(is_symbol).count() == self.width()
            && line.matches(is_square).count() == self.width()
            && movers.max(others) < 4
            && !line.contains('/')
    }

    /// Whether a line that stands above a row is a mistyped row, and no title.
    pub fn may_be_row(&self, line: &str) -> bool {
        let has_no_letters = self.symbols.mover.is_some() && !line.contains(char::is_alphabetic);
        (is_mostly_squares(line) || has_no_letters) && self.has_row_length(line)
    }

    /// Whether a line is drawn between rows or boards, and is not a row of `-` for free squares.
    pub fn is_rule(&self, line: &str) -> bool {
        let may_be_row = self.symbols.mover.is_some() && line.matches('-').count() == self.width();
        (line.contains("--") || line.contains("==")) && !line.contains(is_symbol) && !may_be_row
    }

    fn width(&self) -> usize {
        self.opening.rules().width().into()
    }

    fn resembles_course_board(&self, text: &str) -> bool {
        let words = words(text);
        let count = |kind: &str| {
            let is_one_of = |word: &&&str| word.chars().all(|c| kind.contains(meaning(c)));
            words.iter().filter(|word| word.chars().count() == 1).filter(is_one_of).count()
        };
        let (digits, feet) = (count("0123456789"), count("NESWnesw"));
        let is_move = || Move::parse(text, self.opening.rules()).is_ok();
        digits >= 4 && feet > 0 && digits + 3 >= words.len() && !is_move()
    }

    fn is_board_under_some_option(&self, text: &str) -> bool {
        // Reading is slow, and two Ls need two characters that come four times each.
        let mut frequent = text.chars().filter(|&c| c != ' ' && text.matches(c).nth(3).is_some());
        let may_have_ells = text.len() < MAX_BOARD
            && frequent.next().is_some_and(|first| frequent.any(|other| other != first));
        let needs_option =
            |error: ParseError| error.needs_symbol() || error.fitting_rules().is_some();
        may_have_ells && self.parse(text).err().is_none_or(needs_option)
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
    let symbols = text.matches(is_symbol).count();
    let is_path = movers + others == 0 && text.starts_with("../");
    squares >= 3 && 2 * squares > symbols && squares > movers.max(others) && !is_path
}

/// Whether a text repeats a few words or characters many times, as a board in any symbols does.
fn has_few_symbols(text: &str, least: usize) -> bool {
    let mut symbols = words(text);
    // A time of day has few digits too. A blank may be a free square, if there are two Ls.
    let characters = text.matches(is_symbol).count();
    if symbols.len() < MANY_SYMBOLS / 2 && characters >= 8 && !text.contains(':') {
        symbols = text.trim().matches(|c| is_symbol(c) || c == ' ').collect();
    }
    symbols.len() >= least.max(MANY_SYMBOLS)
        && (3..=6).contains(&HashSet::<&str>::from_iter(symbols).len())
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c| !is_symbol(c)).filter(|word| !word.is_empty()).collect()
}

/// Whether a character may stand for a square, and is no separator, bracket or frame.
/// Coloured shapes and emoji come after `■`.
fn is_symbol(written: char) -> bool {
    let c = meaning(written);
    c.is_alphanumeric() || "#*._".contains(c) || c >= '■'
}
