//! `lgame beat`: finds a game that beats a player, or shows that there is none.

mod search;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use lgame::{Outcome, Tablebase, Value};
use serde_json::json;

use self::search::Search;
use crate::escaped::Escaped;
use crate::failure::{self, Failure};
use crate::output::Output;
use crate::picture::{BOLD, counted, paint};
use crate::players::{self, BotOptions, Finished, Mover, PlayerArgument, supervisor};
use crate::table_choice::TableChoice;

/// Find a game that beats a bot, or prove that there is none
///
/// A bot reads a board on each line, and answers it with a move on one line.
///
/// lgame tries every move of the bot's opponent, from the start and on both sides. If the bot ever
/// makes a losing move, the game with the earliest one is printed as a record for `lgame review`.
///
/// The exit code is 0 if the bot cannot be beaten, 1 if it was, and 3 if its command cannot be run.
/// It is 4 if there is no verdict, because the bot's answers change or the table is too large.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  lgame beat "python3 bot.py"
  lgame beat hard | lgame review"#)]
pub struct Beat {
    /// Search from this board, on one line or in a file, in place of the opening
    #[arg(long, value_name = "BOARD")]
    start: Option<OsString>,
    /// Another seed may beat a built-in player in another game
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    options: BotOptions,
    #[command(flatten)]
    player: PlayerArgument,
}

impl Beat {
    pub fn run(self, choice: &TableChoice) -> Result<ExitCode, Failure> {
        let table = &choice.open()?;
        let player = self.player.player(&self.options, table)?;
        let start =
            self.start.as_ref().map(|board| players::start_board(board, table)).transpose()?;
        let mut search = Search::new(&player, start.unwrap_or(table.start()), self.seed);
        let interrupted = supervisor::run("Searching", &mut |bar| search.run(bar))?;
        let (verdict, code) = match search.beating {
            Some(_) => (Some("beaten"), 1),
            None if interrupted || search.hit_limit || search.changed_answer.is_some() => (None, 4),
            None => (Some("unbeatable"), 0),
        };
        let json = || json(&search, verdict, interrupted);
        self.options.print(code, json, &|out| describe(out, &search, interrupted))
    }
}

fn json(search: &Search<'_>, verdict: Option<&str>, interrupted: bool) -> serde_json::Value {
    let (Mover { player, conduct, .. }, beating) = (&search.mover, search.beating.as_ref());
    json!({
        "player": player.name,
        "verdict": verdict,
        "positions": search.asked,
        "record": beating.map(|beating| record(search, beating)),
        "losing_move": beating.and_then(|it| it.losing_move(player.terms.printer.notation)),
        "fault": beating.and_then(|beating| beating.faults.iter().flatten().next()),
        "changed_answer": search.changed_answer,
        "too_large": search.hit_limit,
        "lines_passed_over": conduct.lines_passed_over,
        "times_killed": conduct.times_killed,
        "interrupted": interrupted,
    })
}

fn describe(mut out: &Output, search: &Search<'_>, interrupted: bool) -> io::Result<()> {
    let positions = counted(search.asked, "position", "positions");
    let why = match (&search.beating, &search.changed_answer) {
        (Some(beating), _) => return out.write_all(record(search, beating).as_bytes()),
        _ if interrupted => "the search was interrupted",
        (_, Some(changed)) => &format!("its answers change, so another run may beat it: {changed}"),
        _ if search.hit_limit => {
            "this table is too large to search in full; to test a bot on harder positions, use \
             `lgame grade` with the same table"
        }
        _ => return describe_proof(out, search, &positions),
    };
    // Not on standard output, where `lgame review` would take it for a record.
    let verdict = format!("lgame: no verdict: no losing move in {positions}, but {why}.");
    failure::note([vec![verdict], search.mover.conduct.notes("It")].concat().join(" "));
    Ok(())
}

fn describe_proof(mut out: &Output, search: &Search<'_>, positions: &str) -> io::Result<()> {
    let Search { mover, start, .. } = search;
    let (table, name) = (mover.player.terms.table, Escaped(&mover.player.name));
    let from = if *start == table.start() { "the start" } else { &start.to_string() };
    let sides = match table.probe_value(*start) {
        Ok(Value::Draw) => "on either side",
        _ => "except on the side that starts out lost",
    };
    writeln!(out, "{}", paint(BOLD, format!("{name} cannot be beaten from {from}, {sides}.")))?;
    writeln!(out, "It makes no losing move in the {positions} that an opponent can lead it to.")?;
    if mover.player.is_built_in() {
        return writeln!(out, "That holds for every move that it might choose.");
    }
    writeln!(out, "That is a proof only if it always makes the same move in the same position.")?;
    mover.conduct.notes("It").iter().try_for_each(|note| writeln!(out, "{note}"))
}

fn record(search: &Search<'_>, beating: &Finished<'_>) -> String {
    let Mover { player, conduct, .. } = &search.mover;
    let side = usize::from(beating.outcome(1) == Outcome::Loss);
    let helped = format!("{}, with best play after its losing move", player.name);
    let mut names = ["lgame"; 2];
    names[side] = if beating.faults[side].is_some() { &player.name } else { &helped };
    let changed =
        search.changed_answer.iter().map(|it| format!("It may not repeat this game: {it}."));
    let notes: Vec<String> = changed.chain(conduct.notes("It")).collect();
    beating.record(player.terms.printer.notation, names, &notes)
}
