//! The results of `lgame match`, for people and as JSON. A tournament ranks all players. Any other
//! match is told from the side of its first player.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::games::Schedule;
use super::results::{InGame, Results, Scoreboard};
use crate::escaped::Escaped;
use crate::output::Output;
use crate::picture::{BOLD, counted, paint};
use crate::players::{Fault, KIND_NAMES, LosingMove};
use crate::sides::as_seen;

const SCORE_HEADINGS: &str = "   wins   draws  losses   score   95% interval";

impl Scoreboard<'_> {
    fn name(&self, player: usize) -> &str {
        &self.schedule.players[player].name
    }

    /// A player's results against each opponent, in the order of the command line.
    fn matches(&self, player: usize) -> impl Iterator<Item = (usize, &Results)> {
        let matches = self.against.range([player, 0]..[player + 1, 0]);
        matches.map(|(&[_, opponent], results)| (opponent, results))
    }

    /// Each player after its rank, the best first. Equal scores share a rank.
    fn ranking(&self) -> Vec<(usize, usize)> {
        let totals = &self.totals;
        let rank = |own: &Results| 1 + totals.iter().filter(|it| it.score > own.score).count();
        let mut ranking: Vec<(usize, usize)> = totals.iter().map(rank).zip(0..).collect();
        ranking.sort_unstable();
        ranking
    }

    /// How many games a pair has played. After an interruption, some pairs have played fewer.
    fn games(&self) -> u32 {
        self.against.values().map(Results::games).max().unwrap_or(0)
    }

    pub fn json(&self) -> Value {
        let Schedule { seed, starts, is_tournament, .. } = self.schedule;
        let mut report = json!({
            "games": self.games(), "seed": seed, "random_starts": starts.len() > 1, "interrupted": self.interrupted
        });
        if *is_tournament {
            report["standings"] = self.ranking().into_iter().map(|it| self.standing(it)).collect();
            return report;
        }
        let matches = self.matches(0).map(|(opponent, results)| {
            let (mut entry, theirs) = (json!(results), &self.totals[opponent]);
            entry["opponent"] = json!(self.name(opponent));
            entry["opponent_forfeits"] = json!(theirs.forfeits);
            entry["opponent_conduct"] = json!(theirs.conduct);
            entry
        });
        report["matches"] = matches.collect();
        report["player"] = json!(self.name(0));
        report
    }

    fn standing(&self, (rank, player): (usize, usize)) -> Value {
        let results = &self.totals[player];
        let matches = self.matches(player).map(|(opponent, it)| json!({
            "opponent": self.name(opponent), "wins": it.wins, "draws": it.draws, "losses": it.losses, "score": it.score
        }));
        let mut standing = json!(results);
        standing["rank"] = json!(rank);
        standing["player"] = json!(self.name(player));
        standing["faults"] = json!(results.forfeits.total());
        [standing["mean_seconds"], standing["longest_seconds"]] =
            results.seconds().map(Value::from);
        standing["matches"] = matches.collect();
        standing
    }

    pub fn describe(&self, mut out: &Output) -> io::Result<()> {
        if self.interrupted {
            let played = self.totals.iter().map(|it| u64::from(it.games())).sum::<u64>() / 2;
            writeln!(
                out,
                "Interrupted. This report has the {} that ended.",
                counted(played, "game", "games")
            )?;
        }
        let is_tournament = self.schedule.is_tournament;
        if is_tournament { self.write_ranking(out) } else { self.write_results(out) }?;
        if self.schedule.starts.len() > 1 {
            writeln!(out, "\nGames 1 and 2 began at the opening, the others at random positions.")?;
            writeln!(out, "To begin every game at the opening, add --opening.")?;
        }
        if is_tournament {
            return self.ranking().iter().try_for_each(|&(_, player)| self.advise(out, player));
        }
        let totals = &self.totals;
        if totals[0].unfinished_wins > 0 {
            let games = counted(totals[0].unfinished_wins, "game", "games");
            writeln!(out, "\nIn {games} it had a forced win, and did not finish it.")?;
        }
        for (player, results) in totals.iter().enumerate() {
            for note in results.conduct.notes(self.name(player)) {
                writeln!(out, "\n{}", Escaped(note))?;
            }
            for fault in &results.forfeits.first_faults {
                writeln!(out)?;
                self.write_fault(out, self.name(player), results, fault)?;
            }
        }
        self.write_shortest_loss(out)
    }

    fn write_results(&self, mut out: &Output) -> io::Result<()> {
        writeln!(out, "{}\n", paint(BOLD, format_args!("Results of {}", Escaped(self.name(0)))))?;
        writeln!(out, "{SCORE_HEADINGS}  unfinished wins  opponent")?;
        for (opponent, results) in self.matches(0) {
            let (score, unfinished) = (score_columns(results), results.unfinished_wins);
            writeln!(out, "{score} {unfinished:>16}  {}", Escaped(self.name(opponent)))?;
        }
        Ok(())
    }

    fn write_ranking(&self, mut out: &Output) -> io::Result<()> {
        let (ranking, games) = (self.ranking(), counted(self.games(), "game", "games"));
        let up_to = if self.interrupted { "up to " } else { "" };
        let heading = format!("The ranking, after {up_to}{games} for each pair");
        writeln!(out, "{}\n", paint(BOLD, heading))?;
        writeln!(out, "rank{SCORE_HEADINGS}  faults  mean ms  longest ms  player")?;
        for &(rank, player) in &ranking {
            let (results, name) = (&self.totals[player], Escaped(self.name(player)));
            let (score, faults) = (score_columns(results), results.forfeits.total());
            let [mean, longest] = results.seconds().map(|seconds| scaled(seconds, 1000.0));
            writeln!(out, "{rank:>4}{score} {faults:>7} {mean:>8} {longest:>11}  {name}")?;
        }
        writeln!(out, "\n{}\n", paint(BOLD, "The score of each row against each column, in %"))?;
        let headings: String = (1..=ranking.len()).map(|column| format!("{column:>7}")).collect();
        writeln!(out, "    {headings}")?;
        for (&(_, player), row) in ranking.iter().zip(1..) {
            write!(out, "{row:>4}")?;
            for &(_, opponent) in &ranking {
                let results = self.against.get(&[player, opponent]);
                write!(out, "{:>7}", scaled(results.and_then(|results| results.score), 100.0))?;
            }
            writeln!(out, "  {}", Escaped(self.name(player)))?;
        }
        Ok(())
    }

    /// A few lines for a player's author, which make sense without the rest of the report.
    fn advise(&self, mut out: &Output, player: usize) -> io::Result<()> {
        let results = &self.totals[player];
        writeln!(out, "\n{}", paint(BOLD, Escaped(self.name(player))))?;
        results.conduct.notes("It").iter().try_for_each(|note| writeln!(out, "{note}"))?;
        if let Some(first) = results.forfeits.first_faults.first() {
            return self.write_fault(out, "It", results, first);
        }
        let Some(InGame { opponent, game, event: loss, .. }) = &results.shortest_loss else {
            return writeln!(out, "It lost no game.");
        };
        let (opponent, plies) = (Escaped(opponent), counted(loss.plies, "ply", "plies"));
        writeln!(out, "Its shortest loss took {plies}, in game {game} against {opponent}.")?;
        let Some(LosingMove { board, played, effect, better, .. }) = &loss.losing_move else {
            return writeln!(out, "That game was lost from its first board.");
        };
        writeln!(out, "On {board} it played the losing move, {played}.")?;
        writeln!(out, "That {effect}. A better move is {better}.")
    }

    /// Says how many games `who` lost by one kind of fault, and shows the first of them.
    fn write_fault(
        &self,
        mut out: &Output,
        who: &str,
        results: &Results,
        InGame { opponent, game, event: fault, .. }: &InGame<Fault>,
    ) -> io::Result<()> {
        let games = counted(results.forfeits.counts[fault.kind as usize], "game", "games");
        let heading =
            format!("{} lost {games} by {}.", Escaped(who), KIND_NAMES[fault.kind as usize][0]);
        writeln!(out, "{} In game {game} against {}:", paint(BOLD, heading), Escaped(opponent))?;
        writeln!(out, "  {}", Escaped(&fault.reason))?;
        let notes = fault.notes(self.schedule.terms.printer.notation);
        notes.iter().try_for_each(|note| writeln!(out, "  {}", Escaped(note)))
    }

    fn write_shortest_loss(&self, mut out: &Output) -> io::Result<()> {
        let shortest = &self.totals[0].shortest_loss;
        let Some(InGame { opponent, game, event: loss, .. }) = shortest else { return Ok(()) };
        let heading = paint(BOLD, "Its shortest loss:");
        writeln!(out, "\n{heading} game {game} against {}\n", Escaped(opponent))?;
        loss.record.lines().try_for_each(|line| writeln!(out, "  {line}"))?;
        let Some(LosingMove { ply, board, played, turn, .. }) = loss.losing_move else {
            return writeln!(out, "\nThat game was lost from its first board.");
        };
        writeln!(out, "\nThe losing move, {played} at ply {ply}:\n")?;
        let boards = [as_seen(ply - 1, board), as_seen(ply, turn.played.next())];
        self.schedule.terms.printer.draw(out, &boards)
    }
}

/// The figures under [`SCORE_HEADINGS`].
fn score_columns(&Results { wins, draws, losses, score, interval, .. }: &Results) -> String {
    let interval = interval.map(|ends| ends.map(|end| scaled(Some(end), 100.0)).join(" to "));
    let (score, interval) = (scaled(score, 100.0), interval.unwrap_or_default());
    format!("{wins:>7} {draws:>7} {losses:>7} {score:>6}% {interval:>14}")
}

/// A figure in another unit, or a dash if there is none.
fn scaled(figure: Option<f64>, factor: f64) -> String {
    figure.map_or("-".to_owned(), |figure| format!("{:.1}", factor * figure))
}
