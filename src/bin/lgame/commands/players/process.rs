//! One run of a program, which can neither make lgame wait past a time limit nor fill its memory.

use std::ffi::OsString;
use std::io::{self, PipeReader, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};
use std::{mem, thread};

use lgame::analysis::Verdict;

use super::process_group::ProcessGroup;
use super::{Printed, supervisor};

/// How many bytes a report keeps from the start of standard output.
const KEPT_OUTPUT: usize = 1024;
/// How many bytes it keeps from the end of standard error.
const KEPT_ERRORS: usize = 2048;
/// How often to look whether the program has ended, or lgame was interrupted.
const POLL: Duration = Duration::from_millis(10);
/// How long to wait for more from a program that has ended, if its pipes stay open.
const LAST_BYTES: Duration = Duration::from_millis(250);

pub struct Process {
    group: ProcessGroup,
    input: Option<Sender<Chunk>>,
    /// The program's own end of its input, which still holds whatever it did not read.
    unread: PipeReader,
    chunks: Receiver<Chunk>,
    output: Vec<u8>,
    errors: Vec<u8>,
}

/// Bytes on their way to or from one of the program's streams.
struct Chunk {
    bytes: Vec<u8>,
    is_stderr: bool,
}

/// Why [`Process::listen`] returned.
#[derive(Clone, Copy, PartialEq)]
pub enum Heard {
    Enough,
    Exit(ExitStatus),
    Flood,
    Timeout,
}

impl Process {
    /// Starts a command. A thread serves each pipe, since any of them can block.
    pub fn start(command: &[OsString]) -> io::Result<Process> {
        let (unread, mut stdin) = io::pipe()?;
        let ((stdout, its_stdout), (stderr, its_stderr)) = (io::pipe()?, io::pipe()?);
        let group = ProcessGroup::start(
            Command::new(&command[0])
                .args(&command[1..])
                .stdin(unread.try_clone()?)
                .stdout(its_stdout)
                .stderr(its_stderr),
        )?;
        let (input, unsent) = mpsc::channel::<Chunk>();
        spawn(Box::new(move || drop(unsent.iter().try_for_each(|it| stdin.write_all(&it.bytes)))))?;
        let (sender, chunks) = mpsc::sync_channel(4);
        forward(stdout, false, sender.clone())?;
        forward(stderr, true, sender)?;
        let (output, errors) = (Vec::new(), Vec::new());
        Ok(Process { group, input: Some(input), unread, chunks, output, errors })
    }

    pub fn send(&mut self, text: String) {
        let chunk = Chunk { bytes: text.into_bytes(), is_stderr: false };
        self.input.take_if(|input| input.send(chunk).is_err());
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Whether a program that has ended left some of its input unread.
    pub fn left_input_unread(&mut self) -> io::Result<bool> {
        self.close_input();
        // One byte can be the line end, which `scanf` leaves behind.
        Ok(self.unread.read(&mut [0; 2])? == 2)
    }

    /// What the program has printed since the last [`take_printed`](Process::take_printed).
    pub fn output(&self) -> &[u8] {
        &self.output
    }

    pub fn take_printed(&mut self) -> Printed {
        self.output.truncate(KEPT_OUTPUT);
        let text = |bytes: &mut Vec<u8>| String::from_utf8_lossy(&mem::take(bytes)).into_owned();
        Printed { output: text(&mut self.output), errors: text(&mut self.errors) }
    }

    /// Gathers what the program prints, until that is enough, the program ends or the time is up.
    pub fn listen(
        &mut self,
        mut time_left: Duration,
        is_enough: &dyn Fn(&[u8]) -> bool,
    ) -> io::Result<Heard> {
        let mut nap = Duration::from_micros(20);
        loop {
            let began = Instant::now();
            supervisor::check()?;
            if self.output.len() > Verdict::MAX_OUTPUT {
                return Ok(Heard::Flood);
            }
            if is_enough(&self.output) {
                return Ok(Heard::Enough);
            }
            let exit = self.group.exit_status()?;
            if exit.is_some() && !self.output.is_empty() {
                time_left = time_left.min(LAST_BYTES);
            }
            if time_left.is_zero() {
                return Ok(exit.map_or(Heard::Timeout, Heard::Exit));
            }
            match (self.chunks.recv_timeout(time_left.min(POLL)), exit) {
                (Ok(Chunk { bytes, is_stderr: false }), _) => self.output.extend(bytes),
                (Ok(Chunk { bytes, is_stderr: true }), _) => {
                    self.errors.extend(bytes);
                    self.errors.drain(..self.errors.len().saturating_sub(KEPT_ERRORS));
                }
                (Err(RecvTimeoutError::Timeout), _) => {}
                (Err(RecvTimeoutError::Disconnected), Some(status)) => {
                    return Ok(Heard::Exit(status));
                }
                // The pipes close a moment before the exit shows.
                (Err(RecvTimeoutError::Disconnected), None) => {
                    thread::sleep(nap);
                    nap = POLL.min(nap * 2);
                }
            }
            // A much longer round means that lgame itself was suspended, as by Ctrl-Z. The program
            // is not charged for that.
            time_left = time_left.saturating_sub(began.elapsed().min(2 * POLL));
        }
    }
}

/// Passes on what comes out of a pipe, until either side closes.
fn forward(mut pipe: PipeReader, is_stderr: bool, sender: SyncSender<Chunk>) -> io::Result<()> {
    let mut buffer = [0; 4096];
    spawn(Box::new(move || {
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(Chunk { bytes: buffer[..length].to_vec(), is_stderr }).is_ok()
        {}
    }))
}

/// Takes a box, so that the code for a thread is compiled once.
fn spawn(work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
    thread::Builder::new().spawn(work).map(drop)
}
