//! A rule set: the size of the board, the number of neutral pieces, and the variants in force.

use core::fmt;

use super::ell::Ell;
use super::square::{Mask, Square};
use super::subsets;

pub(crate) const MAX_NEUTRALS: u8 = 16;

/// A rule set: the size of the board, the number of neutral pieces, and three switches.
///
/// ```
/// use lgame::Rules;
///
/// let rules = Rules::new(5, 4, 4)?.with_misere(true);
/// assert_eq!(rules.positions(), 904_860);
/// assert_eq!(rules.to_string(), "5×4, 4 neutral pieces, misère");
/// # Ok::<(), lgame::RulesError>(())
/// ```
// One word, so that a board is quick to copy and its rules to compare. From the lowest byte, it has
// the width, the height, the neutral pieces and the switches.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules(u32);

const MISERE: u32 = 1 << 24;
const FORCED_NEUTRAL: u32 = 1 << 25;
const SUDDEN_DEATH: u32 = 1 << 26;

impl Rules {
    /// De Bono's game: a 4×4 board and two neutral pieces.
    pub const CLASSIC: Rules = Rules(u32::from_le_bytes([4, 4, 2, 0]));

    /// The classic rules on a board of `width` columns and `height` rows.
    ///
    /// # Errors
    ///
    /// Sides run from 2 to 8 and neutral pieces from 0 to 16, and all pieces must fit.
    pub fn new(width: u8, height: u8, neutrals: u8) -> Result<Rules, RulesError> {
        if let Some(side) = [width, height].into_iter().find(|side| !(2..=8).contains(side)) {
            return Err(RulesError::Side(side));
        }
        if neutrals > MAX_NEUTRALS {
            return Err(RulesError::Neutrals(neutrals));
        }
        let rules = Rules(u32::from_le_bytes([width, height, neutrals, 0]));
        if rules.area() < 8 + u32::from(neutrals) || rules.ell_pairs().next().is_none() {
            return Err(RulesError::NoPositions(width, height, neutrals));
        }
        Ok(rules)
    }

    /// Sets whether a player who cannot move wins.
    #[must_use]
    pub const fn with_misere(self, misere: bool) -> Rules {
        self.with(MISERE, misere)
    }

    /// Sets whether every turn must move a neutral piece too.
    #[must_use]
    pub const fn with_forced_neutral(self, forced_neutral: bool) -> Rules {
        self.with(FORCED_NEUTRAL, forced_neutral)
    }

