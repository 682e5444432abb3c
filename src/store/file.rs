//! The table file, as docs/file-format.md describes it. No other module uses bincode.

use std::fmt;
use std::io::{self, Read, Write};

use serde::{Deserialize, Serialize};

use super::enumerate;
use super::layout::{Layout, MAX_POSITIONS};
use super::records::{Encoding, Records};
use super::symmetry::Symmetry;
use crate::game::rules::Rules;

/// The first byte is no text, so a text-mode transfer spoils the magic number before the records.
const MAGIC: [u8; 8] = *b"\x89LGAME\r\n";
const VERSION: u16 = 1;
const HEADER_SIZE: usize = 24;
const CHECKSUM_SIZE: usize = 4;
/// By their number in the header.
const ENCODINGS: [Encoding; 3] = [Encoding::WithMoves, Encoding::Narrow, Encoding::Wide];

#[derive(Serialize, Deserialize)]
struct Header {
    magic: [u8; 8],
    version: u16,
    width: u8,
    height: u8,
    neutrals: u8,
    misere: bool,
    forced_neutral: bool,
    encoding: u8,
    record_bytes: u64,
}

fn bincode_config() -> impl bincode::config::Config {
    bincode::config::standard().with_little_endian().with_fixed_int_encoding()
}

pub(crate) fn write(records: &Records, mut out: impl Write) -> io::Result<()> {
    let rules = records.layout.rules;
    let header = Header {
        magic: MAGIC,
        version: VERSION,
        width: rules.width(),
        height: rules.height(),
        neutrals: rules.neutrals(),
        misere: rules.is_misere(),
        forced_neutral: rules.is_neutral_forced(),
        encoding: ENCODINGS.iter().take_while(|&&known| known != records.encoding).count() as u8,
        record_bytes: records.bytes.len() as u64,
    };
    let header =
        bincode::serde::encode_to_vec(header, bincode_config()).map_err(io::Error::other)?;
    out.write_all(&header)?;
    out.write_all(&records.bytes)?;
    out.write_all(&checksum(&header, &records.bytes))
}

/// Reads one file. Memory grows with the bytes that arrive, never with what the header claims.
pub(crate) fn read(mut source: impl Read) -> Result<Records, FileError> {
    let header = read_up_to(&mut source, HEADER_SIZE)?;
    let (rules, encoding, record_bytes) = parse_header(&header)?;
    let mut bytes = read_up_to(&mut source, record_bytes + CHECKSUM_SIZE)?;
    if bytes.len() < record_bytes + CHECKSUM_SIZE {
        return Err(FileError::CutShort);
    }
    if !read_up_to(&mut source, 1)?.is_empty() {
        return Err(FileError::TooLong);
    }
    if bytes[record_bytes..] != checksum(&header, &bytes[..record_bytes]) {
        return Err(FileError::Damaged("its checksum does not match"));
    }
    bytes.truncate(record_bytes);
    let records = Records { layout: Layout::new(rules), encoding, bytes };
    if encoding == Encoding::WithMoves && !has_legal_moves(&records) {
        return Err(FileError::Damaged("it holds an illegal best move"));
    }
    Ok(records)
}

fn parse_header(bytes: &[u8]) -> Result<(Rules, Encoding, usize), FileError> {
    if !bytes.iter().zip(&MAGIC).all(|(found, expected)| found == expected) {
        return Err(FileError::NotATable);
    }
    // A later version may lay out everything after its number differently.
    if let Some(&[low, high]) = bytes.get(MAGIC.len()..MAGIC.len() + 2) {
        let version = u16::from_le_bytes([low, high]);
        if version > VERSION {
            return Err(FileError::NewerVersion(version));
        }
    }
    if bytes.len() < HEADER_SIZE {
        return Err(FileError::CutShort);
    }
    bincode::serde::decode_from_slice::<Header, _>(bytes, bincode_config())
        .ok()
        .and_then(|(header, _)| header.contents())
        .ok_or(FileError::Damaged("its header describes no possible table"))
}

impl Header {
    /// The rules, the encoding and the size of the records, if they fit together.
    fn contents(&self) -> Option<(Rules, Encoding, usize)> {
        let rules = Rules::new(self.width, self.height, self.neutrals).ok()?;
        let rules = rules.with_misere(self.misere).with_forced_neutral(self.forced_neutral);
        let encoding = *ENCODINGS.get(usize::from(self.encoding))?;
        let positions = rules.positions();
        let slots = positions / Symmetry::all(rules).len() as u64;
        let is_possible = self.version == VERSION
            && positions <= MAX_POSITIONS
            && (encoding == Encoding::WithMoves) == (rules == Rules::CLASSIC)
            && self.record_bytes == slots * encoding.record_size() as u64;
        is_possible.then_some((rules, encoding, self.record_bytes as usize))
    }
}

/// Whether each record has a legal move exactly where there is one, so that it can be played.
fn has_legal_moves(records: &Records) -> bool {
    enumerate::canonical_boards(records.layout.rules).enumerate().all(|(slot, board)| match records
        .stored_move(slot)
    {
        Some(mv) => board.play(mv).is_ok(),
        None => board.moves().next().is_none(),
    })
}

fn checksum(header: &[u8], records: &[u8]) -> [u8; CHECKSUM_SIZE] {
    let mut crc = crc32fast::Hasher::new();
    crc.update(header);
    crc.update(records);
    crc.finalize().to_le_bytes()
}

fn read_up_to(source: &mut impl Read, limit: usize) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    source.take(limit as u64).read_to_end(&mut bytes).map_err(FileError::Io)?;
    Ok(bytes)
}

/// Why a table file cannot be opened.
#[derive(Debug)]
#[non_exhaustive]
pub enum FileError {
    /// The file cannot be read.
    Io(io::Error),
    /// It is a file of another kind.
    NotATable,
    /// It has this format version, which is newer than this library.
    NewerVersion(u16),
    /// It ends too early.
    CutShort,
    /// More bytes follow its checksum.
    TooLong,
    /// It was altered, and this is how that shows.
    Damaged(&'static str),
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::NotATable => f.write_str(
                "not an lgame table file: the magic number is missing; \
                 expected a file from `lgame-gen` or `lgame export --format bin`",
            ),
            Self::NewerVersion(version) => write!(
                f,
                "the table file has the newer format version {version}, \
                 and this lgame reads up to version {VERSION}; update lgame"
            ),
            Self::CutShort => f.write_str("the table file is cut short"),
            Self::TooLong => f.write_str("the table file is too long: bytes follow its checksum"),
            Self::Damaged(sign) => write!(f, "the table file is damaged or altered: {sign}"),
        }
    }
}

impl std::error::Error for FileError {}
