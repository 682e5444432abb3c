//! The arrays of the C header. `src/emit/templates/lgame.h` says what each one means.

use std::iter;

use super::template;
use crate::game::board::Board;
use crate::game::classic_ells;
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::square::{Mask, squares};
use crate::game::subsets;
use crate::game::symmetry::Symmetry;
use crate::store::ells::Ells;
use crate::store::{Store, enumerate};

const RULES: Rules = Rules::CLASSIC;
/// The header's hashes: a multiplier and a number of bits. Each multiplier is the smallest
/// under which no two masks collide; searching for it would take longer than the build.
const ELL_HASH: (u32, u32) = (classic_ells::MULTIPLIER, 7);
const NEUTRALS_HASH: (u32, u32) = (0x0076_5eab, 9);
/// In strings, this character stands for 0.
const ZERO: u8 = b'(';

pub(super) fn render(store: &impl Store) -> String {
    let layout = Ells::new(RULES);
    let stored: Vec<[Ell; 2]> = enumerate::pairs(RULES, true).collect();
    let ells: Vec<Mask> = layout.all().iter().map(|ell| ell.mask()).collect();
    let neutrals: Vec<Mask> = subsets::all(2, RULES.squares()).collect();
    let symmetries = layout.all().iter().map(|&ell| 128 * layout.symmetry(ell).number());
    let singles: Vec<Mask> = squares(RULES.squares()).map(|square| square.mask()).collect();

    let pair = |mover: Ell, other: Ell| {
        let image = [mover, other].map(|ell| layout.symmetry(mover).ell(ell));
        stored.iter().position(|&pair| pair == image).unwrap_or(stored.len())
    };
    let pairs = layout
        .all()
        .iter()
        .map(|&mover| string(layout.all().iter().map(|&other| ZERO + pair(mover, other) as u8)));
    let square_images = Symmetry::all(RULES).flat_map(|symmetry| images(&singles, symmetry));
    let neutral_images = Symmetry::all(RULES).map(|symmetry| {
        let row = images(&neutrals, symmetry).chain(iter::repeat(0)).take(128);
        string(row.map(|number| b' ' + number as u8))
    });
    let fields = [
        braced(numbers(ells.iter().map(|&mask| RULES.pack(mask)))),
        braced(numbers(neutrals.iter().map(|&mask| RULES.pack(mask)))),
        braced(hash_table(&ells, ELL_HASH)),
        braced(hash_table(&neutrals, NEUTRALS_HASH)),
        braced(numbers(symmetries)),
        braced(numbers(square_images)),
        neutral_images.collect::<Vec<_>>().join("\n") + ",",
        braced(pairs.map(|row| row + ",").collect()),
        braced(values(store, &stored, &neutrals)),
        braced(moves(store, &layout)),
    ];
    template::fill(include_str!("../templates/lgame.h"), "table", &fields)
}

fn values(store: &impl Store, pairs: &[[Ell; 2]], neutrals: &[Mask]) -> Vec<String> {
    let value = |pair: usize, neutrals: Mask| match pairs.get(pair) {
        Some(&[mover, other]) if neutrals & (mover.mask() | other.mask()) == 0 => {
            b'0' + store.value(Board { rules: RULES, mover, other, neutrals }).code() as u8
        }
        _ => b'.',
    };
    let row = |pair| string(neutrals.iter().map(|&mask| value(pair, mask))) + ",";
    (0..=pairs.len()).map(row).collect()
}

fn moves(store: &impl Store, layout: &Ells) -> Vec<String> {
    let code = enumerate::canonical_boards(RULES).flat_map(|board| {
        let Some(mv) = store.entry(board).best_move() else { return [ZERO; 2] };
        let neutral = mv.neutral().map_or(0, |(from, to)| {
            let is_second = from.bit() != board.neutrals.trailing_zeros();
            1 + 16 * u8::from(is_second) + RULES.pack(to.mask()).trailing_zeros() as u8
        });
        [ZERO + layout.number(mv.ell) as u8, ZERO + neutral]
    });
    let code: Vec<u8> = code.collect();
    code.chunks(2 * RULES.positions_per_pair() as usize)
        .map(|row| string(row.iter().copied()) + ",")
        .collect()
}

/// The place in `masks`, which are sorted, of each mask's image.
fn images(masks: &[Mask], symmetry: Symmetry) -> impl Iterator<Item = usize> {
    masks.iter().map(move |&mask| masks.partition_point(|&each| each < symmetry.mask(mask)))
}

/// For each hash, the place in `masks` of the mask that has it, or else 0.
fn hash_table(masks: &[Mask], (multiplier, bits): (u32, u32)) -> Vec<String> {
    let mut table = vec![None; 1 << bits];
    for (number, &mask) in masks.iter().enumerate() {
        let hash = (RULES.pack(mask) as u32).wrapping_mul(multiplier) >> (32 - bits);
        assert!(table[hash as usize].replace(number).is_none(), "two masks share a hash");
    }
    numbers(table.into_iter().map(|number| number.unwrap_or(0)))
}

fn numbers(values: impl Iterator<Item = impl ToString>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for value in values.map(|value| value.to_string() + ",") {
        match lines.last_mut() {
            Some(line) if line.len() + value.len() <= 120 => line.push_str(&value),
            _ => lines.push(value),
        }
    }
    lines
}

fn braced(lines: Vec<String>) -> String {
    format!("{{{}}},", lines.join("\n"))
}

fn string(bytes: impl Iterator<Item = u8>) -> String {
    let mut text = String::from('"');
    for byte in bytes {
        match byte {
            0x7f.. => text += &format!("\\{byte:o}"),
            b'"' | b'\\' => text.extend(['\\', byte.into()]),
            // Two question marks in a row could start a trigraph.
            b'?' if text.ends_with('?') => text += "\\?",
            _ => text.push(byte.into()),
        }
    }
    text + "\""
}
