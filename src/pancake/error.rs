//! The error for pancake input that cannot be answered.

use std::{fmt, io};

use crate::notation::characters::{Location, Named};

/// Why pancake input gets no answer.
///
/// It prints on one line: where the input goes wrong, why, and what was expected.
#[derive(Debug)]
pub struct Error(String, Option<io::Error>);

impl Error {
    pub(super) fn new(message: impl fmt::Display) -> Error {
        Error(message.to_string(), None)
    }

    pub(super) fn io(error: io::Error) -> Error {
        Error(error.to_string(), Some(error))
    }

    /// For input that is not in the format. The message goes on to show the format.
    pub(super) fn malformed(cause: impl fmt::Display) -> Error {
        Error::new(format_args!(
            "{cause}; expected the number of cases T, then a row and a number K for each case, \
             such as ---+-++- 3"
        ))
    }

    pub(super) fn found(found: char, in_place_of: &str) -> Error {
        let name = Named(found);
        Error::malformed(match found {
            '–' | '—' | '―' => {
                format!("found the long dash {name}, which may stand for two or three '-'")
            }
            _ => format!("found {name} in place of {in_place_of}"),
        })
    }

    pub(super) fn at(self, location: Location) -> Error {
        Error(format!("{location}: {self}"), self.1)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.1.as_ref().map(|error| error as _)
    }
}
