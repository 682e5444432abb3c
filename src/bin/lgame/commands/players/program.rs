//! A program under test: its command line, and what all of its runs have shown about it.

use std::ffi::OsString;
use std::io;
use std::process::ExitStatus;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::Duration;

use lgame::notation::Notation;
use lgame::{Table, Tablebase};

use super::process::Process;
use super::{Fault, FaultKind, contest_protocol, moves_protocol, start_error};

/// A program that times out this often, and does nothing else, is not asked again.
const HOPELESS_TIMEOUTS: u32 = 5;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Protocol {
    /// It runs once for each board, and prints what `lgame solve` would
    Contest,
    /// It keeps running, reads a board on each line, and answers with a move
    Moves,
}

pub struct Program<'a> {
    pub table: &'a Table,
    pub timeout: Duration,
    /// How messages write moves.
    pub notation: Notation,
    command: Vec<OsString>,
    timeouts: AtomicU32,
    /// Whether it has done anything but time out.
    has_responded: AtomicBool,
    /// Whether any of its answers had the protocol's form.
    was_understood: AtomicBool,
    /// How often a bad answer was suspected of belonging to the board before, and did not.
    pub(super) false_alarms: AtomicU32,
}

impl<'a> Program<'a> {
    pub fn new(
        table: &'a Table,
        command: Vec<OsString>,
        timeout: Duration,
        notation: Notation,
    ) -> Program<'a> {
        Program {
            table,
            timeout,
            notation,
            command,
            timeouts: AtomicU32::new(0),
            has_responded: AtomicBool::new(false),
            was_understood: AtomicBool::new(false),
            false_alarms: AtomicU32::new(0),
        }
    }

    /// Whether waiting for more of its answers would be a waste of time.
    pub fn is_hopeless(&self) -> bool {
        self.timeouts.load(Relaxed) >= HOPELESS_TIMEOUTS && !self.has_responded.load(Relaxed)
    }

    /// Whether the program was never understood, and does answer in this other protocol.
    pub fn speaks_instead(&self, other: Protocol) -> io::Result<bool> {
        let board = self.table.start();
        match other {
            _ if self.was_understood.load(Relaxed) => Ok(false),
            Protocol::Contest => contest_protocol::is_spoken_by(self, board),
            Protocol::Moves => moves_protocol::is_spoken_by(self, board),
        }
    }

    pub(super) fn start(&self) -> io::Result<Process> {
        Process::start(&self.command)
            .map_err(|error| start_error::explain(&self.command[0], &error))
    }

    /// Notes how the program did on one board.
    pub(super) fn note(&self, fault: Option<&Fault>, was_understood: bool) {
        if fault.is_some_and(|fault| fault.kind == FaultKind::Timeout) {
            self.timeouts.fetch_add(1, Relaxed);
        } else {
            self.has_responded.store(true, Relaxed);
        }
        self.was_understood.fetch_or(was_understood, Relaxed);
    }

    /// The fault of a run that ended with a failure.
    pub(super) fn crash(&self, status: ExitStatus) -> Fault {
        // With CRLF, `#!/usr/bin/env python3` does start. Then `env` finds no "python3\r".
        const COMMAND_NOT_FOUND: i32 = 127;
        let mut reason = format!("the program crashed ({status})");
        if status.code() == Some(COMMAND_NOT_FOUND) && start_error::has_crlf(&self.command[0]) {
            reason = format!("{reason}: {}", start_error::CRLF_ADVICE);
        }
        Fault::new(FaultKind::Crash, reason)
    }
}
