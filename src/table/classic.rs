//! The classic game's table, which `build.rs` solves and compiles in.
//!
//! [`crate::store::classic`] explains its keys and answers.

use super::{Tablebase, WrongRules};
use crate::game::subsets;
use crate::store::classic;
use crate::{Board, Entry, Position, Rules, Value};

#[allow(clippy::all, reason = "generated")]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/classic.rs"));
}

use generated::{ANSWERS, ELL_PAIRS, POSITIONS, VALUES};

const POSITIONS_PER_PAIR: usize = POSITIONS / ELL_PAIRS.len();

/// Looks a position up: one perfect-hash lookup, which cannot fail and does not allocate.
///
/// ```
/// use lgame::Outcome;
///
/// let entry = lgame::probe(".***/#*.x/###./x...".parse()?);
/// assert_eq!((entry.outcome(), entry.plies()), (Outcome::Win, Some(5)));
/// assert_eq!(entry.best_move().unwrap().to_string(), "a2b2c2c3 a1-a3");
/// # Ok::<(), lgame::ParseError>(())
/// ```
#[inline]
pub fn probe(position: Position) -> Entry {
    let answers = ANSWERS.get(&classic::key(position)).expect("the table has every position");
    classic::entry(position, *answers)
}

/// A position's value alone. It needs no hash, so it is several times faster than [`probe`].
///
/// ```
/// assert_eq!(lgame::probe_value(".***/#*.x/###./x...".parse()?), lgame::Value::Win(5));
/// # Ok::<(), lgame::ParseError>(())
/// ```
#[inline]
pub fn probe_value(position: Position) -> Value {
    classic::value(position, VALUES[usize::from(classic::key(position))])
}

/// Looks up the position with this [`index`](Position::index).
///
/// It is `None` unless the index is below [`Position::COUNT`].
pub fn probe_index(index: usize) -> Option<Entry> {
    Position::from_index(index).map(probe)
}

/// The embedded table of the classic game, as a [`Tablebase`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Classic;

impl Tablebase for Classic {
    #[inline]
    fn rules(&self) -> Rules {
        Rules::CLASSIC
    }

    fn start(&self) -> Board {
        Position::OPENING.into()
    }

    #[inline]
    fn probe(&self, board: Board) -> Result<Entry, WrongRules> {
        WrongRules::check(board, Rules::CLASSIC).map(|()| probe(Position::from_classic(board)))
    }

    #[inline]
    fn probe_value(&self, board: Board) -> Result<Value, WrongRules> {
        WrongRules::check(board, Rules::CLASSIC)?;
        Ok(probe_value(Position::from_classic(board)))
    }
}

impl Position {
    /// How many positions there are.
    pub const COUNT: usize = POSITIONS;

    /// Every position, in order of [`index`](Position::index).
    pub fn all() -> impl Iterator<Item = Position> {
        ELL_PAIRS.iter().flat_map(|&[mover, other]| {
            subsets::all(2, (!(mover | other)).into())
                .map(move |neutrals| Position::from_valid_masks(mover, other, neutrals as u16))
        })
    }

    /// The position's number, below [`COUNT`](Position::COUNT), which no release changes.
    ///
    /// Positions are numbered in the order of their [`masks`](Position::masks).
    pub fn index(self) -> usize {
        let [mover, other, neutrals] = self.masks();
        let pair = ELL_PAIRS.partition_point(|&pair| pair < [mover, other]);
        pair * POSITIONS_PER_PAIR
            + subsets::rank(neutrals.into(), (!(mover | other)).into()) as usize
    }

    /// The position with this [`index`](Position::index), if it is below
    /// [`COUNT`](Position::COUNT).
    pub fn from_index(index: usize) -> Option<Position> {
        let &[mover, other] = ELL_PAIRS.get(index / POSITIONS_PER_PAIR)?;
        let neutrals =
            subsets::unrank((index % POSITIONS_PER_PAIR) as u64, 2, (!(mover | other)).into());
        Some(Position::from_valid_masks(mover, other, neutrals as u16))
    }
}
