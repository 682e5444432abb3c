//! The results of matches, for people and as JSON. All is counted for the first player.

use std::io::{self, Write};

use lgame::Outcome;
use lgame::analysis::Turn;
use lgame::analysis::as_seen;
use lgame::notation::Escaped;
use serde::Serialize;

use super::games::{Ending, Match, Played};
use crate::commands::players::{self, Fault, FaultKind, Player};
use crate::output::Output;
use crate::picture::{BOLD, Printer, counted, paint};

#[derive(Serialize)]
pub struct Report {
    player: String,
    seed: u64,
    matches: Vec<Standing>,
    hints: Vec<String>,
    interrupted: bool,
}

/// The results against one opponent.
#[derive(Default, Serialize)]
pub struct Standing {
    opponent: String,
    wins: u32,
    draws: u32,
    losses: u32,
    /// From 0 to 1, with a draw as half a win.
    score: Option<f64>,
    interval: Option<[f64; 2]>,
    /// Games that the player could have won by force, and did not win.
    unfinished_wins: u32,
    #[serde(flatten)]
    forfeits: Forfeits,
    opponent_forfeits: Forfeits,
    /// Of the games that were lost on the board.
    shortest_loss: Option<Loss>,
}

/// The games that one side lost because its program failed.
#[derive(Default, Serialize)]
struct Forfeits {
    illegal_moves: u32,
    crashes: u32,
    timeouts: u32,
    /// The first game of each kind.
    #[serde(skip)]
    examples: [Option<(usize, Fault)>; 4],
}

#[derive(Serialize)]
struct Loss {
    game: usize,
    plies: usize,
    record: String,
    #[serde(skip)]
    losing_move: Option<Turn>,
}

