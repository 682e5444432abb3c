//! Chooses the positions whose moves `verify` plays one by one.

use fastrand::Rng;

use super::Packed;
use crate::game::board::Board;
use crate::game::subsets;
use crate::store::enumerate;

/// A table with no more moves than this, roughly, is small enough to play them all.
const MOVES_OF_SMALL_TABLE: u64 = 10_000_000;
/// A sample ends with the board that takes it past this many moves.
const MOVES_OF_SAMPLE: u64 = 1_000_000;

/// Every position of a small table, or else a sample that is the same each time.
pub(super) fn choose(table: &Packed) -> Vec<Board> {
    let rules = table.rules();
    if rules.positions().saturating_mul(table.start.move_count().max(1)) <= MOVES_OF_SMALL_TABLE {
        return enumerate::all_boards(rules).collect();
    }
    let mut random = Rng::with_seed(0);
    let mut pairs: Vec<_> = enumerate::pairs(rules, true).collect();
    random.shuffle(&mut pairs);
    let (mut sample, mut moves) = (Vec::new(), 0);
    for pair @ [mover, other] in pairs {
        // Any board is nearly always a draw, so a won or lost one is taken too.
        let mut decided = Vec::new();
        table.for_each_decided(pair, &mut |neutrals, _| decided.push(neutrals));
        let (rank, free) =
            (random.u64(..rules.positions_per_pair()), enumerate::free_squares(rules, pair));
        let any = subsets::unrank(rank, rules.neutrals().into(), free);
        for neutrals in random.choice(decided).into_iter().chain([any]) {
            let board = Board { rules, mover, other, neutrals };
            sample.extend(random.choice(board.images()));
            moves += board.move_count();
            if moves > MOVES_OF_SAMPLE {
                return sample;
            }
        }
    }
    sample
}
