//! The search for a player's earliest losing move.
//!
//! It goes breadth first through every game from the start. The opponent tries all moves. A program
//! is asked twice about each position that it can meet, and a built-in player tries every move that
//! it might choose.

use std::{fmt, io, iter};

use lgame::analysis::{Game, Level};
use lgame::notation::Written;
use lgame::{Board, Move, Outcome, Table, Tablebase, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use crate::failure::own;
use crate::players::{Fault, Finished, Mover, Player, PlayerKind, supervisor};
use crate::progress::ProgressBar;

/// A table with at most this many positions is searched in full.
const MAX_POSITIONS: u64 = 1_000_000;
/// On a larger table, the search takes as many positions as have this many moves in all.
const MAX_MOVES: u64 = 20_000_000;
/// A program's moves are not all rated, so it is asked about at least this many.
const MIN_POSITIONS: u64 = 100;
/// How many positions a second run of a program is asked about.
const SPOT_CHECKS: usize = 50;

pub struct Search<'a> {
    table: &'a Table,
    pub start: Board,
    pub mover: Mover<'a>,
    limit: usize,
    /// The positions with the player to move, in the order of the fewest plies that reach them.
    nodes: Vec<Node>,
    /// The boards of those positions.
    known: FxHashSet<Board>,
    /// For each set of obstacles that the opponent has faced, the one board whose moves have been
    /// tried, or `None` once there have been two.
    expanded: FxHashMap<[u64; 2], Option<Board>>,
    /// How many boards a built-in player has met with each set of obstacles and value.
    followed: FxHashMap<([u64; 2], Value), u32>,
    /// How many positions the player has answered without losing.
    pub asked: usize,
    /// Whether positions were left out, so that finding nothing proves nothing.
    pub hit_limit: bool,
    pub changed_answer: Option<ChangedAnswer>,
    /// A game that the player loses on the board, or by a fault.
    pub beating: Option<Finished<'a>>,
}

struct Node {
    board: Board,
    /// The node where the player moved last and its move there, unless this is its first move.
    parent: Option<(usize, Move)>,
    /// The opponent's move that led here, unless this is the start.
    reached_by: Option<Move>,
    first_answer: Option<Move>,
}

/// A board on which a program chose two different moves.
#[derive(Serialize)]
pub struct ChangedAnswer {
    board: Board,
    moves: [Written; 2],
}

impl fmt::Display for ChangedAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ChangedAnswer { board, moves: [first, second] } = self;
        write!(f, "on {board} it played {first}, and when asked again {second}")
    }
}

