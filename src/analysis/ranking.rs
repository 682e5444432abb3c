//! Puts the moves of a position in order, best first, and follows the best ones to the end.

use std::cmp::Reverse;
use std::iter;

use crate::game::value::{Value, trap_share};
use crate::store;
use crate::table::RatedMove;
use crate::{Board, Classic, Entry, Outcome, Table, Tablebase, WrongRules};

/// The moves of one position, grouped by their value. Its memory does not grow with their number.
#[derive(Clone, Debug)]
pub struct Analysis<'a> {
    table: &'a Table,
    /// The position.
    pub board: Board,
    /// Its value and best move.
    pub entry: Entry,
    /// One group for each value that some move has, best first.
    pub groups: Vec<MoveGroup>,
}

/// The moves that have one value.
#[derive(Clone, Debug)]
pub struct MoveGroup {
    /// What each of them is worth to the player who makes it.
    pub value: Value,
    /// How many there are.
    pub count: u64,
    /// The first of them, up to [`MAX_KEPT`](MoveGroup::MAX_KEPT).
    pub kept: Vec<RatedMove>,
}

impl MoveGroup {
    /// A board can have millions of moves. Those past this many are rated again when they are listed.
    pub const MAX_KEPT: u64 = 100_000;
}

impl Table {
    /// Ranks a board's moves.
    ///
    /// ```
    /// use lgame::{Outcome, Position, Table};
    ///
    /// let (table, position) = (Table::classic(), ".***/#*.x/###./x...".parse::<Position>()?);
    /// let analysis = table.analyze(position.into())?;
    /// assert_eq!((analysis.moves().count(), analysis.main_line().len()), (117, 5));
    /// assert_eq!(analysis.moves().nth(1).unwrap().outcome(), Outcome::Draw);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    pub fn analyze(&self, board: Board) -> Result<Analysis<'_>, WrongRules> {
        let analysis =
            Analysis { table: self, board, entry: self.probe(board)?, groups: Vec::new() };
        let mut groups: Vec<MoveGroup> = Vec::new();
        for rated in analysis.best_then_others() {
            let index = groups.partition_point(|group| group.value > rated.value());
            if groups.get(index).is_none_or(|group| group.value != rated.value()) {
                groups
                    .insert(index, MoveGroup { value: rated.value(), count: 0, kept: Vec::new() });
            }
            let group = &mut groups[index];
            group.count += 1;
            if group.count <= MoveGroup::MAX_KEPT {
                group.kept.push(rated);
            }
        }
        // Tables that store no moves are those with too many replies to count.
        if store::gets_moves(self.rules())
            && let Some(draws) = groups.iter_mut().find(|group| group.value == Value::Draw)
        {
            draws.kept.sort_by_cached_key(|&rated| {
                Reverse((Some(rated.mv()) == analysis.entry.best_move(), traps(rated)))
            });
        }
        Ok(Analysis { groups, ..analysis })
    }
}

impl Analysis<'_> {
    /// Every legal move, best first. The first is the entry's best move.
    pub fn moves(&self) -> impl Iterator<Item = RatedMove> {
        self.groups.iter().flat_map(|group| {
            let not_kept = (group.count > MoveGroup::MAX_KEPT).then(|| {
                let all = self.best_then_others().filter(|rated| rated.value() == group.value);
                all.skip(group.kept.len())
            });
            group.kept.iter().copied().chain(not_kept.into_iter().flatten())
        })
    }

    /// Both players' best moves, to the end of the game. It is empty in a draw.
    pub fn main_line(&self) -> Vec<RatedMove> {
        let first = self.table.best(self.board);
        let line = iter::successors(first, |previous| self.table.best(previous.next()));
        line.take(self.entry.plies().unwrap_or(0).into()).collect()
    }

    fn best_then_others(&self) -> impl Iterator<Item = RatedMove> {
        let best = self.entry.best_move();
        let others = self.board.moves().filter(move |&mv| Some(mv) != best);
        best.into_iter().chain(others).map(|mv| RatedMove::new(self.table, self.board, mv))
    }
}

/// How likely the opponent is to go wrong after a drawing move. The solver chooses a draw's best
/// move by the same measure.
fn traps(rated: RatedMove) -> u32 {
    let replies = Classic.rate_moves(rated.next()).into_iter().flatten();
    let losing = replies.filter(|reply| reply.outcome() == Outcome::Loss).count();
    trap_share(losing as u32, rated.next().move_count() as u32)
}
