//! Format version 2, `.lgt`: a header around a packed table. Reading needs no allocator.

use super::{FileError, IMPOSSIBLE_HEADER, PREFIX_SIZE, checked_body, version};
use crate::game::rules::Rules;
use crate::store;
use crate::store::packed::PackedTable;

pub(super) const VERSION: u16 = 2;
pub(super) const HEADER_SIZE: usize = 32;

const MISERE: u8 = 1;
const FORCED: u8 = 2;
const SUDDEN: u8 = 4;

/// The rules in a file's header.
fn rules(file: &[u8]) -> Result<Rules, FileError> {
    let VERSION = version(file)? else { return Err(FileError::Version1) };
    let fields: [u8; 14] = *file[PREFIX_SIZE..].first_chunk().ok_or(FileError::CutShort)?;
    let [width, height, neutrals, switches, reserved @ .., has_moves] = fields;
    if switches & !(MISERE | FORCED | SUDDEN) != 0 || reserved != [0; 9] {
        return Err(FileError::UnknownRules);
    }
    let rules = Rules::new(width, height, neutrals)
        .map_err(|_| IMPOSSIBLE_HEADER)?
        .with_misere(switches & MISERE != 0)
        .with_forced_neutral(switches & FORCED != 0)
        .with_sudden_death(switches & SUDDEN != 0);
    if has_moves == u8::from(store::gets_moves(rules)) { Ok(rules) } else { Err(IMPOSSIBLE_HEADER) }
}

/// Checks a whole file, and borrows its table.
pub(crate) fn open(file: &[u8]) -> Result<PackedTable<&[u8]>, FileError> {
    let (rules, body) = (rules(file)?, checked_body(file, HEADER_SIZE)?);
    PackedTable::open(rules, store::gets_moves(rules), body).map_err(FileError::Damaged)
}

/// The same, but the table keeps the bytes.
#[cfg(feature = "file")]
pub(super) fn open_owned(mut file: Vec<u8>) -> Result<PackedTable<Vec<u8>>, FileError> {
    let (rules, size) = (rules(&file)?, checked_body(&file, HEADER_SIZE)?.len());
    file.drain(..HEADER_SIZE);
    file.truncate(size);
    PackedTable::open(rules, store::gets_moves(rules), file).map_err(FileError::Damaged)
}

#[cfg(feature = "file")]
pub(crate) fn write(
    table: &PackedTable<impl AsRef<[u8]>>,
    mut out: impl std::io::Write,
) -> std::io::Result<()> {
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
