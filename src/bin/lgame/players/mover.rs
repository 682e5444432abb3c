//! Asks a player for moves.
//!
//! A program speaks the `moves` protocol: it keeps running, and answers each line (a board) with a
//! line (a move, or the board after it). Any other line that it prints is passed over.

use std::{io, mem};

use anstream::adapter::strip_str;
use lgame::analysis::Bot;
use lgame::notation::{ErrorKind, Notation};
use lgame::{Board, Move};

use super::player::HOPELESS_TIMEOUTS;
use super::process::{Heard, MAX_LINE, Process};
use super::{Conduct, Fault, FaultKind, Player, PlayerKind, Printed, supervisor};
use crate::failure::own;

/// How much of a line that was no answer is quoted in the reason for a timeout.
const QUOTED_CHARS: usize = 80;

/// A legal answer, and the form that it came in.
#[derive(Clone, Copy)]
struct Reply {
    mv: Move,
    after: Board,
    is_board: bool,
    notation: Notation,
}

/// A player at work, with its random numbers or its running process.
pub struct Mover<'a> {
    pub player: &'a Player<'a>,
    bot: Option<Bot>,
    process: Option<Process>,
    /// The latest answer of the running process.
    reply: Option<Reply>,
    pub conduct: Conduct,
}

impl<'a> Mover<'a> {
    /// Only a built-in player uses the seed.
    pub fn new(player: &'a Player<'a>, seed: u64) -> Mover<'a> {
        let bot = match player.kind {
            PlayerKind::BuiltIn(level) => Some(Bot::new(level, seed)),
            PlayerKind::Program(..) => None,
        };
        Mover { player, bot, process: None, reply: None, conduct: Conduct::default() }
    }

    /// Starts a program, unless it is running.
    pub fn launch(&mut self) -> io::Result<()> {
        if self.process.is_none() {
            (self.process, self.reply) = (self.player.start()?, None);
        }
        Ok(())
    }

    /// The player's legal move on a board that has one, or its fault.
    pub fn choose(&mut self, board: Board) -> io::Result<Result<Move, Fault>> {
        supervisor::check()?;
        let Some(bot) = &mut self.bot else { return self.ask_program(board) };
        let mv = own(bot.choose_on(self.player.terms.table, board));
        mv.map(Ok).ok_or_else(|| io::Error::other("the table has no move here; try `lgame verify`"))
    }

    fn ask_program(&mut self, board: Board) -> io::Result<Result<Move, Fault>> {
        let (timeout, notation) = (self.player.terms.timeout, self.player.terms.printer.notation);
        self.launch()?;
        let Some(mut process) = self.process.take() else {
            let reason = format!(
                "the program was not asked, since it had timed out {HOPELESS_TIMEOUTS} times and \
                 never answered"
            );
            let printed = Printed::default();
            return Ok(Err(Fault { kind: FaultKind::Timeout, board, reason, printed }));
        };
        process.send(format!("{}\n", notation.board(board)), timeout);
        let mut is_cut = false;
        let (kind, mut reason) = loop {
            let line = match process.listen()? {
                Heard::Line(line) => line,
                Heard::Exit(status) if status.success() => {
                    let reason = "the program ended; it must go on answering until its input ends";
                    break (FaultKind::Crash, reason.to_owned());
                }
                Heard::Exit(status) => {
                    break (FaultKind::Crash, format!("the program crashed ({status})"));
                }
                Heard::Timeout => {
                    break (FaultKind::Timeout, format!("the program timed out after {timeout:?}"));
                }
            };
            // No piece of a long line is an answer, and the line counts once.
            let was_cut =
                mem::replace(&mut is_cut, line.len() == MAX_LINE && !line.ends_with(b"\n"));
            let line = strip_str(&String::from_utf8_lossy(&line)).to_string();
            match read_reply(board, line.trim(), self.reply, notation) {
                _ if was_cut || is_cut => self.conduct.lines_passed_over += u64::from(!was_cut),
                Some(Ok(reply)) => {
                    self.player.note(None)?;
                    (self.process, self.reply) = (Some(process), Some(reply));
                    return Ok(Ok(reply.mv));
                }
                Some(Err(reason)) => break (FaultKind::IllegalMove, reason),
                None => self.conduct.lines_passed_over += u64::from(!line.trim().is_empty()),
            }
        };
        self.player.note(Some(kind))?;
        let printed = if kind == FaultKind::IllegalMove {
            // Its answers may now be out of step with the boards, so this run ends too.
            let printed = process.printed();
            self.let_exit(process)?;
            printed
        } else {
            process.stop()?
        };
        if kind == FaultKind::Timeout {
            reason += &self.timeout_advice(&printed.output);
        }
        Ok(Err(Fault { kind, board, reason, printed }))
    }

    /// What to change, for a program that printed only this in its time.
    fn timeout_advice(&self, output: &str) -> String {
        let output = strip_str(output).to_string();
        // What follows the last line end may be only the next prompt.
        let (ended, rest) = output.rsplit_once('\n').unwrap_or(("", &output));
        let last = ended.lines().rev().chain([rest]).map(str::trim).find(|line| !line.is_empty());
        match last.map(|line| String::from_iter(line.chars().take(QUOTED_CHARS))) {
            Some(line) => format!(
                "; none of its output was a new board or a move alone on a line, and its last line \
                 was \"{line}\"; print the answer on one whole line, with no prompt or label, or if \
                 it was still thinking, raise --timeout"
            ),
            None if self.reply.is_some() => String::new(),
            None => ", and printed nothing; the usual causes are output that is not flushed, and \
                     a slow start"
                .to_owned(),
        }
    }

    /// What the player printed when it chose its latest move, `mv`.
    pub fn printed(&self, mv: Move) -> Printed {
        let output = self.player.terms.printer.mv(mv).to_string();
        self.process.as_ref().map_or(Printed { output, stderr: String::new() }, Process::printed)
    }

    /// Lets a program exit. The next question starts it again.
    pub fn finish(&mut self) -> io::Result<()> {
        self.process.take().map_or(Ok(()), |process| self.let_exit(process))
    }

    fn let_exit(&mut self, mut process: Process) -> io::Result<()> {
        process.close_input(self.player.terms.timeout);
        // What it prints from here on is no answer, and how it ends is its own affair.
        self.conduct.times_killed += u64::from(!process.ends_in_time()?);
        Ok(())
    }
}

