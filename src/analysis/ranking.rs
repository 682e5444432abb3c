//! Rates every move of a position, and follows the best ones.

use std::cmp::Reverse;
use std::iter;

use crate::game::value::{Value, trap_share};
use crate::store::Store;
use crate::table::RatedMove;
use crate::{Board, Entry, Move, Outcome, Table, WrongRules};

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

impl Table {
    /// Ranks a board's moves and follows its main line.
    ///
    /// ```
    /// use lgame::{Outcome, Position, Table};
    ///
    /// let position: Position = ".***/#*.x/###./x...".parse()?;
    /// let analysis = Table::classic().analyze(position.into())?;
    /// assert_eq!((analysis.moves.len(), analysis.line.len()), (117, 5));
    /// assert_eq!(analysis.moves[1].outcome(), Outcome::Draw);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    pub fn analyze(&self, board: Board) -> Result<Analysis, WrongRules> {
        self.check(board).map(|()| self.analysis(board))
    }

    pub(super) fn analysis(&self, board: Board) -> Analysis {
        let entry = self.entry(board);
        let mut moves: Vec<RatedMove> = self.rated_moves(board).collect();
        moves.sort_by_cached_key(|rated| {
            Reverse((Some(rated.mv()) == entry.best_move(), rated.value, self.traps(*rated)))
        });
        let line = iter::successors(self.best(board), |previous| self.best(previous.next()));
        Analysis { entry, moves, line: line.take(entry.plies().unwrap_or(0).into()).collect() }
    }

    pub(super) fn rate(&self, board: Board, legal: Move) -> RatedMove {
        RatedMove::new(self.store(), board, legal)
    }

    pub(super) fn rated_moves(&self, board: Board) -> impl Iterator<Item = RatedMove> {
        RatedMove::all(self.store(), board)
    }

    pub(super) fn best(&self, board: Board) -> Option<RatedMove> {
        self.entry(board).best_move().map(|mv| self.rate(board, mv))
    }

    /// Orders drawing moves as stored moves are chosen. Larger boards have too many replies.
    fn traps(&self, rated: RatedMove) -> u32 {
        if rated.value != Value::Draw || !self.store().stores_moves() {
            return 0;
        }
        let (losing, all) = self.rated_moves(rated.next()).fold((0, 0), |(losing, all), reply| {
            (losing + u32::from(reply.outcome() == Outcome::Loss), all + 1)
        });
        trap_share(losing, all)
    }
}
