//! Solves and checks the classic game, and writes the statics that `src/table/classic.rs` includes.

use std::error::Error;
use std::fmt::Display;
use std::path::Path;
use std::{fs, io};

use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::game::value::Value;
use crate::proof::plain;
use crate::solver::{self, stored_moves};
use crate::store::classic::{self, KEYS};
use crate::store::enumerate::{self, all_boards};
use crate::store::pack::moves;
use crate::store::packed::PackedTable;

const RULES: Rules = Rules::CLASSIC;

/// The solver has its own idea of a turn. So without a check against `Board::moves`, a changed rule
/// would leave the old answers in place.
pub(crate) fn solve() -> Result<PackedTable<Vec<u8>>, Box<dyn Error>> {
    let table = solver::solve_values(RULES, super::MEMORY_LIMIT, &mut |_, _| {})?;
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
    Ok(stored_moves::add_to(&table).ok_or_else(|| explain("its best moves cannot be stored"))?)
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
    let mut placements = Ell::all_within(board.room());
    if moves.iter().any(|mv| mv.shifts_two()) {
        Some("a classic turn moves at most one neutral piece")
    } else if placements.clone().any(|ell| (endings(ell) == 0) != (ell == board.mover)) {
        Some("the L may go wherever it fits, except where it already lies")
    } else if placements.any(|ell| ell != board.mover && endings(ell) != RULES.turn_endings()) {
        Some("each neutral piece may stay, or land on any free square")
    } else {
        None
    }
}

pub(crate) fn write(table: &PackedTable<Vec<u8>>, out_dir: &Path) -> io::Result<()> {
    let mut answers = phf_codegen::Map::new();
    let mut values = vec![0; KEYS];
    for other in enumerate::ells(RULES.squares()) {
        for neutrals in subsets::all(2, RULES.squares() & !other.mask()) {
            if let Some((key, both)) = answers_for(table, (other, neutrals)) {
                answers.entry(key, format!("{both:?}"));
                values[usize::from(key)] = classic::without_moves(both);
            }
        }
    }
    let pairs = enumerate::pairs(RULES, false).map(|pair| pair.map(|ell| RULES.pack(ell.mask())));
    let pairs: Vec<[u64; 2]> = pairs.collect();
    let source = format!(
        "pub static ANSWERS: phf::Map<u16, [u16; 2]> = {};\n\
         pub static VALUES: [u16; {KEYS}] = {values:?};\n\
         pub static ELL_PAIRS: [[u16; 2]; {}] = {pairs:?};\n\
         pub const POSITIONS: usize = {};\n",
        answers.build(),
        pairs.len(),
        RULES.positions(),
    );
    fs::write(out_dir.join("classic.rs"), source)?;
    fs::write(out_dir.join("classic.packed"), table.body())
}

/// The key of some obstacles and their two answers, unless they leave no room for the mover's L.
fn answers_for(table: &PackedTable<Vec<u8>>, obstacles: (Ell, Mask)) -> Option<(u16, [u16; 2])> {
    let boards = || enumerate::boards_with(RULES, obstacles);
    let position = Position::from_classic(boards().next()?);
    let answer = |board| classic::encode(position, table.entry(board));
    let (usual, exception) = moves::usual(boards(), answer, |_| ())?;
    Some((classic::key(position), [usual, exception.map_or(usual, |(_, special)| special)]))
}
