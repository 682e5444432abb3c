//! Counts the games of each player: in all, and against each opponent. Their order makes no
//! difference.

use std::collections::BTreeMap;
use std::time::Duration;

use lgame::Outcome;
use serde::Serialize;

use super::games::{Played, Schedule, Seats};
use crate::players::{Conduct, Fault, FaultKind, LosingMove};

pub struct Scoreboard {
    /// For each player, in the order of [`Schedule::players`].
    pub totals: Vec<Results>,
    /// For a player and an opponent.
    pub against: BTreeMap<Seats, Results>,
}

/// One player's results in some games.
#[derive(Default, Serialize)]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// From 0 to 1, with a draw as half a win.
    pub score: Option<f64>,
    pub interval: Option<[f64; 2]>,
    /// How many pairs of games scored 0, ¼, ½, ¾ and 1.
    #[serde(skip)]
    pairs: [u32; 5],
    /// Games that the player could have won by force, and drew or lost on the board.
    pub unfinished_wins: u32,
    #[serde(flatten)]
    pub forfeits: Forfeits,
    #[serde(flatten)]
    pub conduct: Conduct,
    /// Of the games that were lost on the board.
    pub shortest_loss: Option<InGame<Loss>>,
    #[serde(skip)]
    moves: u64,
    #[serde(skip)]
    total_time: Duration,
    #[serde(skip)]
    longest_time: Duration,
}

/// The games that a player lost because its program failed.
#[derive(Default, Serialize)]
pub struct Forfeits {
    illegal_moves: u32,
    crashes: u32,
    timeouts: u32,
    /// The first of each kind, the earliest first.
    pub first_faults: Vec<InGame<Fault>>,
}

/// Something that happened in one game.
#[derive(Serialize)]
pub struct InGame<T> {
    pub opponent: String,
    pub game: usize,
    /// The game's number, and then the opponent's.
    #[serde(skip)]
    order: [usize; 2],
    #[serde(flatten)]
    pub event: T,
}

#[derive(Serialize)]
pub struct Loss {
    pub plies: usize,
    pub record: String,
    pub losing_move: Option<LosingMove>,
}

impl Scoreboard {
    pub fn new(players: usize) -> Scoreboard {
        let totals = (0..players).map(|_| Results::default()).collect();
        Scoreboard { totals, against: BTreeMap::new() }
    }

    /// Counts a run of games that begins with the first of a pair.
    pub fn add(
        &mut self,
        schedule: &Schedule<'_>,
        seats: Seats,
        games: &[Played<'_>],
        conduct: [Conduct; 2],
    ) {
        for seat in [0, 1] {
            let against = self.against.entry([seats[seat], seats[1 - seat]]).or_default();
            for results in [&mut self.totals[seats[seat]], against] {
                results.conduct.add(conduct[seat]);
                games.chunks(2).for_each(|pair| results.add_pair(schedule, pair, seat));
            }
        }
    }
}

impl Results {
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The mean and the longest time for a move.
    pub fn seconds(&self) -> [Option<f64>; 2] {
        let mean = self.total_time.as_secs_f64() / self.moves as f64;
        [mean, self.longest_time.as_secs_f64()].map(|time| (self.moves > 0).then_some(time))
    }

    /// The last pair may have one game only.
    fn add_pair(&mut self, schedule: &Schedule<'_>, pair: &[Played<'_>], seat: usize) {
        let mut half_points = 0;
        for played in pair {
            let (count, points) = match played.outcome(seat) {
                Outcome::Win => (&mut self.wins, 2),
                Outcome::Draw => (&mut self.draws, 1),
                Outcome::Loss => (&mut self.losses, 0),
            };
            *count += 1;
            half_points += points;
            self.add_details(schedule, played, seat);
        }
        self.pairs[half_points * 2 / pair.len()] += 1;
        self.score =
            Some((f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games()));
        self.interval = self.score.map(|score| interval(score, self.pairs));
    }

