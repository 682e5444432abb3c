//! The ranking of three or more players, for people and as JSON.

use std::io::{self, Write};
use std::time::Duration;

use lgame::notation::Escaped;
use serde::Serialize;

use super::games::Schedule;
use super::report::{Match, Run, SCORE_HEADINGS, describe_fault, percent, score_columns};
use super::results::{InGame, Results, Scoreboard};
use crate::commands::players::LosingMove;
use crate::output::Output;
use crate::picture::{BOLD, counted, paint};

#[derive(Serialize)]
pub struct Tournament<'a> {
    /// The best first.
    standings: Vec<Standing<'a>>,
    #[serde(flatten)]
    run: Run,
    #[serde(skip)]
    scores: &'a Scoreboard,
}

#[derive(Serialize)]
struct Standing<'a> {
    /// Equal scores share a rank.
    rank: usize,
    /// The player's place on the command line, from 1.
    number: usize,
    player: &'a str,
    #[serde(flatten)]
    results: &'a Results,
    faults: u32,
    mean_seconds: Option<f64>,
    longest_seconds: Option<f64>,
    matches: Vec<Match<'a>>,
}

impl<'a> Tournament<'a> {
    pub fn new(schedule: &'a Schedule<'_>, scores: &'a Scoreboard, interrupted: bool) -> Self {
        let standing = |(player, results): (usize, &'a Results)| Standing {
            rank: 1 + scores.totals.iter().filter(|other| other.score > results.score).count(),
            number: player + 1,
            player: &schedule.players[player].name,
            results,
            faults: results.forfeits.total(),
            mean_seconds: results.times.mean().as_ref().map(Duration::as_secs_f64),
            longest_seconds: results.times.longest.as_ref().map(Duration::as_secs_f64),
            matches: Match::all_of(player, schedule, scores),
        };
        let mut standings: Vec<Standing<'_>> =
            scores.totals.iter().enumerate().map(standing).collect();
        standings.sort_by_key(|standing| standing.rank);
        Tournament { standings, run: Run::new(schedule, interrupted), scores }
    }

    pub fn describe(&self, mut out: &Output, schedule: &Schedule<'_>) -> io::Result<()> {
        let (players, games) = (self.standings.len(), counted(self.run.games, "game", "games"));
        self.run.write_heading(
            out,
            &format!("Ranking of {players} players, with {games} for each pair"),
        )?;
        writeln!(out, "rank{SCORE_HEADINGS}  faults  mean ms  longest ms  player")?;
        for standing in &self.standings {
            let Standing { rank, player, faults, .. } = standing;
            let [mean, longest] = [standing.mean_seconds, standing.longest_seconds]
                .map(|time| time.map_or("-".to_owned(), |time| format!("{:.1}", 1000.0 * time)));
            let (score, player) = (score_columns(standing.results), Escaped(player));
            writeln!(out, "{rank:>4}{score} {faults:>7} {mean:>8} {longest:>11}  {player}")?;
        }
        self.write_cross_table(out)?;
        self.run.describe_starts(out)?;
        self.standings.iter().try_for_each(|standing| standing.describe(out, schedule))
    }

    fn write_cross_table(&self, mut out: &Output) -> io::Result<()> {
        writeln!(out, "\n{}\n", paint(BOLD, "The score of each row against each column, in %"))?;
        let headings: String = (1..=self.standings.len()).map(|row| format!("{row:>7}")).collect();
        writeln!(out, "    {headings}")?;
        for (standing, row) in self.standings.iter().zip(1..) {
            write!(out, "{row:>4}")?;
            for opponent in &self.standings {
                let results = self.scores.against.get(&[standing.number - 1, opponent.number - 1]);
                write!(out, "{:>7}", percent(results.and_then(|results| results.score)))?;
            }
            writeln!(out, "  {}", Escaped(standing.player))?;
        }
        Ok(())
    }
}

impl Standing<'_> {
    /// A few lines for the player's author, which make sense without the rest of the report.
    fn describe(&self, mut out: &Output, schedule: &Schedule<'_>) -> io::Result<()> {
        let Results { forfeits, conduct, shortest_loss, .. } = self.results;
        writeln!(out, "\n{}", paint(BOLD, Escaped(self.player)))?;
        conduct.notes("It").iter().try_for_each(|note| writeln!(out, "  {note}"))?;
        if let Some(first) = forfeits.first_faults.first() {
            let kinds = forfeits.first_faults.iter().map(|fault| fault.event.kind);
            let counts: Vec<String> = kinds
                .map(|kind| counted(forfeits.count(kind), kind.names()[0], kind.names()[1]))
                .collect();
            write!(out, "  It had {}. Its first fault was in ", counts.join(" and "))?;
            return describe_fault(out, schedule, first, "    ");
        }
        let Some(InGame { opponent, game, event: loss, .. }) = shortest_loss else {
            return writeln!(out, "  It lost no game.");
        };
        let (opponent, plies) = (Escaped(opponent), counted(loss.plies, "ply", "plies"));
        writeln!(out, "  Its shortest loss took {plies}, in game {game} against {opponent}.")?;
        let Some(LosingMove { board, played, effect, better, .. }) = &loss.losing_move else {
            return writeln!(out, "  That game was lost from its first board.");
        };
        writeln!(out, "  On {board} it played the losing move, {played}.")?;
        writeln!(out, "  That {effect}. A better move is {better}.")
    }
}
