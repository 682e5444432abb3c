//! The classic game's table, which `build.rs` solves and compiles in.
//!
//! It is small, so it is kept three times, each for one kind of lookup: a perfect-hash map from a
//! position to its entry, an array of entries by the position's number, and an array of values.

use super::{HasStore, Tablebase};
use crate::game::classic_ells::NEUTRAL_PAIRS;
use crate::game::ell::Ell;
use crate::game::square::Mask;
use crate::game::{classic_ells, subsets};
use crate::store::{Store, enumerate};
use crate::{Board, Entry, Position, Rules, Value};

#[allow(clippy::all, reason = "generated")]
mod generated {
    use crate::Value;

    include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
}

use generated::{BY_INDEX, BY_KEY, CODES, ELL_PAIRS, POSITIONS, VALUES};

const POSITIONS_PER_PAIR: usize = POSITIONS / ELL_PAIRS.len();

/// By the numbers of both Ls, their index in `ELL_PAIRS`.
static PAIR_NUMBERS: [[u16; classic_ells::COUNT]; classic_ells::COUNT] = {
    let (mut numbers, mut pair) = ([[0; classic_ells::COUNT]; classic_ells::COUNT], 0);
    while pair < ELL_PAIRS.len() {
        let (mover, other) = ELL_PAIRS[pair];
        numbers[classic_ells::number(mover)][classic_ells::number(other)] = pair as u16;
        pair += 1;
    }
    numbers
};

#[inline]
fn pair_number(mover: u16, other: u16) -> usize {
    PAIR_NUMBERS[classic_ells::number(mover)][classic_ells::number(other)].into()
}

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
    Entry::from_bits(*BY_KEY.get(&position.key()).expect("the table has every position"))
}

/// A position's value alone. It needs no hash, so it is several times faster than [`probe`].
///
/// ```
/// assert_eq!(lgame::probe_value(".***/#*.x/###./x...".parse()?), lgame::Value::Win(5));
/// # Ok::<(), lgame::ParseError>(())
/// ```
#[inline]
pub fn probe_value(position: Position) -> Value {
    let [mover, other, neutrals] = position.masks();
    let code =
        CODES[pair_number(mover, other) * NEUTRAL_PAIRS + classic_ells::neutral_pair(neutrals)];
    VALUES[usize::from(code)]
}

/// Looks up the position with this [`index`](Position::index): one array read.
///
/// It is `None` unless the index is below [`Position::COUNT`].
#[inline]
pub fn probe_index(index: usize) -> Option<Entry> {
    BY_INDEX.as_chunks().0.get(index).map(|&bits| Entry::from_bits(u32::from_le_bytes(bits)))
}

/// The embedded table of the classic game, as a [`Tablebase`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Classic;

impl Tablebase for Classic {}

impl HasStore for Classic {
    fn store(&self) -> &impl Store {
        &Embedded
    }
}

pub(super) struct Embedded;

impl Store for Embedded {
    #[inline]
    fn rules(&self) -> Rules {
        Rules::CLASSIC
    }

    #[inline]
    fn value(&self, board: Board) -> Value {
        probe_value(Position::from_classic(board))
    }

    #[inline]
    fn entry(&self, board: Board) -> Entry {
        probe(Position::from_classic(board))
    }

    fn start(&self) -> Board {
        Position::OPENING.into()
    }

    fn stores_moves(&self) -> bool {
        true
    }

    fn most_plies(&self) -> Option<u16> {
        VALUES.last()?.plies()
    }

    fn for_each_decided(&self, pair: [Ell; 2], visit: &mut dyn FnMut(Mask, Value)) {
        let values =
            enumerate::boards_of(Rules::CLASSIC, pair).map(|b| (b.neutrals, self.value(b)));
        values
            .filter(|&(_, value)| value != Value::Draw)
            .for_each(|(neutrals, value)| visit(neutrals, value));
    }
}

impl Position {
    /// How many positions there are.
    pub const COUNT: usize = POSITIONS;

    /// Every position, in order of [`index`](Position::index).
    pub fn all() -> impl Iterator<Item = Position> {
        ELL_PAIRS.iter().flat_map(|&(mover, other)| {
            subsets::all(2, (!(mover | other)).into())
                .map(move |neutrals| Position::from_valid_masks(mover, other, neutrals as u16))
        })
    }

    /// The position's number, below [`COUNT`](Position::COUNT), which no release changes.
    ///
    /// Positions are numbered in the order of their [`masks`](Position::masks).
    #[inline]
    pub fn index(self) -> usize {
        let [mover, other, neutrals] = self.masks();
        let first = pair_number(mover, other) * POSITIONS_PER_PAIR;
        // The rank of two squares among the free ones, without a loop.
        let (free, second) = (!(mover | other), neutrals & (neutrals - 1));
        let [low, high] =
            [neutrals ^ second, second].map(|bit| (free & (bit - 1)).count_ones() as usize);
        first + high * (high - 1) / 2 + low
    }

    /// The position with this [`index`](Position::index), if it is below
    /// [`COUNT`](Position::COUNT).
    pub fn from_index(index: usize) -> Option<Position> {
        let &(mover, other) = ELL_PAIRS.get(index / POSITIONS_PER_PAIR)?;
        let neutrals =
            subsets::unrank((index % POSITIONS_PER_PAIR) as u64, 2, (!(mover | other)).into());
        Some(Position::from_valid_masks(mover, other, neutrals as u16))
    }
}
