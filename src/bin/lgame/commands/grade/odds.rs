//! Measures how hard a position is, by how a player who moves at random does on it.

use lgame::analysis::{Bot, Level};
use lgame::{Board, Outcome, Table, Tablebase};

/// A position with more moves than this is measured on [`SAMPLED_MOVES`] random ones.
const MOST_RATED_MOVES: u64 = 10_000;
const SAMPLED_MOVES: u64 = 1_000;

/// How a player who moves at random does on one position.
#[derive(Clone, Copy, Debug)]
pub struct RandomMoverOdds {
    /// How many moves were rated.
    pub moves: u64,
    /// How many of them give up a win or a draw.
    pub mistakes: u64,
}

/// Counts the mistakes among the moves of a board with the table's rules.
pub fn random_mover_odds(table: &Table, board: Board) -> RandomMoverOdds {
    let outcome_of = |board| table.probe_value(board).expect("the rules fit").outcome();
    let (outcome, moves) = (outcome_of(board), board.move_count());
    let is_mistake = |&mv: &_| board.play(mv).is_ok_and(|next| -outcome_of(next) < outcome);
    let mistakes = if outcome == Outcome::Loss {
        0
    } else if moves <= MOST_RATED_MOVES {
        board.moves().filter(is_mistake).count()
    } else {
        let mut bot = Bot::new(Level::Random, 0);
        (0..SAMPLED_MOVES)
            .filter_map(|_| bot.choose_on(table, board).ok()?)
            .filter(is_mistake)
            .count()
    };
    let moves = if moves <= MOST_RATED_MOVES { moves } else { SAMPLED_MOVES };
    RandomMoverOdds { moves, mistakes: mistakes as u64 }
}
