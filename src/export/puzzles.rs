//! Picks the page's puzzles: positions in which only one move wins, or only one holds the draw.
//!
//! A table can be far too large to go through, so the search samples it and stops after a fixed
//! amount of work. The same table always gives the same puzzles.

use crate::game::ell::Ell;
use crate::game::symmetry::Symmetry;
use crate::store::enumerate;
use crate::store::packed::PackedTable;
use crate::{Board, Outcome, Rules};
use rustc_hash::FxHashMap;

/// The limits of the search: pairs of Ls tried, and positions looked up.
const MAX_PAIRS: usize = 2000;
const MAX_LOOKUPS: u64 = 3_000_000;
/// For one pair of Ls, how many positions of one value are tried. The classic game has 28 in all.
const TRIES_PER_VALUE: usize = 32;

#[derive(Clone, Copy)]
struct Puzzle {
    board: Board,
    /// The plies of the win or, in a draw, of the slowest loss among the wrong moves.
    depth: u16,
}

impl Puzzle {
    /// Lower is easier. The masks only break ties.
    fn difficulty(self) -> (u16, u64, [u64; 3]) {
        (self.depth, self.board.move_count(), self.board.masks())
    }
}

/// The furthest that a puzzle asks a person to look ahead. A larger board has more lines to follow.
fn max_depth(rules: Rules) -> u16 {
    if rules.area() <= 16 { 10 } else { 6 }
}

/// Short puzzles are the most useful ones to a learner.
fn wanted_at(depth: u16) -> usize {
    if depth <= 2 { 15 } else { 5 }
}

/// The puzzles of a table, easiest first. No two answers leave the same position, however turned.
pub(super) fn pick(store: &PackedTable<Vec<u8>>) -> Vec<Board> {
    if store.most_plies().is_none() {
        return Vec::new();
    }
    let mut search = Search { store, by_answer: FxHashMap::default(), lookups: 0 };
    let mut pairs: Vec<[Ell; 2]> = enumerate::pairs(store.rules(), true).collect();
    pairs.sort_by_key(scrambled);
    for pair in pairs.into_iter().take(MAX_PAIRS) {
        if search.lookups < MAX_LOOKUPS {
            search.try_pair(pair);
        }
    }

    let mut puzzles: Vec<Puzzle> = search.by_answer.into_values().collect();
    puzzles.sort_by_key(|puzzle| puzzle.difficulty());
    let mut kept: Vec<(usize, &Puzzle)> = puzzles
        .chunk_by(|one, other| one.depth == other.depth)
        .flat_map(|alike| alike.iter().take(wanted_at(alike[0].depth)).enumerate())
        .collect();
    // Wins in 1 ply alternate with draws whose wrong moves lose in 2, and so on.
    kept.sort_by_key(|&(nth, puzzle)| (puzzle.depth.div_ceil(2), nth));
    // Unturned, the mover's L would always lie in the same corner.
    let symmetries: Vec<Symmetry> = Symmetry::all(store.rules()).collect();
    let turned = kept.into_iter().zip(symmetries.iter().cycle());
    turned.map(|((_, puzzle), symmetry)| symmetry.board(puzzle.board)).collect()
}

/// An order in which the first pairs are spread over the whole board. Players' stored progress names
/// the puzzles that it leads to, so it never changes.
fn scrambled([mover, other]: &[Ell; 2]) -> u64 {
    let bytes = [2, mover.mask(), other.mask()].into_iter().flat_map(u64::to_le_bytes);
    bytes.fold(0, |mixed, byte| {
        let product = u128::from(mixed ^ u64::from(byte)) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    })
}

struct Search<'a> {
    store: &'a PackedTable<Vec<u8>>,
    /// The easiest puzzle so far that leads to each canonical position.
    by_answer: FxHashMap<Board, Puzzle>,
    lookups: u64,
}

impl Search<'_> {
    fn try_pair(&mut self, pair @ [mover, other]: [Ell; 2]) {
        let rules = self.store.rules();
        let mut wins_by_plies = vec![Vec::new(); usize::from(max_depth(rules)) + 1];
        self.store.for_each_decided(pair, &mut |neutrals, value| {
            self.lookups += 1;
            if let (Outcome::Win, Some(plies @ 1..)) = (value.outcome(), value.plies())
                && let Some(wins) = wins_by_plies.get_mut(usize::from(plies))
            {
                wins.push(Board { rules, mover, other, neutrals });
            }
        });
        for (depth, mut wins) in (0..).zip(wins_by_plies) {
            wins.sort_unstable_by_key(|board| board.neutrals);
            let step = wins.len().div_ceil(TRIES_PER_VALUE).max(1);
            for board in wins.into_iter().step_by(step) {
                let found = self.by_answer.values().filter(|puzzle| puzzle.depth == depth).count();
                if found < wanted_at(depth) && self.lookups < MAX_LOOKUPS {
                    self.try_board(board);
                }
            }
        }
        let store = self.store;
        let boards = enumerate::boards_of(rules, pair).take(TRIES_PER_VALUE);
        for board in boards.filter(|&board| store.value(board).outcome() == Outcome::Draw) {
            self.try_board(board);
        }
    }

    fn try_board(&mut self, board: Board) {
        let Some((answer, puzzle)) = self.as_puzzle(board) else { return };
        let canonical = Symmetry::to_canonical(answer.mover, board.rules).board(answer);
        let known = self.by_answer.entry(canonical).or_insert(puzzle);
        if puzzle.difficulty() < known.difficulty() {
            *known = puzzle;
        }
    }

    /// The position after the right move, and the puzzle, if a won or drawn board makes one.
    fn as_puzzle(&mut self, board: Board) -> Option<(Board, Puzzle)> {
        let value = self.store.value(board);
        let (mut answer, mut slowest_loss) = (None, None);
        for mv in board.moves() {
            self.lookups += 1;
            let next = board.play_legal(mv);
            let rating = self.store.value(next).for_previous_mover();
            if rating.outcome() != value.outcome() {
                slowest_loss = slowest_loss.max(rating.plies());
            } else if answer.replace(next).is_some() {
                return None;
            }
        }
        let depth = value.plies().or(slowest_loss)?;
        let is_fair = depth <= max_depth(board.rules) && board.move_count() > 1;
        is_fair.then_some((answer?, Puzzle { board, depth }))
    }
}
