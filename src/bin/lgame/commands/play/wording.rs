//! The texts with which `play` explains the game and its commands.

use lgame::analysis::Game;
use lgame::notation::Notation;
use lgame::{Move, ParseError, Rules};

use super::console::unbroken;
use crate::picture::Printer;

pub const COMMANDS: &str = "\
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

pub fn rules(rules: Rules) -> String {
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
pub fn how_to_move(printer: Printer, game: &Game<'_>) -> String {
    let form = match printer.notation {
        Notation::Course => {
            "the column and row of your L's corner, where its foot points (N, E, S or W), then the column and row from and to"
        }
        _ => "the four squares of your L, then from-to",
    };
    let example = example_move(game).map(|mv| format!(", such as {}", unbroken(printer.mv(mv))));
    format!("Type {form} for a neutral piece that you move{}.", example.unwrap_or_default())
}

/// Why a line is no move, and what to type.
pub fn no_move(printer: Printer, game: &Game<'_>, line: &str, error: ParseError) -> String {
    if line.split_whitespace().next().is_some_and(|word| !word.contains(char::is_numeric)) {
        let how = how_to_move(printer, game);
        return format!("That is no move and no known word. {how} {REMINDER}");
    }
    let why = example_move(game).map_or(error.to_string(), |example| {
        let written = Notation::of(line).mv(example).to_string();
        error.with_example(example).to_string().replace(&written, &unbroken(&written))
    });
    format!("That is no move: {why}. Or type help.")
}

/// A move that keeps the win or the draw, since a newcomer will type it. If one is found among the
/// first thousand, it moves a neutral piece and does not give the best move away.
fn example_move(game: &Game<'_>) -> Option<Move> {
    let (best, mut trial) = (game.best_move()?, game.clone());
    let mut is_safe = |mv| {
        let rated = trial.play(mv);
        trial.undo();
        rated.is_ok_and(|rated| rated.outcome() == best.outcome())
    };
    let mut others = game.board().moves().take(1000).filter(|&mv| mv != best.mv());
    Some(others.find(|&mv| mv.neutral().is_some() && is_safe(mv)).unwrap_or(best.mv()))
}
