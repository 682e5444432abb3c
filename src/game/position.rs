//! A position of the classic game.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::board::{Board, Piece, PositionError};
use super::classic_ells;
use super::ell::Ell;
use super::moves::{IllegalMove, Move};
use super::rules::Rules;
use super::square::{Mask, Square};

/// A position of the classic game, valid by construction.
///
/// In text, `#` is the L of the player to move, `*` the other L, `x` a neutral piece and `.` a
/// free square. A position prints on one line, or with `{:#}` in the contest's four lines.
///
/// ```
/// use lgame::Position;
///
/// let position: Position = ".***
///                           #*.x
///                           ####.
///                           x...".parse()?;
/// let next = position.play("a2b2c2c3 a1-a3".parse()?)?;
/// assert_eq!(next.to_string(), ".###/x#*x/***./....");
/// assert_eq!(next.swapped().to_string(), ".***/x*#x/###./....");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub(crate) mover: Ell,
    pub(crate) other: Ell,
    /// The lower half of the grid, where the board lies. So a `Board` costs nothing to make.
    pub(crate) neutrals: u32,
}

impl Position {
    /// The position that a game starts from, `x##./.*#./.*#./.**x`.
    pub const OPENING: Position = Position::from_valid_masks(0x0446, 0x6220, 0x8001);

    /// The position with the mover's L, the other L and the neutral pieces on these squares.
    ///
    /// Bits follow the board's text: bit 0 is top left (a4) and bit 15 bottom right (d1).
    ///
    /// # Errors
    ///
    /// The masks must show two Ls and two neutral pieces that do not overlap.
    #[inline]
    pub fn from_masks(mover: u16, other: u16, neutrals: u16) -> Result<Position, PositionError> {
        let is_apart = mover & other == 0 && (mover | other) & neutrals == 0;
        let second = neutrals & neutrals.wrapping_sub(1);
        let are_ells = classic_ells::is_ell(mover) && classic_ells::is_ell(other);
        if is_apart && are_ells && second.is_power_of_two() {
            return Ok(Position::from_valid_masks(mover, other, neutrals));
        }
        // The general check is slower, and names the fault.
        let board = Board::from_masks(Rules::CLASSIC, mover.into(), other.into(), neutrals.into());
        board.map(Position::from_classic)
    }

    /// The mover's L, the other L and the neutral pieces, as
    /// [`from_masks`](Position::from_masks) takes them.
    #[inline]
    pub const fn masks(self) -> [u16; 3] {
        #[inline]
        const fn pack(mask: Mask) -> u16 {
            Rules::CLASSIC.pack(mask) as u16
        }
        [pack(self.mover.mask()), pack(self.other.mask()), pack((self.neutrals as Mask) << 32)]
    }

    /// What stands on a square. Nothing does off the board.
    #[inline]
    pub fn piece_at(self, square: Square) -> Option<Piece> {
        Board::from(self).piece_at(square)
    }

    /// Every legal move.
    #[inline]
    pub fn moves(self) -> impl Iterator<Item = Move> {
        Board::from(self).moves()
    }

    /// The position after a move, with the opponent as its mover.
    ///
    /// # Errors
    ///
    /// Says which rule the move breaks.
    #[inline(always)]
    pub fn play(self, mv: Move) -> Result<Position, IllegalMove> {
        Board::from(self).play(mv).map(Position::from_classic)
    }

    /// The same pieces with the other player to move.
    #[must_use]
    pub const fn swapped(self) -> Position {
        Position { mover: self.other, other: self.mover, ..self }
    }

    #[inline]
    pub(crate) const fn from_valid_masks(mover: u16, other: u16, neutrals: u16) -> Position {
        let (mover, other) = (classic_ells::of_mask(mover), classic_ells::of_mask(other));
        Position { mover, other, neutrals: (Rules::CLASSIC.unpack(neutrals as u64) >> 32) as u32 }
    }

    /// The position of a board that is known to have the classic rules.
    pub(crate) fn from_classic(Board { mover, other, neutrals, .. }: Board) -> Position {
        Position { mover, other, neutrals: (neutrals >> 32) as u32 }
    }
}

impl From<Position> for Board {
    fn from(Position { mover, other, neutrals }: Position) -> Board {
        Board { rules: Rules::CLASSIC, mover, other, neutrals: Mask::from(neutrals) << 32 }
    }
}

/// As one word, since a hasher's time goes by the number of calls.
impl Hash for Position {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let ells = self.mover.code() << 16 | self.other.code();
        state.write_u64(u64::from(ells) << 32 | u64::from(self.neutrals));
    }
}

/// In the order of [`index`](Position::index).
impl Ord for Position {
    #[inline]
    fn cmp(&self, other: &Position) -> Ordering {
        let masks = |it: &Position| (it.mover.mask(), it.other.mask(), it.neutrals);
        masks(self).cmp(&masks(other))
    }
}

impl PartialOrd for Position {
    #[inline]
    fn partial_cmp(&self, other: &Position) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl TryFrom<Board> for Position {
    type Error = PositionError;

    /// Fails unless the board has the classic rules.
    #[inline]
    fn try_from(board: Board) -> Result<Position, PositionError> {
        (board.rules == Rules::CLASSIC)
            .then(|| Position::from_classic(board))
            .ok_or(PositionError::NotClassic)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Board::from(*self).fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
