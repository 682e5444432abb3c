//! `lgame stats`: prints how many positions are won, lost and drawn.

use std::io::{self, Write};

use lgame::{Outcome, Rules, Table, Tablebase, analysis};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::output::Output;
use crate::picture::{BOLD, counted, paint, paint_outcome};
use crate::progress;

const LONGEST_BAR: u64 = 40;

/// Count the positions by outcome and length of game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame stats
  lgame stats --json --rules 5x4n4")]
pub struct Stats {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Stats {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let stats = progress::show("Counting", |_| table.stats());
        if self.json {
            return Output::json(&to_json(table.rules(), &stats));
        }
        Output::styled(|out| Ok(describe(out, table.rules(), &stats)?))
    }
}

fn mean_moves(stats: &analysis::Stats) -> Option<f64> {
    stats.moves.map(|moves| moves as f64 / stats.positions as f64)
}

fn describe(mut out: &Output, rules: Rules, stats: &analysis::Stats) -> io::Result<()> {
    let analysis::Stats { positions, distinct, .. } = *stats;
    writeln!(out, "{}", paint(BOLD, rules))?;
    writeln!(out, "{positions} positions, {distinct} distinct under symmetry\n")?;
    let digits = positions.to_string().len().max("positions".len());
    for (name, count) in [("wins", stats.wins), ("losses", stats.losses), ("draws", stats.draws)] {
        let percent = 100.0 * count as f64 / positions as f64;
        writeln!(out, "  {name:<14} {count:>digits$}  {percent:>5.1}%")?;
    }
    if let Some(most) = stats.distances.iter().map(|distance| distance.positions).max() {
        writeln!(out, "\n  plies  outcome {:>digits$}", "positions")?;
        for &analysis::Distance { plies, outcome, positions, .. } in &stats.distances {
            let mark = if outcome == Outcome::Win { "+" } else { "-" };
            let bar = mark.repeat((positions * LONGEST_BAR).div_ceil(most) as usize);
            let bar = paint_outcome(outcome, bar);
            writeln!(out, "  {plies:>5}  {outcome:<7} {positions:>digits$}  {bar}")?;
        }
    }
    write!(out, "\nBranching factor: ")?;
    if let Some(mean) = mean_moves(stats) {
        write!(out, "{mean:.1} on average, ")?;
    }
    if let Some(most) = stats.most_moves {
        write!(out, "{most} at most, ")?;
    }
    match stats.moves {
        Some(total) => writeln!(out, "{total} moves in all")?,
        None => writeln!(out, "too many moves to count")?,
    }
    match stats.longest_win {
        Some((board, 0)) => {
            writeln!(
                out,
                "Nobody can force a win. The only wins are of a player who already cannot move:"
            )?;
            writeln!(out, "  {board}")
        }
        Some((board, plies)) => {
            writeln!(out, "Longest win: {}, {board}", counted(plies, "ply", "plies"))
        }
        None => writeln!(out, "Longest win: none"),
    }
}

fn to_json(rules: Rules, stats: &analysis::Stats) -> Value {
    let distances = stats.distances.iter().map(|distance| {
        json!({"plies": distance.plies, "outcome": distance.outcome, "positions": distance.positions})
    });
    json!({
        "rules": {
            "width": rules.width(),
            "height": rules.height(),
            "neutrals": rules.neutrals(),
            "misere": rules.is_misere(),
            "forced_neutral": rules.is_neutral_forced(),
            "sudden_death": rules.is_sudden_death(),
        },
        "positions": stats.positions,
        "distinct": stats.distinct,
        "wins": stats.wins,
        "losses": stats.losses,
        "draws": stats.draws,
        "distances": distances.collect::<Value>(),
        "moves": {"total": stats.moves, "mean": mean_moves(stats), "max": stats.most_moves},
        "longest_win": stats.longest_win.map(|(board, plies)| json!({"board": board, "plies": plies})),
    })
}
