//! Finds the positions with the most moves, without visiting the cramped ones.
//!
//! A neutral piece never adds a place for the L. So a set of pieces that already leaves too few
//! need not be completed.

use super::{Store, enumerate};
use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::square::Mask;
use crate::game::symmetry::Symmetry;
use crate::game::value::Value;

/// Where the search stops on rules that format version 1 cannot hold. Version 2 files hold its
/// result, so this number is part of their bytes.
const MAX_STEPS: u64 = 2_000_000;

/// The opening, if the rules have one. Otherwise the draw with the most moves, or else the longest
/// game; of equals, the last canonical one.
pub(crate) fn fair_start(store: &impl Store) -> Board {
    let rules = store.rules();
    if rules.has_opening() {
        return Board { rules, ..Position::OPENING.into() };
    }
    let fairness = |board: Board| {
        let (value, board) =
            (store.value(board), Symmetry::to_canonical(board.mover, rules).board(board));
        let masks = [board.mover.mask(), board.other.mask(), board.neutrals];
        ((value == Value::Draw, value.plies(), board.move_count(), masks), board)
    };
    let mut best = fairness(Board::first(rules));
    search(rules, &mut |row, places| {
        let boards = enumerate::boards_in_row(rules, row).map(fairness);
        best = boards.fold(best, |best, each| if each.0 > best.0 { each } else { best });
        let ((is_draw, ..), board) = best;
        (if is_draw { Ell::count_within(board.room()) } else { 1 }, places.into())
    });
    best.1
}

/// The most moves in one position, unless the search is cut short.
pub(crate) fn most_moves(rules: Rules) -> Option<u64> {
    let mut most = 1;
    let is_whole = search(rules, &mut |_, places| {
        most = places;
        (places + 1, 0)
    });
    is_whole.then(|| u64::from(most - 1) * rules.turn_endings())
}

/// Takes a row and its number of places. Gives the fewest places that a later row must have, and
/// the steps that it has spent.
type Visit<'a> = dyn FnMut((Ell, Mask), u32) -> (u32, u64) + 'a;

/// Says whether it got to the end.
fn search(rules: Rules, visit: &mut Visit<'_>) -> bool {
    let steps_left = if enumerate::fits_version_1(rules) { u64::MAX } else { MAX_STEPS };
    let mut search = Search { rules, fewest: 1, steps_left, visit };
    for standing in enumerate::canonical_ells(rules) {
        search.add(standing, 0, rules.squares() & !standing.mask(), rules.neutrals().into());
    }
    search.steps_left > 0
}

struct Search<'a, 'b> {
    rules: Rules,
    fewest: u32,
    steps_left: u64,
    visit: &'a mut Visit<'b>,
}

impl Search<'_, '_> {
    /// Adds `left` more pieces on `allowed` squares.
    fn add(&mut self, standing: Ell, neutrals: Mask, mut allowed: Mask, left: u32) {
        let places = Ell::count_within(self.rules.squares() & !(standing.mask() | neutrals));
        self.steps_left = self.steps_left.saturating_sub(1);
        if places >= self.fewest && left == 0 && self.steps_left > 0 {
            let spent;
            (self.fewest, spent) = (self.visit)((standing, neutrals), places);
            self.steps_left = self.steps_left.saturating_sub(spent);
        }
        while (1..=allowed.count_ones()).contains(&left)
            && places >= self.fewest
            && self.steps_left > 0
        {
            let square = allowed & allowed.wrapping_neg();
            allowed ^= square;
            self.add(standing, neutrals | square, allowed, left - 1);
        }
    }
}
