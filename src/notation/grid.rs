//! Boards that are drawn square by square.

use super::error::{Cause, Fault};
use super::symbols::{Place, is_blank, symbols};
use crate::game::board::{Board, PositionError};
use crate::game::rules::Rules;

const PIECES: [char; 3] = ['#', '*', 'x'];

pub(super) fn board(text: &str, rules: Rules) -> Result<Board, Fault> {
    let mut masks = [0_u64; 3];
    let mut square: u64 = 1;
    for symbol in symbols(text).filter(|symbol| !is_separator(symbol.meaning)) {
        match PIECES.iter().position(|&piece| piece == symbol.meaning) {
            Some(piece) => masks[piece] |= square,
            None if symbol.meaning == '.' => {}
            None => return Err(Cause::Stray(symbol.written).at(symbol.place)),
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
        let culprit = symbols(text).filter(|symbol| symbol.meaning == piece).nth(skipped);
        culprit.map_or(Cause::Pieces(error).into(), |symbol| Cause::Pieces(error).at(symbol.place))
    })
}

fn is_separator(meaning: char) -> bool {
    meaning == '/' || is_blank(meaning)
}

/// Checks that the separators cut the squares into the right rows.
/// Counting squares alone would misread a short row beside a long one.
fn check_rows(text: &str, rules: Rules) -> Result<(), Fault> {
    let (width, height) = (u32::from(rules.width()), u32::from(rules.height()));
    let squares = || symbols(text).filter(|symbol| !is_separator(symbol.meaning));
    let mut rows = 0;
    let mut rest = symbols(text).peekable();
    while rest.peek().is_some() && rows < height {
        let mut stretch = Stretch::default();
        for symbol in
            rest.by_ref().take_while(|symbol| !matches!(symbol.meaning, '/' | '\n' | '\r'))
        {
            if symbol.meaning == ' ' { stretch.end_group(width) } else { stretch.add(symbol.place) }
        }
        stretch.end_group(width);
        rows += stretch.rows(rules, rows)?;
    }
    if rows < height {
        return Err(Cause::TooFewRows(rows).into());
    }
    let mut surplus = squares().skip(rules.area() as usize);
    let Some(first) = surplus.next() else { return Ok(()) };
    let is_board = surplus.count() + 1 >= rules.area() as usize;
    Err(if is_board { Cause::SecondBoard } else { Cause::ExtraRow }.at(first.place))
}

/// The squares up to a `/` or a line end. Blanks cut them into groups.
#[derive(Default)]
struct Stretch {
    start: Option<Place>,
    squares: u32,
    groups: u32,
    longest_group: u32,
    /// The start and the length of the group being read.
    group: Option<(Place, u32)>,
    /// The first group that is no whole row: its start, its length, and the groups before it.
    odd_group: Option<(Place, u32, u32)>,
    /// Whether a group runs from one row into the next.
    crosses_rows: bool,
}

impl Stretch {
    fn add(&mut self, place: Place) {
        self.start.get_or_insert(place);
        self.group.get_or_insert((place, 0)).1 += 1;
    }

    fn end_group(&mut self, width: u32) {
        let Some((place, length)) = self.group.take() else { return };
        if length != width {
            self.odd_group.get_or_insert((place, length, self.groups));
        }
        self.crosses_rows |= self.squares % width + length > width;
        self.longest_group = self.longest_group.max(length);
        self.squares += length;
        self.groups += 1;
    }

    /// How many rows it holds: one, a group each, or whole boards.
    fn rows(&self, rules: Rules, rows_before: u32) -> Result<u32, Fault> {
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
            Cause::RowLength { row: rows_before + groups_before + 1, squares: odd_length }
                .at(odd_start)
        } else if self.squares > 2 * width && rows_before == 0 {
            Cause::SquareCount(self.squares).at(start)
        } else {
            Cause::RowLength { row: rows_before + 1, squares: self.squares }.at(start)
        })
    }
}
