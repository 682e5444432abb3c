//! Chooses the positions that `lgame grade` tries a program on, and measures how hard each is.
//!
//! A uniform sample would be nearly all draws and wins in 1, so the choice is spread over every
//! outcome and distance.

use std::collections::{TryReserveError, VecDeque};
use std::iter;

use super::Filter;
use super::random::Random;
use crate::game::symmetry::Symmetry;
use crate::store::Store;
use crate::{Board, Outcome, Table};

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
    let (outcome, moves) = (table.value(board).outcome(), board.move_count());
    let is_mistake = |&mv: &_| -table.value(board.play_legal(mv)).outcome() < outcome;
    let mistakes = if outcome == Outcome::Loss {
        0
    } else if moves <= MOST_RATED_MOVES {
        board.moves().filter(is_mistake).count()
    } else {
        let mut random = Random(0);
        (0..SAMPLED_MOVES).filter_map(|_| random.legal_move(board)).filter(is_mistake).count()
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
    let mut random = Random(seed);
    let draws = Filter { outcome: Some(Outcome::Draw), distinct: true, ..Filter::default() };
    let mut groups = vec![table.sample(draws, count, seed)?];
    groups.extend(sample_each_distance(table, count, needs_move.into(), &mut random));

    let mut boards = Vec::new();
    boards.try_reserve_exact(table.rules().positions().min(count as u64) as usize)?;
    let mut by_outcome = [Vec::new(), Vec::new(), Vec::new()];
    for mut group in groups.into_iter().map(|group| in_every_orientation(group, &mut random)) {
        if let Some(first) = group.next() {
            boards.push(first);
            by_outcome[table.value(first).outcome() as usize].push(group);
        }
    }
    boards.truncate(count);
    boards.extend(in_turn(by_outcome.map(in_turn)).take(count - boards.len()));
    Ok(boards)
}

/// For each distance, at most `count` positions at random, no two of them symmetric.
fn sample_each_distance(
    table: &Table,
    count: usize,
    min_plies: u16,
    random: &mut Random,
) -> Vec<Vec<Board>> {
    let mut groups = vec![(0, Vec::new()); table.store().most_plies().map_or(0, usize::from) + 1];
    let decided = Filter { min_plies: Some(min_plies), distinct: true, ..Filter::default() };
    for board in table.select(decided) {
        let (seen, sample) = &mut groups[table.value(board).plies().map_or(0, usize::from)];
        random.shuffle_in(sample, count, *seen, board);
        *seen += 1;
    }
    groups.into_iter().map(|(_, sample)| sample).collect()
}

/// Each board rotated or mirrored at random, then each in another orientation, until all have come.
fn in_every_orientation(
    boards: Vec<Board>,
    random: &mut Random,
) -> impl Iterator<Item = Board> + use<> {
    let symmetries: Vec<Symmetry> =
        boards.iter().take(1).flat_map(|board| Symmetry::all(board.rules())).collect();
    let firsts: Vec<usize> =
        boards.iter().map(|_| random.below(symmetries.len() as u64) as usize).collect();
    (0..boards.len() * symmetries.len()).map(move |n| {
        let (round, index) = (n / boards.len(), n % boards.len());
        symmetries[(firsts[index] + round) % symmetries.len()].board(boards[index])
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
