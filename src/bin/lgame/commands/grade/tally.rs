//! Counts a player's results. Their order makes no difference.

use lgame::analysis::{Bot, Level};
use lgame::{Board, Move, Outcome, Table, Tablebase, Value};
use serde::{Serialize, Serializer};

use super::Protocol;
use crate::failure::own;
use crate::players::{Conduct, Fault, FaultKind, KIND_NAMES, Printed, Terms};
use crate::position_picker::value_of;

/// A position with more moves than this is measured on [`SAMPLED_MOVES`] random ones.
const MOST_RATED_MOVES: u64 = 10_000;
const SAMPLED_MOVES: u64 = 1_000;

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
    /// For each kind of fault.
    #[serde(flatten, serialize_with = "by_kind")]
    pub findings: [Findings; 5],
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

    pub fn note(
        &mut self,
        terms: Terms<'_>,
        protocol: Protocol,
        board: Board,
        fault: Option<Fault>,
    ) {
        let (value, kind) = (value_of(terms.table, board), fault.as_ref().map(|it| it.kind));
        let passed = u64::from(matches!(kind, None | Some(FaultKind::SlowWin)));
        self.untried -= 1;
        self.passed += passed;
        self.failed -= passed;
        self.score(value).tried += 1;
        self.score(value).passed += passed;

        if protocol == Protocol::Moves || value.outcome() == Outcome::Win {
            let (right, rated) = right_moves(terms.table, board);
            // A sample of the moves can have missed the player's own mistake.
            if right < rated || (rated < board.move_count() && kind == Some(FaultKind::Mistake)) {
                self.choices.positions += 1;
                self.choices.passed += passed;
                self.choices.millionths += right * 1_000_000 / rated;
                self.choices.random = (self.choices.millionths as f64 / 1e5).round() / 10.0;
            }
        }

        let Some(Fault { kind, printed, reason, .. }) = fault else { return };
        let answer = match terms.table.probe(board).map(|entry| entry.best_move()) {
            Ok(Some(best)) if protocol == Protocol::Moves => {
                format!("{}\n", terms.printer.mv(best))
            }
            _ => own(terms.table.contest_answer(board)),
        };
        let difficulty = (distance(value.plies()), board.move_count(), board.masks());
        let example = Example { board, printed, reason, answer, difficulty };
        let findings = &mut self.findings[kind as usize];
        findings.count += 1;
        keep_simpler(&mut findings.example, &example);
        if passed == 0 {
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

fn by_kind<S: Serializer>(findings: &[Findings; 5], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(KIND_NAMES.iter().map(|[_, many]| many.replace(' ', "_")).zip(findings))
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
