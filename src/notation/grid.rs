//! Reads a board of `#`, `*`, `x` and `.`, with any spacing, and says exactly where one is wrong.

use super::characters::{Location, characters, is_blank};
use super::error::ParseError;
use crate::game::board::{Board, PositionError};
use crate::game::rules::Rules;

const PIECES: [char; 3] = ['#', '*', 'x'];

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
    let (width, height) = (u32::from(rules.width()), u32::from(rules.height()));
    let squares = || characters(text).filter(|character| !is_separator(character.meaning));
    let mut rows = 0;
    let mut rest = characters(text).peekable();
    while rest.peek().is_some() && rows < height {
        let mut segment = Segment::default();
        for character in
            rest.by_ref().take_while(|character| !matches!(character.meaning, '/' | '\n' | '\r'))
        {
            if character.meaning == ' ' {
                segment.end_group(width)
            } else {
                segment.add(character.location)
            }
        }
        segment.end_group(width);
        rows += segment.rows(rules, rows)?;
    }
    if rows < height {
        return Err(ParseError::too_few_rows(rows));
    }
    let mut surplus = squares().skip(rules.area() as usize);
    let Some(first) = surplus.next() else { return Ok(()) };
    let is_board = surplus.count() + 1 >= rules.area() as usize;
    Err(if is_board { ParseError::second_board() } else { ParseError::extra_row() }
        .at(first.location))
}

/// The squares up to the next `/` or line end. Blanks split them into groups: `.*** #*.x` is one
/// segment of two groups, and `. * * *` is one of four.
#[derive(Default)]
struct Segment {
    start: Option<Location>,
    squares: u32,
    groups: u32,
    longest_group: u32,
    /// The start and the length of the group being read.
    group: Option<(Location, u32)>,
    /// The first group that is not one row long: its start, its length, and how many precede it.
    odd_group: Option<(Location, u32, u32)>,
    /// Whether a group runs from one row into the next.
    crosses_rows: bool,
}

impl Segment {
    fn add(&mut self, location: Location) {
        self.start.get_or_insert(location);
        self.group.get_or_insert((location, 0)).1 += 1;
    }

    fn end_group(&mut self, width: u32) {
        let Some((location, length)) = self.group.take() else { return };
        if length != width {
            self.odd_group.get_or_insert((location, length, self.groups));
        }
        self.crosses_rows |= self.squares % width + length > width;
        self.longest_group = self.longest_group.max(length);
        self.squares += length;
        self.groups += 1;
    }

    /// How many rows the segment holds. It may be one row, a row in each group, or a whole board.
    fn rows(&self, rules: Rules, rows_before: u32) -> Result<u32, ParseError> {
        let (Some(start), Some((odd_start, odd_length, groups_before))) =
            (self.start, self.odd_group)
        else {
            return Ok(self.groups);
        };
        let width = u32::from(rules.width());
        let is_whole = rows_before == 0
            && self.squares.is_multiple_of(rules.area())
            && (self.groups == 1 || !self.crosses_rows || odd_length == rules.area());
        if self.squares == width || is_whole {
            return Ok(self.squares / width);
        }
        if rows_before + groups_before >= rules.height().into() {
            // The board is complete, and the caller reports what follows it.
            return Ok(groups_before);
        }
        let is_several_rows = self.squares >= 2 * width || groups_before > 0;
        Err(if is_several_rows && self.groups > 1 && self.longest_group > 1 {
            ParseError::row_length(rows_before + groups_before + 1, odd_length).at(odd_start)
        } else if self.squares > 2 * width && rows_before == 0 {
            ParseError::square_count(self.squares).at(start)
        } else {
            ParseError::row_length(rows_before + 1, self.squares).at(start)
        })
    }
}
