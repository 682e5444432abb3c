//! Makes a user's text, such as a file name, safe to print in a message. The programs include
//! this too.

use core::fmt::{self, Write};

/// Prints text so that a terminal shows it and does not obey it: control characters, line ends
/// among them, and those that reorder text become escapes such as `\u{1b}`.
#[derive(Clone, Copy, Debug)]
pub struct Escaped<T>(pub T);

impl<T: fmt::Display> fmt::Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(Escaper(f), "{}", self.0)
    }
}

struct Escaper<W>(W);

impl<W: Write> Write for Escaper<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|written| {
            let reorders = matches!(
                written,
                '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
            );
            if written.is_control() || reorders {
                write!(self.0, "{}", written.escape_default())
            } else {
                self.0.write_char(written)
            }
        })
    }
}
