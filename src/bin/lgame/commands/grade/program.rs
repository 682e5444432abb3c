//! A running program that cannot make lgame wait past a deadline, or fill its memory.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use lgame::analysis::Judge;

use super::family;

/// How much of the end of standard error is kept.
const KEPT_ERRORS: usize = 2048;
/// How often to look whether a program has ended while a child of its own holds its output open.
const GLANCE: Duration = Duration::from_millis(10);
/// How long to wait for more from a program that has ended, if its pipes stay open.
const LAST_BYTES: Duration = Duration::from_millis(250);

pub struct Program {
    child: Child,
    input: Option<Sender<String>>,
    chunks: Receiver<Chunk>,
    /// What it has printed, less what the caller has taken.
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Why [`Program::listen`] returned.
pub enum Heard {
    Enough,
    Exit(ExitStatus),
    Flood,
    Timeout,
}

impl Program {
    /// A thread serves each pipe, since any of them can block.
    pub fn start(words: &[OsString]) -> io::Result<Program> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = family::start(&mut command)?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all are piped")
        };
        let ((input, texts), (sender, chunks)) = (mpsc::channel::<String>(), mpsc::sync_channel(4));
        let program =
            Program { child, input: Some(input), chunks, output: Vec::new(), errors: Vec::new() };

        thread::Builder::new()
            .spawn(move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        let forward = |mut pipe: Box<dyn Read + Send>, chunk: fn(Vec<u8>) -> Chunk| {
            let (sender, mut buffer) = (sender.clone(), [0; 4096]);
            thread::Builder::new().spawn(move || {
                while let Ok(length @ 1..) = pipe.read(&mut buffer)
                    && sender.send(chunk(buffer[..length].to_vec())).is_ok()
                {}
            })
        };
        forward(Box::new(stdout), Chunk::Output)?;
        forward(Box::new(stderr), Chunk::Errors)?;
        Ok(program)
    }

    /// A program that no longer reads is judged by what it prints.
    pub fn send(&mut self, text: String) {
        self.input.take_if(|input| input.send(text).is_err());
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Gathers what the program prints, until that is enough or the program ends.
    pub fn listen(&mut self, limit: Duration, is_enough: fn(&[u8]) -> bool) -> io::Result<Heard> {
        let (mut deadline, mut exit) = (Instant::now() + limit, None);
        let mut nap = Duration::from_micros(20);
        loop {
            if self.output.len() > Judge::MAX_OUTPUT {
                return Ok(Heard::Flood);
            }
            if is_enough(&self.output) {
                return Ok(Heard::Enough);
            }
            if exit.is_none()
                && let Some(status) = self.child.try_wait()?
            {
                // Its children go too, and that closes the pipes.
                family::end(&mut self.child);
                exit = Some(status);
            }
            if exit.is_some() && !self.output.is_empty() {
                deadline = deadline.min(Instant::now() + LAST_BYTES);
            }
            let Some(left) = deadline.checked_duration_since(Instant::now()) else {
                return Ok(exit.map_or(Heard::Timeout, Heard::Exit));
            };
            match (self.chunks.recv_timeout(left.min(GLANCE)), exit) {
                (Ok(Chunk::Output(bytes)), _) => self.output.extend(bytes),
                (Ok(Chunk::Errors(bytes)), _) => {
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
                    nap = GLANCE.min(nap * 2);
                }
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        family::end(&mut self.child);
    }
}
