//! Chooses the positions that `lgame grade` and `lgame tests` try a program on.
//!
//! A uniform sample would be nearly all draws and wins in 1, so the choice is spread over every
//! outcome and distance.

use std::collections::{BTreeMap, TryReserveError, VecDeque};
use std::iter;

use fastrand::Rng;
use lgame::analysis::Filter;
use lgame::{Board, Outcome, Table, Tablebase, Value};

/// `count` different positions, or all if there are fewer. With `needs_move`, finished games are
/// left out.
///
/// One of each value comes first: a draw, and then the shortest and the longest games in turn.
/// After those, losses, draws and wins take turns.
pub fn positions_to_grade(
    table: &Table,
    count: usize,
    needs_move: bool,
    seed: u64,
) -> Result<Vec<Board>, TryReserveError> {
    let mut random = Rng::with_seed(seed);
    let mut draws = Filter::default();
    (draws.outcome, draws.distinct) = (Some(Outcome::Draw), true);
    let mut shortest = sample_each_distance(table, count, needs_move.into(), &mut random);
    let mut longest = shortest.split_off(shortest.len() / 2);
    longest.reverse();
    let decided = in_turn([shortest, longest].map(Vec::into_iter));

    let mut boards = Vec::new();
    boards.try_reserve_exact(table.rules().positions().min(count as u64) as usize)?;
    let mut by_outcome = [Vec::new(), Vec::new(), Vec::new()];
    for group in iter::once(table.sample(draws, count, seed)?).chain(decided) {
        let mut group = in_every_orientation(group, &mut random);
        if let Some(first) = group.next() {
            boards.push(first);
            by_outcome[value_of(table, first).outcome() as usize].push(group);
        }
    }
    boards.truncate(count);
    boards.extend(in_turn(by_outcome.map(in_turn)).take(count - boards.len()));
    Ok(boards)
}

/// The value of a board that is known to have the table's rules.
pub fn value_of(table: &Table, board: Board) -> Value {
    crate::failure::own(table.probe_value(board))
}

/// For each distance, shortest first, up to `count` random positions of which no two are symmetric.
/// It is reservoir sampling, since `Table::sample` would read the table once for each distance.
fn sample_each_distance(
    table: &Table,
    count: usize,
    min_plies: u16,
    random: &mut Rng,
) -> Vec<Vec<Board>> {
    let mut decided = Filter::default();
    (decided.min_plies, decided.distinct) = (Some(min_plies), true);
    let mut groups: BTreeMap<Option<u16>, (usize, Vec<Board>)> = BTreeMap::new();
    for board in table.select(decided) {
        let (seen, sample) = groups.entry(value_of(table, board).plies()).or_default();
        *seen += 1;
        if sample.len() < count {
            sample.push(board);
        } else if let Some(replaced) = sample.get_mut(random.usize(..*seen)) {
            *replaced = board;
        }
    }
    let mut samples: Vec<Vec<Board>> = groups.into_values().map(|(_, sample)| sample).collect();
    for sample in &mut samples {
        random.shuffle(sample);
    }
    samples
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
