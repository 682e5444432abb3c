//! Reads a file of either version. Memory grows with the bytes that arrive, never with what a
//! header claims.

use std::io::Read;

use super::{CHECKSUM_SIZE, FileError, PREFIX_SIZE, Version, checked_body, v1, v2, version};
use crate::store::packed::PackedTable;

pub(crate) enum Contents {
    Records(Box<v1::Records>),
    Packed(Box<PackedTable<Vec<u8>>>),
}

pub(crate) fn read(mut source: impl Read) -> Result<Contents, FileError> {
    let mut header = Vec::new();
    fill(&mut source, &mut header, PREFIX_SIZE as u64)?;
    match version(&header)? {
        Version::One => {
            fill(&mut source, &mut header, v1::HEADER_SIZE as u64)?;
            let parsed = v1::Header::parse(&header)?;
            let records = parsed.open(read_body(source, &header, parsed.record_bytes)?)?;
            Ok(Contents::Records(Box::new(records)))
        }
        Version::Two => {
            fill(&mut source, &mut header, v2::HEADER_SIZE as u64)?;
            let parsed = v2::Header::parse(&header)?;
            let packed = parsed.open(read_body(source, &header, parsed.body_size)?)?;
            Ok(Contents::Packed(Box::new(packed)))
        }
    }
}

fn read_body(mut source: impl Read, header: &[u8], size: u64) -> Result<Vec<u8>, FileError> {
    // Room for a small table at once spares the copies of a vector that grows.
    let mut rest = Vec::with_capacity(size.min(1 << 20) as usize + 2 * CHECKSUM_SIZE);
    // One byte more shows a file that is too long.
    fill(&mut source, &mut rest, size + CHECKSUM_SIZE as u64 + 1)?;
    let size = checked_body(header, &rest, size)?.len();
    rest.truncate(size);
    Ok(rest)
}

/// Reads until `bytes` has this length, or the source ends.
fn fill(source: &mut impl Read, bytes: &mut Vec<u8>, length: u64) -> Result<(), FileError> {
    source.take(length - bytes.len() as u64).read_to_end(bytes).map(drop).map_err(FileError::Io)
}
