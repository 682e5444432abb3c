//! Makes rows of values and moves that are given position by position.

use std::io::{self, ErrorKind};

use super::Packer;
use crate::game::board::Board;
use crate::game::moves::Move;
use crate::store::ells::Ells;
use crate::store::rows::{Kind, Rows, START_SIZE};
use crate::store::{Store, enumerate, move_bytes};

/// Any table by rows, in the bytes that solving it gives.
///
/// # Errors
///
/// Only a wrong table has no such form.
pub(crate) fn to_rows(store: &impl Store) -> io::Result<Rows<Vec<u8>>> {
    let wrong = || {
        let message = "the table is not as the solver makes it, so it has no form by rows";
        io::Error::new(ErrorKind::InvalidData, message)
    };
    let rules = store.rules();
    let (ells, mut packer) = (Ells::new(rules), Packer::new(rules));
    for standing in enumerate::canonical_ells(rules) {
        let mut sets = Vec::new();
        for mover in enumerate::ells_beside(rules, standing) {
            store.for_each_decided([mover, standing], &mut |neutrals, _| sets.push(neutrals));
        }
        sets.sort_unstable();
        sets.dedup();
        for neutrals in sets {
            let kind = kind(store, &ells, enumerate::boards_in_row(rules, (standing, neutrals)));
            packer.push(ells.row(standing, neutrals), kind.ok_or_else(wrong)?)?;
        }
    }
    let rows = packer.finish()?;
    if !store.stores_moves() {
        return Ok(rows);
    }
    add_moves(&rows, &|board| store.entry(board).best_move()).ok_or_else(wrong)
}

/// The excepted place has the second best move, so the common value is the best.
fn kind(store: &impl Store, ells: &Ells, row: impl Iterator<Item = Board>) -> Option<Kind> {
    let values: Vec<_> = row.map(|board| (store.value(board), ells.number(board.mover))).collect();
    let (common, _) = *values.iter().max()?;
    let mut exceptions = values.into_iter().filter(|&(value, _)| value != common);
    let (special, place) = exceptions.next().unwrap_or((common, 0));
    exceptions.next().is_none().then(|| Kind::new(common.code(), place, special.code()))
}

/// The table with stored moves, if each row plays one move but for the place that it goes to.
pub(crate) fn add_moves(
    rows: &Rows<Vec<u8>>,
    best_move: &dyn Fn(Board) -> Option<Move>,
) -> Option<Rows<Vec<u8>>> {
    let (rules, ells) = (rows.rules(), &rows.ells);
    let (values, start) = rows.body().split_last_chunk::<START_SIZE>()?;
    let mut body = values.to_vec();
    for row in enumerate::rows(rules) {
        let boards = enumerate::boards_in_row(rules, row);
        let played: Vec<_> =
            boards.filter_map(|board| Some((board.mover, best_move(board)?))).collect();
        let is_common =
            |common: &Move| played.iter().all(|(place, mv)| mv == common || *place == common.ell);
        // In a row of two places, either move could be the first.
        let first =
            played.iter().map(|&(_, mv)| mv).filter(is_common).min_by_key(|mv| mv.ell.mask());
        if first.is_none() && !played.is_empty() {
            return None;
        }
        let second = first.and_then(|first| played.iter().find(|(place, _)| *place == first.ell));
        body.extend(move_bytes::encode(ells, first));
        body.extend(move_bytes::encode(ells, second.map(|&(_, mv)| mv)));
    }
    body.extend(start);
    Some(super::open(rules, true, body))
}
