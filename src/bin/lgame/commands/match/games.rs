//! Says who plays whom from which boards, and plays the games.

use std::collections::TryReserveError;
use std::io;
use std::time::{Duration, Instant};

use fastrand::Rng;
use lgame::analysis::{Filter, Game};
use lgame::{Board, Move, Outcome, Table, Tablebase};

use crate::failure::own;
use crate::players::{Fault, FaultKind, Finished, Mover, Player, Printed, Terms, supervisor};

/// A game this long is a draw.
const MAX_PLIES: usize = 200;

/// The two players of a game, by their places in [`Schedule::players`].
pub type Seats = [usize; 2];

/// All the games of one command.
pub struct Schedule<'a> {
    pub terms: Terms<'a>,
    pub players: &'a [Player<'a>],
    /// Whether every two players meet. Otherwise the first meets each of the others.
    pub is_tournament: bool,
    /// How many games two players have against each other.
    pub games: usize,
    /// The first board of each pair of games. If they run out, they are used again.
    pub starts: Vec<Board>,
    pub seed: u64,
}

/// A game of the schedule. Each array has the side that moved first, and then the other.
pub struct Played<'a> {
    /// From 1. In the odd ones, the player that was named earlier moves first.
    pub number: usize,
    pub seats: Seats,
    pub finished: Finished<'a>,
    /// How long each side took for each of its moves.
    pub times: [Vec<Duration>; 2],
    /// Whether each side could at some point force a win before the limit on plies.
    pub had_a_win: [bool; 2],
}

/// At most `count` different boards: the table's start, and then draws at random. Rules that have
/// no draws get any unfinished position, which is fair since the players swap sides.
pub fn starts(table: &Table, count: usize, seed: u64) -> Result<Vec<Board>, TryReserveError> {
    let (mut draws, mut unfinished) = (Filter::default(), Filter::default());
    (draws.outcome, unfinished.min_plies) = (Some(Outcome::Draw), Some(1));
    let mut boards = table.sample(draws, count, seed)?;
    if boards.is_empty() {
        boards = table.sample(unfinished, count, seed)?;
    }
    boards.retain(|&board| board != table.start());
    boards.insert(0, table.start());
    boards.truncate(count);
    Ok(boards)
}

impl<'a> Schedule<'a> {
    pub fn pairings(&self) -> Vec<Seats> {
        let count = self.players.len();
        let firsts = 0..if self.is_tournament { count } else { 1 };
        firsts.flat_map(|first| (first + 1..count).map(move |second| [first, second])).collect()
    }

    /// Gets two players ready for the games from this number on.
    pub fn movers(&self, seats: Seats, number: usize) -> [Mover<'a>; 2] {
        let mix = |seed, part: usize| Rng::with_seed(seed).u64(..) ^ part as u64;
        let seed = [number, seats[0], seats[1]].into_iter().fold(self.seed, mix);
        seats.map(|player| Mover::new(&self.players[player], mix(seed, player)))
    }

    pub fn play(
        &self,
        mut seats: Seats,
        number: usize,
        mut movers: [&mut Mover<'_>; 2],
    ) -> io::Result<Played<'a>> {
        if number.is_multiple_of(2) {
            seats.reverse();
            movers.reverse();
        }
        let (table, start) = (self.terms.table, self.starts[(number - 1) / 2 % self.starts.len()]);
        let mut finished =
            Finished { game: own(Game::from_board(table, start)), faults: [None, None] };
        let (mut times, mut had_a_win) = ([Vec::new(), Vec::new()], [false; 2]);
        let Finished { game, faults } = &mut finished;
        while faults.iter().all(Option::is_none) {
            let (plies, board) = (game.moves().len(), game.board());
            let (side, value) = (plies % 2, own(table.probe_value(board)));
            if value.plies().is_some_and(|left| plies + usize::from(left) <= MAX_PLIES) {
                had_a_win[if value.outcome() == Outcome::Win { side } else { 1 - side }] = true;
            }
            if board.move_count() == 0 || game.repetitions() >= 3 || plies == MAX_PLIES {
                break;
            }
            let asked = Instant::now();
            match self.ask(movers[side], board)? {
                Ok(mv) => {
                    times[side].push(asked.elapsed());
                    game.play(mv).map_err(io::Error::other)?;
                }
                Err(fault) => faults[side] = Some(fault),
            }
        }
        // Nobody wins without a legal move, or a broken program would score against another.
        let has_won_idly =
            |&side: &usize| times[side].is_empty() && finished.outcome(side) == Outcome::Win;
        if let Some(side) = (0..2).find(has_won_idly).filter(|_| start.move_count() > 0) {
            finished.faults[side] = self.ask(movers[side], start)?.err();
        }
        Ok(Played { number, seats, finished, times, had_a_win })
    }

    fn ask(&self, mover: &mut Mover<'_>, board: Board) -> io::Result<Result<Move, Fault>> {
        match mover.choose(board) {
            // The program cannot start, which must not stop the others' games.
            Err(error) if self.is_tournament && supervisor::check().is_ok() => {
                let (reason, printed) = (error.to_string(), Printed::default());
                Ok(Err(Fault { kind: FaultKind::Crash, board, reason, printed }))
            }
            answer => answer,
        }
    }

    pub fn record(&self, played: &Played<'_>) -> String {
        let names = played.seats.map(|player| &*self.players[player].name);
        played.finished.record(self.terms.printer.notation, names, &[])
    }
}
