//! Course notation for the 4×4 board: `x y` is column and row from the top left, and `x y D` is
//! an L with its corner there and its short foot pointing N, E, S or W.

use core::iter::Peekable;

use super::error::{Cause, Fault, expect};
use super::symbols::{Symbol, is_blank, symbols};
use crate::game::board::{Board, PositionError};
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::game::square::Square;

pub(super) fn board(text: &str, rules: Rules) -> Result<Board, Fault> {
    let mut tokens = tokens(text, rules)?;
    let mask = |squares: &[Square]| rules.pack(squares.iter().fold(0, |mask, s| mask | s.mask()));
    let mover = mask(&ell(&mut tokens)?);
    let mut neutrals = 0;
    for _ in 0..rules.neutrals() {
        neutrals |= mask(&[square(&mut tokens)?]);
    }
    let other = mask(&ell(&mut tokens)?);
    if let Some(extra) = tokens.next() {
        return Err(Cause::SecondBoard.at(extra.place));
    }
    if neutrals.count_ones() < rules.neutrals().into() {
        return Err(Cause::Pieces(PositionError::Overlap).into());
    }
    Board::from_masks(rules, mover, other, neutrals).map_err(|error| Cause::Pieces(error).into())
}

pub(super) fn turn(text: &str, rules: Rules) -> Result<Move, Fault> {
    let mut tokens = tokens(text, rules)?;
    let ell = ell(&mut tokens)?;
    let neutral = match tokens.peek() {
        Some(_) => Some((square(&mut tokens)?, square(&mut tokens)?)),
        None => None,
    };
    super::moves::finish(ell, neutral, tokens.next())
}

fn tokens(text: &str, rules: Rules) -> Result<Peekable<impl Iterator<Item = Symbol>>, Fault> {
    if !rules.is_4x4() {
        return Err(Cause::CourseNeeds4x4.into());
    }
    // Each token is one character, so 12 must not pass for 1 and 2.
    let mut pairs = symbols(text).zip(symbols(text).skip(1));
    match pairs.find(|(first, second)| !is_blank(first.meaning) && !is_blank(second.meaning)) {
        Some((_, second)) => Err(Cause::Misplaced(second.written, "a blank").at(second.place)),
        None => Ok(symbols(text).filter(|symbol| !is_blank(symbol.meaning)).peekable()),
    }
}

fn square(tokens: &mut impl Iterator<Item = Symbol>) -> Result<Square, Fault> {
    let coordinate = |digit: char| ('1'..='4').contains(&digit).then(|| digit as u8 - b'1');
    let column = expect(tokens.next(), "a column from 1 to 4", coordinate)?;
    let row = expect(tokens.next(), "a row from 1 to 4", coordinate)?;
    Ok(Square::at(column, 3 - row))
}

fn ell(tokens: &mut impl Iterator<Item = Symbol>) -> Result<[Square; 4], Fault> {
    let corner = square(tokens)?;
    let direction = tokens.next();
    let foot = expect(direction, "N, E, S or W", |letter| match letter.to_ascii_uppercase() {
        'N' => Some((0, 1)),
        'E' => Some((1, 0)),
        'S' => Some((0, -1)),
        'W' => Some((-1, 0)),
        _ => None,
    })?;
    // The long arm lies across the foot, and only one way has room for it.
    let inward = |coordinate: u8| if coordinate < 2 { 1 } else { -1 };
    let arm = if foot.0 == 0 { (inward(corner.file()), 0) } else { (0, inward(corner.rank())) };
    let mut ell = [corner; 4];
    for (square, (right, up)) in ell.iter_mut().zip([foot, arm, (2 * arm.0, 2 * arm.1)]) {
        let step = |from: u8, by: i8| from.checked_add_signed(by).filter(|&to| to < 4);
        let Some((file, rank)) = step(corner.file(), right).zip(step(corner.rank(), up)) else {
            return Err(
                direction.map_or(Cause::FootOffBoard.into(), |d| Cause::FootOffBoard.at(d.place))
            );
        };
        *square = Square::at(file, rank);
    }
    Ok(ell)
}
