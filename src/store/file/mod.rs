//! Reads and writes table files, with one module for each version. docs/file-format.md has the bytes.

#[cfg(feature = "file")]
pub(crate) mod v1;
pub(crate) mod v2;

use core::fmt;

#[cfg(feature = "file")]
use super::packed::PackedTable;

/// Its first byte and its line end make it fail if the file was ever converted as text.
const MAGIC: [u8; 8] = *b"\x89LGAME\r\n";
/// The magic number and the version, which every version starts with.
const PREFIX_SIZE: usize = 10;
const CHECKSUM_SIZE: usize = 4;
/// The limit on the bytes between the header and the checksum.
const MAX_BODY: u64 = 1 << 33;

const IMPOSSIBLE_HEADER: FileError = FileError::Damaged("its header describes no possible table");

/// The version of a file that starts with these bytes: 1 or 2.
fn version(start: &[u8]) -> Result<u16, FileError> {
    if !start.iter().zip(&MAGIC).all(|(found, expected)| found == expected) {
        return Err(FileError::NotATable);
    }
    let &[.., low, high] = start.first_chunk::<PREFIX_SIZE>().ok_or(FileError::CutShort)?;
    match u16::from_le_bytes([low, high]) {
        0 => Err(IMPOSSIBLE_HEADER),
        known @ ..=v2::VERSION => Ok(known),
        newer => Err(FileError::NewerVersion(newer)),
    }
}

fn checksum(header: &[u8], body: &[u8]) -> [u8; CHECKSUM_SIZE] {
    let mut crc = crc32fast::Hasher::new();
    crc.update(header);
    crc.update(body);
    crc.finalize().to_le_bytes()
}

/// The last field of the header, in both versions.
fn body_size(file: &[u8], header_size: usize) -> Result<u64, FileError> {
    let field = file.get(..header_size).and_then(<[u8]>::last_chunk).ok_or(FileError::CutShort)?;
    Some(u64::from_le_bytes(*field)).filter(|&size| size <= MAX_BODY).ok_or(IMPOSSIBLE_HEADER)
}

/// Checks that the body and its checksum are all that follows the header.
fn checked_body(file: &[u8], header_size: usize) -> Result<&[u8], FileError> {
    let size = body_size(file, header_size)?;
    let (header, rest) = file.split_at(header_size);
    let split = size.try_into().ok().and_then(|size| rest.split_at_checked(size));
    match split.ok_or(FileError::CutShort)? {
        (_, end) if end.len() < CHECKSUM_SIZE => Err(FileError::CutShort),
        (_, end) if end.len() > CHECKSUM_SIZE => Err(FileError::TooLong),
        (body, end) if end == checksum(header, body) => Ok(body),
        _ => Err(FileError::Damaged("its checksum does not match")),
    }
}

/// Reads a file of either version. Memory grows with the bytes that arrive, never with what a
/// header claims.
#[cfg(feature = "file")]
pub(crate) fn read(mut source: impl std::io::Read) -> Result<PackedTable<Vec<u8>>, FileError> {
    use std::io::Read;

    let mut file = Vec::new();
    let mut read_up_to = |file: &mut Vec<u8>, length: u64| {
        let mut missing = source.by_ref().take(length - file.len() as u64);
        missing.read_to_end(file).map_err(FileError::Io)
    };
    read_up_to(&mut file, PREFIX_SIZE as u64)?;
    let is_v1 = version(&file)? == 1;
    let header_size = if is_v1 { v1::HEADER_SIZE } else { v2::HEADER_SIZE };
    read_up_to(&mut file, header_size as u64)?;
    let size = body_size(&file, header_size)?;
    // One byte more shows a file that is too long.
    read_up_to(&mut file, size + (header_size + CHECKSUM_SIZE + 1) as u64)?;
    if is_v1 { v1::convert(&file) } else { v2::open_owned(file) }
}

/// Why a table file cannot be opened.
#[derive(Debug)]
#[non_exhaustive]
pub enum FileError {
    /// The file cannot be read.
    #[cfg(feature = "file")]
    Io(std::io::Error),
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
    /// It is for rules that are newer than this library.
    UnknownRules,
    /// It has format version 1, which `Table` opens but `TableRef` cannot borrow.
    Version1,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            #[cfg(feature = "file")]
            Self::Io(error) => error.fmt(f),
            Self::NotATable => f.write_str(
                "not an lgame table file: the magic number is missing; \
                 expected an .lgt file, as `lgame-gen` writes",
            ),
            Self::NewerVersion(version) => write!(
                f,
                "the table file has the newer format version {version}, \
                 and this lgame reads up to version {}; update lgame",
                v2::VERSION
            ),
            Self::CutShort => f.write_str("the table file is cut short"),
            Self::TooLong => f.write_str("the table file is too long: bytes follow its checksum"),
            Self::Damaged(sign) => write!(f, "the table file is damaged or altered: {sign}"),
            Self::UnknownRules => f.write_str(
                "the table file is for rules that this lgame does not know; update lgame",
            ),
            Self::Version1 => f.write_str(
                "the table file has format version 1; \
                 convert it with `Table::load` and `Table::save_lgt`",
            ),
        }
    }
}

impl core::error::Error for FileError {
    #[cfg(feature = "file")]
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        if let Self::Io(error) = self { Some(error) } else { None }
    }
}
