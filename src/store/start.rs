//! Chooses the board that a game starts from.

use super::enumerate;
use super::most_moves::{self, Demand};
use super::packed::PackedTable;
use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::position::Position;
use crate::game::square::Mask;
use crate::game::symmetry::Symmetry;
use crate::game::value::Value;

/// How well a board serves as the start. The fields count in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fairness {
    is_draw: bool,
    plies: Option<u16>,
    moves: u64,
    masks: [Mask; 3],
}

/// The classic opening, if the rules have its board and pieces. Otherwise the draw with the most
/// moves, or the longest game if nothing is drawn. Of equals, it is the last canonical one.
pub(crate) fn choose(table: &PackedTable<impl AsRef<[u8]>>) -> Board {
    let rules = table.rules();
    if rules.has_opening() {
        return Board { rules, ..Position::OPENING.into() };
    }
    let canonical = |board: Board| Symmetry::to_canonical(board.mover, rules).board(board);
    let fairness = |board: Board| {
        let value = table.value(board);
        Fairness {
            is_draw: value == Value::Draw,
            plies: value.plies(),
            moves: board.move_count(),
            masks: [board.mover.mask(), board.other.mask(), board.neutrals],
        }
    };
    let mut start = canonical(Board::first(rules));
    let mut best = fairness(start);
    most_moves::search(rules, &mut |obstacles, placements| {
        for board in enumerate::boards_with(rules, obstacles).map(canonical) {
            let found = fairness(board);
            if found > best {
                (start, best) = (board, found);
            }
        }
        // Until a draw is found, any position may be the longest game.
        let fewest_placements = if best.is_draw { Ell::count_within(start.room()) } else { 1 };
        Demand { fewest_placements, steps_spent: placements.into() }
    });
    start
}