impl<'a> Search<'a> {
    pub fn new(player: &'a Player<'a>, start: Board, seed: u64) -> Search<'a> {
        let table = player.terms.table;
        let least = if player.is_built_in() { 1 } else { MIN_POSITIONS };
        let limit = if table.rules().positions() <= MAX_POSITIONS {
            MAX_POSITIONS
        } else {
            (MAX_MOVES / start.move_count().max(1)).clamp(least, MAX_POSITIONS)
        };
        Search {
            table,
            start,
            mover: Mover::new(player, seed),
            limit: limit as usize,
            nodes: Vec::new(),
            known: FxHashSet::default(),
            expanded: FxHashMap::default(),
            followed: FxHashMap::default(),
            asked: 0,
            hit_limit: false,
            changed_answer: None,
            beating: None,
        }
    }

    pub fn run(&mut self, bar: &ProgressBar) -> io::Result<()> {
        // The player moves first, or second after any first move.
        let start = self.start;
        self.add(Node { board: start, parent: None, reached_by: None, first_answer: None });
        self.expand(start, None);
        self.visit_the_rest(bar)?;

        // One run may be steady and the next differ, as the order of a Python set does.
        if !self.mover.player.is_built_in() && !self.hit_limit {
            self.mover.finish()?;
            let step = self.asked.div_ceil(SPOT_CHECKS).max(1);
            for index in (0..self.asked).rev().step_by(step) {
                self.ask(index)?;
            }
            self.visit_the_rest(bar)?;
        }
        self.mover.finish()
    }

    fn visit_the_rest(&mut self, bar: &ProgressBar) -> io::Result<()> {
        while self.asked < self.nodes.len() && self.beating.is_none() {
            let index = self.asked;
            self.ask(index)?;
            match self.mover.player.kind {
                PlayerKind::Program(..) => self.ask(index)?,
                PlayerKind::BuiltIn(Level::Perfect) => {}
                PlayerKind::BuiltIn(level) => self.follow_all(index, level)?,
            }
            self.asked += usize::from(self.beating.is_none());
            bar.set_length(self.nodes.len() as u64);
            bar.inc(1);
        }
        Ok(())
    }

    /// Asks the player about a node, and follows its answer, unless it is beaten already.
    fn ask(&mut self, index: usize) -> io::Result<()> {
        if self.beating.is_some() {
            return Ok(());
        }
        let board = self.nodes[index].board;
        let mv = match self.mover.choose(board)? {
            Ok(mv) => mv,
            Err(fault) => return self.beat(index, Err(fault)),
        };
        let first = *self.nodes[index].first_answer.get_or_insert(mv);
        if first != mv {
            let moves = [first, mv].map(|mv| self.mover.player.terms.printer.mv(mv));
            self.changed_answer.get_or_insert(ChangedAnswer { board, moves });
        }
        self.follow(index, mv)
    }

    /// Follows every move that a built-in player might choose at a node.
    fn follow_all(&mut self, index: usize, level: Level) -> io::Result<()> {
        let board = self.nodes[index].board;
        let [_, other, neutrals] = board.masks();
        let value = own(self.table.probe_value(board));
        let visits = self.followed.entry(([other, neutrals], value)).or_default();
        *visits += 1;
        // As in `expand`, two such boards have all the choices that a third could.
        if *visits <= 2 {
            for mv in own(level.moves(self.table, board)) {
                self.follow(index, mv)?;
            }
        }
        Ok(())
    }

    /// Plays a move of the player. Either that beats it, or the opponent's replies are queued.
    fn follow(&mut self, index: usize, mv: Move) -> io::Result<()> {
        supervisor::check()?;
        let board = self.nodes[index].board;
        let rated = self.table.rate_move(board, mv).map_err(io::Error::other)?;
        let was_lost = || self.table.probe_value(board).map(|it| it.outcome()) == Ok(Outcome::Loss);
        if rated.outcome() == Outcome::Loss && !was_lost() && self.beating.is_none() {
            return self.beat(index, Ok(mv));
        }
        self.expand(rated.next(), Some((index, mv)));
        Ok(())
    }

    /// Queues the positions after each of the opponent's moves on `board`.
    fn expand(&mut self, board: Board, parent: Option<(usize, Move)>) {
        // Boards that differ only in the opponent's own L share their moves, except that the L may
        // not stay where it is. So two such boards reach all that a third could.
        let [_, other, neutrals] = board.masks();
        let tried = match self.expanded.get(&[other, neutrals]) {
            _ if self.hit_limit => return,
            None => Some(board),
            Some(&Some(first)) if first != board => None,
            Some(_) => return,
        };
        self.expanded.insert([other, neutrals], tried);
        for mv in board.moves() {
            if self.hit_limit {
                break;
            }
            let board = board.play(mv).expect("a board's own moves are legal");
            self.add(Node { board, parent, reached_by: Some(mv), first_answer: None });
        }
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

    /// Keeps the game that leads to a node. After a losing move there, both sides play their best.
    fn beat(&mut self, index: usize, answer: Result<Move, Fault>) -> io::Result<()> {
        let parent = |node: &&Node| node.parent.map(|(index, _)| &self.nodes[index]);
        let path: Vec<&Node> = iter::successors(Some(&self.nodes[index]), parent).collect();
        let mut game = own(Game::from_board(self.table, self.start));
        for node in path.iter().rev() {
            for mv in node.parent.map(|(_, mv)| mv).into_iter().chain(node.reached_by) {
                game.play(mv).map_err(io::Error::other)?;
            }
        }
        let mut faults = [None, None];
        faults[game.moves().len() % 2] = answer.clone().err();
        if let Ok(mv) = answer {
            let plies = game.play(mv).map_err(io::Error::other)?.plies();
            for _ in 1..plies.unwrap_or(0) {
                let Some(best) = game.best_move() else { break };
                game.play(best.mv()).map_err(io::Error::other)?;
            }
        }
        self.beating = Some(Finished { game, faults });
        Ok(())
    }
}
