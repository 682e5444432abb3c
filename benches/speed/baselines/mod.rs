//! Plain solutions to measure against. They share no code with the library, and each benchmark
//! first checks that both sides give the same answers.

pub mod half_move;
pub mod move_graph;
pub mod pancake;

use std::fs::File;
use std::io::Write;

/// Every L on a board, as masks with bit `row * width + column`.
fn ells(width: usize, height: usize) -> Vec<u32> {
    let mut ells = Vec::new();
    for (long, short, along, across) in [(width, height, 1, width), (height, width, width, 1)] {
        for (a, b) in (0..long - 2).flat_map(|a| (0..short - 1).map(move |b| (a, b))) {
            for (arm, foot) in [(0, 0), (0, 2), (1, 0), (1, 2)] {
                let cells = [(0, arm), (1, arm), (2, arm), (foot, 1 - arm)];
                ells.push(
                    cells.iter().map(|(x, y)| 1 << ((a + x) * along + (b + y) * across)).sum(),
                );
            }
        }
    }
    ells
}

/// The single bits of a mask.
fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Saves a table and prints its counts, as `lgame-gen` does. A code is 0, or the plies plus 1.
fn finish(codes: &[u8], table: &[u8], path: &str) {
    let mut file = File::create(path).unwrap();
    file.write_all(table).and_then(|()| file.sync_all()).unwrap();
    let losses = codes.iter().filter(|&&code| code % 2 == 1).count();
    let draws = codes.iter().filter(|&&code| code == 0).count();
    println!("{} wins, {losses} losses, {draws} draws", codes.len() - losses - draws);
}
