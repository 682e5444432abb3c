//! The contest's output format: writing it, and judging what a contestant wrote.

use std::fmt;

use crate::game::value::Value;
use crate::notation::symbols::Named;
use crate::{Board, Move, Outcome, Table, WrongRules};

/// The contest's limit on the output, line ends included. It holds for the 4×4 board.
const MAX_CHARACTERS: usize = 64;
/// The limit on other boards, so that a caller need not read an endless output to its end.
const MAX_KIB: usize = 64;

/// What a contest output says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Draw,
    Losing,
    /// Under misère rules, the player cannot move and so has won.
    Winning,
}

impl Claim {
    fn lines(self) -> [&'static str; 2] {
        match self {
            Claim::Draw => ["No winning move", "Draw"],
            Claim::Losing => ["No winning move", "Losing"],
            Claim::Winning => ["No legal move", "Winning"],
        }
    }

    /// The words for a position that has no winning move to show.
    fn about(outcome: Outcome) -> Claim {
        match outcome {
            Outcome::Draw => Claim::Draw,
            Outcome::Loss => Claim::Losing,
            Outcome::Win => Claim::Winning,
        }
    }
}

/// A judge's decision, with its reason.
///
/// It prints as testlib's checkers do: `ok …`, `wrong answer …` or `wrong output format …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The output is one of the right answers.
    Accepted(String),
    /// The output is wrong, or longer than the contest allows.
    WrongAnswer(String),
    /// The output is not in the contest's format.
    Malformed(String),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Verdict::Accepted(reason) => write!(f, "ok {reason}"),
            Verdict::WrongAnswer(reason) => write!(f, "wrong answer {reason}"),
            Verdict::Malformed(reason) => write!(f, "wrong output format {reason}"),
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

    /// Judges a contestant's output for a board. It accepts any winning move, and forgives
    /// nothing but trailing blanks and the kind of line end. No output over 64 KiB is accepted.
    ///
    /// # Errors
    ///
    /// The board must have this table's rules.
    pub fn judge(&self, board: Board, output: &[u8]) -> Result<Verdict, WrongRules> {
        self.check(board)?;
        let text = String::from_utf8_lossy(output);
        if board.rules().is_4x4() && text.chars().count() > MAX_CHARACTERS {
            let reason = format!("the output is longer than {MAX_CHARACTERS} characters");
            return Ok(Verdict::WrongAnswer(reason));
        }
        if output.len() > MAX_KIB * 1024 {
            return Ok(Verdict::Malformed(format!("the output is longer than {MAX_KIB} KiB")));
        }
        let text = text.trim_end_matches([' ', '\t', '\r', '\n']).replace("\r\n", "\n");
        let lines: Vec<&str> =
            text.split(['\n', '\r']).map(|line| line.trim_end_matches([' ', '\t'])).collect();
        let claims = [Claim::Draw, Claim::Losing, Claim::Winning];
        let claims = &claims[..if board.rules().is_misere() { 3 } else { 2 }];
        if let Some(&claim) = claims.iter().find(|claim| lines == claim.lines()) {
            return Ok(self.judge_claim(board, claim));
        }
        Ok(match format_fault(board, &lines, claims) {
            Some(reason) => Verdict::Malformed(reason),
            None => self.judge_board(board, &text),
        })
    }

    fn judge_claim(&self, board: Board, claim: Claim) -> Verdict {
        let value = self.value(board);
        let said = claim.lines().join(" / ");
        match self.best(board) {
            Some(best) if value.outcome() == Outcome::Win => {
                Verdict::WrongAnswer(format!("\"{said}\", but there is a winning move: {best}"))
            }
            _ if claim == Claim::about(value.outcome()) => Verdict::Accepted(describe(value)),
            _ => Verdict::WrongAnswer(format!("\"{said}\", but {}", describe(value))),
        }
    }

    fn judge_board(&self, board: Board, text: &str) -> Verdict {
        let rated = match move_shown(board, text) {
            Ok(mv) => self.rate(board, mv),
            Err(reason) => return Verdict::WrongAnswer(format!("not a legal move: {reason}")),
        };
        let (mv, value) = (rated.mv(), self.value(board));
        let truth = match self.best(board) {
            Some(best) if value.outcome() == Outcome::Win => format!("a winning move is {best}"),
            _ => describe(value) + ", so there is no winning move",
        };
        match rated.outcome() {
            Outcome::Win => Verdict::Accepted(format!("{rated} is a winning move")),
            Outcome::Draw => Verdict::WrongAnswer(format!("the move {mv} only draws; {truth}")),
            Outcome::Loss => Verdict::WrongAnswer(format!("the move {rated} loses; {truth}")),
        }
    }
}

fn describe(value: Value) -> String {
    match value {
        Value::Draw => "the position is a draw".to_owned(),
        Value::Loss(_) => format!("the position is lost ({value})"),
        Value::Win(_) => format!("the position is won ({value})"),
    }
}

/// Why lines that are none of the `claims` are no board either.
fn format_fault(board: Board, lines: &[&str], claims: &[Claim]) -> Option<String> {
    let (width, height) = (board.rules().width().into(), board.rules().height().into());
    let stray = lines.iter().enumerate().find_map(|(row, line)| {
        let (column, found) = line.chars().enumerate().find(|(_, c)| !"#*x.".contains(*c))?;
        Some(format!("line {}, column {}: found {}", row + 1, column + 1, Named(found)))
    });
    let fault = if lines == [""] {
        "the output is empty".to_owned()
    } else if claims.iter().any(|claim| claim.lines()[0] == lines[0]) {
        format!(
            "\"{}\" is followed by {:?}",
            lines[0],
            lines[1..].join("\n").chars().take(MAX_CHARACTERS).collect::<String>()
        )
    } else if let Some(stray) = stray {
        stray
    } else if let Some(row) = lines.iter().position(|line| line.len() != width) {
        format!("line {} has {} squares", row + 1, lines[row].len())
    } else if lines.len() != height {
        format!("the number of lines is {}", lines.len())
    } else {
        return None;
    };
    let words: Vec<String> =
        claims.iter().map(|c| format!("\"{}\"", c.lines().join(" / "))).collect();
    let words = words.join(" or ");
    Some(format!("{fault}; expected {height} lines of {width} of # * x . or the lines {words}"))
}

/// The legal move that turns `board` into the one drawn in `text`.
fn move_shown(board: Board, text: &str) -> Result<Move, String> {
    let squares = || text.bytes().filter(|byte| b"#*x.".contains(byte)).enumerate();
    let mask = |piece| squares().filter(|&(_, byte)| byte == piece).map(|(bit, _)| 1 << bit).sum();
    let after = Board::from_masks(board.rules(), mask(b'#'), mask(b'*'), mask(b'x'))
        .map_err(|error| error.to_string())?;
    if after.mover == board.other && after.other != board.other {
        return Err("'#' must still mark the player who has just moved".to_owned());
    }
    if after.other != board.other {
        return Err("the opponent's L ('*') has moved".to_owned());
    }
    let mv = Move::between(after.mover, board.neutrals, after.neutrals)
        .filter(|mv| mv.neutrals().count() == 1 || mv.neutral().is_none())
        .ok_or("more than one neutral piece has moved")?;
    board.play(mv).map(|_| mv).map_err(|error| error.to_string())
}
