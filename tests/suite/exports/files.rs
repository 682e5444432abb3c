//! Table files that no solver writes.

use lgame::Table;

use crate::support::{lgt, reseal};

/// A well-formed table for 8×8 with 5 pieces. Large boards that solve quickly are all draws, so
/// its values are made up, in such a way that every digit of the obstacles' number counts.
pub fn made_up() -> Vec<u8> {
    const DEPTH: usize = 14;
    let mut body = [8_u32.to_le_bytes(); DEPTH + 1].as_flattened().to_vec();
    for level in 0..DEPTH as u128 {
        let link = |index: u128| 1 + (index / 4 + index % 4 * (1 + level % 6)) % 7;
        let links: u128 = (4..32).map(|index| link(index) << (3 * index)).sum();
        body.extend(&links.to_le_bytes()[..12]);
    }
    let plain = [0, 3, 4, 5, 300, 301].map(|code| [code, 0, 0]);
    let values = plain.into_iter().chain([[4, 336, 3], [5, 257, 0]]);
    body.extend(values.flatten().flat_map(u16::to_le_bytes));
    body.extend([0x0107, 0x0107 << 16, 0x1f << 59].map(u64::to_le_bytes).as_flattened());
    let mut file = b"\x89LGAME\r\n\x02\x00\x08\x08\x05".to_vec();
    file.resize(24, 0);
    file.extend((body.len() as u64).to_le_bytes());
    file.extend(body);
    file.extend([0; 4]);
    reseal(file)
}

/// Files that `load` must refuse, each with the start of its reason.
pub fn damaged() -> Vec<(Vec<u8>, String)> {
    let good = lgt(&Table::classic());
    let end = good.len();
    let changed = |at: usize, bytes: &[u8]| {
        let mut file = good.clone();
        file[at..at + bytes.len()].copy_from_slice(bytes);
        file
    };
    let forged = |at, bytes: &[u8]| reseal(changed(at, bytes));
    let (levels, moves) = (32 + 4 * 6, end - 28 - 4 * 396);
    let first_version = include_bytes!("../../../tables/lgame.bin").to_vec();

    let refused = [
        (Vec::new(), "expected the bytes of an .lgt file"),
        (b"x##./.*#./.*#./.**x".to_vec(), "expected the bytes of an .lgt file"),
        (first_version, "the table has version 1"),
        (forged(8, &[3]), "the table has version 3"),
        (forged(10, &[9]), "the table has unknown rules"),
        (forged(12, &[17]), "the table has unknown rules"),
        (forged(13, &[8]), "the table has unknown rules"),
        (forged(22, &[1]), "the table has unknown rules"),
    ];
    let damaged = [
        (good[..9].to_vec(), "it is cut short"),
        (good[..31].to_vec(), "its size"),
        (good[..end - 1].to_vec(), "its size"),
        ([&good[..], &[0]].concat(), "its size"),
        (changed(100, &[!good[100]]), "its checksum"),
        (forged(23, &[0]), "only the classic table"),
        (forged(32, &[0]), "a level is empty"),
        (forged(36, &[0xff; 4]), "its size"),
        (forged(levels + 100, &[0xff; 3]), "a block points past"),
        (forged(moves - 4, &[49, 0]), "a value names an L"),
        (forged(moves, &[48]), "a stored move"),
        (forged(moves, &[0]), "a stored move"),
        (forged(moves, &[47, 0x01]), "a stored move"),
        (forged(end - 28, &[0xff]), "its opening"),
        (forged(end - 12, &[0x01, 0x00, 0x01]), "its opening"),
        (forged(end - 12, &[0x02]), "its opening"),
    ];
    let damaged = damaged.map(|(file, why)| (file, format!("the table is damaged: {why}")));
    refused.map(|(file, why)| (file, why.to_owned())).into_iter().chain(damaged).collect()
}

/// Copies of a table's file with one byte changed, and a good checksum.
pub fn forgeries(table: &Table, count: usize) -> Vec<Vec<u8>> {
    let (good, mut random) = (lgt(table), fastrand::Rng::with_seed(2002));
    let forge = |_| {
        let mut file = good.clone();
        file[random.usize(8..good.len() - 4)] ^= random.u8(1..);
        reseal(file)
    };
    (0..count).map(forge).collect()
}
