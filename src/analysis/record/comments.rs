//! The comments of a game record, kept apart from the moves so that a game can go on and be saved
//! with them.

use std::fmt::{Display, Write};

use crate::analysis::Game;
use crate::notation::Notation;

/// Starts a comment below the last move that says how a game ended, where the board does not.
const RESULT: &str = "result: ";

/// A record's comments, each attached to the line that it stands beside or below.
#[derive(Clone, Debug, Default)]
pub struct Comments(Vec<Attached>);

/// A line that comments are attached to. Ply 0 is the `board:` line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Anchor {
    Top,
    Rules,
    Ply(usize),
}

impl Anchor {
    /// Where [`Comments`] keeps this line's comments.
    fn index(self) -> usize {
        match self {
            Anchor::Top => 0,
            Anchor::Rules => 1,
            Anchor::Ply(ply) => 2 + ply,
        }
    }
}

/// The comments of one line, each as it follows its semicolon.
#[derive(Clone, Debug, Default)]
struct Attached {
    beside: Option<String>,
    below: Vec<String>,
}

impl Comments {
    /// Adds a comment on a ply's own line, or below it if that line has one.
    pub fn beside(&mut self, ply: usize, text: &str) {
        self.keep(Anchor::Ply(ply), true, &format!(" {text}"));
    }

    /// Adds a line of comment below a ply. Ply 0 is the first board.
    pub fn below(&mut self, ply: usize, text: &str) {
        self.keep(Anchor::Ply(ply), false, &format!(" {text}"));
    }

    /// Removes the line of comment with this text below a ply, and says whether there was one.
    pub fn remove(&mut self, ply: usize, text: &str) -> bool {
        let below = &mut self.attached(Anchor::Ply(ply)).below;
        below.extract_if(.., |comment| comment.trim() == text).count() > 0
    }

    /// Says how a game of this many plies ended, such as `# resigned`.
    pub fn add_result(&mut self, plies: usize, result: &str) {
        self.below(plies, &format!("{RESULT}{result}"));
    }

    /// Removes that comment, and says whether it was there.
    pub fn remove_result(&mut self, plies: usize, result: &str) -> bool {
        self.remove(plies, &format!("{RESULT}{result}"))
    }

    /// How a game of this many plies ended, if a comment says so.
    pub fn result(&self, plies: usize) -> Option<&str> {
        let below = &self.0.get(Anchor::Ply(plies).index())?.below;
        below.iter().rev().find_map(|comment| comment.trim().strip_prefix(RESULT))
    }

    /// Keeps the comments of a move that is taken back, under a line that names the move.
    pub fn take_back(&mut self, ply: usize, mv: impl Display) {
        let Attached { beside, below } = std::mem::take(self.attached(Anchor::Ply(ply)));
        if beside.is_some() || !below.is_empty() {
            self.below(ply - 1, &format!("taken back: {ply}. {mv}"));
            for comment in beside.into_iter().chain(below) {
                // The old result must not pass for that of the shorter game.
                let is_result = comment.trim().starts_with(RESULT);
                let comment = if is_result { format!(" old {}", comment.trim()) } else { comment };
                self.keep(Anchor::Ply(ply - 1), false, &comment);
            }
        }
    }

    /// Whether some comment had bytes that are not UTF-8 or UTF-16, which cannot be written back.
    pub fn has_unreadable_text(&self) -> bool {
        let mut all = self.0.iter().flat_map(|it| it.beside.iter().chain(&it.below));
        all.any(|comment| comment.contains(char::REPLACEMENT_CHARACTER))
    }

    /// A game's record, with these comments in their places.
    pub fn record(&self, game: &Game<'_>, notation: Notation) -> String {
        let (start, mut text) = (game.start(), String::new());
        let headers = [
            (Anchor::Top, String::new()),
            (Anchor::Rules, format!("rules: {}", start.rules().name())),
            (Anchor::Ply(0), format!("board: {start}")),
        ];
        let moves =
            game.moves().iter().zip(1..).map(|(rated, ply)| {
                (Anchor::Ply(ply), format!("{ply}. {}", notation.mv(rated.mv())))
            });
        let none = Attached::default();
        for (anchor, line) in headers.into_iter().chain(moves) {
            let Attached { beside, below } = self.0.get(anchor.index()).unwrap_or(&none);
            let _ = match beside {
                Some(comment) => writeln!(text, "{line} ;{comment}"),
                None if anchor == Anchor::Top => Ok(()),
                None => writeln!(text, "{line}"),
            };
            let _ = below.iter().try_for_each(|comment| writeln!(text, ";{comment}"));
        }
        text
    }

    pub(super) fn keep(&mut self, anchor: Anchor, is_beside: bool, text: &str) {
        let attached = self.attached(anchor);
        if is_beside && attached.beside.is_none() {
            attached.beside = Some(text.to_owned());
        } else {
            attached.below.push(text.to_owned());
        }
    }

    /// The comments with those of ply `step + 1` attached to `ply_of(step)`, for each step.
    pub(super) fn regrouped(&self, ply_of: impl Fn(usize) -> usize) -> Comments {
        let (headers, steps) = self.0.split_at(Anchor::Ply(1).index().min(self.0.len()));
        let mut all = Comments(headers.to_vec());
        for (step, Attached { beside, below }) in steps.iter().enumerate() {
            let anchor = Anchor::Ply(ply_of(step));
            beside.iter().for_each(|comment| all.keep(anchor, true, comment));
            below.iter().for_each(|comment| all.keep(anchor, false, comment));
        }
        all
    }

    fn attached(&mut self, anchor: Anchor) -> &mut Attached {
        self.0.resize_with(self.0.len().max(anchor.index() + 1), Attached::default);
        &mut self.0[anchor.index()]
    }
}
