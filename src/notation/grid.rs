//! Reads a board of `#`, `*`, `x` and `.`, with any spacing, and says exactly where one is wrong.

use super::characters::{Character, characters, is_blank};
use super::error::{ErrorKind, ParseError};
use crate::game::board::{Board, PositionError};
use crate::game::rules::Rules;

const PIECES: [char; 3] = ['#', '*', 'x'];

/// By byte: the mover's L has a bit in the lowest byte, the other L in the next, and a neutral piece
/// in both. What is no square has a higher one.
static SQUARES: [u32; 256] = {
    let mut squares = [1 << 16; 256];
    squares[b'.' as usize] = 0;
    squares[b'#' as usize] = 0x0001;
    squares[b'*' as usize] = 0x0100;
    squares[b'x' as usize] = 0x0101;
    squares
};

/// Reads a board just as we print it, in one pass.
#[inline(always)]
pub(super) fn printed(text: &[u8], rules: Rules) -> Option<Board> {
    let (width, height) = (usize::from(rules.width()), usize::from(rules.height()));
    if text.len() != (width + 1) * height - 1 {
        return None;
    }
    let (mut low, mut high) = (0_u64, 0_u64);
    for start in (0..height).map(|row| row * (width + 1)) {
        let row = text[start..start + width].iter();
        let bits = row.rfold(0, |bits, &byte| 2 * bits + SQUARES[usize::from(byte)]);
        if bits >> 16 != 0 || !matches!(text.get(start + width), Some(b'/' | b'\n') | None) {
            return None;
        }
        low = low >> 8 | u64::from(bits) << 56;
        high = high >> 8 | u64::from(bits >> 8) << 56;
    }
    Board::from_grid(rules, [low & !high, high & !low, low & high]).ok()
}

pub(super) fn board(text: &str, rules: Rules) -> Result<Board, ParseError> {
    let mut masks = [0_u64; 3];
    let mut square: u64 = 1;
    for character in characters(text).filter(|character| !is_separator(character.meaning)) {
        match PIECES.iter().position(|&piece| piece == character.meaning) {
            Some(piece) => masks[piece] |= square,
            None if character.meaning == '.' => {}
            None => return Err(ParseError::found(character, "a square")),
        }
        square <<= 1;
    }
    check_rows(text, rules)?;
    let [mover, other, neutrals] = masks;
    Board::from_masks(rules, mover, other, neutrals).map_err(|error| {
        let (piece, skipped) = match error {
            PositionError::MoverIsNoL(_) => ('#', 0),
            PositionError::OtherIsNoL(_) => ('*', 0),
            _ => ('x', rules.neutrals().into()),
        };
        let culprit = characters(text).filter(|character| character.meaning == piece).nth(skipped);
        ParseError::pieces(error).at(culprit.map(|character| character.location))
    })
}

fn is_separator(meaning: char) -> bool {
    meaning == '/' || is_blank(meaning)
}

/// Checks that the separators cut the squares into the right rows.
/// Counting squares alone would misread a short row beside a long one.
fn check_rows(text: &str, rules: Rules) -> Result<(), ParseError> {
    let height = u32::from(rules.height());
    let mut rows = 0;
    let mut rest = characters(text).peekable();
    while rest.peek().is_some() && rows < height {
        let segment = rest.by_ref().take_while(|next| !matches!(next.meaning, '/' | '\n' | '\r'));
        rows += count_rows(segment, rules, rows)?;
    }
    if rows < height {
        return Err(ParseError::too_few_rows(rows));
    }
    let area = rules.area() as usize;
    let squares = characters(text).filter(|character| !is_separator(character.meaning));
    let mut surplus = squares.skip(area);
    let Some(first) = surplus.next() else { return Ok(()) };
    let is_board = 1 + surplus.count() >= area;
    let error = if is_board { ParseError::second_board() } else { ParseError::extra_row() };
    Err(error.at(first.location))
}

/// How many rows stand before the next `/` or line end. That may be one row (`. * * *`), several
/// with blanks between them (`.*** #*.x`), or the whole board.
fn count_rows(
    segment: impl Iterator<Item = Character>,
    rules: Rules,
    rows_before: u32,
) -> Result<u32, ParseError> {
    let width = u32::from(rules.width());
    let (mut start, mut squares, mut follows_blank) = (None, 0, false);
    let (mut blanks_between_rows, mut blanks_within_rows) = (0, 0);
    for character in segment {
        if character.meaning == ' ' {
            follows_blank = squares > 0;
            continue;
        }
        if follows_blank && squares % width == 0 {
            blanks_between_rows += 1;
        } else if follows_blank {
            blanks_within_rows += 1;
        }
        follows_blank = false;
        start.get_or_insert(character.location);
        squares += 1;
    }

    let rows = squares / width;
    let are_rows_apart = blanks_between_rows + 1 >= rows;
    let is_unbroken = blanks_between_rows + blanks_within_rows == 0;
    let is_whole_board = rows_before == 0 && squares == rules.area();
    let is_clear = if is_whole_board {
        are_rows_apart || is_unbroken
    } else {
        rows <= 1 || are_rows_apart && blanks_within_rows == 0
    };
    if squares % width == 0 && is_clear {
        return Ok(rows);
    }
    let error = if is_whole_board {
        ParseError::new(ErrorKind::Size, "the blanks cut the board into rows of the wrong length")
    } else if rows_before == 0 && squares > 2 * width {
        ParseError::square_count(squares)
    } else {
        ParseError::row_length(rows_before + 1, squares)
    };
    Err(error.at(start))
}
