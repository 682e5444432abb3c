//! Writes an answer in the contest's format: the board after a winning move, or else two fixed lines.

use crate::{Board, Outcome, Table, Tablebase, WrongRules};

/// What a contest output says when it shows no board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Draw,
    Losing,
    /// Under misère rules, the player cannot move and so has won.
    Winning,
}

impl Claim {
    pub(super) fn lines(self) -> [&'static str; 2] {
        match self {
            Claim::Draw => ["No winning move", "Draw"],
            Claim::Losing => ["No winning move", "Losing"],
            Claim::Winning => ["No legal move", "Winning"],
        }
    }

    /// The words for a position that has no winning move to show.
    pub(super) fn about(outcome: Outcome) -> Claim {
        match outcome {
            Outcome::Draw => Claim::Draw,
            Outcome::Loss => Claim::Losing,
            Outcome::Win => Claim::Winning,
        }
    }
}

impl Table {
    /// The contest output for a board, with its final line end.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    pub fn contest_answer(&self, board: Board) -> Result<String, WrongRules> {
        let entry = self.probe(board)?;
        Ok(match (entry.outcome(), entry.best_move()) {
            (Outcome::Win, Some(mv)) => format!("{:#}\n", board.play_legal(mv).swapped()),
            (outcome, _) => Claim::about(outcome).lines().join("\n") + "\n",
        })
    }
}
