//! A game that two players have finished: who won, by which move, and its record.

use lgame::analysis::{Comments, Game, Turn};
use lgame::notation::{Notation, Written};
use lgame::{Board, Outcome};
use serde::Serialize;

use super::Fault;
use crate::escaped::Escaped;
use crate::sides::player_after;

/// Keeps a comment well within the 4 KiB of a record's line.
const MAX_COMMENT_CHARS: usize = 900;

/// A game that has ended. Side 0 moved first.
pub struct Finished<'a> {
    pub game: Game<'a>,
    /// The fault by which each side lost, if it did.
    pub faults: [Option<Fault>; 2],
}

/// The move that turned a draw or a win into the loss.
#[derive(Serialize)]
pub struct LosingMove {
    pub ply: usize,
    pub board: Board,
    pub played: Written,
    pub effect: String,
    pub better: Written,
    #[serde(skip)]
    pub turn: Turn,
}

impl Finished<'_> {
    pub fn outcome(&self, side: usize) -> Outcome {
        let (board, plies) = (self.game.board(), self.game.moves().len());
        let loser = match [&self.faults[side], &self.faults[1 - side]] {
            [Some(_), _] => side,
            _ if board.move_count() == 0 => (plies + usize::from(board.rules().is_misere())) % 2,
            [_, Some(_)] => 1 - side,
            _ => return Outcome::Draw,
        };
        if loser == side { Outcome::Loss } else { Outcome::Win }
    }

    /// Only a game that was lost on the board has one.
    pub fn losing_move(&self, notation: Notation) -> Option<LosingMove> {
        if self.game.board().move_count() > 0 {
            return None;
        }
        let turn = self.game.last_mistake().filter(|it| it.played.outcome() == Outcome::Loss)?;
        Some(LosingMove {
            ply: turn.ply,
            board: turn.board,
            played: notation.mv(turn.played.mv()),
            effect: format!("turns a {} into a {}", turn.best.outcome(), turn.played.value()),
            better: notation.mv(turn.best.mv()),
            turn,
        })
    }

    /// The record, with comments that name the players, the losing move and the result.
    /// The `notes` are further lines of comment at its end.
    pub fn record(&self, notation: Notation, names: [&str; 2], notes: &[String]) -> String {
        let line = |text: &str| -> String {
            Escaped(text).to_string().chars().take(MAX_COMMENT_CHARS).collect()
        };
        let (mut comments, plies) = (Comments::default(), self.game.moves().len());
        let mut forfeits = Vec::new();
        for (side, name) in names.into_iter().enumerate() {
            comments.below(0, &line(&format!("{} is {name}", player_after(side))));
            if let Some(fault) = &self.faults[side] {
                forfeits.push(format!("{} forfeits: {}", player_after(side), fault.reason));
                forfeits.extend(fault.notes(notation));
            }
        }
        if let Some(LosingMove { ply, effect, better, turn, .. }) = self.losing_move(notation) {
            comments.beside(ply, &format!("the losing move: it {effect}"));
            comments.below(ply, &format!("better: {better} ({})", turn.best.value()));
        }
        let result = match self.outcome(0) {
            _ if !forfeits.is_empty() => forfeits.remove(0),
            Outcome::Win => "# wins".to_owned(),
            Outcome::Loss => "* wins".to_owned(),
            Outcome::Draw if self.game.repetitions() >= 3 => "drawn by repetition".to_owned(),
            Outcome::Draw => format!("drawn after {plies} plies"),
        };
        comments.add_result(plies, &line(&result));
        forfeits.iter().chain(notes).for_each(|note| comments.below(plies, &line(note)));
        comments.record(&self.game, notation)
    }
}
