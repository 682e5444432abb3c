//! The `contest` protocol: a program runs once for each board, reads the board's rows, and prints
//! what `lgame solve` would.

use std::io;

use lgame::Board;
use lgame::analysis::Verdict;

use super::tally::Answer;
use crate::failure::own;
use crate::players::{Fault, FaultKind, Heard, Player, Terms, read_reply};

/// Runs a program on a board, unless it is hopeless.
pub fn ask(player: &Player<'_>, board: Board) -> io::Result<Option<Answer>> {
    let Terms { table, timeout, printer } = player.terms;
    let Some(mut process) = player.start()? else { return Ok(None) };
    process.send(format!("{board:#}\n"), timeout);
    process.close_input(timeout);
    let mut output = Vec::new();
    let bad_end = loop {
        match process.listen()? {
            Heard::Line(line) => output.extend(line),
            Heard::Exit(status) if status.success() => break None,
            Heard::Exit(status) => {
                break Some((FaultKind::Crash, format!("the program crashed ({status})")));
            }
            Heard::Timeout => {
                let reason = format!("the program timed out: it did not end within {timeout:?}");
                break Some((FaultKind::Timeout, reason));
            }
        }
        if output.len() > Verdict::MAX_OUTPUT {
            break None;
        }
    };
    let printed = process.stop()?;
    let mv = read_reply(board, &printed.output, None, printer.notation)
        .and_then(|reply| Some(reply.ok()?.mv));
    let wrong = match own(table.judge(board, &output, printer.notation)) {
        Verdict::Accepted(_) => None,
        // Either a legal move, or a claim such as "No winning move".
        Verdict::WrongAnswer(reason) if mv.is_some() || output.starts_with(b"No ") => {
            Some((FaultKind::Mistake, reason))
        }
        verdict => Some((FaultKind::IllegalMove, verdict.reason().to_owned())),
    };
    let fault = bad_end.or(wrong);
    player.note(fault.as_ref().map(|&(kind, _)| kind))?;
    Ok(Some(match fault {
        Some((kind, reason)) => Err(Fault { kind, board, reason, printed }),
        None => Ok((mv, printed)),
    }))
}
