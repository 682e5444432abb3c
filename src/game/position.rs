//! A position of the classic game.

use core::fmt;

use super::board::{Board, Piece, PositionError};
use super::classic_ells::is_ell;
use super::ell::Ell;
use super::moves::{IllegalMove, Move};
use super::rules::Rules;
use super::square::Square;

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
// Two bits a square: the low half marks the mover's L, the high half the other L, and both
// mark the neutral pieces.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position(u32);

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
        if !(is_apart && is_ell(mover) && is_ell(other) && second.is_power_of_two()) {
            // The general check is slower, and names the fault.
            Board::from_masks(Rules::CLASSIC, mover.into(), other.into(), neutrals.into())?;
        }
        Ok(Position::from_valid_masks(mover, other, neutrals))
    }

    /// The mover's L, the other L and the neutral pieces, as
    /// [`from_masks`](Position::from_masks) takes them.
    pub const fn masks(self) -> [u16; 3] {
        let (low, high) = (self.0 as u16, (self.0 >> 16) as u16);
        [low & !high, high & !low, low & high]
    }

    /// What stands on a square. Nothing does off the board.
    pub fn piece_at(self, square: Square) -> Option<Piece> {
        Board::from(self).piece_at(square)
    }

    /// Every legal move.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        Board::from(self).moves()
    }

    /// The position after a move, with the opponent as its mover.
    ///
    /// # Errors
    ///
    /// Says which rule the move breaks.
    pub fn play(self, mv: Move) -> Result<Position, IllegalMove> {
        Board::from(self).play(mv).map(Position::from_classic)
    }

    /// The same pieces with the other player to move.
    #[must_use]
    pub const fn swapped(self) -> Position {
        Position(self.0.rotate_left(16))
    }

    pub(crate) const fn from_valid_masks(mover: u16, other: u16, neutrals: u16) -> Position {
        Position(((other | neutrals) as u32) << 16 | (mover | neutrals) as u32)
    }

    /// The position of a board that is known to have the classic rules.
    pub(crate) fn from_classic(board: Board) -> Position {
        let pack = |mask| Rules::CLASSIC.pack(mask) as u16;
        let (mover, other) = (pack(board.mover.mask()), pack(board.other.mask()));
        Position::from_valid_masks(mover, other, pack(board.neutrals))
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Board {
        let rules = Rules::CLASSIC;
        let [mover, other, neutrals] = position.masks().map(|mask| rules.unpack(mask.into()));
        let ell = |mask| Ell::from_mask(mask).expect("a position holds two Ls");
        Board { rules, mover: ell(mover), other: ell(other), neutrals }
    }
}

impl TryFrom<Board> for Position {
    type Error = PositionError;

    /// Fails unless the board has the classic rules.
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
