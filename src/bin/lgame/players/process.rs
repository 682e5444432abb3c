//! One run of a program, which can neither make lgame wait past a time limit nor fill its memory.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{Printed, supervisor};

/// A longer line is read in pieces.
pub const MAX_LINE: usize = 4096;
/// How many bytes a report keeps from the end of each stream.
const KEPT_BYTES: usize = 2048;
/// How often to look whether the program has ended, or lgame was interrupted.
const POLL: Duration = Duration::from_millis(10);
/// How long to wait for the last lines of a program that was killed.
const LAST_LINES: Duration = Duration::from_millis(250);

/// A running program. Dropping it kills the program and its children.
pub struct Process {
    group: Box<dyn ChildWrapper>,
    is_killed: bool,
    /// Dropping it ends the program's input.
    input: Option<Input>,
    lines: Receiver<(Stream, Vec<u8>)>,
    /// The end of each stream.
    tails: [Vec<u8>; 2],
    time_left: Duration,
    last_charged: Instant,
}

#[derive(Clone, Copy, PartialEq)]
enum Stream {
    Output,
    Errors,
}

pub enum Heard {
    /// A line of standard output with its line end, or a piece of a long one.
    Line(Vec<u8>),
    Exit(ExitStatus),
    Timeout,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Process> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let (sender, lines) = mpsc::sync_channel(256);
        let mut process = Process {
            group: command.spawn()?,
            is_killed: false,
            input: None,
            lines,
            tails: Default::default(),
            time_left: Duration::ZERO,
            last_charged: Instant::now(),
        };
        process.input = process.group.stdin().take().map(never_blocking).transpose()?;
        let output = process.group.stdout().take().expect("it is piped");
        let errors = process.group.stderr().take().expect("it is piped");
        forward(Box::new(output), Stream::Output, sender.clone())?;
        forward(Box::new(errors), Stream::Errors, sender)?;
        Ok(process)
    }

    /// Sends a question, and starts the clock for its answer.
    pub fn send(&mut self, text: String, timeout: Duration) {
        self.tails[Stream::Output as usize].clear();
        self.start_clock(timeout);
        if let Some(write) = &mut self.input {
            write(text);
        }
    }

    /// Ends the program's input, and starts the clock for its exit.
    pub fn close_input(&mut self, timeout: Duration) {
        self.input = None;
        self.start_clock(timeout);
    }

    fn start_clock(&mut self, timeout: Duration) {
        (self.time_left, self.last_charged) = (timeout, Instant::now());
    }

    /// Waits until the program prints a line, it ends, or its time is up.
    pub fn listen(&mut self) -> io::Result<Heard> {
        loop {
            supervisor::check()?;
            // A much longer round means that lgame itself was suspended, as by Ctrl-Z. The program
            // is not charged for that.
            let spent = self.last_charged.elapsed().min(2 * POLL);
            self.start_clock(self.time_left.saturating_sub(spent));
            if self.time_left.is_zero() {
                return Ok(self.exit_status()?.map_or(Heard::Timeout, Heard::Exit));
            }
            match self.lines.recv_timeout(self.time_left.min(POLL)) {
                Ok((stream, line)) => {
                    let tail = &mut self.tails[stream as usize];
                    tail.extend(&line);
                    tail.drain(..tail.len().saturating_sub(KEPT_BYTES));
                    if stream == Stream::Output {
                        return Ok(Heard::Line(line));
                    }
                }
                // A child that it left behind would keep its streams open.
                Err(RecvTimeoutError::Timeout) => {
                    if self.exit_status()?.is_some() {
                        self.kill();
                    }
                }
                Err(RecvTimeoutError::Disconnected) => match self.exit_status()? {
                    Some(status) => return Ok(Heard::Exit(status)),
                    // The streams close a moment before the exit shows.
                    None => thread::sleep(POLL / 100),
                },
            }
        }
    }

    /// Waits until the program ends or its time is up, whatever it prints.
    pub fn ends_in_time(&mut self) -> io::Result<bool> {
        while let Heard::Line(_) = self.listen()? {}
        Ok(self.exit_status()?.is_some())
    }

    pub fn printed(&self) -> Printed {
        let [output, stderr] =
            self.tails.each_ref().map(|tail| String::from_utf8_lossy(tail).into_owned());
        Printed { output, stderr }
    }

    /// Kills the program, and gives what it last printed, even if that has no line end.
    pub fn stop(mut self) -> io::Result<Printed> {
        self.kill();
        self.start_clock(LAST_LINES);
        self.ends_in_time()?;
        Ok(self.printed())
    }

    /// How the program itself ended, whatever its children do.
    fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.group.inner_mut().try_wait()
    }

    fn kill(&mut self) {
        // Only once, since the system may give the group's number to another process afterwards.
        if !self.is_killed {
            self.is_killed = true;
            let _ = self.group.start_kill();
            let _ = self.group.inner_mut().kill();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Writes to a program. If that has ended or does not read, `listen` shows it.
type Input = Box<dyn FnMut(String)>;

#[cfg(unix)]
fn never_blocking(mut pipe: ChildStdin) -> io::Result<Input> {
    nix::fcntl::fcntl(&pipe, nix::fcntl::F_SETFL(nix::fcntl::OFlag::O_NONBLOCK))?;
    Ok(Box::new(move |text| drop(pipe.write_all(text.as_bytes()))))
}

/// Windows has no such flag. A thread does the same, but takes longer over each question.
#[cfg(windows)]
fn never_blocking(mut pipe: ChildStdin) -> io::Result<Input> {
    let (sender, texts) = mpsc::channel::<String>();
    thread::Builder::new()
        .spawn(move || texts.iter().try_for_each(|text| pipe.write_all(text.as_bytes())))?;
    Ok(Box::new(move |text| drop(sender.send(text))))
}

/// Passes on the lines of a pipe until either side closes. It takes a thread, as a read can block.
fn forward(
    pipe: Box<dyn Read + Send>,
    stream: Stream,
    sender: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<()> {
    let mut pipe = BufReader::new(pipe);
    let pass_on = move || {
        loop {
            let mut line = Vec::new();
            let _ = pipe.by_ref().take(MAX_LINE as u64).read_until(b'\n', &mut line);
            if line.is_empty() || sender.send((stream, line)).is_err() {
                break;
            }
        }
    };
    thread::Builder::new().spawn(pass_on).map(drop)
}
