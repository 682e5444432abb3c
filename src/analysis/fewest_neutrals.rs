//! Finds how many neutral pieces a board needs before anyone can lose on it.

use crate::game::rules::Rules;
use crate::game::stuck;
use crate::store::enumerate;

/// The fewest neutral pieces with which a mover can be stuck on the board of these rules, under
/// normal play. It solves nothing, so the answer can be more than a table may have.
pub fn fewest_neutrals_for_a_loser(board: Rules) -> u8 {
    let is_enough = |&pieces: &u8| {
        enumerate::pairs(board, true).any(|pair| stuck::count(board, pair, pieces.into(), 1) > 0)
    };
    (0..).find(is_enough).expect("on a full board some mover is stuck")
}
