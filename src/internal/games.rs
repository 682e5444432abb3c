//! What `analyze`, `play`, `review`, `match`, `beat` and `grade` need.

pub use crate::analysis::random::Random;
#[cfg(feature = "file")]
pub use crate::analysis::record::save_record;
#[cfg(feature = "std")]
pub use crate::analysis::{
    bot::choose_quickly,
    game::{as_seen, best_move, player_after},
    grading::{RandomMoverOdds, positions_to_grade, random_mover_odds},
    ranking::{MAX_KEPT_MOVES, MoveGroup, Ranking},
    record::{Comments, comments_of},
    starts::match_starts,
    typed::{BadMove, example_move, play_typed, read_reply},
};
