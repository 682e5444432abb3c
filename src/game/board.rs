//! A position under any rule set, and the moves from it.

use core::fmt;

use super::ell::{Ell, Ells};
use super::legal_moves::LegalMoves;
use super::moves::{IllegalMove, Move};
use super::rules::{NeutralPieces, Rules};
use super::square::{Mask, Square, squares};
use super::subsets;
use super::symmetry::Symmetry;

/// A position under any [`Rules`], valid by construction.
///
/// For the classic game, [`Position`](crate::Position) is smaller and simpler. A board prints on
/// one line, or with `{:#}` one row a line.
///
/// ```
/// use lgame::{Board, Rules};
///
/// let board = Board::parse("###.. #...* x.***", Rules::new(5, 3, 1)?)?;
/// let next = board.play("b2b3c3d3".parse()?)?;
/// assert_eq!(next.to_string(), ".***./.*..#/x.###");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) rules: Rules,
    pub(crate) mover: Ell,
    pub(crate) other: Ell,
    pub(crate) neutrals: Mask,
}

impl Board {
    /// The board with the mover's L, the other L and the neutral pieces on these squares.
    ///
    /// Bits follow the board's text: bit `row * width + column`, from the top left.
    ///
    /// # Errors
    ///
    /// The masks must show two Ls and the right number of neutral pieces, apart and on the board.
    pub fn from_masks(
        rules: Rules,
        mover: u64,
        other: u64,
        neutrals: u64,
    ) -> Result<Board, PositionError> {
        if (mover | other | neutrals).unbounded_shr(rules.area()) != 0 {
            return Err(PositionError::OffBoard);
        }
        if mover & other != 0 || (mover | other) & neutrals != 0 {
            return Err(PositionError::Overlap);
        }
        Board::from_grid(rules, [mover, other, neutrals].map(|mask| rules.unpack(mask)))
    }

    /// The same for masks on the grid that are known to be apart and on the board.
    #[inline]
    pub(crate) fn from_grid(
        rules: Rules,
        [mover, other, neutrals]: [Mask; 3],
    ) -> Result<Board, PositionError> {
        let ell = |mask: Mask| Ell::from_mask(mask).ok_or_else(|| mask.count_ones());
        let mover = ell(mover).map_err(PositionError::MoverIsNoL)?;
        let other = ell(other).map_err(PositionError::OtherIsNoL)?;
        let (found, expected) = (neutrals.count_ones(), rules.neutrals().into());
        if found != expected {
            return Err(PositionError::Neutrals { found, expected });
        }
        Ok(Board { rules, mover, other, neutrals })
    }

    /// The mover's L, the other L and the neutral pieces, as [`from_masks`](Board::from_masks)
    /// takes them.
    #[inline]
    pub fn masks(self) -> [u64; 3] {
        [self.mover.mask(), self.other.mask(), self.neutrals].map(|mask| self.rules.pack(mask))
    }

    /// The rules that this board is played under.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// What stands on a square. Nothing does off the board.
    ///
    /// ```
    /// use lgame::{Board, Piece, Position, Square};
    ///
    /// let board = Board::from(Position::OPENING);
    /// assert_eq!(board.piece_at(Square::new(0, 3).unwrap()), Some(Piece::Neutral));
    /// assert_eq!(board.piece_at(Square::new(0, 0).unwrap()), None);
    /// ```
    #[inline]
    pub fn piece_at(self, square: Square) -> Option<Piece> {
        let masks = [self.mover.mask(), self.other.mask(), self.neutrals];
        let mut pieces = [Piece::Mover, Piece::Other, Piece::Neutral].into_iter().zip(masks);
        pieces.find_map(|(piece, mask)| (mask & square.mask() != 0).then_some(piece))
    }

    /// Every legal move.
    #[inline]
    pub fn moves(self) -> impl Iterator<Item = Move> {
        LegalMoves::new(self, self.placements())
    }

    /// The board after a move, with the opponent as its mover.
    ///
    /// # Errors
    ///
    /// Says which rule the move breaks.
    #[inline(always)]
    pub fn play(self, mv: Move) -> Result<Board, IllegalMove> {
        let (ell, room) = (mv.ell.mask(), self.room());
        let none_on = |mask: Mask, fault: fn(Square) -> IllegalMove| {
            let Some(square) = squares(mask).next() else { return Ok(()) };
            let off_board = squares(mask & !self.rules.squares()).next();
            Err(off_board.map_or(fault(square), IllegalMove::OffBoard))
        };
        if mv.ell == self.mover {
            return Err(IllegalMove::SamePlace);
        }
        none_on(ell & !room, IllegalMove::Blocked)?;
        if self.rules.is_neutral_forced() && mv.from == 0 {
            return Err(IllegalMove::NeutralMustMove);
        }
        if mv.shifts_two() && !self.rules.is_sudden_death() {
            return Err(IllegalMove::TooManyNeutrals);
        }
        none_on(mv.from & !self.neutrals, IllegalMove::NoNeutral)?;
        none_on(mv.to & (ell | !room), IllegalMove::NeutralBlocked)?;
        Ok(self.play_legal(mv))
    }

