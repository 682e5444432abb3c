//! Numbers positions and rows, and looks them up in place. Needs no allocator, and `build.rs`
//! compiles it too.

mod decided;
pub(crate) mod ells;
pub(crate) mod enumerate;
pub(crate) mod move_bytes;
pub(crate) mod roomy;
pub(crate) mod rows;
pub(crate) mod trie;

use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::entry::Entry;
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::game::square::Mask;
use crate::game::symmetry::Symmetry;
use crate::game::value::Value;

/// A solved rule set, however it is kept. Every board that it is given has its rules.
pub(crate) trait Store {
    fn rules(&self) -> Rules;

    fn value(&self, board: Board) -> Value;

    fn entry(&self, board: Board) -> Entry;

    /// Whether it holds best moves that were chosen when it was solved, which set traps in a
    /// draw. Otherwise a best move is found when it is asked for.
    fn stores_moves(&self) -> bool;

    /// The plies of the longest game that ends, if any does.
    fn most_plies(&self) -> Option<u16>;

    /// Gives the neutral pieces and the value of each position with this mover and other L that
    /// is no draw, in any order.
    fn for_each_decided(&self, pair: [Ell; 2], visit: &mut dyn FnMut(Mask, Value));

    /// The board that a game starts from.
    fn start(&self) -> Board;
}

/// Whether the tables of these rules are made with their best moves.
pub(crate) fn gets_moves(rules: Rules) -> bool {
    rules == Rules::CLASSIC
}

/// The best move of a table that stores none: the first that achieves `value`. `only_place` is
/// where the table says that the L must go for that. No proof checks it, so it is only tried first.
pub(crate) fn find_move(
    store: &impl Store,
    board: Board,
    to_canonical: Symmetry,
    value: Value,
    only_place: Option<Ell>,
) -> Option<Move> {
    // Choosing on the canonical board gives symmetric positions symmetric moves.
    let (board, only_place) = (to_canonical.board(board), only_place.map(|p| to_canonical.ell(p)));
    let places = only_place
        .filter(|place| place.mask() & !board.room() == 0)
        .into_iter()
        .chain(board.placements());
    let achieves = |&mv: &Move| store.value(board.play_legal(mv)).for_previous_mover() == value;
    let found = places.flat_map(|place| board.moves_with(place)).find(achieves);
    // Only a wrong table has moves but no such move.
    found.or_else(|| board.moves().next()).map(|mv| to_canonical.inverse().of_move(mv))
}

/// Whether a table has a legal best move exactly where there is one, so that it can be played.
pub(crate) fn has_legal_moves(store: &impl Store) -> bool {
    enumerate::canonical_boards(store.rules()).all(|board| match store.entry(board).best_move() {
        Some(mv) => board.play(mv).is_ok(),
        None => board.move_count() == 0,
    })
}
