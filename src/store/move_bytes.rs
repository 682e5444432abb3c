//! A stored move on the 4×4 board, in the two bytes that both versions of the file give it.

use super::ells::Ells;
use crate::game::moves::Move;
use crate::game::square::Square;

const NO_MOVE: [u8; 2] = [0xff, 0];

pub(crate) fn encode(ells: &Ells, mv: Option<Move>) -> [u8; 2] {
    let number = |square: Square| (3 - square.rank()) * 4 + square.file();
    mv.map_or(NO_MOVE, |mv| {
        let neutral = mv.neutral().map_or(0, |(from, to)| number(from) << 4 | number(to));
        [ells.number(mv.ell) as u8, neutral]
    })
}

pub(crate) fn decode(ells: &Ells, [ell, neutral]: [u8; 2]) -> Option<Move> {
    let mask = |number: u8| Square::at(number % 4, 3 - number / 4).mask();
    Move::between(*ells.all().get(usize::from(ell))?, mask(neutral >> 4), mask(neutral & 15))
}