    /// The same pieces with the other player to move.
    #[must_use]
    pub fn swapped(self) -> Board {
        Board { mover: self.other, other: self.mover, ..self }
    }

    /// The board in each rotation and mirror image, starting with itself. They all have the same
    /// value. A square board has 8, and any other 4.
    pub fn images(self) -> impl ExactSizeIterator<Item = Board> {
        Symmetry::all(self.rules).map(move |symmetry| symmetry.board(self))
    }

    /// Counts the legal moves, without listing them.
    pub fn move_count(self) -> u64 {
        u64::from(Ell::count_within(self.room()) - 1) * self.rules.turn_endings()
    }

    /// Some position of these rules, the same each time.
    pub(crate) fn first(rules: Rules) -> Board {
        let (mover, other) = rules.ell_pairs().next().expect("rules have positions");
        let free = rules.squares() & !(mover.mask() | other.mask());
        Board { rules, mover, other, neutrals: subsets::unrank(0, rules.neutrals().into(), free) }
    }

    /// The squares that the mover's L may cover.
    #[inline]
    pub(crate) fn room(self) -> Mask {
        self.rules.squares() & !(self.other.mask() | self.neutrals)
    }

    /// Where the mover's L can go.
    #[inline]
    pub(crate) fn placements(self) -> Ells {
        Ells::except(Some(self.mover), self.room())
    }

    /// The legal moves that put the L on `ell`, which is one of the placements.
    #[inline]
    pub(crate) fn moves_with(self, ell: Ell) -> LegalMoves {
        LegalMoves::new(self, Ells::only(ell))
    }

    /// [`play`](Board::play), for a move known to be legal.
    #[inline]
    pub(crate) fn play_legal(self, mv: Move) -> Board {
        let neutrals = self.neutrals ^ mv.from ^ mv.to;
        Board { mover: self.other, other: mv.ell, neutrals, ..self }
    }
}

/// What can stand on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// The L of the player to move, `#`.
    Mover,
    /// The other L, `*`.
    Other,
    /// A neutral piece, `x`.
    Neutral,
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (stride, height) = (self.rules.width() + 1, self.rules.height());
        let mut text = [b'.'; 9 * 8];
        let text = &mut text[..usize::from(stride * height - 1)];
        let row_ends = text.iter_mut().skip((stride - 1).into()).step_by(stride.into());
        row_ends.for_each(|end| *end = if f.alternate() { b'\n' } else { b'/' });
        for (mask, symbol) in
            [(self.mover.mask(), b'#'), (self.other.mask(), b'*'), (self.neutrals, b'x')]
        {
            for square in squares(mask) {
                text[usize::from((height - 1 - square.rank()) * stride + square.file())] = symbol;
            }
        }
        f.pad(str::from_utf8(text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self}; {})", self.rules)
    }
}

/// Why some pieces are no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// A mask has a bit beyond the board's last square.
    OffBoard,
    /// Two pieces share a square.
    Overlap,
    /// The mover's squares, this many, form no L.
    MoverIsNoL(u32),
    /// The other player's squares, this many, form no L.
    OtherIsNoL(u32),
    /// A [`Position`](crate::Position) was to be made of a board with other rules.
    NotClassic,
    /// The number of neutral pieces is wrong.
    Neutrals {
        /// How many there are.
        found: u32,
        /// How many the rules have.
        expected: u32,
    },
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (symbol, count) = match *self {
            Self::OffBoard => return f.write_str("a piece lies off the board"),
            Self::NotClassic => return f.write_str("the board does not have the classic rules"),
            Self::Overlap => return f.write_str("two pieces overlap"),
            Self::Neutrals { found, expected } => {
                return write!(f, "the board has {} ('x'), not {expected}", NeutralPieces(found));
            }
            Self::MoverIsNoL(count) => ('#', count),
            Self::OtherIsNoL(count) => ('*', count),
        };
        match count {
            4 => write!(f, "the four '{symbol}' form no L (three in a line, one beside an end)"),
            _ => write!(f, "the board has {count} '{symbol}', but an L has 4 squares"),
        }
    }
}

impl core::error::Error for PositionError {}
