//! The ways in which a program can fail on a board.

use lgame::Board;
use lgame::notation::Notation;
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    /// In `grade`: an answer that gives up a win or a draw, or claims the wrong outcome.
    Mistake,
    IllegalMove,
    /// A crash, or an end that comes too early.
    Crash,
    Timeout,
}

impl FaultKind {
    pub const ALL: [FaultKind; 4] =
        [FaultKind::Mistake, FaultKind::IllegalMove, FaultKind::Crash, FaultKind::Timeout];

    /// Its name for one, and for many.
    pub fn names(self) -> [&'static str; 2] {
        match self {
            FaultKind::Mistake => ["mistake", "mistakes"],
            FaultKind::IllegalMove => ["illegal move", "illegal moves"],
            FaultKind::Crash => ["crash", "crashes"],
            FaultKind::Timeout => ["timeout", "timeouts"],
        }
    }
}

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
