//! An opponent that can lose: it reads the table, but ignores results that are too far away.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use super::RatedMove;
use crate::game::subsets;
use crate::{Board, Move, Tablebase, Value, WrongRules};

/// How many random moves a [`Bot`] tries before it rates them all, which on a large board takes
/// millions of lookups.
const TRIES: usize = 100;

/// How far a [`Bot`] sees. It takes any result beyond that for a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Not at all: it plays any legal move.
    Random,
    /// One ply: it takes a win at once, and otherwise moves at random.
    Easy,
    /// Two plies: it also avoids losing at once.
    Medium,
    /// Four plies.
    Hard,
    /// It plays the table's best move.
    Perfect,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: &[Level] =
        &[Level::Random, Level::Easy, Level::Medium, Level::Hard, Level::Perfect];

    /// The name in lower case, as it prints and parses.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Random => "random",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Perfect => "perfect",
        }
    }

    /// Every move that a [`Bot`] of this level might play.
    ///
    /// # Errors
    ///
    /// The board must have the table's rules.
    pub fn moves(
        self,
        table: &(impl Tablebase + ?Sized),
        board: Board,
    ) -> Result<impl Iterator<Item = Move>, WrongRules> {
        let value = table.probe_value(board)?;
        // Outside the classic game a best move takes a search, and only this level needs it.
        let best = if self == Level::Perfect { table.probe(board)?.best_move() } else { None };
        let might_play = move |rated: &RatedMove| match self {
            Level::Perfect => Some(rated.mv()) == best,
            // The best-looking moves look just as good as the position does.
            _ => self.sees(rated.value()) == self.sees(value),
        };
        Ok(table.rate_moves(board)?.filter(might_play).map(RatedMove::mv))
    }

    /// What a position or a move of this value looks like at this level.
    fn sees(self, value: Value) -> Value {
        let horizon = match self {
            Level::Random => 0,
            Level::Easy => 1,
            Level::Medium => 2,
            Level::Hard => 4,
            Level::Perfect => u16::MAX,
        };
        if value.plies().is_some_and(|plies| plies <= horizon) { value } else { Value::Draw }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Level, UnknownLevel> {
        Level::ALL.iter().copied().find(|level| level.name() == name).ok_or(UnknownLevel)
    }
}

/// A text is not the name of a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownLevel;

impl fmt::Display for UnknownLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected one of these levels:")?;
        Level::ALL.iter().try_for_each(|level| write!(f, " {level}"))
    }
}

impl core::error::Error for UnknownLevel {}

/// A player that picks at random among the moves that look best at its level.
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    seed: u64,
    numbers_drawn: u64,
}

impl Bot {
    /// A bot that always plays the same way for the same seed, within one version of lgame.
    pub fn new(level: Level, seed: u64) -> Bot {
        Bot { level, seed, numbers_drawn: 0 }
    }

    /// The move for the player whose turn it is, unless the game is over.
    #[cfg(feature = "std")]
    pub fn choose(&mut self, game: &super::Game<'_>) -> Option<Move> {
        crate::table::own(self.choose_on(game.table, game.board()))
    }

    /// The move for a board, unless it has none. This needs no `std` and no allocator.
    ///
    /// ```
    /// use lgame::{Classic, Position, analysis::{Bot, Level}};
    ///
    /// let mv = Bot::new(Level::Hard, 7).choose_on(&Classic, Position::OPENING.into())?;
    /// assert!(Position::OPENING.play(mv.unwrap()).is_ok());
    /// # Ok::<(), lgame::WrongRules>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The board must have the table's rules.
    pub fn choose_on(
        &mut self,
        table: &(impl Tablebase + ?Sized),
        board: Board,
    ) -> Result<Option<Move>, WrongRules> {
        let level = self.level;
        if level == Level::Perfect {
            return Ok(table.probe(board)?.best_move());
        }
        let (best, moves) = (level.sees(table.probe_value(board)?), board.move_count());
        if moves == 0 {
            return Ok(None);
        }
        for _ in 0..TRIES {
            let mv = nth_move(board, self.random_below(moves)).expect("the board has that many");
            if level.sees(RatedMove::new(table, board, mv).value()) == best {
                return Ok(Some(mv));
            }
        }
        let choices = level.moves(table, board)?.count();
        Ok(level.moves(table, board)?.nth(self.random_below(choices as u64) as usize))
    }

    /// Hashes a counter, so that a build without features needs no crate for random numbers.
    fn random_below(&mut self, bound: u64) -> u64 {
        #[allow(deprecated, reason = "its successor needs std")]
        let mut hasher = core::hash::SipHasher::new();
        self.numbers_drawn += 1;
        (self.seed, self.numbers_drawn).hash(&mut hasher);
        hasher.finish() % bound.max(1)
    }
}

/// Numbers a board's moves, without listing them. Each placement has equally many.
fn nth_move(board: Board, index: u64) -> Option<Move> {
    let (rules, endings) = (board.rules, board.rules.turn_endings());
    let ell = board.placements().nth((index / endings) as usize)?;
    let (free, mut index) = (board.room() & !ell.mask(), index % endings);
    for moved in u32::from(rules.is_neutral_forced())..=rules.neutrals_per_turn() {
        let [lifts, landings] =
            [board.neutrals, free].map(|on| subsets::count(on.count_ones(), moved));
        if index < lifts * landings {
            let from = subsets::unrank(index / landings, moved, board.neutrals);
            return Move::between(ell, from, subsets::unrank(index % landings, moved, free));
        }
        index -= lifts * landings;
    }
    None
}
