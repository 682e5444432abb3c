//! The end of an error message, which shows what good input looks like.

use core::fmt::{self, Formatter};

use super::Notation;
use crate::game::board::Board;
use crate::game::position::Position;
use crate::game::rules::Rules;

/// The form of input that a reader took a text for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expected {
    Board,
    #[cfg(feature = "std")]
    BoardInOtherSymbols,
    CourseBoard,
    Move,
    CourseMove,
    Square,
}

impl Expected {
    /// The notation of the move that was expected, if one was.
    pub(super) fn move_notation(self, rules: Rules) -> Option<Notation> {
        match self {
            Expected::CourseMove if rules.is_4x4() => Some(Notation::Course),
            Expected::Move | Expected::CourseMove => Some(Notation::Squares),
            _ => None,
        }
    }

    /// Describes the form, with an example that is valid under these rules.
    pub(super) fn describe(self, f: &mut Formatter<'_>, rules: Rules, mv: &str) -> fmt::Result {
        if let Some(notation) = self.move_notation(rules) {
            return describe_move(f, rules, notation, mv);
        }
        match self {
            Expected::CourseBoard if rules.is_4x4() => course_board(f, rules),
            #[cfg(feature = "std")]
            Expected::BoardInOtherSymbols => {
                let (width, height) = (rules.width(), rules.height());
                let neutrals = crate::game::rules::NeutralPieces(rules.neutrals().into());
                write!(f, "{height} rows of {width} squares, with two Ls and {neutrals}")
            }
            Expected::Square => f.write_str("a letter from a to h and a digit, such as c2"),
            _ => board(f, rules),
        }
    }
}

fn board(f: &mut Formatter<'_>, rules: Rules) -> fmt::Result {
    let (width, height) = (rules.width(), rules.height());
    let example = if rules.has_opening() { Position::OPENING.into() } else { Board::first(rules) };
    write!(
        f,
        "{height} rows of {width} squares, such as {example} \
         (# is the L to move, * the other L, x a neutral piece and . a free square)"
    )
}

fn course_board(f: &mut Formatter<'_>, rules: Rules) -> fmt::Result {
    f.write_str(
        "course notation: the mover's L as x y D, each neutral piece as x y, \
         then the other L, such as 3 1 W",
    )?;
    // The squares that the opening's Ls leave free.
    let free = [" 1 1", " 4 4", " 4 1", " 1 2", " 4 2", " 1 3", " 4 3", " 1 4"];
    free.iter().take(rules.neutrals().into()).try_for_each(|square| f.write_str(square))?;
    f.write_str(" 2 4 E")
}

fn describe_move(f: &mut Formatter<'_>, rules: Rules, notation: Notation, mv: &str) -> fmt::Result {
    let (form, usual_example) = match notation {
        Notation::Course => ("course notation: the L as x y D, then x y x y", "3 3 N 1 4 1 2"),
        Notation::Squares => ("the four squares of the L, then from-to", "a2b2c2c3 a1-a3"),
    };
    let when = if rules.is_sudden_death() {
        "for each neutral piece that moves"
    } else {
        "if a neutral piece moves"
    };
    write!(f, "{form} {when}, such as {}", if mv.is_empty() { usual_example } else { mv })
}