impl Standing {
    pub fn new(r#match: &Match<'_>) -> Standing {
        Standing { opponent: r#match.players[1].name.clone(), ..Standing::default() }
    }

    /// Counts a game. The order of the games makes no difference.
    pub fn add(&mut self, r#match: &Match<'_>, played: &Played<'_>) {
        let (outcome, game, plies) = (played.outcome(), played.number, played.game.moves().len());
        *match outcome {
            Outcome::Win => &mut self.wins,
            Outcome::Draw => &mut self.draws,
            Outcome::Loss => &mut self.losses,
        } += 1;
        self.unfinished_wins +=
            u32::from(outcome != Outcome::Win && played.had_a_win(r#match.table));
        let is_shortest = |known: &Loss| (plies, game) < (known.plies, known.game);
        match &played.ending {
            Ending::Forfeit(0, fault) => self.forfeits.add(game, fault),
            Ending::Forfeit(_, fault) => self.opponent_forfeits.add(game, fault),
            _ if outcome == Outcome::Loss
                && self.shortest_loss.as_ref().is_none_or(is_shortest) =>
            {
                let (record, losing_move) =
                    (r#match.record(played), players::losing_move(&played.game));
                self.shortest_loss = Some(Loss { game, plies, record, losing_move });
            }
            _ => {}
        }
        let [wins, draws, losses] = [self.wins, self.draws, self.losses].map(f64::from);
        self.score = Some((wins + draws / 2.0) / (wins + draws + losses));
        self.interval = Some(interval(wins, draws, losses));
    }
}

/// The 95% interval of a score, by the normal approximation. As in Agresti and Coull's method, two
/// wins and two losses are added first, or else a run of equal results would claim certainty.
fn interval(wins: f64, draws: f64, losses: f64) -> [f64; 2] {
    let (wins, games) = (wins + 2.0, wins + draws + losses + 4.0);
    let mean = (wins + draws / 2.0) / games;
    let variance = (wins + draws / 4.0) / games - mean * mean;
    let margin = 1.96 * (variance / games).sqrt();
    [(mean - margin).max(0.0), (mean + margin).min(1.0)]
}

impl Forfeits {
    fn add(&mut self, game: usize, fault: &Fault) {
        *match fault.kind {
            FaultKind::Crash => &mut self.crashes,
            FaultKind::Timeout => &mut self.timeouts,
            FaultKind::IllegalMove | FaultKind::Mistake => &mut self.illegal_moves,
        } += 1;
        let example = &mut self.examples[fault.kind as usize];
        if example.as_ref().is_none_or(|&(known, _)| game < known) {
            *example = Some((game, fault.clone()));
        }
    }

    fn count(&self, kind: FaultKind) -> u32 {
        match kind {
            FaultKind::Mistake => 0,
            FaultKind::IllegalMove => self.illegal_moves,
            FaultKind::Crash => self.crashes,
            FaultKind::Timeout => self.timeouts,
        }
    }
}

impl Report {
    pub fn new(
        player: &Player<'_>,
        seed: u64,
        matches: Vec<Standing>,
        hints: Vec<String>,
        interrupted: bool,
    ) -> Report {
        Report { player: player.name.clone(), seed, matches, hints, interrupted }
    }

    pub fn describe(&self, mut out: &Output, printer: Printer) -> io::Result<()> {
        if self.interrupted {
            writeln!(out, "Interrupted. These are the games that were finished.")?;
        }
        writeln!(out, "{}\n", paint(BOLD, format_args!("Results of {}", Escaped(&self.player))))?;
        self.tabulate(out)?;
        let unfinished: u32 = self.matches.iter().map(|it| it.unfinished_wins).sum();
        if unfinished > 0 {
            let games = counted(unfinished, "game", "games");
            writeln!(out, "\nIn {games} it had a forced win, and did not finish it.")?;
        }
        let own: Vec<_> = self.matches.iter().map(|it| (&*it.opponent, &it.forfeits)).collect();
        describe_forfeits(out, &self.player, &own)?;
        for Standing { opponent, opponent_forfeits, .. } in &self.matches {
            describe_forfeits(out, opponent, &[(&self.player, opponent_forfeits)])?;
        }
        self.describe_shortest_loss(out, printer)?;
        self.hints.iter().try_for_each(|hint| writeln!(out, "\n{}", paint(BOLD, Escaped(hint))))
    }

    fn tabulate(&self, mut out: &Output) -> io::Result<()> {
        writeln!(out, "   wins   draws  losses   score   95% interval  unfinished wins  opponent")?;
        for standing in &self.matches {
            let Standing { opponent, wins, draws, losses, unfinished_wins, .. } = standing;
            let (Some(score), Some([low, high])) = (standing.score, standing.interval) else {
                continue;
            };
            let interval = format!("{:.1} to {:.1}", 100.0 * low, 100.0 * high);
            writeln!(
                out,
                "{wins:>7} {draws:>7} {losses:>7} {:>6.1}% {interval:>14} {unfinished_wins:>16}  {}",
                100.0 * score,
                Escaped(opponent)
            )?;
        }
        Ok(())
    }

    fn describe_shortest_loss(&self, mut out: &Output, printer: Printer) -> io::Result<()> {
        let losses =
            self.matches.iter().filter_map(|it| Some((&it.opponent, it.shortest_loss.as_ref()?)));
        let Some((opponent, loss)) = losses.min_by_key(|(_, loss)| loss.plies) else {
            return Ok(());
        };
        let heading = paint(BOLD, "Its shortest loss:");
        writeln!(out, "\n{heading} game {} against {}\n", loss.game, Escaped(opponent))?;
        loss.record.lines().try_for_each(|line| writeln!(out, "  {line}"))?;
        let Some(Turn { ply, board, played, .. }) = loss.losing_move else {
            return writeln!(out, "\nThat game was lost from its first board.");
        };
        writeln!(out, "\nThe losing move, {} at ply {ply}:\n", played.mv())?;
        printer.draw(out, &[as_seen(ply - 1, board), as_seen(ply, played.next())])
    }
}

/// Says how many games a program lost by each kind of fault, and shows the first of each.
fn describe_forfeits(
    mut out: &Output,
    name: &str,
    by_opponent: &[(&str, &Forfeits)],
) -> io::Result<()> {
    for kind in FaultKind::ALL {
        let first = by_opponent.iter().find_map(|(opponent, forfeits)| {
            Some((opponent, forfeits.examples[kind as usize].as_ref()?))
        });
        let Some((opponent, (game, fault))) = first else { continue };
        let count: u32 = by_opponent.iter().map(|(_, forfeits)| forfeits.count(kind)).sum();
        let games = counted(count, "game", "games");
        let heading = format!("{} lost {games} by {}.", Escaped(name), kind.names()[0]);
        writeln!(out, "\n{} In game {game} against {}:", paint(BOLD, heading), Escaped(opponent))?;
        let mut lines = [fault.reason.clone()].into_iter().chain(fault.notes());
        lines.try_for_each(|line| writeln!(out, "  {}", Escaped(line)))?;
    }
    Ok(())
}
