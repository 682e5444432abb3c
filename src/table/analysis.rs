//! What a table can tell beyond one lookup. The modules of `analysis` and `proof` do the work.

use std::collections::TryReserveError;

use super::{Table, threads};
use crate::analysis::judge::Judge;
use crate::analysis::ranking::Ranking;
use crate::analysis::select::{self, sample};
use crate::analysis::{Analysis, Filter, Flaw, Stats, Verdict, contest, stats};
use crate::notation::Notation;
use crate::{Board, WrongRules, proof};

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
        Ranking::new(self, board).map(Ranking::into_analysis)
    }

    /// The contest output for a board, with its final line end.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    pub fn contest_answer(&self, board: Board) -> Result<String, WrongRules> {
        Ok(contest::answer(board, self.probe(board)?))
    }

    /// Judges a contestant's output for a board. It accepts any winning move, and forgives
    /// nothing but trailing blanks and the kind of line end. No output over 64 KiB is accepted.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    pub fn judge(&self, board: Board, output: &[u8]) -> Result<Verdict, WrongRules> {
        Ok(Judge::new(self, board, Notation::default())?.output(output))
    }

    /// The positions that pass a filter, in the order of [`boards`](Table::boards).
    /// Its time follows the won and lost positions, and the boards that it gives.
    pub fn select(&self, filter: Filter) -> impl Iterator<Item = Board> {
        select::boards(self, filter)
    }

    /// `count` different positions that pass a filter, or all if there are fewer, in random
    /// order. The same seed always gives the same ones.
    ///
    /// # Errors
    ///
    /// The sample does not fit in memory.
    pub fn sample(
        &self,
        filter: Filter,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Board>, TryReserveError> {
        sample::pick(self, filter, count, seed)
    }

    /// Counts the positions by outcome and distance, and their moves. It visits no draws.
    pub fn stats(&self) -> Stats {
        stats::count(self, &*threads::for_rules(self.rules()))
    }

    /// Proves from the rules alone that every value is right, that every best move achieves its
    /// value, and that [`start`](crate::Tablebase::start) is the right board. Which of several
    /// equally good moves a table stores is not checked.
    ///
    /// With the `parallel` feature it uses all cores.
    ///
    /// # Errors
    ///
    /// Something that is wrong. A table always gives the same flaw.
    pub fn verify(&self) -> Result<(), Flaw> {
        verify_with_progress(self, &|_, _| {})
    }
}

/// [`Table::verify`], which tells `progress` the steps done and how many there are.
pub fn verify_with_progress(
    table: &Table,
    progress: &(dyn Fn(u64, u64) + Sync),
) -> Result<(), Flaw> {
    proof::prove(table, &*threads::for_rules(table.rules()), progress)
}
