//! Why the symbols of a drawing make no board.

use std::fmt;

use crate::game::rules::NeutralPieces;
use crate::notation::Escaped;
use crate::notation::error::{Cause, ErrorKind};

const MAX_BYTES: usize = 47;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    NoL,
    OneL,
    /// The rules have this many neutral pieces, and the board has not.
    NeutralCount(u8),
    NeedsMover,
    /// As `NeedsMover`, but the Ls are `#` and `*`, so this character may be a slip.
    StrayBesideOwn(char),
    NoSuchMover,
    /// The mover's symbol has this many squares.
    MoverIsNoL(u32),
    NeedsNeutral,
    NotNeutral,
    NeedsFree,
    LooseCell,
    Margins,
}

/// Symbols as a message lists them, kept without allocating since an error is `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Names {
    bytes: [u8; MAX_BYTES],
    length: u8,
}

impl Problem {
    /// The problem with these symbols, each named once.
    pub(super) fn about<'a>(self, symbols: impl IntoIterator<Item = &'a str>) -> Cause {
        let mut quoted: Vec<String> = Vec::new();
        for symbol in symbols.into_iter().map(|symbol| format!("'{}'", Escaped(symbol))) {
            if !quoted.contains(&symbol) {
                quoted.push(symbol);
            }
        }
        let mut list = quoted.pop().unwrap_or_default();
        if !quoted.is_empty() {
            list = format!("{} and {list}", quoted.join(", "));
        }
        let mut bytes = [0; MAX_BYTES];
        while list.len() > bytes.len() {
            list.truncate(list.trim_end_matches('…').char_indices().last().map_or(0, |(at, _)| at));
            list.push('…');
        }
        bytes[..list.len()].copy_from_slice(list.as_bytes());
        Cause::Symbols(self, Names { bytes, length: list.len() as u8 })
    }

    pub(crate) fn kind(self) -> ErrorKind {
        match self {
            Self::NeedsMover | Self::StrayBesideOwn(_) | Self::NoSuchMover => ErrorKind::NeedsMover,
            Self::NeedsNeutral => ErrorKind::NeedsNeutral,
            _ => ErrorKind::Symbols,
        }
    }

    pub(crate) fn describe(self, f: &mut fmt::Formatter<'_>, names: &Names) -> fmt::Result {
        let names = str::from_utf8(&names.bytes[..names.length.into()]).map_err(|_| fmt::Error)?;
        match self {
            Self::NoL => f.write_str("no symbol forms an L"),
            Self::OneL => write!(f, "only {names} forms an L"),
            Self::NeutralCount(count) => write!(
                f,
                "beside the Ls {names}, the symbols do not make {} and one kind of free square",
                NeutralPieces(count.into())
            ),
            Self::NeedsMover => write!(f, "the Ls are {names}, and nothing shows which one moves"),
            Self::StrayBesideOwn(stray) => write!(
                f,
                "{}, or else the board has symbols of its own, with the Ls {names}",
                Cause::Stray(stray)
            ),
            Self::NoSuchMover => write!(f, "the mover's symbol is neither L: the Ls are {names}"),
            Self::MoverIsNoL(4) => write!(f, "the mover's four {names} form no L"),
            Self::MoverIsNoL(count) => {
                write!(f, "the mover's symbol {names} is on {count} of the squares, but an L has 4")
            }
            Self::NeedsNeutral => {
                write!(f, "the numbers do not tell neutral pieces from free squares in {names}")
            }
            Self::NotNeutral => write!(f, "{names} cannot stand for this board's neutral pieces"),
            Self::NeedsFree => {
                write!(f, "any of {names} may be the free squares, so write those as '.'")
            }
            Self::LooseCell => {
                write!(f, "a square is missing here, since the free ones are {names}")
            }
            Self::Margins => {
                f.write_str("nothing tells the board's outer squares from its margins")
            }
        }
    }
}
