//! The ways in which a program can fail on a board.

use lgame::analysis::Verdict;

#[derive(Clone, Copy, PartialEq)]
pub enum FaultKind {
    /// A well-formed answer that gives up a win or a draw, or claims the wrong outcome.
    Mistake,
    /// An illegal move, or output that is no answer at all.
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

/// What a program printed for one board.
#[derive(Clone, Default)]
pub struct Printed {
    /// The start of its standard output.
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
}

/// What a program did wrong.
#[derive(Clone)]
pub struct Fault {
    pub kind: FaultKind,
    pub reason: String,
    pub printed: Printed,
    /// Whether the fault belongs to the program's previous answer, which had looked right. The
    /// board that was just asked about has then not been answered.
    pub is_late: bool,
}

impl Fault {
    pub fn new(kind: FaultKind, reason: impl Into<String>) -> Fault {
        Fault { kind, reason: reason.into(), printed: Printed::default(), is_late: false }
    }

    pub fn flood() -> Fault {
        let kib = Verdict::MAX_OUTPUT / 1024;
        Fault::new(
            FaultKind::IllegalMove,
            format!("the program flooded its output with over {kib} KiB"),
        )
    }

    /// What the program printed, as lines of comment for a game's record.
    pub fn notes(&self) -> Vec<String> {
        let output = self.printed.output.lines().take(2).map(|line| format!("output: {line}"));
        let errors = last_lines(&self.printed.errors).map(|line| format!("stderr: {line}"));
        output.chain(errors).collect()
    }
}

/// The last few lines of a program's standard error, where a traceback names its cause.
pub fn last_lines(errors: &str) -> impl Iterator<Item = &str> {
    const SHOWN_LINES: usize = 12;
    errors.lines().skip(errors.lines().count().saturating_sub(SHOWN_LINES))
}
