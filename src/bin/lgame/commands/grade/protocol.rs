//! Asks a program about one board, in either protocol.

use std::ffi::OsString;
use std::io;
use std::mem;
use std::time::Duration;

use lgame::analysis::{Judge, Verdict};
use lgame::notation::Notation;
use lgame::{Board, Table};

use super::program::{Heard, Program};

/// How long a program gets to print, or to end, once its input is closed.
const LAST_WORD: Duration = Duration::from_millis(250);
/// How much of a failed answer is kept.
const KEPT_OUTPUT: usize = 1024;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Protocol {
    /// One run a position, with the contest's input and output
    Contest,
    /// One run in all: a board a line in; a move, or the board after it, a line out
    Moves,
}

/// What a program did wrong on one board.
pub struct Fault {
    pub output: String,
    pub errors: String,
    pub reason: String,
    pub is_timeout: bool,
}

#[derive(Clone, Copy)]
pub struct Exam<'a> {
    pub table: &'a Table,
    pub command: &'a [OsString],
    pub protocol: Protocol,
    pub timeout: Duration,
    pub notation: Notation,
}

impl Exam<'_> {
    /// `running` keeps the program from one board to the next, if it can go on.
    pub fn ask(
        &self,
        running: &mut Option<Program>,
        board: Board,
    ) -> io::Result<Result<(), Fault>> {
        let judge = Judge::new(self.table, board, self.notation).map_err(io::Error::other)?;
        let mut program = running.take().map_or_else(|| Program::start(self.command), Ok)?;
        let (heard, verdict) = match self.protocol {
            Protocol::Contest => self.run_once(&mut program, board, &judge)?,
            Protocol::Moves => self.exchange_lines(&mut program, board, &judge)?,
        };
        let (output, errors) = (mem::take(&mut program.output), mem::take(&mut program.errors));
        // After anything but one readable line, answers and boards may be out of step.
        if matches!(heard, Heard::Enough) && !matches!(verdict, Verdict::Malformed(_)) {
            *running = Some(program);
        }
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Ok(match verdict {
            Verdict::Accepted(_) => Ok(()),
            Verdict::WrongAnswer(reason) | Verdict::Malformed(reason) => Err(Fault {
                output: text(&output[..output.len().min(KEPT_OUTPUT)]),
                errors: text(&errors),
                reason,
                is_timeout: matches!(heard, Heard::Timeout),
            }),
        })
    }

    /// Lets a program that is still running end by itself.
    pub fn dismiss(&self, running: Option<Program>) -> io::Result<()> {
        running.map_or(Ok(()), |mut program| {
            program.close_input();
            program.listen(LAST_WORD, |_| false).map(drop)
        })
    }

    fn run_once(
        &self,
        program: &mut Program,
        board: Board,
        judge: &Judge<'_>,
    ) -> io::Result<(Heard, Verdict)> {
        program.send(format!("{board:#}\n"));
        program.close_input();
        let heard = program.listen(self.timeout, |_| false)?;
        let verdict = match heard {
            Heard::Exit(status) if !status.success() => broke(format!("crashed ({status})")),
            Heard::Exit(_) | Heard::Enough => judge.output(&program.output),
            Heard::Flood => flood(),
            Heard::Timeout => broke(format!("timed out: it did not end within {:?}", self.timeout)),
        };
        Ok((heard, verdict))
    }

    fn exchange_lines(
        &self,
        program: &mut Program,
        board: Board,
        judge: &Judge<'_>,
    ) -> io::Result<(Heard, Verdict)> {
        program.send(format!("{board}\n"));
        let heard =
            program.listen(self.timeout, |output| output.trim_ascii_start().contains(&b'\n'))?;
        let reply = String::from_utf8_lossy(program.output.trim_ascii()).into_owned();
        let verdict = match heard {
            Heard::Enough if reply.contains('\n') => broke(
                "printed more than one line for one board; anything else belongs on standard error",
            ),
            Heard::Enough => judge.reply(&reply),
            Heard::Exit(status) if !status.success() => broke(format!("crashed ({status})")),
            Heard::Exit(_) => {
                broke("ended without a line for this board; it must answer until its input ends")
            }
            Heard::Flood => flood(),
            Heard::Timeout => {
                let advice = if reply.is_empty() {
                    explain_silence(program)?
                } else {
                    "; what it printed has no line end"
                };
                broke(format!("timed out: it gave no line within {:?}{advice}", self.timeout))
            }
        };
        Ok((heard, verdict))
    }
}

fn explain_silence(program: &mut Program) -> io::Result<&'static str> {
    program.close_input();
    Ok(match program.listen(LAST_WORD, |output| !output.is_empty())? {
        Heard::Enough => {
            ", but did once its input ended; it must read a line at a time, and flush each answer"
        }
        _ => "; does it flush each answer?",
    })
}

fn flood() -> Verdict {
    broke(format!("flooded its output with over {} KiB", Judge::MAX_OUTPUT / 1024))
}

fn broke(how: impl AsRef<str>) -> Verdict {
    Verdict::Malformed(format!("the program {}", how.as_ref()))
}
