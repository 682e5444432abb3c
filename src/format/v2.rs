//! Format version 2, `.lgt`: a header around a packed table. Reading needs no allocator.

use super::{FileError, IMPOSSIBLE_HEADER, Version, checked_body, version};
use crate::game::rules::Rules;
use crate::store;
use crate::store::packed::PackedTable;

pub(super) const VERSION: u16 = 2;
pub(super) const HEADER_SIZE: usize = 32;
/// The format's limit on the bytes of a body.
const MAX_BODY: u64 = 1 << 33;

const MISERE: u8 = 1;
const FORCED: u8 = 2;
const SUDDEN: u8 = 4;

pub(super) struct Header {
    rules: Rules,
    has_moves: bool,
    pub(super) body_size: u64,
}

impl Header {
    pub(super) fn parse(bytes: &[u8]) -> Result<Header, FileError> {
        let bytes: &[u8; HEADER_SIZE] = bytes.first_chunk().ok_or(FileError::CutShort)?;
        let [width, height, neutrals, switches] = [10, 11, 12, 13].map(|at| bytes[at]);
        if switches & !(MISERE | FORCED | SUDDEN) != 0 || bytes[14..23] != [0; 9] {
            return Err(FileError::UnknownRules);
        }
        let rules = Rules::new(width, height, neutrals)
            .map_err(|_| IMPOSSIBLE_HEADER)?
            .with_misere(switches & MISERE != 0)
            .with_forced_neutral(switches & FORCED != 0)
            .with_sudden_death(switches & SUDDEN != 0);
        let has_moves = store::gets_moves(rules);
        let body_size = u64::from_le_bytes(bytes.as_chunks().0[3]);
        if bytes[23] != u8::from(has_moves) || body_size > MAX_BODY {
            return Err(IMPOSSIBLE_HEADER);
        }
        Ok(Header { rules, has_moves, body_size })
    }

    pub(super) fn open<B: AsRef<[u8]>>(&self, body: B) -> Result<PackedTable<B>, FileError> {
        PackedTable::open(self.rules, self.has_moves, body).map_err(FileError::Damaged)
    }
}

/// Checks a whole file, and borrows its table.
pub(crate) fn open(file: &[u8]) -> Result<PackedTable<&[u8]>, FileError> {
    let Version::Two = version(file)? else { return Err(FileError::NotByRows) };
    let header = Header::parse(file)?;
    let (header_bytes, rest) = file.split_at(HEADER_SIZE);
    header.open(checked_body(header_bytes, rest, header.body_size)?)
}

#[cfg(feature = "file")]
pub(crate) fn write(
    table: &PackedTable<impl AsRef<[u8]>>,
    mut out: impl std::io::Write,
) -> std::io::Result<()> {
    use crate::store::Store;

    let (rules, body) = (table.rules(), table.body());
    let switches = MISERE * u8::from(rules.is_misere())
        + FORCED * u8::from(rules.is_neutral_forced())
        + SUDDEN * u8::from(rules.is_sudden_death());
    let header = [
        &super::MAGIC[..],
        &VERSION.to_le_bytes(),
        &[rules.width(), rules.height(), rules.neutrals(), switches],
        &[0; 9],
        &[table.stores_moves().into()],
        &(body.len() as u64).to_le_bytes(),
    ]
    .concat();
    out.write_all(&header)?;
    out.write_all(body)?;
    out.write_all(&super::checksum(&header, body))
}
