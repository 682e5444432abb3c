//! What `play` shows and explains of a game, without changing it.

use std::io::{self, Write};

use lgame::analysis::RatedMove;
use lgame::notation::Notation;
use lgame::{Move, Outcome, ParseError};

use super::console::unbroken;
use super::dialogue::Dialogue;
use crate::picture::counted;
use crate::progress;
use crate::sides::as_seen;

/// The most lines that `moves` prints, so that the board stays on the screen.
const SHOWN_VERDICTS: usize = 8;

const COMMANDS: &str = "\
hint       the best move
moves      your moves by their rating; `moves all` lists each one
undo       take back your last move
board      show the board
history    the moves so far
save FILE  save the game
new        start again
resign     give the game up
help       show this
quit       leave";

pub const REMINDER: &str =
    "Or type hint, moves, undo, board, history, save\u{a0}FILE, new, resign, help or quit.";

pub const AFTERWARDS: &str = "Type new, undo, history, save\u{a0}FILE or quit.";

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
        self.console.say(self.rules())?;
        if !is_over {
            self.console.say(self.how_to_move())?;
        }
        COMMANDS.lines().try_for_each(|line| self.console.say(format_args!("  {line}")))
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

    pub(super) fn rules(&self) -> String {
        let rules = self.game.board().rules();
        let neutrals = match (rules.is_neutral_forced(), rules.is_sudden_death()) {
            (false, false) if rules.neutrals() == 0 => "",
            (false, false) => " Then you may move one neutral piece (x) to a free square.",
            (false, true) => " Then you may move one or two neutral pieces (x) to free squares.",
            (true, false) => " Then you must move one neutral piece (x) to a free square.",
            (true, true) => " Then you must move one or two neutral pieces (x) to free squares.",
        };
        format!(
            "The rules: lift your L and put it down on free squares, turned or flipped as you like, so \
             that it covers at least one new square.{neutrals} Whoever cannot move {}.",
            if rules.is_misere() { "wins" } else { "loses" }
        )
    }

    /// How to type a move, with an example.
    pub(super) fn how_to_move(&self) -> String {
        let form = match self.printer.notation {
            Notation::Course => {
                "the column and row of your L's corner, where its foot points (N, E, S or W), then the column and row from and to"
            }
            _ => "the four squares of your L, then from-to",
        };
        let example =
            self.example_move().map(|mv| format!(", such as {}", unbroken(self.printer.mv(mv))));
        format!("Type {form} for a neutral piece that you move{}.", example.unwrap_or_default())
    }

    /// Why a line is no move, and what to type.
    pub(super) fn no_move(&self, line: &str, error: ParseError) -> String {
        if line.split_whitespace().next().is_some_and(|word| !word.contains(char::is_numeric)) {
            return format!("That is no move and no known word. {} {REMINDER}", self.how_to_move());
        }
        let why = self.example_move().map_or(error.to_string(), |example| {
            let written = Notation::of(line).mv(example).to_string();
            error.with_example(example).to_string().replace(&written, &unbroken(&written))
        });
        format!("That is no move: {why}. Or type help.")
    }

    /// A move that keeps the win or the draw, since a newcomer will type it. If one is found among the
    /// first thousand, it moves a neutral piece and does not give the best move away.
    fn example_move(&self) -> Option<Move> {
        let (best, mut trial) = (self.game.best_move()?, self.game.clone());
        let mut is_safe = |mv| {
            let rated = trial.play(mv);
            trial.undo();
            rated.is_ok_and(|rated| rated.outcome() == best.outcome())
        };
        let mut others = self.game.board().moves().take(1000).filter(|&mv| mv != best.mv());
        Some(others.find(|&mv| mv.neutral().is_some() && is_safe(mv)).unwrap_or(best.mv()))
    }
}