    /// Sets whether a turn may move two neutral pieces.
    #[must_use]
    pub const fn with_sudden_death(self, sudden_death: bool) -> Rules {
        self.with(SUDDEN_DEATH, sudden_death)
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u8 {
        self.0.to_le_bytes()[0]
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u8 {
        self.0.to_le_bytes()[1]
    }

    /// The number of neutral pieces.
    #[inline]
    pub const fn neutrals(self) -> u8 {
        self.0.to_le_bytes()[2]
    }

    /// Whether a player who cannot move wins.
    pub const fn is_misere(self) -> bool {
        self.0 & MISERE != 0
    }

    /// Whether every turn must move a neutral piece too.
    pub const fn is_neutral_forced(self) -> bool {
        self.0 & FORCED_NEUTRAL != 0
    }

    /// Whether a turn may move two neutral pieces.
    pub const fn is_sudden_death(self) -> bool {
        self.0 & SUDDEN_DEATH != 0
    }

    /// The number of a square's bit in a [mask](crate::Board::masks), if it is on the board.
    ///
    /// ```
    /// use lgame::{Rules, Square};
    ///
    /// assert_eq!(Rules::CLASSIC.bit(Square::new(0, 0).unwrap()), Some(12));
    /// assert_eq!(Rules::CLASSIC.bit(Square::new(4, 0).unwrap()), None);
    /// ```
    pub const fn bit(self, square: Square) -> Option<u32> {
        if square.file() >= self.width() || square.rank() >= self.height() {
            return None;
        }
        Some(((self.height() - 1 - square.rank()) * self.width() + square.file()) as u32)
    }

    /// Counts the positions, without listing them.
    pub fn positions(self) -> u64 {
        let outside = |ell: Ell| u64::from(Ell::count_within(self.squares() & !ell.mask()));
        Ell::all_within(self.squares()).map(outside).sum::<u64>() * self.positions_per_pair()
    }

    /// The ways to add the neutral pieces to two Ls.
    pub(crate) fn positions_per_pair(self) -> u64 {
        subsets::count(self.area() - 8, self.neutrals().into())
    }

    /// The most neutral pieces that one turn may move, if there are that many.
    pub(crate) const fn neutrals_per_turn(self) -> u32 {
        1 + self.is_sudden_death() as u32
    }

    /// How many neutral pieces a turn can lift: the most that it may move, or all if they are fewer.
    pub(crate) fn lifted_neutrals(self) -> u32 {
        self.neutrals_per_turn().min(self.neutrals().into())
    }

    /// The neutral pieces that stay on the board, for each choice of the pieces to lift.
    #[inline]
    pub(crate) fn unmoved_neutrals(self, neutrals: Mask) -> impl Iterator<Item = Mask> {
        subsets::all(self.lifted_neutrals(), neutrals).map(move |lifted| neutrals ^ lifted)
    }

    /// The ways to put the lifted neutral pieces down again, where they were or elsewhere.
    pub(crate) fn ways_to_put_down(self) -> u32 {
        let lifted = self.lifted_neutrals();
        subsets::count(self.area() - 8 - u32::from(self.neutrals()) + lifted, lifted) as u32
    }

    /// The ways to end a turn once the L is down. The number is the same in every position.
    pub(crate) fn turn_endings(self) -> u64 {
        let pieces = u32::from(self.neutrals());
        let free = self.area() - 8 - pieces;
        let moved = u32::from(self.is_neutral_forced())..=self.neutrals_per_turn();
        moved.map(|moved| subsets::count(pieces, moved) * subsets::count(free, moved)).sum()
    }

    /// Every way to place the mover's L and the other one.
    pub(crate) fn ell_pairs(self) -> impl Iterator<Item = (Ell, Ell)> {
        let board = self.squares();
        Ell::all_within(board).flat_map(move |mover| {
            Ell::all_within(board & !mover.mask()).map(move |other| (mover, other))
        })
    }

    #[inline]
    pub(crate) const fn area(self) -> u32 {
        self.width() as u32 * self.height() as u32
    }

    pub(crate) const fn is_4x4(self) -> bool {
        self.width() == 4 && self.height() == 4
    }

    /// Whether the board and the pieces are those of the classic opening.
    pub(crate) const fn has_opening(self) -> bool {
        self.is_4x4() && self.neutrals() == 2
    }

    /// The squares of the board.
    #[inline]
    pub(crate) const fn squares(self) -> Mask {
        (self.row() * 0x0101_0101_0101_0101) << self.first_bit()
    }

    /// Renumbers grid squares as the public masks have them: `row * width + column`.
    #[inline]
    pub(crate) const fn pack(self, mask: Mask) -> u64 {
        self.restride(mask >> self.first_bit(), 8, self.width())
    }

    /// The inverse of [`pack`](Rules::pack).
    #[inline]
    pub(crate) const fn unpack(self, packed: u64) -> Mask {
        self.restride(packed, self.width(), 8) << self.first_bit()
    }

    const fn with(self, switch: u32, is_on: bool) -> Rules {
        Rules(if is_on { self.0 | switch } else { self.0 & !switch })
    }

    #[inline]
    const fn restride(self, bits: u64, from: u8, to: u8) -> u64 {
        let (mut result, mut row) = (0, 0);
        while row < self.height() {
            result |= (bits >> (row * from) & self.row()) << (row * to);
            row += 1;
        }
        result
    }

    const fn row(self) -> u64 {
        (1 << self.width()) - 1
    }

    const fn first_bit(self) -> u8 {
        (8 - self.height()) * 8
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}, {}", self.width(), self.height(), NeutralPieces(self.neutrals().into()))?;
        if self.is_misere() {
            f.write_str(", misère")?;
        }
        if self.is_neutral_forced() {
            f.write_str(", forced neutral move")?;
        }
        if self.is_sudden_death() {
            f.write_str(", sudden death")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({})", self.name())
    }
}

/// Prints a number of neutral pieces, with the right plural.
pub(crate) struct NeutralPieces(pub(crate) u32);

impl fmt::Display for NeutralPieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} neutral piece{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}

/// Why there is no such rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// This side is not from 2 to 8.
    Side(u8),
    /// This number of neutral pieces is over 16.
    Neutrals(u8),
    /// A board of this width and height has no room for two Ls and this many neutral pieces.
    NoPositions(u8, u8, u8),
    /// The text is no [name](Rules::name) of a rule set.
    Name,
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            RulesError::Side(side) => write!(f, "a side of the board is {side}; expected 2 to 8"),
            RulesError::Neutrals(count) => write!(f, "{count} neutral pieces; expected 0 to {MAX_NEUTRALS}"),
            RulesError::Name => f.write_str(
                "not the name of a rule set; expected classic, misere, forced, sudden, or a name such as \
                 5x4n3-misere (5 columns, 4 rows, 3 neutral pieces)",
            ),
            RulesError::NoPositions(width, height, neutrals) => write!(
                f,
                "these rules have 0 positions: two Ls and {} do not fit on a {width}×{height} board",
                NeutralPieces(neutrals.into())
            ),
        }
    }
}

impl core::error::Error for RulesError {}
