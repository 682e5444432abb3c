//! Chooses the board that a game starts from.

use super::most_moves::{self, Demand};
use super::{Store, enumerate};
use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::position::Position;
use crate::game::symmetry::Symmetry;
use crate::game::value::Value;

/// The classic opening, if the rules have its board and pieces. Otherwise the draw with the most
/// moves, or the longest game if nothing is drawn. Of equals, it is the last canonical one.
pub(crate) fn choose(store: &impl Store) -> Board {
    let rules = store.rules();
    if rules.has_opening() {
        return Board { rules, ..Position::OPENING.into() };
    }
    let with_fairness = |board: Board| {
        let value = store.value(board);
        let board = Symmetry::to_canonical(board.mover, rules).board(board);
        let masks = [board.mover.mask(), board.other.mask(), board.neutrals];
        ((value == Value::Draw, value.plies(), board.move_count(), masks), board)
    };
    let mut best = with_fairness(Board::first(rules));
    most_moves::search(rules, &mut |obstacles, placements| {
        let boards = enumerate::boards_with(rules, obstacles).map(with_fairness);
        best = boards.fold(best, |best, each| if each.0 > best.0 { each } else { best });
        let ((is_draw, ..), board) = best;
        // Until a draw is found, any position may be the longest game.
        let fewest_placements = if is_draw { Ell::count_within(board.room()) } else { 1 };
        Demand { fewest_placements, steps_spent: placements.into() }
    });
    best.1
}
