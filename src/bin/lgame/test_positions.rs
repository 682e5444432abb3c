//! Chooses the positions that `lgame grade` tries a program on, and measures how hard each is.
//!
//! A uniform sample would be nearly all draws and wins in 1, so the choice is spread over every
//! outcome and distance.

use std::collections::{TryReserveError, VecDeque};
use std::iter;

use fastrand::Rng;
use lgame::analysis::{Bot, Filter, Level};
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

/// `count` different positions, or all if there are fewer. One of each value comes first, and
/// then losses, draws and wins take turns. With `needs_move`, finished games are left out.
pub fn positions_to_grade(
    table: &Table,
    count: usize,
    needs_move: bool,
    seed: u64,
) -> Result<Vec<Board>, TryReserveError> {
    let mut random = Rng::with_seed(seed);
    let mut draws = Filter::default();
    (draws.outcome, draws.distinct) = (Some(Outcome::Draw), true);
    let mut groups = vec![(Outcome::Draw, table.sample(draws, count, seed)?)];
    for distance in table.stats().distances {
        let mut filter = Filter::default();
        (filter.min_plies, filter.max_plies) = (Some(distance.plies), Some(distance.plies));
        filter.distinct = true;
        if distance.plies > 0 || !needs_move {
            groups.push((distance.outcome, table.sample(filter, count, random.u64(..))?));
        }
    }

    let mut boards = Vec::new();
    boards.try_reserve_exact(table.rules().positions().min(count as u64) as usize)?;
    let mut by_outcome = [Vec::new(), Vec::new(), Vec::new()];
    for (outcome, group) in groups {
        let mut group = in_every_orientation(group, &mut random);
        if let Some(first) = group.next() {
            boards.push(first);
            by_outcome[outcome as usize].push(group);
        }
    }
    boards.truncate(count);
    boards.extend(in_turn(by_outcome.map(in_turn)).take(count - boards.len()));
    Ok(boards)
}

/// Each board rotated or mirrored at random, then each in another orientation, until all have come.
fn in_every_orientation(
    boards: Vec<Board>,
    random: &mut Rng,
) -> impl Iterator<Item = Board> + use<> {
    let images = boards.first().map_or(0, |board| board.images().len());
    let firsts: Vec<usize> = boards.iter().map(|_| random.usize(..images)).collect();
    (0..boards.len() * images).filter_map(move |n| {
        let (round, index) = (n / boards.len(), n % boards.len());
        boards[index].images().nth((firsts[index] + round) % images)
    })
}

/// One item of each list, round and round, until all are used up.
fn in_turn<I: Iterator>(lists: impl IntoIterator<Item = I>) -> impl Iterator<Item = I::Item> {
    let mut lists = VecDeque::from_iter(lists);
    iter::from_fn(move || {
        loop {
            let mut list = lists.pop_front()?;
            if let Some(item) = list.next() {
                lists.push_back(list);
                return Some(item);
            }
        }
    })
}
