//! The verdict of `lgame beat`, for people and as JSON.

use std::io::{self, Write};

use lgame::analysis::player_after;
use lgame::notation::Escaped;
use lgame::{Tablebase, Value};
use serde::Serialize;

use super::search::{Beating, ChangedAnswer, Search};
use crate::commands::players::{self, Conduct, Fault, LosingMove, Player, supervisor};
use crate::failure;
use crate::output::Output;
use crate::picture::{BOLD, counted, paint};

#[derive(Serialize)]
pub struct Report {
    player: String,
    verdict: Option<Verdict>,
    /// In how many the player made no losing move.
    positions: usize,
    record: Option<String>,
    losing_move: Option<LosingMove>,
    fault: Option<Fault>,
    changed_answer: Option<ChangedAnswer>,
    too_large: bool,
    #[serde(flatten)]
    conduct: Conduct,
    interrupted: bool,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Unbeatable,
    Beaten,
}

impl Report {
    pub fn new(search: Search<'_>, interrupted: bool) -> Report {
        let is_complete = !interrupted && !search.hit_limit && search.changed_answer.is_none();
        let mut report = Report {
            player: search.player.name.clone(),
            verdict: is_complete.then_some(Verdict::Unbeatable),
            positions: search.asked,
            record: None,
            losing_move: None,
            fault: None,
            changed_answer: search.changed_answer,
            too_large: search.hit_limit,
            conduct: search.mover.conduct(),
            interrupted,
        };
        if let Some(beating) = search.beating {
            report.add_game(beating, search.player);
        }
        report
    }

    fn add_game(&mut self, Beating { game, side, fault }: Beating<'_>, player: &Player<'_>) {
        let notation = player.terms.printer.notation;
        let (name, result, mut notes) = match &fault {
            Some(fault) => (
                player.name.clone(),
                format!("{} forfeits: {}", player_after(side), fault.reason),
                fault.notes(notation),
            ),
            None => (
                format!("{}, with best play after its losing move", player.name),
                format!("{} wins", player_after(side + 1)),
                Vec::new(),
            ),
        };
        if let Some(changed) = &self.changed_answer {
            notes.push(format!("It may not repeat this game: {changed}."));
        }
        notes.extend(self.conduct.notes("It"));
        let mut names = ["lgame"; 2];
        names[side] = &name;
        self.verdict = Some(Verdict::Beaten);
        self.record = Some(players::annotated_record(&game, notation, names, &result, &notes));
        self.losing_move = LosingMove::of(&game, notation);
        self.fault = fault;
    }

    pub fn exit_code(&self) -> u8 {
        match self.verdict {
            Some(Verdict::Unbeatable) => 0,
            Some(Verdict::Beaten) => 1,
            None if self.interrupted => supervisor::INTERRUPTED,
            None => 4,
        }
    }

    pub fn describe(&self, mut out: &Output, player: &Player<'_>) -> io::Result<()> {
        let positions = counted(self.positions, "position", "positions");
        if let Some(record) = &self.record {
            return out.write_all(record.as_bytes());
        }
        if self.verdict.is_none() {
            // Not on standard output, where `lgame review` would take it for a record.
            let why = self.why_no_verdict();
            let verdict = format!("lgame: no verdict: no losing move in {positions}, but {why}.");
            failure::note([vec![verdict], self.conduct.notes("It")].concat().join(" "));
            return Ok(());
        }
        let table = player.terms.table;
        let sides = match table.probe_value(table.start()) {
            Ok(Value::Draw) => "on either side",
            _ => "except on the side that starts out lost",
        };
        let verdict =
            format!("{} cannot be beaten from the start, {sides}.", Escaped(&self.player));
        writeln!(out, "{}", paint(BOLD, verdict))?;
        writeln!(
            out,
            "It makes no losing move in the {positions} that an opponent can lead it to."
        )?;
        let scope = match player.level() {
            Some(_) => "That holds for every move that it might choose.",
            None => "That is a proof only if it always makes the same move in the same position.",
        };
        writeln!(out, "{scope}")?;
        self.conduct.notes("It").iter().try_for_each(|note| writeln!(out, "{note}"))
    }

    fn why_no_verdict(&self) -> String {
        match &self.changed_answer {
            _ if self.interrupted => "the search was interrupted".to_owned(),
            Some(changed) => format!("its answers change, so another run may beat it: {changed}"),
            None => {
                "this table is too large to search in full; to test a bot on harder positions, \
                     use `lgame grade` with the same table"
                    .to_owned()
            }
        }
    }
}
