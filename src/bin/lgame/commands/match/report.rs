//! The results of one player against each opponent, for people and as JSON.

use std::io::{self, Write};

use lgame::analysis::as_seen;
use lgame::notation::Escaped;
use serde::Serialize;

use super::games::Schedule;
use super::results::{Forfeits, InGame, Results, Scoreboard};
use crate::commands::players::{Conduct, Fault, LosingMove};
use crate::output::Output;
use crate::picture::{BOLD, counted, paint};

pub const SCORE_HEADINGS: &str = "   wins   draws  losses   score   95% interval";

#[derive(Serialize)]
pub struct Report<'a> {
    player: &'a str,
    matches: Vec<Match<'a>>,
    #[serde(flatten)]
    run: Run,
    #[serde(skip)]
    totals: &'a [Results],
}

/// The results against one opponent.
#[derive(Serialize)]
pub struct Match<'a> {
    opponent: &'a str,
    #[serde(flatten)]
    results: &'a Results,
    opponent_forfeits: &'a Forfeits,
    opponent_conduct: Conduct,
}

/// What holds for all games.
#[derive(Serialize)]
pub struct Run {
    pub games: usize,
    seed: u64,
    random_starts: bool,
    interrupted: bool,
}

impl<'a> Match<'a> {
    /// Those of one player, with its opponents in the order of the command line.
    pub fn all_of(player: usize, schedule: &'a Schedule<'_>, scores: &'a Scoreboard) -> Vec<Self> {
        let matches = scores.against.range([player, 0]..[player + 1, 0]);
        let matches = matches.map(|(&[_, opponent], results)| {
            let Results { forfeits, conduct, .. } = &scores.against[&[opponent, player]];
            let opponent = &schedule.players[opponent].name;
            Match { opponent, results, opponent_forfeits: forfeits, opponent_conduct: *conduct }
        });
        matches.collect()
    }
}

impl Run {
    pub fn new(schedule: &Schedule<'_>, interrupted: bool) -> Run {
        let Schedule { games, seed, .. } = *schedule;
        Run { games, seed, random_starts: schedule.has_random_starts(), interrupted }
    }

    pub fn write_heading(&self, mut out: &Output, heading: &str) -> io::Result<()> {
        if self.interrupted {
            writeln!(out, "Interrupted. These are the games that were finished.")?;
        }
        writeln!(out, "{}\n", paint(BOLD, Escaped(heading)))
    }

    pub fn describe_starts(&self, mut out: &Output) -> io::Result<()> {
        if self.random_starts {
            writeln!(
                out,
                "\nGames 1 and 2 began at the opening, and the others at random positions."
            )?;
            writeln!(out, "To begin every game at the opening, add --opening.")?;
        }
        Ok(())
    }
}

impl<'a> Report<'a> {
    pub fn new(schedule: &'a Schedule<'_>, scores: &'a Scoreboard, interrupted: bool) -> Self {
        Report {
            player: &schedule.players[0].name,
            matches: Match::all_of(0, schedule, scores),
            run: Run::new(schedule, interrupted),
            totals: &scores.totals,
        }
    }

    pub fn describe(&self, mut out: &Output, schedule: &Schedule<'_>) -> io::Result<()> {
        self.run.write_heading(out, &format!("Results of {}", self.player))?;
        writeln!(out, "{SCORE_HEADINGS}  unfinished wins  opponent")?;
        for Match { opponent, results, .. } in &self.matches {
            let (score, unfinished) = (score_columns(results), results.unfinished_wins);
            writeln!(out, "{score} {unfinished:>16}  {}", Escaped(opponent))?;
        }
        self.run.describe_starts(out)?;
        if self.totals[0].unfinished_wins > 0 {
            let games = counted(self.totals[0].unfinished_wins, "game", "games");
            writeln!(out, "\nIn {games} it had a forced win, and did not finish it.")?;
        }
        for (player, results) in schedule.players.iter().zip(self.totals) {
            for note in results.conduct.notes(&player.name) {
                writeln!(out, "\n{}", Escaped(note))?;
            }
            for fault in &results.forfeits.first_faults {
                let kind = fault.event.kind;
                let games = counted(results.forfeits.count(kind), "game", "games");
                let heading = format!("{} lost {games} by {}.", player.name, kind.names()[0]);
                write!(out, "\n{} In ", paint(BOLD, Escaped(heading)))?;
                describe_fault(out, schedule, fault, "  ")?;
            }
        }
        self.describe_shortest_loss(out, schedule)
    }

    fn describe_shortest_loss(&self, mut out: &Output, schedule: &Schedule<'_>) -> io::Result<()> {
        let Some(InGame { opponent, game, event: loss, .. }) = &self.totals[0].shortest_loss else {
            return Ok(());
        };
        let heading = paint(BOLD, "Its shortest loss:");
        writeln!(out, "\n{heading} game {game} against {}\n", Escaped(opponent))?;
        loss.record.lines().try_for_each(|line| writeln!(out, "  {line}"))?;
        let Some(LosingMove { ply, board, played, turn, .. }) = loss.losing_move else {
            return writeln!(out, "\nThat game was lost from its first board.");
        };
        writeln!(out, "\nThe losing move, {played} at ply {ply}:\n")?;
        let boards = [as_seen(ply - 1, board), as_seen(ply, turn.played.next())];
        schedule.terms.printer.draw(out, &boards)
    }
}

/// The figures under [`SCORE_HEADINGS`].
pub fn score_columns(&Results { wins, draws, losses, score, interval, .. }: &Results) -> String {
    let interval = interval.map(|ends| ends.map(|end| percent(Some(end))).join(" to "));
    let (score, interval) = (percent(score), interval.unwrap_or_default());
    format!("{wins:>7} {draws:>7} {losses:>7} {score:>6}% {interval:>14}")
}

pub fn percent(share: Option<f64>) -> String {
    share.map_or("-".to_owned(), |share| format!("{:.1}", 100.0 * share))
}

/// Ends a line with the game that a fault was in, and shows the fault below it.
pub fn describe_fault(
    mut out: &Output,
    schedule: &Schedule<'_>,
    InGame { opponent, game, event: fault, .. }: &InGame<Fault>,
    indent: &str,
) -> io::Result<()> {
    writeln!(out, "game {game} against {}:", Escaped(opponent))?;
    writeln!(out, "{indent}{}", Escaped(&fault.reason))?;
    let notes = fault.notes(schedule.terms.printer.notation);
    notes.iter().try_for_each(|note| writeln!(out, "{indent}{}", Escaped(note)))
}
