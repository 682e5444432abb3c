//! The textbook tablebase: build the whole move graph, then run retrograde analysis over it.
//! It produces what `lgame-gen` does: each position's value and best move.

use super::{bits, ells, finish};

/// The neighbours of node `n` are `edges[starts[n]..starts[n + 1]]`.
struct Graph {
    starts: Vec<usize>,
    edges: Vec<u16>,
}

impl Graph {
    fn of(&self, node: usize) -> impl ExactSizeIterator<Item = usize> {
        self.edges[self.starts[node]..self.starts[node + 1]].iter().map(|&next| next.into())
    }

    fn reversed(&self) -> Graph {
        let mut starts = vec![0; self.starts.len()];
        self.edges.iter().for_each(|&to| starts[usize::from(to) + 1] += 1);
        (1..starts.len()).for_each(|node| starts[node] += starts[node - 1]);
        let (mut next, mut edges) = (starts.clone(), vec![0; self.edges.len()]);
        for from in 0..starts.len() - 1 {
            for to in self.of(from) {
                edges[next[to]] = from as u16;
                next[to] += 1;
            }
        }
        Graph { starts, edges }
    }
}

fn move_graph() -> Graph {
    let ells = ells(4, 4);
    let key = |mover: usize, other: usize, first: u32, second: u32| {
        (mover * 48 + other) << 8 | (first.trailing_zeros() << 4 | second.trailing_zeros()) as usize
    };
    let (mut numbers, mut positions) = (vec![0_u16; (48 * 48) << 8], Vec::new());
    for (mover, other) in (0..48 * 48).map(|pair| (pair / 48, pair % 48)) {
        let free =
            if ells[mover] & ells[other] == 0 { 0xffff ^ ells[mover] ^ ells[other] } else { 0 };
        for (first, second) in bits(free).flat_map(|a| bits(free & (a - 1)).map(move |b| (a, b))) {
            numbers[key(mover, other, first, second)] = positions.len() as u16;
            numbers[key(mover, other, second, first)] = positions.len() as u16;
            positions.push((mover, other, first, second));
        }
    }
    let mut graph = Graph { starts: vec![0], edges: Vec::new() };
    for (mover, other, first, second) in positions {
        let fixed = ells[other] | first | second;
        for ell in (0..48).filter(|&ell| ell != mover && ells[ell] & fixed == 0) {
            graph.edges.push(numbers[key(other, ell, first, second)]);
            for to in bits(0xffff ^ fixed ^ ells[ell]) {
                graph.edges.push(numbers[key(other, ell, first, to)]);
                graph.edges.push(numbers[key(other, ell, second, to)]);
            }
        }
        graph.starts.push(graph.edges.len());
    }
    graph
}

pub fn run(path: &str) {
    let moves = move_graph();
    let (back, count) = (moves.reversed(), moves.starts.len() - 1);
    let mut open: Vec<usize> = (0..count).map(|node| moves.of(node).len()).collect();
    let mut codes: Vec<u8> = open.iter().map(|&moves| u8::from(moves == 0)).collect();
    let mut queue: Vec<usize> = (0..count).filter(|&node| open[node] == 0).collect();
    let (mut best, mut done) = (vec![0; count], 0);
    while let Some(&node) = queue.get(done) {
        done += 1;
        for from in back.of(node) {
            open[from] -= 1;
            if codes[from] == 0 && (codes[node] % 2 == 1 || open[from] == 0) {
                (codes[from], best[from]) = (codes[node] + 1, node);
                queue.push(from);
            }
        }
    }
    // In a draw, the replies that are no longer open are those that lose.
    let share = |node: usize| (1 << 20) - (open[node] << 20) / moves.of(node).len();
    let shares: Vec<usize> =
        (0..count).map(|n| if codes[n] == 0 { 1 + share(n) } else { 0 }).collect();
    for node in (0..count).filter(|&node| codes[node] == 0) {
        best[node] = moves.of(node).max_by_key(|&next| shares[next]).unwrap();
    }
    let records =
        codes.iter().zip(best).flat_map(|(&code, best)| [code, best as u8, (best >> 8) as u8]);
    finish(&codes, &records.collect::<Vec<u8>>(), path);
}
