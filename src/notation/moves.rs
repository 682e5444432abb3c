//! Moves that are written with the names of squares.

use super::error::{Cause, Fault, expect};
use super::symbols::{Symbol, is_gap, symbols};
use crate::game::moves::Move;
use crate::game::square::Square;

pub(super) fn turn(text: &str) -> Result<Move, Fault> {
    let mut rest = symbols(text).filter(|symbol| !is_gap(symbol.meaning)).peekable();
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

/// Makes the move that was read, unless something is `left` after it.
pub(super) fn finish(
    ell: [Square; 4],
    neutrals: [Option<(Square, Square)>; 2],
    left: Option<Symbol>,
) -> Result<Move, Fault> {
    if let Some(extra) = left {
        return Err(Cause::Misplaced(extra.written, "the end of the move").at(extra.place));
    }
    let add = |mv: Move, (from, to)| mv.with_neutral(from, to);
    let mv = Move::new(ell, None).and_then(|mv| neutrals.into_iter().flatten().try_fold(mv, add));
    mv.map_err(|error| Cause::Move(error).into())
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
