//! The search for a player's earliest losing move.
//!
//! It goes breadth first through every game from the start. The opponent tries all moves, and the
//! player is asked once about each position that it can meet.

use std::collections::{HashMap, HashSet};
use std::io;

use lgame::analysis::Game;
use lgame::{Board, Move, Outcome, Table, Tablebase};

use crate::commands::players::{Fault, Mover, Player};
use crate::progress::ProgressBar;

/// How many positions a player is asked about again, to see whether its answers change.
const SPOT_CHECKS: usize = 50;

pub struct Search<'a> {
    table: &'a Table,
    player: &'a Player<'a>,
    seed: u64,
    limit: usize,
    /// The positions with the player to move, in the order of the fewest plies that reach them.
    nodes: Vec<Node>,
    /// The boards of those positions.
    known: HashSet<Board>,
    /// For each set of obstacles that the opponent has faced, the one board whose moves have been
    /// tried, or `None` once there have been two.
    expanded: HashMap<[u64; 2], Option<Board>>,
    /// How many positions the player has answered without losing.
    pub asked: usize,
    /// Whether positions were left out, so that finding nothing proves nothing.
    pub hit_limit: bool,
    /// A board on which the player was seen to choose two different moves.
    pub inconsistency: Option<(Board, [Move; 2])>,
}

struct Node {
    board: Board,
    /// The node where the player moved last, unless this is its first move.
    parent: Option<usize>,
    /// The opponent's move that led here, unless this is the start.
    reached_by: Option<Move>,
    answer: Option<Move>,
}

/// A game up to the player's losing move, or up to its fault.
pub struct Beating<'a> {
    pub game: Game<'a>,
    /// 0 if the player moved first, and 1 if second.
    pub side: usize,
    pub fault: Option<Fault>,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, player: &'a Player<'a>, seed: u64, limit: usize) -> Search<'a> {
        Search {
            table,
            player,
            seed,
            limit,
            nodes: Vec::new(),
            known: HashSet::new(),
            expanded: HashMap::new(),
            asked: 0,
            hit_limit: false,
            inconsistency: None,
        }
    }

    pub fn run(&mut self, bar: &ProgressBar) -> io::Result<Option<Beating<'a>>> {
        // The player moves first, or second after any first move.
        let start = self.table.start();
        self.add(Node { board: start, parent: None, reached_by: None, answer: None });
        self.expand(start, None)?;

        let mut mover = self.player.start(self.seed);
        while self.asked < self.nodes.len() {
            let index = self.asked;
            let after = match self.ask(&mut mover, index, index.saturating_sub(1))? {
                Ok(after) => after,
                Err(beating) => return Ok(Some(beating)),
            };
            self.expand(after, Some(index))?;
            self.asked += 1;
            bar.set_length(self.nodes.len() as u64);
            bar.inc(1);
        }
        mover.finish()?;
        if self.hit_limit { Ok(None) } else { self.spot_check() }
    }

    /// Asks a new run of the player about a few positions again, in another order.
    fn spot_check(&mut self) -> io::Result<Option<Beating<'a>>> {
        let mut mover = self.player.start(self.seed);
        let (step, mut previous) = (self.nodes.len().div_ceil(SPOT_CHECKS).max(1), 0);
        for index in (0..self.nodes.len()).rev().step_by(step) {
            // Going backwards leaves the answers that lead to a node as they were.
            let first = self.nodes[index].answer;
            if let Err(beating) = self.ask(&mut mover, index, previous)? {
                return Ok(Some(beating));
            }
            if let (Some(first), Some(second)) = (first, self.nodes[index].answer)
                && first != second
            {
                self.inconsistency = Some((self.nodes[index].board, [first, second]));
            }
            previous = index;
        }
        mover.finish().map(|_| None)
    }

    /// Asks the player about a node. Gives the board after its move, or the game that beats it.
    /// A late fault belongs to the node that was asked about before, `previous`.
    fn ask(
        &mut self,
        mover: &mut Mover<'_>,
        index: usize,
        previous: usize,
    ) -> io::Result<Result<Board, Beating<'a>>> {
        let board = self.nodes[index].board;
        let mv = match mover.choose(board)? {
            Ok(mv) => mv,
            Err(fault) if fault.is_late => return self.beating(previous, Some(fault)).map(Err),
            Err(fault) => {
                self.nodes[index].answer = None;
                return self.beating(index, Some(fault)).map(Err);
            }
        };
        self.nodes[index].answer = Some(mv);
        let rated = self.table.rate_move(board, mv).map_err(io::Error::other)?;
        let was_lost = || self.table.probe_value(board).map(|it| it.outcome()) == Ok(Outcome::Loss);
        if rated.outcome() == Outcome::Loss && !was_lost() {
            return self.beating(index, None).map(Err);
        }
        Ok(Ok(rated.next()))
    }

    /// Queues the positions after each of the opponent's moves on `board`.
    fn expand(&mut self, board: Board, parent: Option<usize>) -> io::Result<()> {
        // Boards that differ only in the opponent's own L share their moves, except that the L may
        // not stay where it is. So two such boards reach all that a third could.
        let [_, other, neutrals] = board.masks();
        let tried = match self.expanded.get(&[other, neutrals]) {
            None => Some(board),
            Some(&Some(first)) if first != board => None,
            Some(_) => return Ok(()),
        };
        self.expanded.insert([other, neutrals], tried);
        for mv in board.moves() {
            if self.hit_limit {
                break;
            }
            let board = board.play(mv).map_err(io::Error::other)?;
            self.add(Node { board, parent, reached_by: Some(mv), answer: None });
        }
        Ok(())
    }

    fn add(&mut self, node: Node) {
        if self.known.insert(node.board) && node.board.move_count() > 0 {
            if self.nodes.len() < self.limit {
                self.nodes.push(node);
            } else {
                self.hit_limit = true;
            }
        }
    }

    /// The game that leads to a node, with the player's answer there if it gave one.
    fn beating(&self, index: usize, fault: Option<Fault>) -> io::Result<Beating<'a>> {
        let ancestors = std::iter::successors(Some(index), |&index| self.nodes[index].parent);
        let path: Vec<&Node> = ancestors.map(|index| &self.nodes[index]).collect();
        let side = usize::from(path.last().is_some_and(|root| root.reached_by.is_some()));
        let mut game = Game::new(self.table);
        for mv in path.iter().rev().flat_map(|node| [node.reached_by, node.answer]).flatten() {
            game.play(mv).map_err(io::Error::other)?;
        }
        Ok(Beating { game, side, fault })
    }
}