/// Reads a move, or the board after it, and says why if the move is illegal.
///
/// Gives `None` for a text that is no answer: no board and no move, the board that was asked, or
/// the `previous` answer in another form.
fn read_reply(
    board: Board,
    text: &str,
    previous: Option<Reply>,
    report_notation: Notation,
) -> Option<Result<Reply, String>> {
    let notation = Notation::of(text);
    let explain = |why| notation.illegal(why).to_string();
    let as_move = Move::parse(text, board.rules()).map_err(|error| error.kind());
    let as_board = Board::parse(text, board.rules());
    let is_board = as_board.is_ok();
    let is_retold = previous.is_some_and(|old| {
        (old.is_board, old.notation) != (is_board, notation)
            && (as_move == Ok(old.mv) || as_board == Ok(old.after))
    });
    // A progress bar or a line of stars is made of a board's symbols too.
    let has_both_ells = notation == Notation::Course || text.contains('#') && text.contains('*');
    let mv = match (as_move, as_board) {
        _ if is_retold || as_board == Ok(board) => return None,
        (Ok(mv), _) => Ok(mv),
        (_, Ok(after)) => board.move_to(after, report_notation),
        // These have the form of an answer, with pieces that no move could leave.
        (Err(ErrorKind::Move(why)), _) => Err(explain(why)),
        (Err(ErrorKind::Size), _) => Err("the foot of its L points off the board".to_owned()),
        (_, Err(error)) if matches!(error.kind(), ErrorKind::Pieces(_)) && has_both_ells => {
            Err(error.to_string())
        }
        _ => return None,
    };
    let reply = mv.and_then(|mv| {
        let after = board.play(mv).map_err(explain)?.swapped();
        Ok(Reply { mv, after, is_board, notation })
    });
    Some(reply.map_err(|why| format!("not a legal move: {why}")))
}
