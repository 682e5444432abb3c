//! Solves the classic game, and refuses a table that does not follow from `Board::moves`.
//!
//! The solver has its own idea of a turn. So without this, a changed rule would leave the old
//! answers in place.

use std::error::Error;
use std::fmt::Display;

use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::value::Value;
use crate::proof::plain;
use crate::solver::stored_moves;
use crate::store::classic::{self, KEYS};
use crate::store::enumerate::all_boards;
use crate::store::packed::PackedTable;

const RULES: Rules = Rules::CLASSIC;

pub(crate) fn solve_classic() -> Result<PackedTable<Vec<u8>>, Box<dyn Error>> {
    let table = super::solve(RULES)?;
    // This script runs unoptimised, and an array is then far quicker than the packed table.
    let slot = |board: Board| {
        classic::key(Position::from_classic(board)) as usize
            + KEYS * table.indexer.number(board.mover)
    };
    let mut values = vec![Value::Draw; KEYS * table.indexer.placements().len()];
    all_boards(RULES).for_each(|board| values[slot(board)] = table.value(board));
    let value_of = |board| values[slot(board)];

    all_boards(RULES)
        .try_for_each(|board| plain::check_value(board, &value_of))
        .map_err(explain)?;
    let table =
        stored_moves::add_to(&table).ok_or_else(|| explain("its best moves cannot be stored"))?;
    for board in all_boards(RULES) {
        plain::check_best_move(board, table.entry(board).best_move(), &value_of)
            .map_err(explain)?;
    }
    Ok(table)
}

fn explain(flaw: impl Display) -> String {
    let cause = all_boards(RULES).find_map(|board| {
        Some(format!(
            "The solver assumes that {}, which fails at {board}. ",
            broken_assumption(board)?
        ))
    });
    format!(
        "the solved table does not follow from Board::moves: {flaw}. {}\
         See \"A new rule\" in docs/architecture.md",
        cause.unwrap_or_default()
    )
}

/// What the solver takes for granted, if this board's moves show it to be false.
fn broken_assumption(board: Board) -> Option<&'static str> {
    let moves: Vec<_> = board.moves().filter(|&mv| board.play(mv).is_ok()).collect();
    let endings = |ell: Ell| moves.iter().filter(|mv| mv.ell == ell).count() as u64;
    let mut placements = Ell::all_within(RULES.squares() & !(board.other.mask() | board.neutrals));
    if moves.iter().any(|mv| mv.neutrals().count() > 1) {
        Some("a classic turn moves at most one neutral piece")
    } else if placements.clone().any(|ell| (endings(ell) == 0) != (ell == board.mover)) {
        Some("the L may go wherever it fits, except where it already lies")
    } else if placements.any(|ell| ell != board.mover && endings(ell) != RULES.turn_endings()) {
        Some("each neutral piece may stay, or land on any free square")
    } else {
        None
    }
}
