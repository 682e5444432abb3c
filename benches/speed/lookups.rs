//! Single lookups, in Rust and in C.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use lgame::{Entry, Position, probe, probe_index, probe_value};

use crate::measure::{Bench, ROOT, Target, command, compare, output, text};

/// A second copy of the generated statics: a bare map of the same size.
#[allow(dead_code, clippy::all, reason = "generated")]
mod bare {
    use lgame::Value;

    include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
}

const LOOKUPS: usize = 1 << 20;

/// The time that a million lookups take. Each whole result counts as used.
#[inline(never)]
fn time_lookups<K: Copy, V>(keys: &[K], lookup: impl Fn(K) -> V) -> Duration {
    let start = Instant::now();
    // Unrolled, or a loop this short would measure its own alignment.
    for eight in black_box(keys).as_chunks::<8>().0 {
        for &key in eight {
            black_box(lookup(key));
        }
    }
    start.elapsed()
}

pub fn rust(_: &Bench) {
    let mut random = Rng::with_seed(1);
    let indices: Vec<u16> = (0..LOOKUPS).map(|_| random.u16(..Position::COUNT as u16)).collect();
    let positions: Vec<Position> =
        indices.iter().flat_map(|&i| Position::from_index(i.into())).collect();
    let all_keys: Vec<u32> = bare::BY_KEY.keys().copied().collect();
    let keys: Vec<u32> = indices.iter().map(|&index| all_keys[usize::from(index)]).collect();
    let plain: Vec<u32> = bare::BY_KEY.values().copied().collect();
    let plain: &[u32; Position::COUNT] = plain.first_chunk().unwrap();
    compare(
        ["`probe`, a million positions", "a bare `phf::Map<u32, u32>`"],
        Target::AtMost(1.15),
        51,
        || time_lookups(&positions, probe),
        || time_lookups(&keys, |key| bare::BY_KEY.get(&key).copied()),
    );
    compare(
        ["`probe_value`, a million positions", "`probe`"],
        Target::Faster(3.0),
        51,
        || time_lookups(&positions, probe_value),
        || time_lookups(&positions, probe),
    );
    compare(
        ["`probe_index`, a million numbers", "a plain array"],
        Target::AtMost(2.0),
        201,
        || time_lookups(&indices, |index| -> Entry { probe_index(index.into()).unwrap() }),
        || time_lookups(&indices, |index| plain[usize::from(index)]),
    );
}

pub fn c(bench: &Bench) {
    let (root, program) = (ROOT, bench.on_disk("masks"));
    let [tables, source] = ["tables", "benches/speed/masks.c"].map(|path| format!("{root}/{path}"));
    output(&mut command("cc", &["-O2", "-I", &tables, &source, "-o", text(&program)]));
    let time = |side| {
        Duration::from_nanos(output(&mut command(&program, &[side])).trim().parse().unwrap())
    };
    let names = ["`lgame_probe_masks` in C, a million positions", "a plain array"];
    compare(names, Target::AtMost(5.0), 41, || time("probe"), || time("array"));
}
