//! In front of people, the first player is `#` all game. The program `lgame` includes this too.

use crate::Board;

/// Who moves after this many plies.
pub fn player_after(plies: usize) -> char {
    ['#', '*'][plies % 2]
}

/// A board after this many plies as people see it, with `#` as the first player and not the mover.
pub fn as_seen(plies: usize, board: Board) -> Board {
    if player_after(plies) == '#' { board } else { board.swapped() }
}
