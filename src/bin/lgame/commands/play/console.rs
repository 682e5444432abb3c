//! Reads the lines that a person types, with editing on a terminal, and prints wrapped text.

use std::fmt::Display;
use std::io::{self, IsTerminal, Read, Write};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};
use textwrap::{Options, WordSplitter};

use crate::failure::Failure;
use crate::line_reader::Lines;
use crate::meaning::meaning;
use crate::output::Output;
use crate::picture::{BOLD, paint};
use crate::source::{self, Source};

/// Longer lines are hard to read, however wide the terminal.
const MAX_WIDTH: usize = 80;
const MIN_WIDTH: usize = 20;
const NO_BREAK: &str = "\u{a0}";

pub struct Console<'a> {
    pub out: &'a Output,
    lines: Lines<Box<dyn Read + 'a>>,
    /// On a terminal, this reads the lines.
    editor: Option<DefaultEditor>,
    /// Whether a person types the input.
    pub is_live: bool,
}

impl<'a> Console<'a> {
    pub fn new(out: &'a Output, source: Source) -> Result<Console<'a>, Failure> {
        let is_live = source.is_terminal;
        // A bracketed paste would come as one line, with the line ends in it.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let editor = (is_live && io::stdout().is_terminal())
            .then(|| DefaultEditor::with_config(config).map_err(Failure::new))
            .transpose()?;
        let text: Box<dyn Read> = Box::new(out.flushed_before(source.decoded().reader));
        Ok(Console { out, lines: Lines::new(text), editor, is_live })
    }

    /// Prints a paragraph, broken between words.
    pub fn say(&self, text: impl Display) -> io::Result<()> {
        let width = textwrap::termwidth().clamp(MIN_WIDTH, MAX_WIDTH);
        let options =
            Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
        writeln!(
            { self.out },
            "{}",
            textwrap::fill(&text.to_string(), options).replace(NO_BREAK, " ")
        )
    }

    /// The next line that is not blank, unless the input has ended.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>, Failure> {
        if self.editor.is_none() {
            write!(self.out, "{}", paint(BOLD, prompt))?;
        }
        let line = loop {
            match self.read(prompt).map_err(|error| Failure::within("standard input", error))? {
                Some(line) if as_word(&line).is_empty() => {}
                line => break line,
            }
        };
        if self.editor.is_none() {
            writeln!(self.out)?;
        }
        Ok(line)
    }

    /// Whether the answer is yes, unless the person leaves.
    pub fn confirm(&mut self, question: &str) -> Result<Option<bool>, Failure> {
        while let Some(line) = self.ask(question)? {
            match as_word(&line).as_str() {
                "y" | "yes" => return Ok(Some(true)),
                "n" | "no" => return Ok(Some(false)),
                "quit" | "exit" => break,
                _ => self.say("Type yes, no or quit.")?,
            }
        }
        Ok(None)
    }

    fn read(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let Some(editor) = &mut self.editor else {
            return Ok(self.lines.next()?.map(|(_, line)| line.into_owned()));
        };
        match editor.readline(prompt) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(String::new()))
            }
            Err(error) => Err(io::Error::other(error)),
        }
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

/// A line in lower case and plain characters, without blanks or a Ctrl-Z around it.
pub fn as_word(line: &str) -> String {
    let plain: String = line.chars().map(meaning).collect();
    plain.trim_matches([' ', '\u{1a}']).to_ascii_lowercase()
}
