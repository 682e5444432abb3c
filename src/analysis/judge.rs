//! Decides whether a program's answer is right, and says why.

mod format;

use std::fmt;

use self::format::Answer;
use super::RatedMove;
use super::contest::Claim;
use super::typed::move_to;
use crate::notation::Notation;
use crate::{Board, Outcome, Table, Value, WrongRules};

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

/// Judges answers for one board, and names moves in one notation.
#[derive(Debug)]
pub struct Judge<'a> {
    table: &'a Table,
    board: Board,
    notation: Notation,
}

impl<'a> Judge<'a> {
    /// The most bytes in an output. A caller can stop reading an endless one just past this.
    pub const MAX_OUTPUT: usize = 64 * 1024;

    /// Fails unless the board has the table's rules.
    pub fn new(table: &'a Table, board: Board, notation: Notation) -> Result<Self, WrongRules> {
        table.check(board).map(|()| Judge { table, board, notation })
    }

    /// Judges an output in the contest's format.
    pub fn output(&self, output: &[u8]) -> Verdict {
        let mv = match format::read(output, self.board.rules()) {
            Ok(Answer::Claim(claim)) => return self.claim(claim),
            Ok(Answer::Board(after)) => after
                .map_err(|error| error.to_string())
                .and_then(|after| move_to(self.board, after, self.notation)),
            Err(verdict) => return verdict,
        };
        match mv.map(|mv| self.table.rate(self.board, mv)) {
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
            None if claim == Claim::about(self.table.value(self.board).outcome()) => {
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
        let is_won = self.table.value(self.board).outcome() == Outcome::Win;
        is_won.then(|| self.table.best(self.board)).flatten().map(|best| self.name(best))
    }

    fn truth(&self) -> String {
        match self.table.value(self.board) {
            Value::Draw => "the position is a draw".to_owned(),
            value @ Value::Loss(_) => format!("the position is lost ({value})"),
            value @ Value::Win(_) => format!("the position is won ({value})"),
        }
    }

    fn name(&self, rated: RatedMove) -> String {
        format!("{} ({})", self.notation.mv(rated.mv()), rated.verdict())
    }
}
