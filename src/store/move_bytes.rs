//! A stored move on the 4×4 board, in the two bytes that both versions of the file give it.

use super::indexing::Indexer;
use crate::game::moves::Move;
use crate::game::square::Square;

const NO_MOVE: [u8; 2] = [0xff, 0];

pub(crate) fn encode(indexer: &Indexer, mv: Option<Move>) -> [u8; 2] {
    let number = |square: Square| (3 - square.rank()) * 4 + square.file();
    mv.map_or(NO_MOVE, |mv| {
        let neutral = mv.neutral().map_or(0, |(from, to)| number(from) << 4 | number(to));
        [indexer.number(mv.ell) as u8, neutral]
    })
}

pub(crate) fn decode(indexer: &Indexer, [ell, neutral]: [u8; 2]) -> Option<Move> {
    let mask = |number: u8| Square::at(number % 4, 3 - number / 4).mask();
    Move::between(
        *indexer.placements().get(usize::from(ell))?,
        mask(neutral >> 4),
        mask(neutral & 15),
    )
}
