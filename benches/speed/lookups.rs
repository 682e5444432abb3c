//! Single lookups.

use std::collections::HashMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use lgame::{Entry, Position, probe, probe_value};

use crate::measure::{Bench, Target, compare};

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
    let hashed: HashMap<Position, Entry> =
        Position::all().map(|each| (each, probe(each))).collect();
    compare(
        ["`probe`, a million positions", "a `HashMap` of every position"],
        Target::AtMost(3.0),
        51,
        || time_lookups(&positions, probe),
        || time_lookups(&positions, |position| hashed[&position]),
    );
    compare(
        ["`probe_value`, a million positions", "`probe`"],
        Target::Faster(3.0),
        51,
        || time_lookups(&positions, probe_value),
        || time_lookups(&positions, probe),
    );
}
