//! Reads the lines that a person types, with editing on a terminal, and prints wrapped text.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, BufRead, Cursor, IsTerminal, Read, Write};
use std::mem;
use std::rc::Rc;

use lgame::input::{Line, Lines};
use lgame::internal::line_is_word;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};
use terminal_size::{Width, terminal_size};

use crate::failure::Failure;
use crate::output::Output;
use crate::picture::{BOLD, paint};
use crate::source::{self, Source};

/// Longer lines are hard to read, however wide the terminal.
const MAX_WIDTH: usize = 80;
const MIN_WIDTH: usize = 20;
const NO_BREAK: &str = "\u{a0}";

pub struct Console<'a> {
    pub out: &'a Output,
    lines: Lines<Box<dyn BufRead + 'a>>,
    /// What the line editor shows next, if there is one.
    prompt: Option<Rc<Cell<&'static str>>>,
    /// Whether a person types the input.
    pub is_live: bool,
}

impl<'a> Console<'a> {
    pub fn new(out: &'a Output, source: Source) -> Result<Console<'a>, Failure> {
        let is_live = source.is_terminal;
        let prompt = (is_live && io::stdout().is_terminal()).then(Rc::default);
        let reader: Box<dyn Read> = match prompt.clone() {
            None => source.reader,
            Some(prompt) => {
                let config = Config::builder().auto_add_history(true).build();
                let editor = DefaultEditor::with_config(config).map_err(Failure::new)?;
                Box::new(Keyboard { editor, prompt, typed: Cursor::default() })
            }
        };
        Ok(Console {
            out,
            lines: Lines::new(Box::new(out.flushed_before(reader))),
            prompt,
            is_live,
        })
    }

    /// Prints a paragraph, broken between words.
    pub fn say(&self, text: impl Display) -> io::Result<()> {
        let columns = terminal_size().map_or(MAX_WIDTH, |(Width(columns), _)| columns.into());
        let (width, mut line) = (columns.clamp(MIN_WIDTH, MAX_WIDTH), String::new());
        let print =
            |line: &str| writeln!({ self.out }, "{}", line.trim_end().replace(NO_BREAK, " "));
        for word in text.to_string().split_inclusive(' ') {
            if !line.is_empty() && line.chars().chain(word.trim_end().chars()).count() > width {
                print(&mem::take(&mut line))?;
            }
            line += word;
        }
        print(&line)
    }

    /// The next line that is not blank, unless the input has ended.
    pub fn ask(&mut self, prompt: &'static str) -> Result<Option<Line<'_>>, Failure> {
        match &self.prompt {
            Some(shown) => shown.set(prompt),
            None => write!(self.out, "{}", paint(BOLD, prompt))?,
        }
        let line =
            self.lines.next_line().map_err(|error| Failure::within("standard input", error))?;
        if self.prompt.is_none() {
            writeln!(self.out)?;
        }
        Ok(line)
    }

    /// Whether the answer is yes, unless the person leaves.
    pub fn confirm(&mut self, question: &'static str) -> Result<Option<bool>, Failure> {
        while let Some(line) = self.ask(question)? {
            match ["y", "yes", "n", "no", "quit", "exit"]
                .into_iter()
                .find(|word| line_is_word(line, word))
            {
                Some("y" | "yes") => return Ok(Some(true)),
                Some("n" | "no") => return Ok(Some(false)),
                Some(_) => break,
                None => self.say("Type yes, no or quit.")?,
            }
        }
        Ok(None)
    }
}

impl Drop for Console<'_> {
    fn drop(&mut self) {
        if self.is_live {
            source::discard_unread_typing();
        }
    }
}

/// Text that [`Console::say`] keeps on one line.
pub fn unbroken(text: impl Display) -> String {
    text.to_string().replace(' ', NO_BREAK)
}

/// Edited lines as a stream, so that they are read like any other input.
struct Keyboard {
    editor: DefaultEditor,
    prompt: Rc<Cell<&'static str>>,
    typed: Cursor<String>,
}

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.typed.fill_buf()?.is_empty() {
            match self.editor.readline(self.prompt.get()) {
                Ok(line) => self.typed = Cursor::new(line + "\n"),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(0),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {}
                Err(error) => return Err(io::Error::other(error)),
            }
        }
        self.typed.read(buffer)
    }
}
