//! The texts with which `play` explains the game and its commands.

use lgame::internal::example_move;
use lgame::notation::Notation;
use lgame::{Board, Rules};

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

/// How to type a move, with one that is legal on `board`.
pub fn how_to_move(printer: Printer, board: Board) -> String {
    let form = match printer.notation {
        Notation::Course => {
            "the column and row of your L's corner, where its foot points (N, E, S or W), then the column and row from and to"
        }
        _ => "the four squares of your L, then from-to",
    };
    let example = example_move(board).map(|mv| format!(", such as {}", unbroken(printer.mv(mv))));
    format!("Type {form} for a neutral piece that you move{}.", example.unwrap_or_default())
}
