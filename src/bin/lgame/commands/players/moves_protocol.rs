//! The `moves` protocol: a program keeps running, and answers each line (a board) with one line (a
//! move, or the board after it).
//!
//! Most of this file finds the real cause when something goes wrong. lgame sends the next board as
//! soon as it has an answer, so a crash or a second line can show up one board late.

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::reply::read_reply;
use lgame::analysis::Verdict;
use lgame::{Board, Move};

use super::process::{Heard, Process};
use super::{Fault, FaultKind, Printed, Program};

/// How long a program gets to end by itself.
const MOMENT: Duration = Duration::from_millis(250);
/// How long to wait for output that would explain a fault.
const PATIENCE: Duration = Duration::from_secs(1);
/// Looking for a stray line takes a second run, so stop once a program just makes illegal moves.
const MOST_FALSE_ALARMS: u32 = 5;

/// Asks a program about one board after another, and starts it again when it fails.
pub struct Conversation<'a> {
    program: &'a Program<'a>,
    process: Option<Process>,
    /// What the running process printed for the previous board, if that was a legal move.
    previous: Option<Printed>,
    has_had_late_fault: bool,
}

impl<'a> Conversation<'a> {
    pub fn new(program: &'a Program<'a>) -> Conversation<'a> {
        Conversation { program, process: None, previous: None, has_had_late_fault: false }
    }

    /// The program's legal move, or its fault. Mind that a fault can be [late](Fault::is_late).
    pub fn ask(&mut self, board: Board) -> io::Result<Result<(Move, Printed), Fault>> {
        let program = self.program;
        if program.is_hopeless() {
            let reason = "the program has only ever timed out, so it was not asked again";
            return Ok(Err(Fault::new(FaultKind::Timeout, reason)));
        }
        let is_first = self.process.is_none();
        let mut process = self.process.take().map_or_else(|| program.start(), Ok)?;
        process.send(format!("{board}\n"));
        let heard = process.listen(program.timeout, &has_line)?;
        let first_line = lines(process.output()).into_iter().next().unwrap_or_default();
        let reply = read_reply(board, &first_line, program.notation);

        if let Some(previous) = self.previous.take() {
            let is_late = match heard {
                Heard::Exit(_) => process.left_input_unread()?,
                Heard::Enough => {
                    reply.is_err() && self.began_with_stray_line(&mut process, board)?
                }
                Heard::Flood | Heard::Timeout => false,
            };
            if is_late {
                return Ok(Err(self.late_fault(previous, &mut process, heard)));
            }
        }

        let is_readable = heard == Heard::Enough && !matches!(reply, Err(Verdict::Malformed(_)));
        let is_one_line = !process.output().trim_ascii().contains(&b'\n');
        let printed = process.take_printed();
        let answer = match heard {
            Heard::Enough if !is_one_line => Err(second_line()),
            Heard::Enough => reply.map_err(|why| Fault::new(FaultKind::IllegalMove, why.reason())),
            Heard::Exit(status) if !status.success() => Err(program.crash(status)),
            Heard::Exit(_) => Err(early_end("without a line for this board")),
            Heard::Flood => Err(Fault::flood()),
            Heard::Timeout => {
                let cause = if printed.output.trim().is_empty() {
                    self.cause_of_silence(&mut process, board, is_first)?
                } else {
                    "what it printed has no line end"
                };
                let limit = program.timeout;
                let reason =
                    format!("the program timed out: it gave no line within {limit:?}; {cause}");
                Err(Fault::new(FaultKind::Timeout, reason))
            }
        };
        program.note(answer.as_ref().err(), is_readable);
        // After anything but one readable line, answers and boards may be out of step.
        self.process = (is_readable && is_one_line).then_some(process);
        self.previous = answer.is_ok().then(|| printed.clone());
        Ok(match answer {
            Ok(mv) => Ok((mv, printed)),
            Err(fault) => Err(Fault { printed, ..fault }),
        })
    }

    /// Lets the program end by itself. A fault that shows only now belongs to its last answer.
    pub fn finish(&mut self) -> io::Result<Option<Fault>> {
        let Some(mut process) = self.process.take() else { return Ok(None) };
        if let Some(previous) = self.previous.take().filter(|_| self.has_had_late_fault) {
            let heard = process.listen(PATIENCE, &has_line)?;
            if heard != Heard::Timeout {
                return Ok(Some(self.late_fault(previous, &mut process, heard)));
            }
        }
        // What it prints from here on is no answer, and how it ends is its own affair.
        process.close_input();
        process.listen(MOMENT, &|_| false).map(|_| None)
    }

    /// Whether a bad first line was left over from the previous board. It was if a new run answers
    /// this board properly, and this run does too in a later line.
    fn began_with_stray_line(&self, process: &mut Process, board: Board) -> io::Result<bool> {
        let program = self.program;
        if program.false_alarms.load(Relaxed) >= MOST_FALSE_ALARMS {
            return Ok(false);
        }
        let is_answered = |output: &[u8]| lines(output).iter().any(|line| is_legal(board, line));
        let is_stray = is_spoken_by(program, board)?
            && process.listen(PATIENCE, &is_answered)? == Heard::Enough;
        program.false_alarms.fetch_add((!is_stray).into(), Relaxed);
        Ok(is_stray)
    }

    fn late_fault(&mut self, mut printed: Printed, process: &mut Process, heard: Heard) -> Fault {
        self.has_had_late_fault = true;
        let later = process.take_printed();
        printed.output.extend(later.output.split_inclusive('\n').next());
        printed.errors += &later.errors;
        let fault = match heard {
            Heard::Exit(status) if status.success() => early_end("after this answer"),
            Heard::Exit(status) => Fault::new(
                FaultKind::Crash,
                format!("the program crashed ({status}) after this answer"),
            ),
            _ => second_line(),
        };
        Fault { printed, is_late: true, ..fault }
    }

    /// Tells a slow program from one whose answer waits in a buffer.
    fn cause_of_silence(
        &self,
        process: &mut Process,
        board: Board,
        is_first: bool,
    ) -> io::Result<&'static str> {
        // The end of its input makes a program empty its buffer. But a slow one may answer just
        // then by chance, so new runs must show that it is the end of the input that matters.
        process.close_input();
        let answers =
            |input| Ok::<_, io::Error>(ask_new_run(self.program, board, input)?.is_some());
        if process.listen(PATIENCE, &has_line)? != Heard::Enough {
            return Ok("it is too slow, or it hangs");
        }
        let holds_back = answers(Input::Closed)? && (is_first || !answers(Input::Open)?);
        Ok(if holds_back {
            "it answers only once its input ends, so it must read a line at a time and flush each \
             answer"
        } else {
            "it is too slow, and answered soon after that"
        })
    }
}

