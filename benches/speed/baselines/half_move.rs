//! Retrograde analysis over half-moves, on one thread and without symmetry.
//!
//! Besides each position there is the state halfway through a turn, with the L put down and the
//! neutral move still to come. It has the number of the position that it is if no piece moves.

use super::{bits, ells, finish};

struct Numbering {
    ells: Vec<u32>,
    pairs: Vec<(usize, usize)>,
    /// By mover and other L, their place in `pairs`.
    pair_numbers: Vec<usize>,
    /// The neutral sets, as masks over the squares that the Ls leave free.
    sets: Vec<u32>,
    set_numbers: Vec<u32>,
    /// For each pair, its free squares.
    squares: Vec<Vec<u32>>,
    /// For each pair and square, the bit of that square in a set.
    places: Vec<[u32; 32]>,
}

impl Numbering {
    fn new(width: usize, height: usize, neutrals: usize) -> Numbering {
        let (ells, area) = (ells(width, height), width * height);
        let all = (0..ells.len()).flat_map(|a| (0..ells.len()).map(move |b| (a, b)));
        let pairs: Vec<_> = all.filter(|&(a, b)| ells[a] & ells[b] == 0).collect();
        let sets: Vec<u32> =
            (0..1_u32 << (area - 8)).filter(|set| set.count_ones() == neutrals as u32).collect();
        let (mut pair_numbers, mut set_numbers) =
            (vec![0; ells.len().pow(2)], vec![0; 1 << (area - 8)]);
        (0..).zip(&sets).for_each(|(number, &set)| set_numbers[set as usize] = number);
        let (mut squares, mut places) = (Vec::new(), vec![[0; 32]; pairs.len()]);
        for (number, &(a, b)) in pairs.iter().enumerate() {
            pair_numbers[a * ells.len() + b] = number;
            let free: Vec<u32> = bits(((1 << area) - 1) ^ ells[a] ^ ells[b]).collect();
            (0..)
                .zip(&free)
                .for_each(|(place, bit)| places[number][bit.ilog2() as usize] = 1 << place);
            squares.push(free);
        }
        Numbering { ells, pairs, pair_numbers, sets, set_numbers, squares, places }
    }

    fn neutrals(&self, pair: usize, set: u32) -> u32 {
        bits(set).map(|bit| self.squares[pair][bit.trailing_zeros() as usize]).sum()
    }

    fn number(&self, mover: usize, other: usize, neutrals: u32) -> usize {
        let pair = self.pair_numbers[mover * self.ells.len() + other];
        let set: u32 =
            bits(neutrals).map(|bit| self.places[pair][bit.trailing_zeros() as usize]).sum();
        pair * self.sets.len() + self.set_numbers[set as usize] as usize
    }

    /// For each position, how many places its mover's L can go to.
    fn count_ell_moves(&self) -> Vec<u8> {
        let without = |mask: u32| {
            (0..).zip(&self.ells).map(|(n, ell)| u128::from(ell & mask == 0) << n).sum()
        };
        let by_square: Vec<u128> = (0..32).map(|square| without(1 << square)).collect();
        let mut counts = Vec::with_capacity(self.pairs.len() * self.sets.len());
        for (&(_, other), squares) in self.pairs.iter().zip(&self.squares) {
            let beside: u128 = without(self.ells[other]);
            let clear: Vec<u128> =
                squares.iter().map(|bit| by_square[bit.ilog2() as usize]).collect();
            let fitting = |&set| {
                bits(set).fold(beside, |ells, bit| ells & clear[bit.trailing_zeros() as usize])
            };
            counts.extend(self.sets.iter().map(fitting).map(|ells| ells.count_ones() as u8 - 1));
        }
        counts
    }
}

pub fn run(width: usize, height: usize, neutrals: usize, path: &str) {
    let game = Numbering::new(width, height, neutrals);
    let (per_pair, free) = (game.sets.len(), width * height - 8);
    let mut open_ells = game.count_ell_moves();
    let mut open_neutrals = vec![(1 + neutrals * (free - neutrals)) as u8; open_ells.len()];
    let mut codes: Vec<u8> = open_ells.iter().map(|&moves| u8::from(moves == 0)).collect();
    let mut queue: Vec<u32> = (0..codes.len() as u32).filter(|&n| codes[n as usize] == 1).collect();
    let mut done = 0;
    while let Some(&position) = queue.get(done) {
        done += 1;
        let (pair, code) = (position as usize / per_pair, codes[position as usize]);
        let (set, is_loss) = (game.sets[position as usize % per_pair], code % 2 == 1);
        let mut step_back = |set: u32| {
            let open =
                &mut open_neutrals[pair * per_pair + game.set_numbers[set as usize] as usize];
            if *open == 0 {
                return;
            }
            *open = if is_loss { 0 } else { *open - 1 };
            if *open > 0 {
                return;
            }
            let ((standing, placed), neutrals) = (game.pairs[pair], game.neutrals(pair, set));
            let taken = game.ells[standing] | neutrals;
            for ell in
                (0..game.ells.len()).filter(|&ell| ell != placed && game.ells[ell] & taken == 0)
            {
                let from = game.number(ell, standing, neutrals);
                open_ells[from] -= 1;
                if codes[from] == 0 && (is_loss || open_ells[from] == 0) {
                    codes[from] = code + 1;
                    queue.push(from as u32);
                }
            }
        };
        step_back(set);
        for from in bits(set) {
            bits(((1 << free) - 1) ^ set).for_each(|to| step_back(set ^ from ^ to));
        }
    }
    finish(&codes, &codes, path);
}
