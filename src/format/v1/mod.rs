//! Format version 1: one record for each position, with mirror images left out.

mod records;

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

pub(crate) use self::records::{Encoding, Records};
use super::{FileError, IMPOSSIBLE_HEADER, MAGIC};
use crate::game::rules::Rules;
use crate::game::symmetry::Symmetry;
use crate::store::indexing::Indexer;
use crate::store::{self, Store, enumerate};

const VERSION: u16 = 1;
pub(super) const HEADER_SIZE: usize = 24;
/// By their number in the header.
const ENCODINGS: [Encoding; 3] = [Encoding::WithMoves, Encoding::Narrow, Encoding::Wide];

#[derive(Serialize, Deserialize)]
struct Fields {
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

fn record_bytes(rules: Rules, encoding: Encoding) -> u64 {
    rules.positions() / Symmetry::all(rules).len() as u64 * encoding.record_size() as u64
}

/// Writes a table whose rules [fit](enumerate::fits_version_1), one pair of Ls at a time.
pub(crate) fn write(store: &impl Store, encoding: Encoding, mut out: impl Write) -> io::Result<()> {
    let (rules, indexer) = (store.rules(), Indexer::new(store.rules()));
    let fields = Fields {
        magic: MAGIC,
        version: VERSION,
        width: rules.width(),
        height: rules.height(),
        neutrals: rules.neutrals(),
        misere: rules.is_misere(),
        forced_neutral: rules.is_neutral_forced(),
        encoding: ENCODINGS.iter().take_while(|&&known| known != encoding).count() as u8,
        record_bytes: record_bytes(rules, encoding),
    };
    let mut bytes =
        bincode::serde::encode_to_vec(fields, bincode_config()).map_err(io::Error::other)?;
    let mut crc = crc32fast::Hasher::new();
    for pair in enumerate::pairs(rules, true) {
        encoding.append(store, &indexer, pair, &mut bytes);
        if bytes.len() >= 1 << 16 {
            crc.update(&bytes);
            out.write_all(&bytes)?;
            bytes.clear();
        }
    }
    crc.update(&bytes);
    bytes.extend(crc.finalize().to_le_bytes());
    out.write_all(&bytes)
}

pub(super) struct Header {
    rules: Rules,
    encoding: Encoding,
    pub(super) record_bytes: u64,
}

impl Header {
    pub(super) fn parse(bytes: &[u8]) -> Result<Header, FileError> {
        let bytes: &[u8; HEADER_SIZE] = bytes.first_chunk().ok_or(FileError::CutShort)?;
        let fields = bincode::serde::decode_from_slice(bytes, bincode_config()).ok();
        fields.and_then(|(fields, _)| Header::of(&fields)).ok_or(IMPOSSIBLE_HEADER)
    }

    /// There is none unless the rules, the encoding and the size fit together.
    fn of(fields: &Fields) -> Option<Header> {
        let rules = Rules::new(fields.width, fields.height, fields.neutrals).ok()?;
        let rules = rules.with_misere(fields.misere).with_forced_neutral(fields.forced_neutral);
        let encoding = *ENCODINGS.get(usize::from(fields.encoding))?;
        let is_possible = enumerate::fits_version_1(rules)
            && (encoding == Encoding::WithMoves) == store::gets_moves(rules)
            && fields.record_bytes == record_bytes(rules, encoding);
        is_possible.then_some(Header { rules, encoding, record_bytes: fields.record_bytes })
    }

    pub(super) fn open(&self, bytes: Vec<u8>) -> Result<Records, FileError> {
        let records = Records::new(self.rules, self.encoding, bytes);
        if records.stores_moves() && !store::has_legal_moves(&records) {
            return Err(FileError::Damaged("it holds an illegal best move"));
        }
        Ok(records)
    }
}
