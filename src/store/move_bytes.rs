//! A stored move on the 4×4 board, in the two bytes that both versions of the file give it.

use super::indexing::Indexer;
use crate::game::moves::Move;
use crate::game::square::Square;

const NO_MOVE: [u8; 2] = [0xff, 0];

pub(crate) fn encode(indexer: &Indexer, mv: Option<Move>) -> [u8; 2] {
    mv.map_or(NO_MOVE, |mv| {
        let neutral =
            mv.neutral().map_or(0, |(from, to)| from.classic_bit() << 4 | to.classic_bit());
        [indexer.number(mv.ell) as u8, neutral]
    })
}

pub(crate) fn decode(indexer: &Indexer, [ell, neutral]: [u8; 2]) -> Option<Move> {
    let mask = |number: u8| Square::classic(number).mask();
    Move::between(
        *indexer.placements().get(usize::from(ell))?,
        mask(neutral >> 4),
        mask(neutral & 15),
    )
}
