//! Packs a table that is held in another form: the embedded one, or a version 1 file.

use std::io::{self, ErrorKind};

use super::memory::{Budget, Shortage};
use super::{Packer, moves};
use crate::game::board::Board;
use crate::store::indexing::Indexer;
use crate::store::packed::PackedTable;
use crate::store::placement_values::PlacementValues;
use crate::store::{Store, enumerate};

/// The same table with the bytes that solving gives. Only a wrong table cannot be packed.
pub(crate) fn to_packed(store: &impl Store) -> io::Result<PackedTable<Vec<u8>>> {
    let wrong = || {
        let message = "the table has wrong entries, so it cannot be converted; see `lgame verify`";
        io::Error::new(ErrorKind::InvalidData, message)
    };
    let out_of_memory = |_: Shortage| io::Error::from(ErrorKind::OutOfMemory);
    let (rules, unlimited) = (store.rules(), Budget::new(u64::MAX));
    let indexer = Indexer::new(rules);
    let mut packer = Packer::new(rules, &unlimited).map_err(out_of_memory)?;
    for other in enumerate::canonical_ells(rules) {
        let mut decided = Vec::new();
        for mover in enumerate::ells_avoiding(rules, other) {
            store.for_each_decided([mover, other], &mut |neutrals, _| decided.push(neutrals));
        }
        decided.sort_unstable();
        decided.dedup();
        for neutrals in decided {
            let boards = enumerate::boards_with(rules, (other, neutrals));
            let values = placement_values(store, &indexer, boards).ok_or_else(wrong)?;
            packer.push(indexer.index(other, neutrals), values).map_err(out_of_memory)?;
        }
    }
    let table = packer.finish().map_err(out_of_memory)?;
    if !store.stores_moves() {
        return Ok(table);
    }
    moves::add(&table, &|board| store.entry(board).best_move()).ok_or_else(wrong)
}

/// The values of boards with the same obstacles, unless more than one differs from the best.
fn placement_values(
    store: &impl Store,
    indexer: &Indexer,
    boards: impl Iterator<Item = Board>,
) -> Option<PlacementValues> {
    let values: Vec<_> =
        boards.map(|board| (store.value(board), indexer.number(board.mover))).collect();
    let (common, _) = *values.iter().max()?;
    let mut exceptions = values.into_iter().filter(|&(value, _)| value != common);
    let (special, excepted) = exceptions.next().unwrap_or((common, 0));
    let values = PlacementValues::new(common.code(), excepted, special.code());
    exceptions.next().is_none().then_some(values)
}
