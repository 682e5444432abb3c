//! What a program can do wrong, as its author is told.

use lgame::Board;
use lgame::notation::Notation;
use serde::Serialize;

use crate::picture::counted;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    /// In `grade`: an answer that gives up a win or a draw, or claims the wrong outcome.
    Mistake,
    IllegalMove,
    /// A crash, or an end that comes too early.
    Crash,
    Timeout,
    /// In `grade`: a move that keeps a win, but brings the end no nearer. It passes.
    SlowWin,
}

/// The names for one and for many of each kind, in their order.
pub const KIND_NAMES: [[&str; 2]; 5] = [
    ["mistake", "mistakes"],
    ["illegal move", "illegal moves"],
    ["crash", "crashes"],
    ["timeout", "timeouts"],
    ["slow win", "slow wins"],
];

/// What a program last printed on each stream.
#[derive(Clone, Default, Serialize)]
pub struct Printed {
    /// Only what came after its previous answer.
    pub output: String,
    pub stderr: String,
}

/// What a program did wrong when it was asked about a board.
#[derive(Clone, Serialize)]
pub struct Fault {
    pub kind: FaultKind,
    pub board: Board,
    pub reason: String,
    #[serde(flatten)]
    pub printed: Printed,
}

impl Fault {
    /// The line that the program was sent, and the last lines that it printed.
    pub fn notes(&self, notation: Notation) -> Vec<String> {
        let mut notes = vec![format!("input: {}", notation.board(self.board))];
        notes.extend(last_lines(&self.printed.output).map(|line| format!("output: {line}")));
        notes.extend(last_lines(&self.printed.stderr).map(|line| format!("stderr: {line}")));
        notes
    }
}

/// The last few lines of a stream: enough for the largest board, or for a traceback's cause.
pub fn last_lines(text: &str) -> impl Iterator<Item = &str> {
    const SHOWN_LINES: usize = 8;
    text.lines().skip(text.lines().count().saturating_sub(SHOWN_LINES))
}

/// What a program did that is no fault, but that its author should know.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Conduct {
    pub lines_passed_over: u64,
    pub times_killed: u64,
}

impl Conduct {
    pub fn add(&mut self, more: Conduct) {
        self.lines_passed_over += more.lines_passed_over;
        self.times_killed += more.times_killed;
    }

    /// A sentence about `who` for each count that is not zero.
    pub fn notes(self, who: &str) -> Vec<String> {
        let mut notes = Vec::new();
        if self.lines_passed_over > 0 {
            let lines = counted(self.lines_passed_over, "line", "lines");
            notes.push(format!(
                "{who} printed {lines} with no new board or move, which lgame passed over."
            ));
        }
        if self.times_killed > 0 {
            let times = counted(self.times_killed, "time", "times");
            notes.push(format!(
                "{who} had to be killed {times}: when its input ended, it did not exit within --timeout."
            ));
        }
        notes
    }
}
