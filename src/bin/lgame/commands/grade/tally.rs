//! Judges a program's answers, and counts the results.

use std::io;

use lgame::{Board, Move, Outcome, Table, Tablebase, Value, WrongRules};
use serde::Serialize;

use super::Protocol;
use super::odds::{RandomMoverOdds, random_mover_odds};
use crate::commands::players::{Fault, FaultKind, Printed, Terms};

/// An answer that its protocol has read. Under `contest`, only a win has a move.
pub type Answer = Result<(Option<Move>, Printed), Fault>;

/// A program's result on one board.
pub struct Graded {
    value: Value,
    /// Set where the program had to choose a move, and some moves are mistakes.
    odds: Option<RandomMoverOdds>,
    result: Judged,
}

enum Judged {
    Passed,
    /// It passed with a winning move that brings the end no nearer.
    SlowWin(Finding),
    Failed(FaultKind, Finding),
}

/// Something to show the program's author about one board.
#[derive(Clone)]
pub struct Finding {
    pub board: Board,
    pub printed: Printed,
    pub reason: String,
    /// Lower is simpler: nearer to the end of the game, and then with fewer moves.
    pub difficulty: (u32, u64, [u64; 3]),
}

impl Finding {
    fn new(board: Board, value: Value, printed: Printed, reason: String) -> Finding {
        let difficulty = (distance(value.plies()), board.move_count(), board.masks());
        Finding { board, printed, reason, difficulty }
    }
}

impl Graded {
    pub fn new(
        Terms { table, printer, .. }: Terms<'_>,
        protocol: Protocol,
        board: Board,
        answer: Answer,
    ) -> io::Result<Graded> {
        let value = table.probe_value(board).map_err(io::Error::other)?;
        let chooses_move = protocol == Protocol::Moves || value.outcome() == Outcome::Win;
        let odds = chooses_move.then(|| random_mover_odds(table, board));
        let mut graded =
            Graded { value, odds: odds.filter(|odds| odds.mistakes > 0), result: Judged::Passed };
        match answer {
            Err(Fault { kind, reason, printed, .. }) => {
                graded.result = Judged::Failed(kind, Finding::new(board, value, printed, reason));
            }
            Ok((None, _)) => {}
            Ok((Some(mv), printed)) => {
                let played = table.rate_move(board, mv).map_err(io::Error::other)?.value();
                if played < value {
                    let name = printer.mv(mv);
                    let why = format!("the position is a {value}, but {name} makes it a {played}");
                    let finding = Finding::new(board, value, printed, why);
                    if played.outcome() < value.outcome() {
                        // Odds from a sample of the moves can have missed this mistake.
                        graded.odds = odds;
                        graded.result = Judged::Failed(FaultKind::Mistake, finding);
                    } else if played.outcome() == Outcome::Win {
                        graded.result = Judged::SlowWin(finding);
                    }
                }
            }
        }
        Ok(graded)
    }
}

/// The results so far. Their order makes no difference.
#[derive(Default)]
pub struct Tally {
    /// By distance, with the draws last.
    pub scores: Vec<Score>,
    pub choices: Choices,
    /// In the order of [`FaultKind::ALL`].
    pub faults: [Findings; 4],
    pub slow_wins: Findings,
}

/// The results on the positions of one value.
#[derive(Serialize)]
pub struct Score {
    pub outcome: Outcome,
    pub plies: Option<u16>,
    pub positions: u64,
    pub passed: u64,
    #[serde(skip)]
    pub tried: u64,
}

/// The results on the positions where the choice of move matters.
#[derive(Default)]
pub struct Choices {
    pub positions: u64,
    pub passed: u64,
    /// How many a random mover passes on average, in millionths so that the sum is exact.
    pub random_millionths: u64,
}

/// How often one kind of thing was found, and its simplest case.
#[derive(Default)]
pub struct Findings {
    pub count: u64,
    pub simplest: Option<Finding>,
}

impl Tally {
    /// Starts with none of the `boards` passed.
    pub fn new(table: &Table, boards: &[Board]) -> Result<Tally, WrongRules> {
        let mut tally = Tally::default();
        for &board in boards {
            tally.score(table.probe_value(board)?).positions += 1;
        }
        Ok(tally)
    }

    pub fn note(&mut self, Graded { value, odds, result, .. }: Graded) {
        let passed = u64::from(!matches!(result, Judged::Failed(..)));
        let score = self.score(value);
        score.tried += 1;
        score.passed += passed;
        if let Some(RandomMoverOdds { moves, mistakes }) = odds {
            self.choices.positions += 1;
            self.choices.passed += passed;
            self.choices.random_millionths += (moves - mistakes) * 1_000_000 / moves;
        }
        match result {
            Judged::Passed => {}
            Judged::SlowWin(finding) => self.slow_wins.add(finding),
            Judged::Failed(kind, finding) => self.faults[kind as usize].add(finding),
        }
    }

    fn score(&mut self, value: Value) -> &mut Score {
        let (outcome, plies) = (value.outcome(), value.plies());
        let found = self.scores.binary_search_by_key(&distance(plies), |it| distance(it.plies));
        let index = found.unwrap_or_else(|index| {
            self.scores.insert(index, Score { outcome, plies, positions: 0, passed: 0, tried: 0 });
            index
        });
        &mut self.scores[index]
    }
}

impl Findings {
    fn add(&mut self, finding: Finding) {
        self.count += 1;
        if self.simplest.as_ref().is_none_or(|known| finding.difficulty < known.difficulty) {
            self.simplest = Some(finding);
        }
    }
}

/// How many plies a program must see to know a value. A draw counts as the farthest.
fn distance(plies: Option<u16>) -> u32 {
    plies.map_or(u32::MAX, u32::from)
}
