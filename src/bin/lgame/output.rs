//! Standard output, with a buffer that is flushed whenever the command waits for input.

use std::cell::RefCell;
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};

use anstream::AutoStream;
use serde::Serialize;

use crate::failure::Failure;
use crate::progress::{self, ProgressBar};

/// Standard output. The code that prints and the reader that flushes both hold a `&Output`.
pub struct Output(RefCell<BufWriter<Box<dyn Write>>>);

impl Output {
    /// Runs a command that prints data, and flushes what it wrote even if it fails.
    pub fn plain<T>(print: impl FnOnce(&Output) -> Result<T, Failure>) -> Result<T, Failure> {
        Output::run(Box::new(io::stdout().lock()), print)
    }

    /// The same for text with colours, which are dropped off a terminal and under `NO_COLOR`.
    pub fn styled(print: impl FnOnce(&Output) -> Result<(), Failure>) -> Result<(), Failure> {
        let stdout = io::stdout().lock();
        if stdout.is_terminal() {
            return Output::run(Box::new(AutoStream::auto(stdout)), print);
        }
        // Dropping colours cuts the text into pieces, and each would be a system call.
        let colours = AutoStream::choice(&stdout);
        let buffered: Box<dyn Write> = Box::new(BufWriter::new(stdout));
        Output::run(Box::new(AutoStream::new(buffered, colours)), print)
    }

    /// Prints one line of JSON.
    pub fn json(value: &impl Serialize) -> Result<(), Failure> {
        Output::plain(|out| Ok(write_json_line(out, value)?))
    }

    fn run<T>(
        stream: Box<dyn Write>,
        print: impl FnOnce(&Output) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        // On a terminal we add no buffer, so a person sees each line as it is found.
        let capacity = if io::stdout().is_terminal() { 0 } else { 1 << 16 };
        let output = Output(RefCell::new(BufWriter::with_capacity(capacity, stream)));
        let result = print(&output);
        (&output).flush()?;
        result
    }

    /// Buffers an input, and flushes this output before each wait for it.
    pub fn flushed_before(&self, input: impl Read) -> impl BufRead {
        BufReader::with_capacity(1 << 16, FlushFirst { output: self, input })
    }
}

pub fn write_json_line(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut out, value)?;
    out.write_all(b"\n")
}

impl Write for &Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.borrow_mut().flush()
    }
}

struct FlushFirst<'a, R> {
    output: &'a Output,
    input: R,
}

impl<R: Read> Read for FlushFirst<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // If this fails, so does the final flush, which then reports it as an error in writing.
        self.output.flush()?;
        self.input.read(buffer)
    }
}

/// Shows progress for work that prints lines. Where those go to a terminal, they are the progress.
pub fn progress_unless_printing<T>(doing: &'static str, work: impl FnOnce(&ProgressBar) -> T) -> T {
    if io::stdout().is_terminal() {
        work(&ProgressBar::hidden())
    } else {
        progress::show(doing, work)
    }
}
