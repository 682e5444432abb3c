//! Plays the games of a match.

use std::io;
use std::ops::Range;

use lgame::analysis::Game;
use lgame::analysis::player_after;
use lgame::{Board, Outcome, Table, Tablebase, Value};

use crate::commands::players::{self, Fault, Mover, Player};
use crate::progress::ProgressBar;

/// A game this long is a draw.
const MAX_PLIES: usize = 200;

/// The games between two players. Seat 0 is the player whose results are counted.
pub struct Match<'a> {
    pub table: &'a Table,
    pub players: [&'a Player<'a>; 2],
    /// The first board of each pair of games. If they run out, they are used again.
    pub starts: &'a [Board],
    pub games: usize,
    pub seed: u64,
}

/// A finished game.
pub struct Played<'a> {
    /// From 1. Seat 0 moves first in the odd ones.
    pub number: usize,
    pub game: Game<'a>,
    pub ending: Ending,
}

pub enum Ending {
    /// The player whose turn it is cannot move.
    Stuck,
    Repetition,
    TooLong,
    /// The program in this seat failed.
    Forfeit(usize, Fault),
}

impl<'a> Match<'a> {
    /// Splits the games into batches. A program runs once for a whole batch, which saves its
    /// start-up time. The split ignores the number of cores, so that a program with a memory or a
    /// seed of its own plays the same games on every machine.
    pub fn batches(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let (games, size) = (self.games, (self.games / 16).next_multiple_of(2).clamp(2, 50));
        (1..=games).step_by(size).map(move |first| first..(first + size).min(games + 1))
    }

    /// Plays the games with these numbers, and adds them to `finished`.
    pub fn play_batch(
        &self,
        numbers: Range<usize>,
        finished: &mut Vec<Played<'a>>,
        bar: &ProgressBar,
    ) -> io::Result<()> {
        let mut seeds = fastrand::Rng::with_seed(
            fastrand::Rng::with_seed(self.seed).u64(..) ^ numbers.start as u64,
        );
        let mut movers = self.players.map(|player| player.start(seeds.u64(..)));
        for number in numbers {
            let played = self.play(number, &mut movers, finished)?;
            finished.push(played);
            bar.inc(1);
        }
        for (seat, mover) in movers.iter_mut().enumerate() {
            if let Some(fault) = mover.finish()? {
                forfeit_last_answer(finished, seat, fault);
            }
        }
        Ok(())
    }

    fn play(
        &self,
        number: usize,
        movers: &mut [Mover<'_>; 2],
        earlier: &mut [Played<'a>],
    ) -> io::Result<Played<'a>> {
        let start = self.starts[(number - 1) / 2 % self.starts.len()];
        let mut game = Game::from_board(self.table, start).map_err(io::Error::other)?;
        let ending = loop {
            let (plies, board) = (game.moves().len(), game.board());
            if board.move_count() == 0 {
                break Ending::Stuck;
            } else if game.repetitions() >= 3 {
                break Ending::Repetition;
            } else if plies == MAX_PLIES {
                break Ending::TooLong;
            }
            let seat = seat_after(number, plies);
            match movers[seat].choose(board)? {
                Ok(mv) => _ = game.play(mv).map_err(io::Error::other)?,
                // Its previous answer was in an earlier game. In this one it is asked again.
                Err(fault) if fault.is_late && plies < 2 => {
                    forfeit_last_answer(earlier, seat, fault)
                }
                Err(fault) => {
                    if fault.is_late {
                        game.undo();
                    }
                    break Ending::Forfeit(seat, fault);
                }
            }
        };
        Ok(Played { number, game, ending })
    }

    /// A game as a record, with comments that say who played and how it ended.
    pub fn record(&self, played: &Played<'_>) -> String {
        let symbol = |seat| player_after(seat_after(played.number, seat));
        let (result, notes) = match &played.ending {
            Ending::Stuck => {
                let winner = usize::from(played.outcome() == Outcome::Loss);
                (format!("{} wins", symbol(winner)), Vec::new())
            }
            Ending::Repetition => ("drawn by repetition".to_owned(), Vec::new()),
            Ending::TooLong => (format!("drawn after {MAX_PLIES} plies"), Vec::new()),
            Ending::Forfeit(seat, fault) => {
                (format!("{} forfeits: {}", symbol(*seat), fault.reason), fault.notes())
            }
        };
        let names = [0, 1].map(|plies| &*self.players[seat_after(played.number, plies)].name);
        players::annotated_record(&played.game, names, &result, &notes)
    }
}

impl Played<'_> {
    /// How the game ended for seat 0.
    pub fn outcome(&self) -> Outcome {
        let loser = match self.ending {
            Ending::Repetition | Ending::TooLong => return Outcome::Draw,
            Ending::Forfeit(seat, _) => seat,
            Ending::Stuck => {
                let is_misere = self.game.board().rules().is_misere();
                seat_after(self.number, self.game.moves().len() + usize::from(is_misere))
            }
        };
        if loser == 0 { Outcome::Loss } else { Outcome::Win }
    }

    /// Whether seat 0 could at some point force a win before the limit on plies.
    pub fn had_a_win(&self, table: &Table) -> bool {
        let later = self.game.moves().iter().map(|rated| rated.next());
        [self.game.start()].into_iter().chain(later).enumerate().any(|(plies, board)| {
            let value = table.probe_value(board).expect("a game has its table's rules");
            let own = if seat_after(self.number, plies) == 0 { value } else { -value };
            matches!(own, Value::Win(left) if plies + usize::from(left) <= MAX_PLIES)
        })
    }
}

/// Who moves in a game after this many plies.
fn seat_after(number: usize, plies: usize) -> usize {
    (number - 1 + plies) % 2
}

/// Makes a seat lose the last game that it moved in, for a fault that showed after that game.
fn forfeit_last_answer(games: &mut [Played<'_>], seat: usize, fault: Fault) {
    for Played { number, game, ending } in games.iter_mut().rev() {
        let own = (0..game.moves().len()).rfind(|&plies| seat_after(*number, plies) == seat);
        if let Some(plies) = own {
            if game.moves().len() > plies + 1 {
                game.undo();
            }
            *ending = Ending::Forfeit(seat, fault);
            return;
        }
    }
}
