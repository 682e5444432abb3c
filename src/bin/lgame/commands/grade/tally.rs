//! Judges a player's answers, and counts the results. Their order makes no difference.

use lgame::analysis::{Bot, Level};
use lgame::{Board, Move, Outcome, Table, Tablebase, Value};
use serde::Serialize;

use super::Protocol;
use crate::failure::own;
use crate::players::{Conduct, Fault, FaultKind, Printed, Terms};
use crate::position_picker::value_of;

/// A position with more moves than this is measured on [`SAMPLED_MOVES`] random ones.
const MOST_RATED_MOVES: u64 = 10_000;
const SAMPLED_MOVES: u64 = 1_000;

/// An answer that its protocol has read. Under `contest`, only a win has a move.
pub type Answer = Result<(Option<Move>, Printed), Fault>;

/// The results so far, as `--json` prints them.
#[derive(Default, Serialize)]
pub struct Tally {
    pub positions: u64,
    pub passed: u64,
    /// This includes the untried.
    pub failed: u64,
    pub untried: u64,
    /// By distance, with the draws last.
    pub distances: Vec<Score>,
    /// The simplest failure of any kind.
    example: Option<Example>,
    pub choices: Choices,
    pub mistakes: Findings,
    pub illegal_moves: Findings,
    pub crashes: Findings,
    pub timeouts: Findings,
    pub slow_wins: Findings,
    #[serde(flatten)]
    pub conduct: Conduct,
    pub interrupted: bool,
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

/// The results on the positions where some move is a mistake.
#[derive(Default, Serialize)]
pub struct Choices {
    pub positions: u64,
    pub passed: u64,
    /// How many of them a random mover passes, on average.
    pub random: f64,
    /// The same in millionths, so that the sum is exact.
    #[serde(skip)]
    millionths: u64,
}

/// How often one kind of thing was found, and its simplest case.
#[derive(Default, Serialize)]
pub struct Findings {
    pub count: u64,
    pub example: Option<Example>,
}

#[derive(Clone, Serialize)]
pub struct Example {
    pub board: Board,
    #[serde(flatten)]
    pub printed: Printed,
    pub reason: String,
    pub answer: String,
    /// Lower is simpler: nearer to the end of the game, and then with fewer moves.
    #[serde(skip)]
    difficulty: (u32, u64, [u64; 3]),
}

impl Tally {
    /// Starts with none of the `boards` tried.
    pub fn new(table: &Table, boards: &[Board]) -> Tally {
        let positions = boards.len() as u64;
        let mut tally =
            Tally { positions, failed: positions, untried: positions, ..Tally::default() };
        boards.iter().for_each(|&board| tally.score(value_of(table, board)).positions += 1);
        tally
    }

    pub fn note(&mut self, terms: Terms<'_>, protocol: Protocol, board: Board, answer: Answer) {
        let value = value_of(terms.table, board);
        let (fault, finding) = judge(terms, board, answer);
        let passed = u64::from(fault.is_none());
        self.untried -= 1;
        self.passed += passed;
        self.failed -= passed;
        self.score(value).tried += 1;
        self.score(value).passed += passed;

        if protocol == Protocol::Moves || value.outcome() == Outcome::Win {
            let (right, rated) = right_moves(terms.table, board);
            // A sample of the moves can have missed the player's own mistake.
            if right < rated || (rated < board.move_count() && fault == Some(FaultKind::Mistake)) {
                self.choices.positions += 1;
                self.choices.passed += passed;
                self.choices.millionths += right * 1_000_000 / rated;
                self.choices.random = (self.choices.millionths as f64 / 1e5).round() / 10.0;
            }
        }

        let Some((printed, reason)) = finding else { return };
        let answer = match terms.table.probe(board).map(|entry| entry.best_move()) {
            Ok(Some(best)) if protocol == Protocol::Moves => {
                format!("{}\n", terms.printer.mv(best))
            }
            _ => own(terms.table.contest_answer(board)),
        };
        let difficulty = (distance(value.plies()), board.move_count(), board.masks());
        let example = Example { board, printed, reason, answer, difficulty };
        let findings = match fault {
            None => &mut self.slow_wins,
            Some(FaultKind::Mistake) => &mut self.mistakes,
            Some(FaultKind::IllegalMove) => &mut self.illegal_moves,
            Some(FaultKind::Crash) => &mut self.crashes,
            Some(FaultKind::Timeout) => &mut self.timeouts,
        };
        findings.count += 1;
        keep_simpler(&mut findings.example, &example);
        if fault.is_some() {
            keep_simpler(&mut self.example, &example);
        }
    }

    fn score(&mut self, value: Value) -> &mut Score {
        let (outcome, plies) = (value.outcome(), value.plies());
        let found = self.distances.binary_search_by_key(&distance(plies), |it| distance(it.plies));
        let index = found.unwrap_or_else(|index| {
            self.distances
                .insert(index, Score { outcome, plies, positions: 0, passed: 0, tried: 0 });
            index
        });
        &mut self.distances[index]
    }
}

/// The kind of fault in an answer, if it has one, and what to show of a fault or a slow win.
fn judge(
    Terms { table, printer, .. }: Terms<'_>,
    board: Board,
    answer: Answer,
) -> (Option<FaultKind>, Option<(Printed, String)>) {
    let (mv, printed) = match answer {
        Err(fault) => return (Some(fault.kind), Some((fault.printed, fault.reason))),
        Ok((None, _)) => return (None, None),
        Ok((Some(mv), printed)) => (mv, printed),
    };
    let value = value_of(table, board);
    let played = table.rate_move(board, mv).expect("the protocol has checked it").value();
    let is_mistake = played.outcome() < value.outcome();
    let is_slow_win = played.outcome() == Outcome::Win && played < value;
    let why = || format!("the position is a {value}, but {} makes it a {played}", printer.mv(mv));
    (
        is_mistake.then_some(FaultKind::Mistake),
        (is_mistake || is_slow_win).then(|| (printed, why())),
    )
}

/// How many moves keep a board's outcome, and how many were rated.
fn right_moves(table: &Table, board: Board) -> (u64, u64) {
    let (outcome, moves) = (value_of(table, board).outcome(), board.move_count());
    let is_right = |&mv: &Move| table.rate_move(board, mv).is_ok_and(|it| it.outcome() == outcome);
    if moves <= MOST_RATED_MOVES {
        return (board.moves().filter(is_right).count() as u64, moves);
    }
    let mut bot = Bot::new(Level::Random, 0);
    let sample = (0..SAMPLED_MOVES).filter_map(|_| bot.choose_on(table, board).ok()?);
    (sample.filter(is_right).count() as u64, SAMPLED_MOVES)
}

fn keep_simpler(known: &mut Option<Example>, found: &Example) {
    if known.as_ref().is_none_or(|known| found.difficulty < known.difficulty) {
        *known = Some(found.clone());
    }
}

/// How many plies a program must see to know a value. A draw counts as the farthest.
fn distance(plies: Option<u16>) -> u32 {
    plies.map_or(u32::MAX, u32::from)
}
