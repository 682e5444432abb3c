//! Writes the C lookup for the classic game, as plain arrays that are quicker to read than the
//! packed table. `templates/classic.h` says what each array means.

use std::io::{self, ErrorKind};

use super::{Template, array};
use crate::game::board::Board;
use crate::game::classic_ells;
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::game::symmetry::Symmetry;
use crate::store::indexing::{Indexer, index_count};
use crate::store::packed::{PackedTable, START_SIZE};
use crate::store::{enumerate, move_bytes};

const RULES: Rules = Rules::CLASSIC;
/// The header's hashes: a multiplier and a number of bits. Each multiplier is the smallest
/// under which no two masks collide; searching for it would take longer than the build.
const ELL_HASH: (u32, u32) = (classic_ells::MULTIPLIER, 7);
const NEUTRALS_HASH: (u32, u32) = (0x0076_5eab, 9);

pub(super) fn render(table: &PackedTable<Vec<u8>>) -> io::Result<Template> {
    check(table)?;
    let indexer = Indexer::new(RULES);
    let all = || indexer.placements().iter().copied();
    let stored: Vec<[Ell; 2]> = enumerate::pairs(RULES, true).collect();
    let masks: Vec<Mask> = all().map(|ell| ell.mask()).collect();
    let neutrals: Vec<Mask> = subsets::all(2, RULES.squares()).collect();

    let pair = |mover: Ell, other: Ell| {
        let image = [mover, other].map(|ell| indexer.symmetry(mover).ell(ell));
        digit(stored.iter().position(|&pair| pair == image).unwrap_or(stored.len()))
    };
    let neutral_images = Symmetry::all(RULES).map(|symmetry| {
        // One more number stands for no squares, and is its own image.
        string(images(&neutrals, symmetry).chain([digit(neutrals.len())]).chain([b' '; 7]))
    });
    let ranks = |other: Ell| {
        let beside: Vec<Mask> = subsets::all(2, RULES.squares() & !other.mask()).collect();
        string(neutrals.iter().map(|mask| digit(beside.binary_search(mask).unwrap_or(0))))
    };
    let fields = [
        array(masks.iter().map(|&mask| RULES.pack(mask))),
        array(neutrals.iter().map(|&mask| RULES.pack(mask))),
        array(hash_table(&masks, ELL_HASH)),
        string(hash_table(&neutrals, NEUTRALS_HASH).into_iter().map(digit)) + ",",
        array(all().map(|ell| 128 * indexer.symmetry(ell).number())),
        array(all().map(|ell| indexer.class(ell))),
        nested(Symmetry::all(RULES).map(|symmetry| string(images(&masks, symmetry)))),
        neutral_images.collect::<Vec<_>>().join("\n") + ",",
        nested(all().map(|mover| string(all().map(|other| pair(mover, other))))),
        values(table, &stored, &neutrals),
        nested(enumerate::canonical_ells(RULES).map(ranks)),
        moves(table, &indexer, &neutrals),
    ];
    Ok(Template::new(include_str!("../../templates/classic.h")).insert("table", &fields.join("\n")))
}

/// An altered file can hold values that would lead the header outside its arrays.
fn check(table: &PackedTable<Vec<u8>>) -> io::Result<()> {
    let fits = |board: Board| {
        let plies = table.value(board).plies();
        plies <= Some(9) && (plies == Some(0)) == (board.move_count() == 0)
    };
    let message = "this classic table has wrong values; `lgame verify` shows one";
    let is_sound = enumerate::canonical_boards(RULES).all(fits);
    is_sound.then_some(()).ok_or_else(|| io::Error::new(ErrorKind::Unsupported, message))
}

fn values(table: &PackedTable<Vec<u8>>, pairs: &[[Ell; 2]], neutrals: &[Mask]) -> String {
    let value = |pair: usize, neutrals: Mask| match pairs.get(pair) {
        Some(&[mover, other]) if neutrals & (mover.mask() | other.mask()) == 0 => {
            b'0' + table.value(Board { rules: RULES, mover, other, neutrals }).code() as u8
        }
        _ => b'.',
    };
    nested((0..=pairs.len()).map(|pair| {
        let row: String = neutrals.iter().map(|&mask| char::from(value(pair, mask))).collect();
        string(row.trim_end_matches('.').bytes())
    }))
}

fn moves(table: &PackedTable<Vec<u8>>, indexer: &Indexer, neutrals: &[Mask]) -> String {
    let end = table.body().len() - START_SIZE;
    let stored = &table.body()[end - 4 * index_count(RULES) as usize..end];
    let code = |&bytes: &[u8; 2]| {
        let Some(mv) = move_bytes::decode(indexer, bytes) else { return [digit(0); 2] };
        let changed = neutrals.binary_search(&(mv.from | mv.to)).unwrap_or(neutrals.len());
        [indexer.number(mv.ell), changed].map(digit)
    };
    let classes = stored.as_chunks().0.chunks(2 * indexer.indices_per_class as usize);
    nested(classes.map(|class| string(class.iter().flat_map(code))))
}

/// A two-dimensional array, from a string for each inner array.
fn nested(strings: impl Iterator<Item = String>) -> String {
    format!("{{{}}},", strings.collect::<Vec<_>>().join(",\n"))
}

fn string(bytes: impl Iterator<Item = u8>) -> String {
    let mut text = String::from('"');
    for byte in bytes {
        match byte {
            0x7f.. => text += &format!("\\{byte:o}"),
            b'"' | b'\\' => text.extend(['\\', byte.into()]),
            // Two question marks together could start a trigraph.
            b'?' if text.ends_with('?') => text += "\\?",
            _ => text.push(byte.into()),
        }
    }
    text + "\""
}

/// A small number as a character of a string.
fn digit(number: usize) -> u8 {
    b' ' + number as u8
}

/// The index in `masks`, which are sorted, of each mask's image.
fn images(masks: &[Mask], symmetry: Symmetry) -> impl Iterator<Item = u8> {
    masks.iter().map(move |&mask| digit(masks.partition_point(|&each| each < symmetry.mask(mask))))
}

fn hash(mask: Mask, (multiplier, bits): (u32, u32)) -> usize {
    ((RULES.pack(mask) as u32).wrapping_mul(multiplier) >> (32 - bits)) as usize
}

/// For each hash, the index in `masks` of the mask that has it, or else 0.
fn hash_table(masks: &[Mask], hashing: (u32, u32)) -> Vec<usize> {
    let mut table = vec![0; 1 << hashing.1];
    for (number, &mask) in masks.iter().enumerate() {
        table[hash(mask, hashing)] = number;
    }
    table
}

#[test]
fn the_multiplier_for_neutral_pieces_is_the_smallest() {
    let masks: Vec<Mask> = subsets::all(2, RULES.squares()).collect();
    let mut taken_by = [0; 1 << NEUTRALS_HASH.1];
    let tells_apart = |&multiplier: &u32| {
        let mut hashes = masks.iter().map(|&mask| hash(mask, (multiplier, NEUTRALS_HASH.1)));
        hashes.all(|hash| std::mem::replace(&mut taken_by[hash], multiplier) != multiplier)
    };
    assert_eq!((1..).find(tells_apart), Some(NEUTRALS_HASH.0));
}
