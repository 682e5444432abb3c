//! Solves a rule set by retrograde analysis. `build.rs` and `lgame-gen` both run this.
//!
//! Round 0 finds the positions whose mover is stuck. Round `n` finds those that end in `n` plies,
//! working back from the ones that round `n - 1` found. Rounds of wins and of losses alternate. When
//! a round finds nothing, every position that is left is a draw. Only positions within one turn
//! of a decided one are visited, so time and memory follow the number of won and lost positions.
//!
//! Read on in this order:
//!
//! 1. [`slice`]: how the positions are split among threads, and what one round does;
//! 2. `slice::wins` and `slice::losses`: the two kinds of round, each with a picture;
//! 3. [`local_board`], [`placement_set`], [`neutral_moves`] and [`sparse_array`]: their tools.

pub(crate) mod error;
mod local_board;
mod neutral_moves;
mod placement_set;
mod slice;
mod sparse_array;
pub(crate) mod stored_moves;

use self::error::SolveError;
use self::local_board::LocalBoard;
use self::slice::{Decided, Slice};
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::stuck;
use crate::game::symmetry::Symmetry;
use crate::store::indexing::{self, Indexer};
use crate::store::pack::Packer;
use crate::store::pack::memory::{self, Budget, Shortage};
use crate::store::packed::PackedTable;
use crate::store::{self, enumerate};
use crate::workers::Workers;

/// Without this feature only `build.rs` has a solver, and only for the classic game. Compiling it
/// for wider sets of placements would slow every such build.
const IS_CLASSIC_ONLY: bool = !cfg!(feature = "solver");

/// Enough words for a bit for each placement that avoids another L on an 8×8 board.
const MOST_WORDS: usize = 5;

/// Solves `rules` within `memory_limit` bytes. After each round, `progress` gets its plies and how
/// many positions it decided.
pub(crate) fn solve(
    rules: Rules,
    memory_limit: u64,
    progress: &mut dyn FnMut(u16, u64),
) -> Result<PackedTable<Vec<u8>>, SolveError> {
    let table = solve_values(rules, memory_limit, progress)?;
    if !store::gets_moves(rules) {
        return Ok(table);
    }
    Ok(stored_moves::add_to(&table).expect("the build stored the same moves"))
}

/// Like [`solve`], but stores no best moves.
pub(crate) fn solve_values(
    rules: Rules,
    memory_limit: u64,
    progress: &mut dyn FnMut(u16, u64),
) -> Result<PackedTable<Vec<u8>>, SolveError> {
    let budget = &Budget::new(memory_limit);
    let table = match (has_stuck_positions(rules, budget), placement_words(rules)) {
        (Err(shortage), _) => Err(shortage),
        (Ok(false), _) => Packer::new(rules, budget).and_then(Packer::finish).map(Some),
        _ if IS_CLASSIC_ONLY => run_rounds::<1>(rules, budget, progress),
        (_, 1) => run_rounds::<1>(rules, budget, progress),
        (_, 2) => run_rounds::<2>(rules, budget, progress),
        _ => run_rounds::<MOST_WORDS>(rules, budget, progress),
    };
    let (positions, memory) = (rules.positions(), memory_limit);
    match table {
        Ok(table) => table.ok_or(SolveError::TooDeep),
        Err(Shortage::OverLimit) => Err(SolveError::TooLarge { positions, memory }),
        Err(Shortage::Refused) => Err(SolveError::OutOfMemory { positions, memory }),
    }
}

/// Whether anyone can be stuck. If not, everything is a draw.
///
/// Counting stuck positions is much faster than storing them. So this also refuses a game early if
/// they alone would not fit the budget.
fn has_stuck_positions(rules: Rules, budget: &Budget) -> Result<bool, Shortage> {
    let too_many = budget.allowed / slice::LEAST_BYTES_PER_STUCK + 1;
    let enough = if indexing::index_count(rules) < too_many { 1 } else { too_many };
    let mut found = 0;
    for pair in enumerate::pairs(rules, true) {
        if found < enough {
            found += stuck::count(rules, pair, rules.neutrals().into(), enough - found);
        }
    }
    if found < too_many { Ok(found > 0) } else { Err(Shortage::OverLimit) }
}

/// Runs rounds until one decides nothing. It gives `None` if the plies outgrow a table's 16 bits.
///
/// `WORDS` is the size of a set of placements. As a constant, it lets those sets live in registers.
fn run_rounds<const WORDS: usize>(
    rules: Rules,
    budget: &Budget,
    progress: &mut dyn FnMut(u16, u64),
) -> Result<Option<PackedTable<Vec<u8>>>, Shortage> {
    let workers = Workers::for_rules(rules);
    memory::check_headroom()?;
    let indexer = Indexer::new(rules);
    let boards: Vec<LocalBoard<WORDS>> =
        enumerate::canonical_ells(rules).map(|other| LocalBoard::new(rules, other)).collect();
    let mut slices: Vec<_> =
        boards.iter().map(|board| Slice::new(board, &boards, &indexer, budget)).collect();

    let mut previous = Vec::new();
    for plies in 0..u16::MAX {
        let results = workers.map(&mut slices, |slice| slice.round(plies, &previous));
        previous.clear();
        memory::check_headroom()?;
        for decided in results {
            previous.push(decided?);
        }
        let count: u64 = previous.iter().flat_map(|list| list.iter()).map(Decided::count).sum();
        if count == 0 {
            return pack(slices, &indexer, budget).map(Some);
        }
        progress(plies, count * Symmetry::all(rules).len() as u64);
    }
    Ok(None)
}

fn pack<const WORDS: usize>(
    slices: Vec<Slice<'_, WORDS>>,
    indexer: &Indexer,
    budget: &Budget,
) -> Result<PackedTable<Vec<u8>>, Shortage> {
    // All slices free their working memory before packing takes any.
    let solved: Vec<_> = slices.into_iter().map(Slice::into_solved).collect();
    let mut packer = Packer::new(indexer.rules, budget)?;
    for slice in solved {
        slice.pack(indexer, &mut packer)?;
    }
    packer.finish()
}

/// The words that a set of placements takes.
fn placement_words(rules: Rules) -> usize {
    let outside = |ell: Ell| Ell::count_within(rules.squares() & !ell.mask());
    Ell::all_within(rules.squares()).map(outside).max().unwrap_or(0).div_ceil(64) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_widest_sets_hold_every_board() {
        assert_eq!(placement_words(Rules::new(8, 8, 0).unwrap()), MOST_WORDS);
    }

    /// Placements are dealt to the words in turn, so even these small games use every word.
    #[test]
    fn every_width_of_set_gives_the_same_table() {
        for name in ["4x4n3", "5x3n3-forced", "4x4n6-misere", "5x3n4-sudden"] {
            let (rules, budget) = (name.parse().unwrap(), Budget::new(u64::MAX));
            let mut longest = 0;
            let [one, wider @ ..] = [run_rounds::<1>, run_rounds::<2>, run_rounds::<MOST_WORDS>]
                .map(|run| run(rules, &budget, &mut |plies, _| longest = plies))
                .map(|table| table.unwrap().unwrap());
            assert!(longest >= 2 && wider.iter().all(|table| table.body() == one.body()), "{name}");
        }
    }
}
