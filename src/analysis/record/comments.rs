//! The comments of a game record, kept apart from the moves so that a game can go on and be saved
//! with them.

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::analysis::Game;
use crate::notation::Notation;

/// Starts a comment below the last move that says how a game ended, where the board does not.
const RESULT: &str = "result: ";

/// A record's comments, each attached to the line that it stands beside or below.
#[derive(Clone, Debug, Default)]
pub struct Comments(BTreeMap<Anchor, Attached>);

/// A line that comments are attached to. Ply 0 is the `board:` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Anchor {
    Top,
    Rules,
    Ply(usize),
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
        self.add(ply, true, text);
    }

    /// Adds a line of comment below a ply. Ply 0 is the first board.
    pub fn below(&mut self, ply: usize, text: &str) {
        self.add(ply, false, text);
    }

    /// Removes the line of comment with this text below a ply, and says whether there was one.
    pub fn remove(&mut self, ply: usize, text: &str) -> bool {
        let below = &mut self.0.entry(Anchor::Ply(ply)).or_default().below;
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
        let below = &self.0.get(&Anchor::Ply(plies))?.below;
        below.iter().rev().find_map(|comment| comment.trim().strip_prefix(RESULT))
    }

    /// Keeps the comments of a move that is taken back, under a line that names the move.
    pub fn take_back(&mut self, ply: usize, mv: impl Display) {
        let Attached { beside, below } = self.0.remove(&Anchor::Ply(ply)).unwrap_or_default();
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
        let mut all = self.0.values().flat_map(|it| it.beside.iter().chain(&it.below));
        all.any(|comment| comment.contains(char::REPLACEMENT_CHARACTER))
    }

    /// A game's record, with these comments in their places.
    pub fn record(&self, game: &Game<'_>, notation: Notation) -> String {
        let start = game.start();
        let mut text = self.lines_below(Anchor::Top);
        text += &self.annotated(Anchor::Rules, format!("rules: {}", start.rules().name()));
        text += &self.annotated(Anchor::Ply(0), format!("board: {start}"));
        for (ply, rated) in (1..).zip(game.moves()) {
            text +=
                &self.annotated(Anchor::Ply(ply), format!("{ply}. {}", notation.mv(rated.mv())));
        }
        text
    }

    fn annotated(&self, anchor: Anchor, line: String) -> String {
        let below = self.lines_below(anchor);
        match self.0.get(&anchor).and_then(|attached| attached.beside.as_ref()) {
            Some(comment) => format!("{line} ;{comment}\n{below}"),
            None => format!("{line}\n{below}"),
        }
    }

    fn lines_below(&self, anchor: Anchor) -> String {
        let comments = self.0.get(&anchor).into_iter().flat_map(|attached| &attached.below);
        comments.map(|comment| format!(";{comment}\n")).collect()
    }

    /// Each line becomes a comment of its own, so that none is read back as a move.
    fn add(&mut self, ply: usize, is_beside: bool, text: &str) {
        for line in text.replace("\r\n", "\n").split(['\n', '\r']) {
            self.keep(Anchor::Ply(ply), is_beside, &format!(" {line}"));
        }
    }

    pub(super) fn keep(&mut self, anchor: Anchor, is_beside: bool, text: &str) {
        let attached = self.0.entry(anchor).or_default();
        if is_beside && attached.beside.is_none() {
            attached.beside = Some(text.to_owned());
        } else {
            attached.below.push(text.to_owned());
        }
    }

    /// The comments, with those of each ply from 1 on moved to the ply that `new_ply` gives.
    pub(super) fn regrouped(&self, new_ply: impl Fn(usize) -> usize) -> Comments {
        let mut all = Comments::default();
        for (&anchor, Attached { beside, below }) in &self.0 {
            let anchor = match anchor {
                Anchor::Ply(ply @ 1..) => Anchor::Ply(new_ply(ply)),
                header => header,
            };
            beside.iter().for_each(|comment| all.keep(anchor, true, comment));
            below.iter().for_each(|comment| all.keep(anchor, false, comment));
        }
        all
    }
}
