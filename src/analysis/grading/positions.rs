//! Positions that meet the rare cases. A uniform sample would be nearly all draws and wins in 1.

use std::collections::{BTreeMap, TryReserveError, VecDeque};
use std::iter;

use crate::analysis::Filter;
use crate::analysis::random::Random;
use crate::game::symmetry::Symmetry;
use crate::{Board, Outcome, Table};

impl Table {
    /// `count` different positions, or all if there are fewer. One of each value comes first, and
    /// then the outcomes take turns. With `needs_move`, finished games are left out.
    #[doc(hidden)] // For the binaries, and no part of the stable API.
    pub fn spread(
        &self,
        count: usize,
        needs_move: bool,
        seed: u64,
    ) -> Result<Vec<Board>, TryReserveError> {
        let mut random = Random(seed);
        let draws = Filter { outcome: Some(Outcome::Draw), distinct: true, ..Filter::default() };
        let mut groups = vec![self.sample(draws, count, seed)?];
        groups.extend(self.decided_classes(count, needs_move.into(), &mut random));

        let mut boards = Vec::new();
        boards.try_reserve_exact(self.rules().positions().min(count as u64) as usize)?;
        let mut by_outcome = BTreeMap::<Outcome, Vec<_>>::new();
        for mut group in groups.into_iter().map(|classes| images(classes, &mut random)) {
            if let Some(first) = group.next() {
                boards.push(first);
                by_outcome.entry(self.value(first).outcome()).or_default().push(group);
            }
        }
        boards.truncate(count);
        boards.extend(in_turn(by_outcome.into_values().map(in_turn)).take(count - boards.len()));
        Ok(boards)
    }

    /// For each distance, at most `count` positions at random, no two of them symmetric.
    /// One pass serves all distances.
    fn decided_classes(
        &self,
        count: usize,
        min_plies: u16,
        random: &mut Random,
    ) -> Vec<Vec<Board>> {
        let mut groups = BTreeMap::<Option<u16>, (u64, Vec<Board>)>::new();
        let decided = Filter { min_plies: Some(min_plies), distinct: true, ..Filter::default() };
        for board in self.select(decided) {
            let (seen, sample) = groups.entry(self.value(board).plies()).or_default();
            random.shuffle_in(sample, count, *seen, board);
            *seen += 1;
        }
        groups.into_values().map(|(_, sample)| sample).collect()
    }
}

/// Each board turned at random, then each turned another way, until all images have come.
fn images(classes: Vec<Board>, random: &mut Random) -> impl Iterator<Item = Board> + use<> {
    let turns: Vec<Symmetry> =
        classes.iter().take(1).flat_map(|board| Symmetry::all(board.rules())).collect();
    let firsts: Vec<usize> =
        classes.iter().map(|_| random.below(turns.len() as u64) as usize).collect();
    (0..classes.len() * turns.len()).map(move |n| {
        let (round, class) = (n / classes.len(), n % classes.len());
        turns[(firsts[class] + round) % turns.len()].board(classes[class])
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
