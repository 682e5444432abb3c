//! Moves that are written with the names of squares.

use super::error::{Cause, Fault, expect};
use super::symbols::{Symbol, is_blank, symbols};
use crate::game::moves::Move;
use crate::game::square::Square;

pub(super) fn turn(text: &str) -> Result<Move, Fault> {
    let mut rest = symbols(text).filter(|symbol| !is_blank(symbol.meaning)).peekable();
    let ell = [square(&mut rest)?, square(&mut rest)?, square(&mut rest)?, square(&mut rest)?];
    let mut neutral = None;
    if rest.peek().is_some() {
        let from = square(&mut rest)?;
        // Between two squares a long dash can only mean a hyphen.
        expect(rest.next(), "the - of from-to", |dash| "-–—".contains(dash).then_some(()))?;
        neutral = Some((from, square(&mut rest)?));
    }
    finish(ell, neutral, rest.next())
}

/// Makes the move that was read, unless something is `left` after it.
pub(super) fn finish(
    ell: [Square; 4],
    neutral: Option<(Square, Square)>,
    left: Option<Symbol>,
) -> Result<Move, Fault> {
    match left {
        Some(extra) => Err(Cause::Misplaced(extra.written, "the end of the move").at(extra.place)),
        None => Move::new(ell, neutral).map_err(|error| Cause::Move(error).into()),
    }
}

fn square(rest: &mut impl Iterator<Item = Symbol>) -> Result<Square, Fault> {
    let of_eight = |first: char, found: char| {
        u32::from(found).checked_sub(first.into()).filter(|&n| n < 8).map(|n| n as u8)
    };
    let file =
        expect(rest.next(), "a square", |letter| of_eight('a', letter.to_ascii_lowercase()))?;
    let rank = expect(rest.next(), "the digit of a square", |digit| of_eight('1', digit))?;
    Ok(Square::at(file, rank))
}
