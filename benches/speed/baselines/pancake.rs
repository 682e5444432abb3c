//! The greedy pancake solver: O(n), one byte a step, without a branch in its loop.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

pub fn run(path: &str) {
    let mut input = BufReader::with_capacity(1 << 16, File::open(path).unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut line, mut flipped) = (Vec::new(), Vec::new());
    input.read_until(b'\n', &mut line).unwrap();
    let cases: usize = str::from_utf8(&line).unwrap().trim().parse().unwrap();
    for case in 1..=cases {
        line.clear();
        input.read_until(b'\n', &mut line).unwrap();
        let (row, k) = line.split_at(line.iter().rposition(|&byte| byte == b' ').unwrap());
        match flips(row, str::from_utf8(k).unwrap().trim().parse().unwrap(), &mut flipped) {
            Some(flips) => writeln!(out, "Case #{case}: {flips}").unwrap(),
            None => writeln!(out, "Case #{case}: IMPOSSIBLE").unwrap(),
        }
    }
}

/// `ends[i]` is 1 if a flip ends just before pancake `i`.
fn flips(row: &[u8], k: usize, ends: &mut Vec<u8>) -> Option<usize> {
    ends.resize(row.len() + k, 0);
    ends[..k].fill(0);
    let (mut turned, mut count) = (0, 0);
    // Cells let the loop read and write the same array without bounds checks.
    let cells = Cell::from_mut(&mut ends[..]).as_slice_of_cells();
    for ((&side, ended), ending) in row.iter().zip(cells).zip(&cells[k..]) {
        let blank = u8::from(side == b'-');
        let flip = blank ^ turned ^ ended.get();
        ending.set(flip);
        turned = blank;
        count += usize::from(flip);
    }
    (!ends[row.len() + 1..].contains(&1)).then_some(count)
}
