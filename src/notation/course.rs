//! Reads and writes course notation, which university courses use for the 4×4 board.
//!
//! `x y` is a column and a row, counted from the top left. `x y D` is an L with its corner there
//! and its short foot pointing N, E, S or W.
//!
//! ```text
//!   1 2 3 4
//! 1 . # # .     This L is `3 1 W`.
//! 2 . . # .
//! 3 . . # .
//! ```

use core::fmt;
use core::iter::Peekable;

use super::characters::{Character, characters, is_gap};
use super::error::{ErrorKind, ParseError, expect};
use crate::game::board::{Board, PositionError};
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::game::square::Square;

/// Each way that a foot can point, as a step to the right and up.
const FEET: [(char, (i8, i8)); 4] = [('N', (0, 1)), ('E', (1, 0)), ('S', (0, -1)), ('W', (-1, 0))];

pub(super) fn board(text: &str, rules: Rules) -> Result<Board, ParseError> {
    let mut tokens = tokens(text, rules)?;
    let mask = |squares: &[Square]| rules.pack(squares.iter().fold(0, |mask, s| mask | s.mask()));
    let mover = mask(&ell(&mut tokens)?);
    let mut neutrals = 0;
    for _ in 0..rules.neutrals() {
        neutrals |= mask(&[square(&mut tokens)?]);
    }
    let other = mask(&ell(&mut tokens)?);
    if let Some(extra) = tokens.next() {
        return Err(ParseError::second_board().at(extra.location));
    }
    if neutrals.count_ones() < rules.neutrals().into() {
        return Err(ParseError::pieces(PositionError::Overlap));
    }
    Board::from_masks(rules, mover, other, neutrals).map_err(ParseError::pieces)
}

pub(super) fn mv(text: &str, rules: Rules) -> Result<Move, ParseError> {
    let mut tokens = tokens(text, rules)?;
    let ell = ell(&mut tokens)?;
    let mut neutrals = [None; 2];
    for neutral in &mut neutrals {
        if tokens.peek().is_some() {
            // Some programs always print all the numbers, and repeat a square when no piece moves.
            let (from, to) = (square(&mut tokens)?, square(&mut tokens)?);
            *neutral = (from != to).then_some((from, to));
        }
    }
    super::moves::finish(ell, neutrals, tokens.next())
}

fn tokens(
    text: &str,
    rules: Rules,
) -> Result<Peekable<impl Iterator<Item = Character>>, ParseError> {
    if !rules.is_4x4() {
        let message = "course notation is for the 4×4 board only";
        return Err(ParseError::new(ErrorKind::CourseNeeds4x4, message));
    }
    // Each token is one character, so 12 must not pass for 1 and 2.
    let mut pairs = characters(text).zip(characters(text).skip(1));
    match pairs.find(|(first, second)| !is_gap(first.meaning) && !is_gap(second.meaning)) {
        Some((_, second)) => Err(ParseError::found(second, "a blank")),
        None => Ok(characters(text).filter(|character| !is_gap(character.meaning)).peekable()),
    }
}

fn square(tokens: &mut impl Iterator<Item = Character>) -> Result<Square, ParseError> {
    let coordinate = |digit: char| ('1'..='4').contains(&digit).then(|| digit as u8 - b'1');
    let column = expect(tokens.next(), "a column from 1 to 4", coordinate)?;
    let row = expect(tokens.next(), "a row from 1 to 4", coordinate)?;
    Ok(Square::at(column, 3 - row))
}

fn ell(tokens: &mut impl Iterator<Item = Character>) -> Result<[Square; 4], ParseError> {
    let corner = square(tokens)?;
    let direction = tokens.next();
    let (_, foot) = expect(direction, "N, E, S or W", |letter| {
        FEET.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(&letter))
    })?;
    // The long arm lies across the foot, and only one way has room for it.
    let inward = |coordinate: u8| if coordinate < 2 { 1 } else { -1 };
    let arm = if foot.0 == 0 { (inward(corner.file()), 0) } else { (0, inward(corner.rank())) };
    let mut ell = [corner; 4];
    for (square, (right, up)) in ell.iter_mut().zip([foot, arm, (2 * arm.0, 2 * arm.1)]) {
        let step = |from: u8, by: i8| from.checked_add_signed(by).filter(|&to| to < 4);
        let Some((file, rank)) = step(corner.file(), right).zip(step(corner.rank(), up)) else {
            let error = ParseError::new(ErrorKind::Size, "the foot of this L points off the board");
            return Err(error.at(direction.map(|letter| letter.location)));
        };
        *square = Square::at(file, rank);
    }
    Ok(ell)
}

/// The length of a move with two neutral pieces.
const MAX_LENGTH: usize = 21;

/// The bytes of a move and how many there are, or `None` if the move leaves the 4×4 board.
pub(super) fn text(mv: Move) -> Option<([u8; MAX_LENGTH], usize)> {
    let (corner, [foot, _]) = Square::corner_and_steps(mv.ell());
    let (mut text, mut length) = ([b' '; MAX_LENGTH], 5);
    [text[0], text[2]] = digits(corner)?;
    text[4] = FEET.into_iter().find(|&(_, step)| step == foot)?.0 as u8;
    for square in mv.neutrals().flat_map(|(from, to)| [from, to]) {
        [text[length + 1], text[length + 3]] = digits(square)?;
        length += 4;
    }
    (mv.ell.mask() & !Rules::CLASSIC.squares() == 0).then_some((text, length))
}

#[cfg(feature = "std")]
impl super::Notation {
    /// A board on one line in this notation. One that is not 4×4 is always written as its rows.
    pub fn board(self, board: Board) -> String {
        if self != Self::Course || !board.rules.is_4x4() {
            return board.to_string();
        }
        let [mover, other] = [board.mover, board.other].map(|ell| self.mv(Move::of_ell(ell)));
        let neutrals = crate::game::square::squares(board.neutrals)
            .map(|square| format!("{} ", Coordinates(square)));
        format!("{mover} {}{other}", String::from_iter(neutrals))
    }
}

impl Square {
    /// An L's corner, and the steps from there along its foot and its long arm, to the right and up.
    ///
    /// # Panics
    ///
    /// The squares must form an L.
    #[doc(hidden)]
    pub fn corner_and_steps(ell: [Square; 4]) -> (Square, [(i8, i8); 2]) {
        let in_line = |a: Square, b: Square| a.file() == b.file() || a.rank() == b.rank();
        let corner =
            ell.into_iter().find(|&corner| ell.iter().all(|&other| in_line(corner, other)));
        let corner = corner.expect("an L has a corner");
        let offset = |coordinate: fn(Square) -> u8| {
            ell.iter()
                .map(|&square| coordinate(square) as i8 - coordinate(corner) as i8)
                .sum::<i8>()
        };
        // Measured from the corner, the foot's square adds up to 1, and the arm's two to 3.
        let (right, up) = (offset(Square::file), offset(Square::rank));
        (corner, [(right % 3, up % 3), (right / 3, up / 3)])
    }
}

fn digits(square: Square) -> Option<[u8; 2]> {
    (square.file() < 4 && square.rank() < 4).then(|| [b'1' + square.file(), b'4' - square.rank()])
}

/// Prints a square as `x y`.
pub(super) struct Coordinates(pub(super) Square);

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match digits(self.0) {
            Some([x, y]) => write!(f, "{} {}", char::from(x), char::from(y)),
            None => self.0.fmt(f),
        }
    }
}
