//! Puts the moves of a position in order, best first, and follows the best ones to the end.

use std::cmp::Reverse;
use std::iter;

use super::Game;
use crate::game::compiled_once::compiled_once;
use crate::game::value::{Value, trap_share};
use crate::store::Store;
use crate::table::RatedMove;
use crate::{Board, Entry, Outcome, Table, WrongRules};

/// A [`Ranking`] keeps this many moves of each value in memory. A board can have millions, and
/// the rest are rated again when they are listed.
pub const MAX_KEPT_MOVES: u64 = 100_000;

/// All that a table knows about one position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position's own entry.
    pub entry: Entry,
    /// Every legal move, best first. The first is the entry's best move.
    pub moves: Vec<RatedMove>,
    /// Both players' best moves, to the end of the game. It is empty in a draw.
    pub line: Vec<RatedMove>,
}

/// The moves of one position, grouped by their value. Its memory does not grow with their number.
pub struct Ranking<'a> {
    table: &'a Table,
    /// The position.
    pub board: Board,
    /// Its value and best move.
    pub entry: Entry,
    /// One group for each value that some move has, best first.
    pub groups: Vec<MoveGroup>,
}

/// The moves that have one value.
pub struct MoveGroup {
    /// What each of them is worth to the player who makes it.
    pub value: Value,
    /// How many there are.
    pub count: u64,
    /// The first of them, up to [`MAX_KEPT_MOVES`].
    pub kept: Vec<RatedMove>,
}

impl<'a> Ranking<'a> {
    /// Rates every move of a board.
    ///
    /// # Errors
    ///
    /// The board must have the table's rules.
    pub fn new(table: &'a Table, board: Board) -> Result<Ranking<'a>, WrongRules> {
        Game::from_board(table, board).map(|game| Ranking::of_game(&game))
    }

    /// Rates every move that can be played now in a game.
    pub fn of_game(game: &Game<'a>) -> Ranking<'a> {
        let (table, board) = (game.table, game.board());
        let mut ranking = Ranking { table, board, entry: table.entry(board), groups: Vec::new() };
        let mut groups: Vec<MoveGroup> = Vec::new();
        for rated in ranking.best_then_others() {
            let index = groups.partition_point(|group| group.value > rated.value);
            if groups.get(index).is_none_or(|group| group.value != rated.value) {
                groups.insert(index, MoveGroup { value: rated.value, count: 0, kept: Vec::new() });
            }
            let group = &mut groups[index];
            group.count += 1;
            if group.count <= MAX_KEPT_MOVES {
                group.kept.push(rated);
            }
        }
        // Tables that store no moves are those with too many replies to count.
        if table.store().stores_moves()
            && let Some(draws) = groups.iter_mut().find(|group| group.value == Value::Draw)
        {
            draws.kept.sort_by_cached_key(|&rated| {
                Reverse((Some(rated.mv()) == ranking.entry.best_move(), traps(table, rated)))
            });
        }
        ranking.groups = groups;
        ranking
    }

    /// Every legal move, best first. The first is the entry's best move.
    pub fn moves(&self) -> impl Iterator<Item = RatedMove> {
        compiled_once(self.groups.iter().flat_map(|group| {
            let not_kept = (group.count > MAX_KEPT_MOVES).then(|| {
                let all = self.best_then_others().filter(|rated| rated.value == group.value);
                all.skip(group.kept.len())
            });
            group.kept.iter().copied().chain(not_kept.into_iter().flatten())
        }))
    }

    /// Both players' best moves, to the end of the game. It is empty in a draw.
    pub fn main_line(&self) -> Vec<RatedMove> {
        let first = self.table.best(self.board);
        let line = iter::successors(first, |previous| self.table.best(previous.next()));
        line.take(self.entry.plies().unwrap_or(0).into()).collect()
    }

    pub(crate) fn into_analysis(self) -> Analysis {
        Analysis { entry: self.entry, moves: self.moves().collect(), line: self.main_line() }
    }

    fn best_then_others(&self) -> impl Iterator<Item = RatedMove> {
        let best = self.entry.best_move();
        let others = self.board.moves().filter(move |&mv| Some(mv) != best);
        best.into_iter().chain(others).map(|mv| self.table.rate(self.board, mv))
    }
}

/// How likely the opponent is to go wrong after a drawing move. The solver chooses a draw's best
/// move by the same measure.
fn traps(table: &Table, rated: RatedMove) -> u32 {
    let (losing, all) = table.rated_moves(rated.next()).fold((0, 0), |(losing, all), reply| {
        (losing + u32::from(reply.outcome() == Outcome::Loss), all + 1)
    });
    trap_share(losing, all)
}
