//! Reads a move that is written with the names of squares, such as `a2b2c2c3 a1-a3`.

use super::characters::{Character, characters, is_gap};
use super::error::{ErrorKind, ParseError, expect};
use crate::game::moves::Move;
use crate::game::square::Square;

pub(super) fn mv(text: &str) -> Result<Move, ParseError> {
    let mut rest = characters(text).filter(|character| !is_gap(character.meaning)).peekable();
    let ell = [square(&mut rest)?, square(&mut rest)?, square(&mut rest)?, square(&mut rest)?];
    let mut neutrals = [None; 2];
    for neutral in &mut neutrals {
        if rest.peek().is_some() {
            let from = square(&mut rest)?;
            // Between two squares a long dash can only mean a hyphen.
            rest.next_if(|dash| "-–—→".contains(dash.meaning));
            rest.next_if(|tip| tip.meaning == '>');
            *neutral = Some((from, square(&mut rest)?));
        }
    }
    finish(ell, neutrals, rest.next())
}

/// Builds the move from its parts. It is an error if any character is `left` after them.
pub(super) fn finish(
    ell: [Square; 4],
    neutrals: [Option<(Square, Square)>; 2],
    left: Option<Character>,
) -> Result<Move, ParseError> {
    if let Some(extra) = left {
        return Err(ParseError::found(extra, "the end of the move"));
    }
    let add = |mv: Move, (from, to)| mv.with_neutral(from, to);
    let mv = Move::new(ell, None).and_then(|mv| neutrals.into_iter().flatten().try_fold(mv, add));
    mv.map_err(|error| ParseError::new(ErrorKind::Move(error), ""))
}

pub(super) fn lone_square(text: &str) -> Result<Square, ParseError> {
    let mut rest = characters(text).filter(|character| !is_gap(character.meaning));
    let square = square(&mut rest)?;
    rest.next().map_or(Ok(square), |extra| Err(ParseError::found(extra, "the end of the text")))
}

fn square(rest: &mut impl Iterator<Item = Character>) -> Result<Square, ParseError> {
    let of_eight = |first: char, found: char| {
        u32::from(found).checked_sub(first.into()).filter(|&n| n < 8).map(|n| n as u8)
    };
    let file =
        expect(rest.next(), "a square", |letter| of_eight('a', letter.to_ascii_lowercase()))?;
    let rank = expect(rest.next(), "the digit of a square", |digit| of_eight('1', digit))?;
    Ok(Square::at(file, rank))
}