/// Whether a new run of the program answers a board with a legal move.
pub(super) fn is_spoken_by(program: &Program<'_>, board: Board) -> io::Result<bool> {
    Ok(ask_new_run(program, board, Input::Open)?.is_some_and(|line| is_legal(board, &line)))
}

/// What becomes of a program's input after the board.
#[derive(PartialEq)]
enum Input {
    Open,
    Closed,
}

/// The first line that a new run of the program prints for a board, if one comes in time.
fn ask_new_run(program: &Program<'_>, board: Board, input: Input) -> io::Result<Option<String>> {
    let mut process = program.start()?;
    process.send(format!("{board}\n"));
    if input == Input::Closed {
        process.close_input();
    }
    process.listen(program.timeout, &has_line)?;
    Ok(lines(process.output()).into_iter().next())
}

fn has_line(output: &[u8]) -> bool {
    output.trim_ascii_start().contains(&b'\n')
}

/// The whole lines of a program's output that are not blank.
fn lines(output: &[u8]) -> Vec<String> {
    let whole = output.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
    let filled = whole.map(<[u8]>::trim_ascii).filter(|line| !line.is_empty());
    filled.map(|line| String::from_utf8_lossy(line).into_owned()).collect()
}

fn is_legal(board: Board, line: &str) -> bool {
    read_reply(board, line, Default::default()).is_ok()
}

fn second_line() -> Fault {
    let reason = "the program printed more than one line for one board; anything else belongs on \
                  standard error";
    Fault::new(FaultKind::IllegalMove, reason)
}

fn early_end(when: &str) -> Fault {
    let reason = format!("the program ended {when}; it must answer until its input ends");
    Fault::new(FaultKind::Crash, reason)
}
