//! The `moves` protocol: a program keeps running, and answers each line (a board) with a line (a
//! move, or the board after it). Any other line that it prints is passed over.

use std::io;

use lgame::{Board, Move};
use serde::Serialize;

use super::process::{Heard, Process};
use super::program::{HOPELESS_TIMEOUTS, Program};
use super::reply::{board_line, read_reply};
use super::{Fault, FaultKind, Printed, Terms};
use crate::picture::counted;

const USUAL_CAUSES: &str = "the usual causes are output that is not flushed, and a slow start";

/// Asks a program about one board after another, and starts it again after a fault.
pub struct Conversation<'a> {
    program: &'a Program,
    terms: Terms<'a>,
    process: Option<Process>,
    /// Whether the running process has given an answer.
    has_answered: bool,
    pub conduct: Conduct,
}

/// What a program did that is no fault, but that its author should know.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Conduct {
    lines_passed_over: u64,
    times_killed: u64,
}

impl<'a> Conversation<'a> {
    pub fn new(program: &'a Program, terms: Terms<'a>) -> Conversation<'a> {
        let conduct = Conduct::default();
        Conversation { program, terms, process: None, has_answered: false, conduct }
    }

    /// Starts the program, unless it is running or hopeless.
    pub fn launch(&mut self) -> io::Result<()> {
        if self.process.is_none() && !self.program.is_hopeless() {
            self.process = Some(self.program.start()?);
            self.has_answered = false;
        }
        Ok(())
    }

    /// The program's legal move, or its fault.
    pub fn ask(&mut self, board: Board) -> io::Result<Result<Move, Fault>> {
        let (timeout, notation) = (self.terms.timeout, self.terms.printer.notation);
        self.launch()?;
        let Some(mut process) = self.process.take() else {
            let reason = format!(
                "the program was not asked, since it had timed out {HOPELESS_TIMEOUTS} times and \
                 never answered; {USUAL_CAUSES}"
            );
            let printed = Printed::default();
            return Ok(Err(Fault { kind: FaultKind::Timeout, board, reason, printed }));
        };
        process.send(&(board_line(board, notation) + "\n"), timeout);
        let (kind, reason) = loop {
            let line = match process.listen()? {
                Heard::Line(line) => line,
                Heard::Exit(status) if status.success() => {
                    let reason = "the program ended; it must go on answering until its input ends";
                    break (FaultKind::Crash, reason.to_owned());
                }
                Heard::Exit(status) => {
                    break (FaultKind::Crash, format!("the program crashed ({status})"));
                }
                Heard::Timeout => break (FaultKind::Timeout, self.timeout_reason()),
            };
            let line = String::from_utf8_lossy(&line);
            match read_reply(board, line.trim(), notation) {
                Some(Ok(mv)) => {
                    self.program.note(None);
                    (self.process, self.has_answered) = (Some(process), true);
                    return Ok(Ok(mv));
                }
                Some(Err(reason)) => break (FaultKind::IllegalMove, reason),
                None => self.conduct.lines_passed_over += u64::from(!line.trim().is_empty()),
            }
        };
        self.program.note(Some(kind));
        let printed = if kind == FaultKind::IllegalMove {
            // Its answers may now be out of step with the boards, so this run ends too.
            let printed = process.printed();
            self.let_exit(process)?;
            printed
        } else {
            process.stop()?
        };
        Ok(Err(Fault { kind, board, reason, printed }))
    }

    fn timeout_reason(&self) -> String {
        let timeout = self.terms.timeout;
        let reason = format!("the program timed out: it gave no board or move within {timeout:?}");
        if self.has_answered { reason } else { format!("{reason}; {USUAL_CAUSES}") }
    }

    /// What the program printed for its latest legal move.
    pub fn printed(&self) -> Printed {
        self.process.as_ref().map(Process::printed).unwrap_or_default()
    }

    /// Lets the program exit. The next question starts it again.
    pub fn finish(&mut self) -> io::Result<()> {
        self.process.take().map_or(Ok(()), |process| self.let_exit(process))
    }

    fn let_exit(&mut self, mut process: Process) -> io::Result<()> {
        process.close_input(self.terms.timeout);
        // What it prints from here on is no answer, and how it ends is its own affair.
        loop {
            match process.listen()? {
                Heard::Line(_) => {}
                Heard::Exit(_) => return Ok(()),
                Heard::Timeout => {
                    self.conduct.times_killed += 1;
                    return Ok(());
                }
            }
        }
    }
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
                "{who} printed {lines} with no board or move, which lgame passed over."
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
