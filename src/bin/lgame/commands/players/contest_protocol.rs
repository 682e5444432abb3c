//! The `contest` protocol: a program runs once for each board, reads the board's rows, and prints
//! what `lgame solve` would.

use std::io;

use super::reply::read_reply;
use lgame::analysis::Verdict;
use lgame::{Board, Move};

use super::process::{Heard, Process};
use super::{Fault, FaultKind, Printed, Program};

/// Runs the program on a board. A right answer has a move if the position is won.
pub fn ask(
    program: &Program<'_>,
    board: Board,
) -> io::Result<Result<(Option<Move>, Printed), Fault>> {
    let (mut process, heard, verdict) = run(program, board)?;
    let was_understood = !matches!(verdict, Verdict::Malformed(_));
    let printed = process.take_printed();
    let mv = read_reply(board, &printed.output, program.notation).ok();
    let fault = match (heard, verdict) {
        (Heard::Exit(status), _) if !status.success() => Some(program.crash(status)),
        (Heard::Flood, _) => Some(Fault::flood()),
        (Heard::Timeout, _) => Some(Fault::new(
            FaultKind::Timeout,
            format!("the program timed out: it did not end within {:?}", program.timeout),
        )),
        (_, Verdict::Accepted(_)) => None,
        // Either a legal move, or a claim such as "No winning move".
        (_, Verdict::WrongAnswer(reason)) if mv.is_some() || printed.output.starts_with("No ") => {
            Some(Fault::new(FaultKind::Mistake, reason))
        }
        (_, Verdict::WrongAnswer(reason) | Verdict::Malformed(reason)) => {
            Some(Fault::new(FaultKind::IllegalMove, reason))
        }
    };
    program.note(fault.as_ref(), was_understood);
    Ok(match fault {
        Some(fault) => Err(Fault { printed, ..fault }),
        None => Ok((mv, printed)),
    })
}

/// Whether the program answers a board in this protocol's form, rightly or not.
pub(super) fn is_spoken_by(program: &Program<'_>, board: Board) -> io::Result<bool> {
    Ok(!matches!(run(program, board)?, (_, _, Verdict::Malformed(_))))
}

fn run(program: &Program<'_>, board: Board) -> io::Result<(Process, Heard, Verdict)> {
    let mut process = program.start()?;
    process.send(format!("{board:#}\n"));
    process.close_input();
    let heard = process.listen(program.timeout, &|_| false)?;
    let verdict =
        program.table.judge(board, process.output(), program.notation).map_err(io::Error::other)?;
    Ok((process, heard, verdict))
}
