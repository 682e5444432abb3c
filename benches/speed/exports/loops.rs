//! Loops on the crate, and the same in plain Rust. `../exports.rs` builds this as a crate of a
//! user's own, with Cargo's default settings.

use std::collections::HashMap;
use std::hint::black_box;
use std::time::Instant;

use lgame::{Board, Classic, Outcome, Position, Tablebase, probe, probe_value};

const PLIES: u32 = 3;

/// The mover's L, the other L and the neutral pieces.
type Masks = [u16; 3];

fn bits(mut mask: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

#[inline(always)]
fn plain_moves(ells: &[u16], [mover, other, neutrals]: Masks, mut visit: impl FnMut(Masks)) {
    for &ell in ells.iter().filter(|&&ell| ell & (other | neutrals) == 0 && ell != mover) {
        visit([other, ell, neutrals]);
        for from in bits(neutrals) {
            for to in bits(!(ell | other | neutrals)) {
                visit([other, ell, neutrals ^ from ^ to]);
            }
        }
    }
}

/// Counts one position, which the compiler must really make.
fn leaf<T>(position: T) -> usize {
    black_box(position);
    1
}

fn plain_walk(ells: &[u16], masks: Masks, plies: u32) -> usize {
    let mut count = 0;
    plain_moves(ells, masks, |next| {
        count += if plies == 1 { leaf(next) } else { plain_walk(ells, next, plies - 1) };
    });
    count
}

macro_rules! walk {
    ($name:ident, $type:ty) => {
        fn $name(position: $type, plies: u32) -> usize {
            let mut count = 0;
            for mv in position.moves() {
                let next = position.play(mv).unwrap();
                count += if plies == 1 { leaf(next) } else { $name(next, plies - 1) };
            }
            count
        }
    };
}

walk!(walk_position, Position);
walk!(walk_board, Board);

fn safe_moves(position: Position) -> usize {
    let moves = Classic.rate_moves(position.into()).unwrap();
    moves.filter(|rated| rated.outcome() != Outcome::Loss).count()
}

fn plain_safe_moves(ells: &[u16], position: Position) -> usize {
    let mut safe = 0;
    plain_moves(ells, position.masks(), |[mover, other, neutrals]| {
        let next = Position::from_masks(mover, other, neutrals).unwrap();
        safe += usize::from(probe_value(next).outcome() != Outcome::Win);
    });
    safe
}

fn plain_parse(text: &str) -> Position {
    let mut masks = [0; 3];
    for (square, byte) in text.bytes().filter(|&byte| byte != b'/').enumerate() {
        for (mask, piece) in masks.iter_mut().zip(*b"#*x") {
            *mask |= u16::from(byte == piece) << square;
        }
    }
    Position::from_masks(masks[0], masks[1], masks[2]).unwrap()
}

fn main() {
    let all: Vec<Position> = Position::all().collect();
    let mut ells: Vec<u16> = all.iter().map(|position| position.masks()[0]).collect();
    ells.dedup();
    let mut random = fastrand::Rng::with_seed(1);
    let many: Vec<Position> = (0..1 << 20).map(|_| *random.choice(&all).unwrap()).collect();
    let (few, some) = (&many[..10], &many[..all.len()]);
    let texts: Vec<String> = some.iter().map(Position::to_string).collect();
    let hashed: HashMap<_, _> = all.iter().map(|&each| (each, probe(each))).collect();

    let run = |name: &str| -> usize {
        let [many, few, some] = black_box([&many[..], few, some]).map(|list| list.iter().copied());
        match name {
            "position" => few.map(|start| walk_position(start, PLIES)).sum(),
            "board" => few.map(|start| walk_board(black_box(start.into()), PLIES)).sum(),
            "plain_walk" => few.map(|start| plain_walk(&ells, start.masks(), PLIES)).sum(),
            "rate_moves" => some.map(safe_moves).sum(),
            "plain_rate" => some.map(|position| plain_safe_moves(&ells, position)).sum(),
            "parse" => texts.iter().map(|text| leaf(text.parse::<Position>().unwrap())).sum(),
            "plain_parse" => texts.iter().map(|text| leaf(plain_parse(text))).sum(),
            "probe" => many.map(|position| leaf(probe(position))).sum(),
            "probe_value" => many.map(|position| leaf(probe_value(position))).sum(),
            "hashed" => many.map(|position| leaf(hashed[&position])).sum(),
            _ => panic!("there is no loop {name}"),
        }
    };
    assert_eq!([run("position"), run("board")], [run("plain_walk"); 2]);
    assert_eq!(run("rate_moves"), run("plain_rate"));
    assert!(texts.iter().all(|text| text.parse() == Ok(plain_parse(text))));
    for name in std::io::stdin().lines() {
        let start = Instant::now();
        black_box(run(&name.unwrap()));
        println!("{:.9}", start.elapsed().as_secs_f64());
    }
}
