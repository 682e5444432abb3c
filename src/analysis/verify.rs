//! Proves a table from the rules alone. Nothing here comes from the solver.
//!
//! Only one set of values is consistent with every move: by induction on the plies, each win and
//! loss is then right, and so are the draws that remain. So local checks prove the whole table.

use std::fmt;

use crate::game::value::Value;
use crate::store::layout::Layout;
use crate::{Board, Move, Position, Rules, Table};

/// An entry that does not follow from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flaw {
    board: Board,
    stored: Value,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// The moves give this value instead.
    Value(Value),
    /// This best move, or its absence, does not achieve the value.
    BestMove(Option<Move>),
    /// The embedded table's two forms disagree.
    ByIndex,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "wrong entry at {}: the table says {}, but ", self.board, self.stored)?;
        match self.kind {
            Kind::Value(value) => write!(f, "the rules and its successors give {value}"),
            Kind::BestMove(Some(mv)) => write!(f, "its best move {mv} does not achieve that"),
            Kind::BestMove(None) => f.write_str("it has no best move"),
            Kind::ByIndex => f.write_str("its entry by index differs"),
        }
    }
}

impl std::error::Error for Flaw {}

impl Table {
    /// Proves that every entry follows from its successors, and every best move achieves it.
    ///
    /// # Errors
    ///
    /// The first entry that does not.
    pub fn verify(&self) -> Result<(), Flaw> {
        let mut prover = Prover::new(self);
        if self.is_embedded() {
            Position::all().try_for_each(|position| {
                let (board, entry) = (position.into(), crate::probe(position));
                if crate::probe_index(position.index()) != Some(entry) {
                    return Err(Flaw { board, stored: entry.value(), kind: Kind::ByIndex });
                }
                prover.check(board)
            })
        } else {
            // A file has one record for each symmetry class.
            self.distinct_boards().try_for_each(|board| prover.check(board))
        }
    }
}

struct Prover<'a> {
    table: &'a Table,
    layout: Layout,
    /// By the slot of a board whose mover has just put its L down, the best that the rest of the
    /// turn gives, once known. Many positions share it. If this is empty, the proof is slower.
    finishes: Vec<Option<Option<Value>>>,
}

impl Prover<'_> {
    fn new(table: &Table) -> Prover<'_> {
        let layout = Layout::new(table.rules());
        let mut finishes = Vec::new();
        // The embedded table keeps symmetric positions apart, so each is checked alone.
        if !table.is_embedded() && finishes.try_reserve_exact(layout.slots()).is_ok() {
            finishes.resize(layout.slots(), None);
        }
        Prover { table, layout, finishes }
    }

    fn check(&mut self, board: Board) -> Result<(), Flaw> {
        let table = self.table;
        let stored = table.value(board);
        let flaw = |kind| Err(Flaw { board, stored, kind });
        let best = board.placements().filter_map(|ell| {
            let finish = || board.moves_with(ell).map(|mv| table.rate(board, mv).value).max();
            match self.finishes.get_mut(self.layout.slot(Board { mover: ell, ..board })) {
                Some(known) => *known.get_or_insert_with(finish),
                None => finish(),
            }
        });
        let best = best.max();
        let value = best.unwrap_or(Value::ending_in(0, board.rules().is_misere()));
        if value != stored {
            return flaw(Kind::Value(value));
        }
        // Only classic tables store moves. Others give, by definition, one that achieves the value.
        if table.rules() == Rules::CLASSIC {
            let mv = table.entry(board).best_move();
            let achieved = mv.map(|mv| board.play(mv).map(|_| table.rate(board, mv).value));
            if achieved != best.map(Ok) {
                return flaw(Kind::BestMove(mv));
            }
        }
        Ok(())
    }
}
