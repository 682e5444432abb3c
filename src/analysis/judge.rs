//! Decides whether a program's answer is right, and says why.

use std::fmt;

use super::RatedMove;
use super::contest::{self, Answer, Claim};
use crate::notation::Notation;
use crate::{Board, Outcome, Table, Tablebase, Value, WrongRules};

/// A judge's decision, with its reason.
///
/// It prints as testlib's checkers do: `ok …`, `wrong answer …` or `wrong output format …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The output is one of the right answers.
    Accepted(String),
    /// The output is wrong, or longer than the contest allows.
    WrongAnswer(String),
    /// The output is not in the contest's format.
    Malformed(String),
}

impl Verdict {
    /// The most bytes in an output. A caller can stop reading an endless one just past this.
    pub const MAX_OUTPUT: usize = 64 * 1024;

    /// The reason alone.
    pub fn reason(&self) -> &str {
        let (Self::Accepted(reason) | Self::WrongAnswer(reason) | Self::Malformed(reason)) = self;
        reason
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Verdict::Accepted(reason) => write!(f, "ok {reason}"),
            Verdict::WrongAnswer(reason) => write!(f, "wrong answer {reason}"),
            Verdict::Malformed(reason) => write!(f, "wrong output format {reason}"),
        }
    }
}

impl Table {
    /// Judges a contestant's output for a board. It accepts any winning move, and forgives nothing
    /// but trailing blanks and the kind of line end. The reason names moves in this notation.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    pub fn judge(
        &self,
        board: Board,
        output: &[u8],
        notation: Notation,
    ) -> Result<Verdict, WrongRules> {
        Ok(Judge { table: self, board, value: self.probe_value(board)?, notation }.output(output))
    }
}

struct Judge<'a> {
    table: &'a Table,
    board: Board,
    value: Value,
    notation: Notation,
}

impl Judge<'_> {
    fn output(&self, output: &[u8]) -> Verdict {
        let mv = match contest::read(output, self.board.rules()) {
            Ok(Answer::Claim(claim)) => return self.claim(claim),
            Ok(Answer::Board(after)) => after
                .map_err(|error| error.to_string())
                .and_then(|after| self.board.move_to(after, self.notation)),
            Err(verdict) => return verdict,
        };
        match mv.map(|mv| RatedMove::new(self.table, self.board, mv)) {
            Ok(rated) if rated.outcome() == Outcome::Win => {
                Verdict::Accepted(format!("{} is a winning move", self.name(rated)))
            }
            Ok(rated) => self.does_not_win(rated),
            Err(reason) => Verdict::WrongAnswer(format!("not a legal move: {reason}")),
        }
    }

    fn claim(&self, claim: Claim) -> Verdict {
        let truth = match self.winning_move() {
            Some(best) => format!("there is a winning move: {best}"),
            None if claim == Claim::about(self.value.outcome()) => {
                return Verdict::Accepted(self.truth());
            }
            None => self.truth(),
        };
        Verdict::WrongAnswer(format!("\"{}\", but {truth}", claim.lines().join(" / ")))
    }

    fn does_not_win(&self, rated: RatedMove) -> Verdict {
        let truth = match self.winning_move() {
            Some(best) => format!("a winning move is {best}"),
            None => self.truth() + ", so there is no winning move",
        };
        let result = match rated.outcome() {
            Outcome::Draw => format!("{} only draws", self.notation.mv(rated.mv())),
            _ => format!("{} loses", self.name(rated)),
        };
        Verdict::WrongAnswer(format!("the move {result}; {truth}"))
    }

    fn winning_move(&self) -> Option<String> {
        let is_won = self.value.outcome() == Outcome::Win;
        is_won.then(|| self.table.best(self.board)).flatten().map(|best| self.name(best))
    }

    fn truth(&self) -> String {
        match self.value {
            Value::Draw => "the position is a draw".to_owned(),
            value @ Value::Loss(_) => format!("the position is lost ({value})"),
            value @ Value::Win(_) => format!("the position is won ({value})"),
        }
    }

    fn name(&self, rated: RatedMove) -> String {
        format!("{} ({})", self.notation.mv(rated.mv()), rated.value())
    }
}
