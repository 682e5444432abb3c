//! What `play` shows of a game, without changing it.

use std::io::{self, Write};

use lgame::Outcome;
use lgame::analysis::RatedMove;

use super::console::unbroken;
use super::dialogue::Dialogue;
use super::wording;
use crate::picture::counted;
use crate::progress;
use crate::sides::as_seen;

/// The most lines that `moves` prints, so that the board stays on the screen.
const SHOWN_VERDICTS: usize = 8;

impl Dialogue<'_> {
    pub(super) fn show_board(&mut self) -> io::Result<()> {
        writeln!(self.console.out)?;
        self.printer
            .draw(self.console.out, &[as_seen(self.game.moves().len(), self.game.board())])?;
        writeln!(self.console.out)
    }

    pub(super) fn show_history(&mut self) -> io::Result<()> {
        if self.game.moves().is_empty() {
            return self.console.say("No move has been played.");
        }
        for (plies, rated) in self.game.moves().iter().enumerate() {
            let who = if self.is_yours(plies) { "you" } else { "lgame" };
            let mv = self.printer.column(rated.mv());
            writeln!(self.console.out, "{:>4}. {mv} ; {who}", plies + 1)?;
        }
        Ok(())
    }

    pub(super) fn help(&mut self, is_over: bool) -> io::Result<()> {
        self.console.say(wording::rules(self.game.board().rules()))?;
        if !is_over {
            self.console.say(wording::how_to_move(self.printer, &self.game))?;
        }
        wording::COMMANDS.lines().try_for_each(|line| self.console.say(format_args!("  {line}")))
    }

    pub(super) fn hint(&mut self) -> io::Result<()> {
        let best = self.game.best_move().map(|best| self.printer.rated(best));
        self.console.say(format_args!("Hint: {}", best.unwrap_or_default()))
    }

    pub(super) fn list_moves(&mut self, lists_all: bool) -> io::Result<()> {
        let analysis = progress::show("Rating the moves", |_| self.game.analysis());
        if lists_all {
            analysis.moves().try_for_each(|rated| {
                writeln!(self.console.out, "  {}", self.printer.rated(rated))
            })?;
        } else {
            let shown = analysis.groups.len().min(SHOWN_VERDICTS);
            self.printer.summarize(self.console.out, &analysis.groups[..shown])?;
            let count = counted(analysis.board.move_count(), "move", "moves");
            let cut =
                if shown < analysis.groups.len() { ", of which these are the best" } else { "" };
            self.console.say(format_args!("  {count}{cut}; `moves all` lists each one."))?;
        }
        self.show_board()
    }

    /// Says which move decided the game, or that resigning did.
    pub(super) fn name_last_mistake(&mut self) -> io::Result<()> {
        let name = |rated: RatedMove| {
            format!("{} ({})", unbroken(self.printer.mv(rated.mv())), rated.value())
        };
        if self.has_resigned()
            && let Some(best) = self.game.best_move().filter(|best| best.outcome() != Outcome::Loss)
        {
            let (outcome, best) = (best.outcome(), name(best));
            return self
                .console
                .say(format_args!("You threw away a {outcome} by resigning; best was {best}."));
        }
        let Some(mistake) = self.game.last_mistake() else {
            return self.console.say("No move changed the outcome that the game started with.");
        };
        let who = if self.is_yours(mistake.ply - 1) { "You" } else { "lgame" };
        self.console.say(format_args!(
            "{who} threw away a {} at ply {} with {}; best was {}.",
            mistake.best.outcome(),
            mistake.ply,
            name(mistake.played),
            name(mistake.best),
        ))
    }
}
