//! The rules and a solver, written as plainly as possible. Nothing here uses the library.

use std::collections::{BTreeSet, HashMap};
use std::sync::OnceLock;

/// Plies to the end, with whether the mover wins; `None` is a draw.
pub type Ending = Option<(bool, u16)>;

pub struct Game {
    pub width: usize,
    pub height: usize,
    pub neutrals: usize,
    /// A player who cannot move wins.
    pub misere: bool,
    /// Every turn must move a neutral piece.
    pub forced: bool,
    /// A turn may move two neutral pieces.
    pub sudden: bool,
}

/// Boards are strings of `#*x.` without separators.
pub struct Solved {
    pub boards: Vec<String>,
    pub numbers: HashMap<String, usize>,
    /// The positions that each one's moves lead to, seen by the opponent.
    pub successors: Vec<Vec<usize>>,
    pub endings: Vec<Ending>,
}

pub fn classic() -> &'static Solved {
    static SOLVED: OnceLock<Solved> = OnceLock::new();
    SOLVED.get_or_init(|| Game::named("4x4n2").solve())
}

impl Game {
    /// From a name that starts with its size, such as `4x4n2-misere`.
    pub fn named(name: &str) -> Game {
        let size: Vec<usize> = name.split(['x', 'n', '-']).take(3).flat_map(str::parse).collect();
        let [misere, forced, sudden] =
            ["misere", "forced", "sudden"].map(|word| name.contains(word));
        Game { width: size[0], height: size[1], neutrals: size[2], misere, forced, sudden }
    }

    /// Every way for an L to lie on the empty board, as the numbers of its squares.
    pub fn ells(&self) -> BTreeSet<Vec<usize>> {
        let (width, height) = (self.width as i32, self.height as i32);
        let mut ells = BTreeSet::new();
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                for side in [1, -1] {
                    let arm = [0, 1, 2].map(|step| (x + step * dx, y + step * dy));
                    let cells = [arm[0], arm[1], arm[2], (x + side * dy, y + side * dx)];
                    if cells.iter().all(|(x, y)| (0..width).contains(x) && (0..height).contains(y))
                    {
                        let mut ell = cells.map(|(x, y)| (y * width + x) as usize).to_vec();
                        ell.sort();
                        ells.insert(ell);
                    }
                }
            }
        }
        ells
    }

    fn boards(&self) -> Vec<String> {
        let ells = self.ells();
        let mut boards = BTreeSet::from([".".repeat(self.width * self.height)]);
        for piece in ['#', '*'] {
            let placed =
                boards.iter().flat_map(|b| ells.iter().filter_map(move |ell| put(b, ell, piece)));
            boards = placed.collect();
        }
        for _ in 0..self.neutrals {
            let placed =
                boards.iter().flat_map(|b| (0..b.len()).filter_map(|at| put(b, &[at], 'x')));
            boards = placed.collect();
        }
        boards.into_iter().collect()
    }

    /// The board after each legal move of `#`, as the opponent sees it: with `#` and `*` swapped.
    pub fn next_boards(&self, board: &str, ells: &BTreeSet<Vec<usize>>) -> Vec<String> {
        // The mover's L is lifted. The opponent becomes `#`, and the mover comes down as `*`.
        let lifted = board.replace('#', ".").replace('*', "#");
        let moved = ells.iter().filter(|ell| ell.iter().any(|&at| &board[at..=at] != "#"));
        let mut next = Vec::new();
        for placed in moved.filter_map(|ell| put(&lifted, ell, '*')) {
            let mut shifted = with_one_more_moved(&placed);
            if self.sudden {
                let two: Vec<String> =
                    shifted.iter().flat_map(|one| with_one_more_moved(one)).collect();
                shifted.extend(two);
            }
            next.extend(shifted.iter().map(|board| board.replace('-', ".").replace('+', "x")));
            if !self.forced {
                next.push(placed);
            }
        }
        next
    }

    /// A position is won if some move leads to a loss, and lost if every move leads to a win.
    pub fn solve(&self) -> Solved {
        let (boards, ells) = (self.boards(), self.ells());
        let numbers: HashMap<String, usize> = boards.iter().cloned().zip(0..).collect();
        let successors: Vec<Vec<usize>> = boards
            .iter()
            .map(|board| self.next_boards(board, &ells).iter().map(|next| numbers[next]).collect())
            .collect();
        let mut endings: Vec<Ending> =
            successors.iter().map(|next| next.is_empty().then_some((self.misere, 0))).collect();
        for plies in 1.. {
            let known = endings.clone();
            for (ending, next) in endings.iter_mut().zip(&successors).filter(|(e, _)| e.is_none()) {
                if next.iter().any(|&n| matches!(known[n], Some((false, _)))) {
                    *ending = Some((true, plies));
                } else if next.iter().all(|&n| matches!(known[n], Some((true, _)))) {
                    *ending = Some((false, plies));
                }
            }
            if endings == known {
                break;
            }
        }
        Solved { boards, numbers, successors, endings }
    }
}

impl Solved {
    pub fn number(&self, board: impl ToString) -> usize {
        self.numbers[&board.to_string().replace('/', "")]
    }
}

/// A piece that has moved is `+` and the square that it left `-`, so that neither is used again.
fn with_one_more_moved(board: &str) -> BTreeSet<String> {
    let mut boards = BTreeSet::new();
    for (from, _) in board.match_indices('x') {
        for mut shifted in (0..board.len()).filter_map(|to| put(board, &[to], '+')) {
            shifted.replace_range(from..=from, "-");
            boards.insert(shifted);
        }
    }
    boards
}

fn put(board: &str, squares: &[usize], piece: char) -> Option<String> {
    if squares.iter().any(|&at| board.as_bytes()[at] != b'.') {
        return None;
    }
    Some(
        board
            .char_indices()
            .map(|(at, old)| if squares.contains(&at) { piece } else { old })
            .collect(),
    )
}

/// The images of a board, given with `/`, under each symmetry of its shape.
pub fn images(board: &str) -> Vec<String> {
    let mut grid: Vec<Vec<char>> = board.split('/').map(|row| row.chars().collect()).collect();
    let (height, mut images) = (grid.len(), Vec::new());
    for _ in 0..4 {
        if grid.len() == height {
            let rows: Vec<String> = grid.iter().map(String::from_iter).collect();
            images.push(rows.join("/"));
            images.push(rows.into_iter().rev().collect::<Vec<_>>().join("/"));
        }
        grid = (0..grid[0].len()).map(|x| grid.iter().rev().map(|row| row[x]).collect()).collect();
    }
    images
}
