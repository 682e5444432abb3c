//! What good input looks like, for the end of an error's message.

use core::fmt;

use super::Notation;
use super::error::Subject;
use crate::game::board::Board;
use crate::game::moves::Move;
use crate::game::position::Position;
use crate::game::rules::{NeutralPieces, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Expectation {
    pub(super) subject: Subject,
    pub(super) rules: Rules,
    pub(super) example: Option<Move>,
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules;
        let (width, height) = (rules.width(), rules.height());
        match self.subject {
            Subject::CourseBoard if rules.is_4x4() => {
                f.write_str(
                    "course notation: the mover's L as x y D, each neutral piece as x y, ",
                )?;
                f.write_str("then the other L, such as 3 1 W")?;
                // The squares that the opening's Ls leave free.
                let free = [" 1 1", " 4 4", " 4 1", " 1 2", " 4 2", " 1 3", " 4 3", " 1 4"];
                free.iter()
                    .take(rules.neutrals().into())
                    .try_for_each(|square| f.write_str(square))?;
                f.write_str(" 2 4 E")
            }
            Subject::Grid | Subject::Line | Subject::CourseBoard => write!(
                f,
                "a {width}×{height} board, {height} rows of {width} squares{}, such as {} \
                 (# the L to move, * the other L, x a neutral piece, . a free square)",
                if self.subject == Subject::Line { " on one line" } else { "" },
                if rules.has_opening() { Position::OPENING.into() } else { Board::first(rules) },
            ),
            Subject::Drawing => write!(
                f,
                "{height} rows of {width} squares, with two Ls and {}",
                NeutralPieces(rules.neutrals().into())
            ),
            Subject::CourseMove if rules.is_4x4() => {
                f.write_str("course notation: the L as x y D, then x y x y")?;
                self.finish_move(f, Notation::Course, "3 3 N 1 4 1 2")
            }
            Subject::Move | Subject::CourseMove => {
                f.write_str("the four squares of the L, then from-to")?;
                self.finish_move(f, Notation::Squares, "a2b2c2c3 a1-a3")
            }
        }
    }
}

impl Expectation {
    fn finish_move(
        &self,
        f: &mut fmt::Formatter<'_>,
        notation: Notation,
        usual: &str,
    ) -> fmt::Result {
        f.write_str(if self.rules.is_sudden_death() {
            " for each neutral piece that moves, such as "
        } else {
            " if a neutral piece moves, such as "
        })?;
        match self.example {
            Some(example) => write!(f, "{}", notation.mv(example)),
            None => f.write_str(usual),
        }
    }
}
