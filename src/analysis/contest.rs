//! The contest's format for an answer: the board after a winning move, or else two fixed lines.
//! An output is read strictly, and a fault in its format is named.

use super::Verdict;
use crate::notation::characters::Named;
use crate::{Board, Outcome, PositionError, Rules, Table, Tablebase, WrongRules};

/// The contest's limit on the output, line ends included. It holds for the 4×4 board.
const MAX_CHARACTERS: usize = 64;

/// What a contest output says when it shows no board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Draw,
    Losing,
    /// Under misère rules, the player cannot move and so has won.
    Winning,
}

impl Claim {
    pub(super) fn lines(self) -> [&'static str; 2] {
        match self {
            Claim::Draw => ["No winning move", "Draw"],
            Claim::Losing => ["No winning move", "Losing"],
            Claim::Winning => ["No legal move", "Winning"],
        }
    }

    /// The words for a position that has no winning move to show.
    pub(super) fn about(outcome: Outcome) -> Claim {
        match outcome {
            Outcome::Draw => Claim::Draw,
            Outcome::Loss => Claim::Losing,
            Outcome::Win => Claim::Winning,
        }
    }
}

impl Table {
    /// The contest output for a board, with its final line end.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    pub fn contest_answer(&self, board: Board) -> Result<String, WrongRules> {
        let entry = self.probe(board)?;
        Ok(match (entry.outcome(), entry.best_move()) {
            (Outcome::Win, Some(mv)) => format!("{:#}\n", board.play_legal(mv).swapped()),
            (outcome, _) => Claim::about(outcome).lines().join("\n") + "\n",
        })
    }
}

/// What an output in the right form says.
pub(super) enum Answer {
    Claim(Claim),
    Board(Result<Board, PositionError>),
}

pub(super) fn read(output: &[u8], rules: Rules) -> Result<Answer, Verdict> {
    let (text, encoding) = (String::from_utf8_lossy(output), wrong_encoding(output));
    if rules.is_4x4() && text.chars().count() > MAX_CHARACTERS {
        let too_long = || format!("the output is longer than {MAX_CHARACTERS} characters");
        return Err(Verdict::WrongAnswer(encoding.unwrap_or_else(too_long)));
    }
    let too_long = || format!("the output is longer than {} KiB", Verdict::MAX_OUTPUT / 1024);
    if let Some(reason) = encoding.or((output.len() > Verdict::MAX_OUTPUT).then(too_long)) {
        return Err(Verdict::Malformed(reason));
    }
    let text = text.trim_end_matches([' ', '\t', '\r', '\n']).replace("\r\n", "\n");
    let lines: Vec<&str> =
        text.split(['\n', '\r']).map(|line| line.trim_end_matches([' ', '\t'])).collect();
    let claims = [Claim::Draw, Claim::Losing, Claim::Winning];
    let claims = &claims[..if rules.is_misere() { 3 } else { 2 }];
    if let Some(&claim) = claims.iter().find(|claim| lines == claim.lines()) {
        return Ok(Answer::Claim(claim));
    }

    let words =
        claims.iter().map(|claim| format!("{:?} and {:?}", claim.lines()[0], claim.lines()[1]));
    let words = format!("the two lines {}", words.collect::<Vec<_>>().join(", or "));
    if let Some(reason) = near_miss(&lines, claims) {
        return Err(Verdict::Malformed(format!("{reason}; expected exactly {words}")));
    }
    if let Some(reason) = wrong_grid(&lines, rules) {
        let grid = format!("{} lines of {} squares (#, *, x or .)", rules.height(), rules.width());
        return Err(Verdict::Malformed(format!("{reason}; expected {grid}, or {words}")));
    }
    let squares = lines.concat();
    let mask = |piece| squares.match_indices(piece).map(|(bit, _)| 1 << bit).sum();
    Ok(Answer::Board(Board::from_masks(rules, mask('#'), mask('*'), mask('x'))))
}

fn wrong_encoding(output: &[u8]) -> Option<String> {
    let reason = match output {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "is in UTF-16, with a byte-order mark",
        [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => "is in UTF-16",
        [0xef, 0xbb, 0xbf, ..] => "starts with a byte-order mark",
        _ => return None,
    };
    Some(format!("the output {reason}; expected plain ASCII text"))
}

/// If the lines seem meant as one of the two-line answers, how they differ from it.
fn near_miss(lines: &[&str], claims: &[Claim]) -> Option<String> {
    let quoted =
        |text: &str| format!("{:?}", text.chars().take(MAX_CHARACTERS).collect::<String>());
    let folded = lines.concat().to_lowercase();
    if !claims.iter().any(|claim| claim.lines()[0] == lines[0]) {
        let is_meant = ["win", "move", "draw", "los"].iter().any(|word| folded.contains(word));
        is_meant.then(|| format!("line 1 is {}", quoted(lines[0])))
    } else if lines.len() == 1 {
        Some(format!("nothing follows {}", quoted(lines[0])))
    } else {
        Some(format!("{} is followed by {}", quoted(lines[0]), quoted(&lines[1..].join("\n"))))
    }
}

/// Why the lines are not a grid of squares of the right size, if they are not.
fn wrong_grid(lines: &[&str], rules: Rules) -> Option<String> {
    if lines == [""] {
        return Some("the output is empty".to_owned());
    }
    let stray = lines.iter().zip(1..).find_map(|(line, row)| {
        let (found, column) = line.chars().zip(1..).find(|&(found, _)| !"#*x.".contains(found))?;
        Some(format!("line {row}, column {column}: found {}", Named(found)))
    });
    let ragged = lines.iter().zip(1..).find(|(line, _)| line.len() != usize::from(rules.width()));
    let ragged = ragged.map(|(line, row)| format!("line {row} has {} squares", line.len()));
    let is_too_many_or_few = lines.len() != usize::from(rules.height());
    stray
        .or(ragged)
        .or(is_too_many_or_few.then(|| format!("the number of lines is {}", lines.len())))
}
