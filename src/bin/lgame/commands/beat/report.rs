//! The verdict of `lgame beat`, for people and as JSON.

use std::io::{self, Write};

use lgame::{Tablebase, Value};
use serde_json::json;

use super::search::{Beating, Search};
use crate::escaped::Escaped;
use crate::failure;
use crate::output::Output;
use crate::picture::{BOLD, counted, paint};
use crate::players::{self, LosingMove, Mover};
use crate::sides::player_after;

pub fn json(search: &Search<'_>, verdict: Option<&str>, interrupted: bool) -> serde_json::Value {
    let (Mover { player, conduct, .. }, beating) = (&search.mover, search.beating.as_ref());
    json!({
        "player": player.name,
        "verdict": verdict,
        "positions": search.asked,
        "record": beating.map(|beating| record(search, beating)),
        "losing_move": beating.and_then(|it| LosingMove::of(&it.game, player.terms.printer.notation)),
        "fault": beating.and_then(|beating| beating.fault.as_ref()),
        "changed_answer": search.changed_answer,
        "too_large": search.hit_limit,
        "lines_passed_over": conduct.lines_passed_over,
        "times_killed": conduct.times_killed,
        "interrupted": interrupted,
    })
}

pub fn describe(mut out: &Output, search: &Search<'_>, interrupted: bool) -> io::Result<()> {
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

fn record(search: &Search<'_>, Beating { game, side, fault }: &Beating<'_>) -> String {
    let Mover { player, conduct, .. } = &search.mover;
    let (notation, mut name) = (player.terms.printer.notation, player.name.clone());
    let (result, mut notes) = if let Some(fault) = fault {
        (format!("{} forfeits: {}", player_after(*side), fault.reason), fault.notes(notation))
    } else {
        name += ", with best play after its losing move";
        (format!("{} wins", player_after(side + 1)), Vec::new())
    };
    notes.extend(
        search.changed_answer.iter().map(|it| format!("It may not repeat this game: {it}.")),
    );
    notes.extend(conduct.notes("It"));
    let mut names = ["lgame"; 2];
    names[*side] = &name;
    players::annotated_record(game, notation, names, &result, &notes)
}
