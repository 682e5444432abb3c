//! Says who plays whom from which boards, and plays the games.

use std::collections::TryReserveError;
use std::io;
use std::time::{Duration, Instant};

use fastrand::Rng;
use lgame::analysis::{Filter, Game};
use lgame::{Board, Move, Outcome, Table, Tablebase, Value};

use crate::failure::own;
use crate::players::{self, Fault, FaultKind, Mover, Player, Printed, Terms, supervisor};
use crate::sides::player_after;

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

/// A finished game.
pub struct Played<'a> {
    pub seats: Seats,
    /// From 1. Seat 0 moves first in the odd ones.
    pub number: usize,
    pub game: Game<'a>,
    ending: Ending,
    /// The fault by which each seat lost, if it did.
    pub faults: [Option<Fault>; 2],
    /// How long each seat took for each of its moves.
    pub times: [Vec<Duration>; 2],
    /// Whether each seat could at some point force a win before the limit on plies.
    pub had_a_win: [bool; 2],
}

enum Ending {
    /// The player whose turn it is cannot move.
    Stuck,
    Repetition,
    TooLong,
    Forfeit,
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
        seats: Seats,
        number: usize,
        movers: &mut [Mover<'_>; 2],
    ) -> io::Result<Played<'a>> {
        let (table, start) = (self.terms.table, self.starts[(number - 1) / 2 % self.starts.len()]);
        let mut game = own(Game::from_board(table, start));
        let (mut times, mut had_a_win) = ([Vec::new(), Vec::new()], [false; 2]);
        let mut faults = [None, None];
        let ending = loop {
            let (plies, board) = (game.moves().len(), game.board());
            let seat = seat_after(number, plies);
            match own(table.probe_value(board)) {
                value if value.plies().is_none_or(|left| plies + usize::from(left) > MAX_PLIES) => {
                }
                Value::Win(_) => had_a_win[seat] = true,
                _ => had_a_win[1 - seat] = true,
            }
            if board.move_count() == 0 {
                break Ending::Stuck;
            } else if game.repetitions() >= 3 {
                break Ending::Repetition;
            } else if plies == MAX_PLIES {
                break Ending::TooLong;
            }
            let asked = Instant::now();
            let mv = match self.ask(&mut movers[seat], board)? {
                Ok(mv) => mv,
                Err(fault) => {
                    faults[seat] = Some(fault);
                    break Ending::Forfeit;
                }
            };
            times[seat].push(asked.elapsed());
            game.play(mv).map_err(io::Error::other)?;
        };
        let mut played = Played { seats, number, game, ending, faults, times, had_a_win };
        // Nobody wins without a legal move, or a broken program would score against another.
        for seat in [0, 1] {
            if played.times[seat].is_empty()
                && played.outcome(seat) == Outcome::Win
                && start.move_count() > 0
            {
                played.faults[seat] = self.ask(&mut movers[seat], start)?.err();
            }
        }
        Ok(played)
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

    /// A game as a record, with comments that say who played and how it ended.
    pub fn record(&self, played: &Played<'_>) -> String {
        let notation = self.terms.printer.notation;
        let symbol = |seat| player_after(seat_after(played.number, seat));
        let mut lines = Vec::new();
        for seat in [0, 1].map(|plies| seat_after(played.number, plies)) {
            if let Some(fault) = &played.faults[seat] {
                lines.push(format!("{} forfeits: {}", symbol(seat), fault.reason));
                lines.extend(fault.notes(notation));
            }
        }
        let result = match played.ending {
            _ if !lines.is_empty() => lines.remove(0),
            Ending::Repetition => "drawn by repetition".to_owned(),
            Ending::TooLong => format!("drawn after {MAX_PLIES} plies"),
            _ => format!("{} wins", symbol(usize::from(played.outcome(0) == Outcome::Loss))),
        };
        let name = |plies| &*self.players[played.seats[seat_after(played.number, plies)]].name;
        players::annotated_record(&played.game, notation, [name(0), name(1)], &result, &lines)
    }
}

impl Played<'_> {
    /// How the game ended for a seat.
    pub fn outcome(&self, seat: usize) -> Outcome {
        let loser = match self.ending {
            _ if self.faults[seat].is_some() => seat,
            Ending::Repetition | Ending::TooLong => return Outcome::Draw,
            Ending::Forfeit => 1 - seat,
            Ending::Stuck => {
                let is_misere = self.game.board().rules().is_misere();
                seat_after(self.number, self.game.moves().len() + usize::from(is_misere))
            }
        };
        if loser == seat { Outcome::Loss } else { Outcome::Win }
    }
}

/// Who moves in a game after this many plies.
fn seat_after(number: usize, plies: usize) -> usize {
    (number - 1 + plies) % 2
}