    fn add_details(&mut self, schedule: &Schedule<'_>, played: &Played<'_>, seat: usize) {
        for &time in &played.times[seat] {
            self.moves += 1;
            self.total_time += time;
            self.longest_time = self.longest_time.max(time);
        }
        let outcome = played.outcome(seat);
        if outcome == Outcome::Win {
            return;
        }
        if let Some(fault) = &played.faults[seat] {
            return self.forfeits.add(InGame::new(schedule, played, seat, fault.clone()));
        }
        self.unfinished_wins += u32::from(played.had_a_win[seat]);
        let (plies, order) = (played.game.moves().len(), order(played, seat));
        let is_shorter = |known: &InGame<Loss>| (plies, order) < (known.event.plies, known.order);
        if outcome == Outcome::Loss && self.shortest_loss.as_ref().is_none_or(is_shorter) {
            let losing_move = LosingMove::of(&played.game, schedule.terms.printer.notation);
            let loss = Loss { plies, record: schedule.record(played), losing_move };
            self.shortest_loss = Some(InGame::new(schedule, played, seat, loss));
        }
    }
}

/// The 95% interval of a score, by the normal approximation over pairs of games. The two games of a
/// pair share their first board, so they are not independent.
fn interval(score: f64, pairs: [u32; 5]) -> [f64; 2] {
    let count = f64::from(pairs.iter().sum::<u32>());
    let squares = [0.0, 0.25, 0.5, 0.75, 1.0].map(|result: f64| (result - score).powi(2));
    let sum: f64 = squares.iter().zip(pairs).map(|(square, n)| square * f64::from(n)).sum();
    let margin = 1.96 * sum.sqrt() / count;
    // Equal results are no certainty: a result this rare may just not have come up yet.
    let unseen = 1.0 - 0.025_f64.powf(1.0 / count);
    let (below, above) = (margin.max(unseen * score), margin.max(unseen * (1.0 - score)));
    [(score - below).max(0.0), (score + above).min(1.0)]
}

impl<T> InGame<T> {
    fn new(schedule: &Schedule<'_>, played: &Played<'_>, seat: usize, event: T) -> InGame<T> {
        let opponent = schedule.players[played.seats[1 - seat]].name.clone();
        InGame { opponent, game: played.number, order: order(played, seat), event }
    }
}

fn order(played: &Played<'_>, seat: usize) -> [usize; 2] {
    [played.number, played.seats[1 - seat]]
}

impl Forfeits {
    fn add(&mut self, fault: InGame<Fault>) {
        *match fault.event.kind {
            FaultKind::Crash => &mut self.crashes,
            FaultKind::Timeout => &mut self.timeouts,
            FaultKind::IllegalMove | FaultKind::Mistake => &mut self.illegal_moves,
        } += 1;
        let faults = &mut self.first_faults;
        match faults.iter_mut().find(|known| known.event.kind == fault.event.kind) {
            Some(known) if fault.order < known.order => *known = fault,
            Some(_) => {}
            None => faults.push(fault),
        }
        faults.sort_by_key(|fault| fault.order);
    }

    pub fn count(&self, kind: FaultKind) -> u32 {
        match kind {
            FaultKind::Mistake => 0,
            FaultKind::IllegalMove => self.illegal_moves,
            FaultKind::Crash => self.crashes,
            FaultKind::Timeout => self.timeouts,
        }
    }

    pub fn total(&self) -> u32 {
        self.illegal_moves + self.crashes + self.timeouts
    }
}

#[test]
fn the_interval_counts_pairs_and_allows_for_results_that_have_not_come_up() {
    let percent = |score, pairs| interval(score, pairs).map(|end| (1000.0 * end).round() / 10.0);
    // As fastchess counts it.
    assert_eq!(percent(0.535, [0, 0, 89, 8, 3]), [51.4, 55.6]);
    // Clopper and Pearson's exact bound for 50 successes in 50 trials.
    assert_eq!(percent(1.0, [0, 0, 0, 0, 50]), [92.9, 100.0]);
    assert_eq!(percent(0.5, [0, 0, 50, 0, 0]), [46.4, 53.6]);
}
