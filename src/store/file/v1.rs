//! Format version 1: one record for each position, with mirror images left out.
//!
//! It is written for the classic game alone. A file of any rule set is packed as it is read.

use std::cmp::Reverse;
use std::io::{self, Write};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{FileError, IMPOSSIBLE_HEADER, MAGIC, checked_body, checksum};
use crate::game::board::Board;
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::game::symmetry::Symmetry;
use crate::game::value::Value;
use crate::store::indexing::Indexer;
use crate::store::pack::memory::{Budget, Shortage};
use crate::store::pack::{Packer, moves};
use crate::store::packed::PackedTable;
use crate::store::placement_values::PlacementValues;
use crate::store::{self, enumerate, move_bytes};

pub(super) const HEADER_SIZE: usize = 24;

// The encodings. A record is a one-byte code and a move, or a code of one or two bytes.
const WITH_MOVES: u8 = 0;
const NARROW: u8 = 1;
const WIDE: u8 = 2;

const WRONG: FileError = FileError::Damaged("it holds values or moves that no game has");

/// All of a file but its checksum. bincode puts the size of the records in front of them.
#[derive(Serialize, Deserialize)]
struct File<'a> {
    magic: [u8; 8],
    version: u16,
    width: u8,
    height: u8,
    neutrals: u8,
    misere: bool,
    forced_neutral: bool,
    encoding: u8,
    records: &'a [u8],
}

fn bincode_config() -> impl bincode::config::Config {
    bincode::config::standard().with_little_endian().with_fixed_int_encoding()
}

pub(crate) fn write(classic: &PackedTable<Vec<u8>>, mut out: impl Write) -> io::Result<()> {
    let (rules, mut records) = (classic.rules(), Vec::new());
    for entry in enumerate::canonical_boards(rules).map(|board| classic.entry(board)) {
        records.push(entry.value().code().try_into().map_err(|_| io::Error::other(WRONG))?);
        records.extend(move_bytes::encode(&classic.indexer, entry.best_move()));
    }
    let file = File {
        magic: MAGIC,
        version: 1,
        width: rules.width(),
        height: rules.height(),
        neutrals: rules.neutrals(),
        misere: rules.is_misere(),
        forced_neutral: rules.is_neutral_forced(),
        encoding: WITH_MOVES,
        records: &records,
    };
    let bytes = bincode::serde::encode_to_vec(file, bincode_config()).map_err(io::Error::other)?;
    out.write_all(&bytes)?;
    out.write_all(&checksum(&bytes, &[]))
}

/// Checks a whole file, and gives the table that solving its rules would.
pub(super) fn convert(bytes: &[u8]) -> Result<PackedTable<Vec<u8>>, FileError> {
    checked_body(bytes, HEADER_SIZE)?;
    let file = bincode::serde::borrow_decode_from_slice(bytes, bincode_config()).ok();
    let records = file.and_then(|(file, _)| Records::of(&file)).ok_or(IMPOSSIBLE_HEADER)?;
    let table = records.pack()?;
    if !store::gets_moves(table.rules()) {
        return Ok(table);
    }
    let best_move = |board: Board| {
        let record = records.record(board);
        let mv = move_bytes::decode(&records.indexer, [record[1], record[2]])?;
        Some(records.indexer.symmetry(board.mover).inverse().of_move(mv))
    };
    moves::add(&table, &best_move).ok_or(WRONG)
}

struct Records<'a> {
    indexer: Indexer,
    record_size: usize,
    /// For each canonical pair of Ls, a record for each arrangement of neutral pieces.
    runs: FxHashMap<[Ell; 2], &'a [u8]>,
}

impl<'a> Records<'a> {
    /// There are none unless the rules, the encoding and the size fit together.
    fn of(file: &File<'a>) -> Option<Records<'a>> {
        let rules = Rules::new(file.width, file.height, file.neutrals).ok()?;
        let rules = rules.with_misere(file.misere).with_forced_neutral(file.forced_neutral);
        let record_size = match (file.encoding, store::gets_moves(rules)) {
            (WITH_MOVES, true) => 3,
            (NARROW, false) => 1,
            (WIDE, false) => 2,
            _ => return None,
        };
        let count = rules.positions() / Symmetry::all(rules).len() as u64;
        if file.records.len() as u64 != count * record_size as u64 {
            return None;
        }
        let runs = file.records.chunks(rules.positions_per_pair() as usize * record_size);
        let runs = enumerate::pairs(rules, true).zip(runs).collect();
        Some(Records { indexer: Indexer::new(rules), record_size, runs })
    }

    fn record(&self, board: Board) -> &[u8] {
        let board = self.indexer.symmetry(board.mover).board(board);
        let pair = [board.mover, board.other];
        let rank = subsets::rank(board.neutrals, enumerate::free_squares(board.rules, pair));
        &self.runs[&pair][rank as usize * self.record_size..]
    }

    fn pack(&self) -> Result<PackedTable<Vec<u8>>, FileError> {
        let out_of_memory = |_: Shortage| FileError::Io(io::ErrorKind::OutOfMemory.into());
        let (rules, unlimited) = (self.indexer.rules, Budget::new(u64::MAX));
        let mut packer = Packer::new(rules, &unlimited).map_err(out_of_memory)?;
        for (obstacles, index) in enumerate::obstacles(rules).zip(0..) {
            let values = self.placement_values(obstacles).ok_or(WRONG)?;
            packer.push(index, values).map_err(out_of_memory)?;
        }
        packer.finish().map_err(out_of_memory)
    }

    /// There are none if more than one placement differs from the best.
    fn placement_values(&self, obstacles: (Ell, Mask)) -> Option<PlacementValues> {
        let rules = self.indexer.rules;
        let code = |board| {
            let record = self.record(board);
            u16::from_le_bytes([record[0], if self.record_size == 2 { record[1] } else { 0 }])
        };
        let value = |code| Value::from_code(code, rules);
        let boards = enumerate::boards_with(rules, obstacles);
        let (common, exception) = moves::usual(boards, code, |code| Reverse(value(code)))?;
        let (excepted, special) =
            exception.map_or((0, common), |(ell, special)| (self.indexer.number(ell), special));
        (value(special) <= value(common)).then(|| PlacementValues::new(common, excepted, special))
    }
}
