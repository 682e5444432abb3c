//! Counts the games of each player: in all, and against each opponent. Their order makes no
//! difference.

use std::collections::BTreeMap;
use std::time::Duration;

use lgame::Outcome;
use serde::{Serialize, Serializer};

use super::games::{Played, Schedule, Seats};
use crate::players::{Conduct, Fault, LosingMove};

pub struct Scoreboard<'a> {
    pub schedule: &'a Schedule<'a>,
    /// For each player, in the order of [`Schedule::players`].
    pub totals: Vec<Results>,
    /// For a player and an opponent.
    pub against: BTreeMap<Seats, Results>,
    pub interrupted: bool,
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
    /// For each kind of fault.
    #[serde(flatten, serialize_with = "by_kind")]
    pub counts: [u32; 5],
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

impl<'a> Scoreboard<'a> {
    pub fn new(schedule: &'a Schedule<'a>) -> Scoreboard<'a> {
        let totals = schedule.players.iter().map(|_| Results::default()).collect();
        Scoreboard { schedule, totals, against: BTreeMap::new(), interrupted: false }
    }

    /// Counts for one player a run of games that begins with the first of a pair.
    pub fn add(&mut self, [player, opponent]: Seats, games: &[Played<'_>], conduct: Conduct) {
        let against = self.against.entry([player, opponent]).or_default();
        for results in [&mut self.totals[player], against] {
            results.conduct.add(conduct);
            games.chunks(2).for_each(|pair| results.add_pair(self.schedule, pair, player));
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
    fn add_pair(&mut self, schedule: &Schedule<'_>, pair: &[Played<'_>], player: usize) {
        let mut half_points = 0;
        for played in pair {
            let side = usize::from(played.seats[1] == player);
            let (count, points) = match played.finished.outcome(side) {
                Outcome::Win => (&mut self.wins, 2),
                Outcome::Draw => (&mut self.draws, 1),
                Outcome::Loss => (&mut self.losses, 0),
            };
            *count += 1;
            half_points += points;
            self.add_details(schedule, played, side);
        }
        self.pairs[half_points * 2 / pair.len()] += 1;
        self.score =
            Some((f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games()));
        self.interval = self.score.map(|score| interval(score, self.pairs));
    }

    fn add_details(&mut self, schedule: &Schedule<'_>, played: &Played<'_>, side: usize) {
        for &time in &played.times[side] {
            self.moves += 1;
            self.total_time += time;
            self.longest_time = self.longest_time.max(time);
        }
        let (finished, opponent) = (&played.finished, played.seats[1 - side]);
        let (game, order) = (played.number, [played.number, opponent]);
        let opponent = || schedule.players[opponent].name.clone();
        if let Some(event) = finished.faults[side].clone() {
            return self.forfeits.add(InGame { opponent: opponent(), game, order, event });
        }
        let (outcome, plies) = (finished.outcome(side), finished.game.moves().len());
        self.unfinished_wins += u32::from(played.had_a_win[side] && outcome != Outcome::Win);
        let is_shorter = |known: &InGame<Loss>| (plies, order) < (known.event.plies, known.order);
        if outcome == Outcome::Loss && self.shortest_loss.as_ref().is_none_or(is_shorter) {
            let losing_move = finished.losing_move(schedule.terms.printer.notation);
            let event = Loss { plies, record: schedule.record(played), losing_move };
            self.shortest_loss = Some(InGame { opponent: opponent(), game, order, event });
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

impl Forfeits {
    fn add(&mut self, fault: InGame<Fault>) {
        self.counts[fault.event.kind as usize] += 1;
        let faults = &mut self.first_faults;
        match faults.iter_mut().find(|known| known.event.kind == fault.event.kind) {
            Some(known) if fault.order < known.order => *known = fault,
            Some(_) => {}
            None => faults.push(fault),
        }
        faults.sort_by_key(|fault| fault.order);
    }

    pub fn total(&self) -> u32 {
        self.counts.iter().sum()
    }
}

fn by_kind<S: Serializer>(counts: &[u32; 5], serializer: S) -> Result<S::Ok, S::Error> {
    let [_, illegal, crashes, timeouts, _] = counts;
    serializer.collect_map([
        ("illegal_moves", illegal),
        ("crashes", crashes),
        ("timeouts", timeouts),
    ])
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
