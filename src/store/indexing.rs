//! Numbers the placements of an L on a board, and every arrangement of obstacles.
//!
//! A position's *obstacles* are the other L and the neutral pieces: all that the mover's L must
//! avoid. To find their index, turn the board until the other L is canonical. Each canonical L has
//! a range of indices, and the rank of the neutral pieces gives the index within that range.

use super::enumerate;
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::game::symmetry::Symmetry;

/// What is precomputed for one placement.
#[derive(Clone, Copy, Default)]
struct Numbers {
    among_all: u16,
    class: u8,
    to_canonical: u8,
}

/// The numbering for one rule set.
#[derive(Clone)]
pub(crate) struct Indexer {
    pub(crate) rules: Rules,
    sorted: [Ell; Ell::MOST],
    count: usize,
    by_code: [Numbers; 1 << Ell::BITS],
    /// The ways to put the neutral pieces on the squares outside one L.
    pub(crate) indices_per_class: u64,
}

impl Indexer {
    pub(crate) fn new(rules: Rules) -> Indexer {
        let mut indexer = Indexer {
            rules,
            sorted: [Ell::from_code(0); Ell::MOST],
            count: 0,
            by_code: [Numbers::default(); 1 << Ell::BITS],
            indices_per_class: subsets::count(rules.area() - 4, rules.neutrals().into()),
        };
        let mut classes = 0;
        for ell in enumerate::ells(rules.squares()) {
            // The canonical image sorts first, so it has its class by now.
            let symmetry = Symmetry::to_canonical(ell, rules);
            let class = if symmetry.number() == 0 {
                classes += 1;
                classes - 1
            } else {
                indexer.numbers(symmetry.ell(ell)).class
            };
            indexer.by_code[ell.code() as usize] = Numbers {
                among_all: indexer.count as u16,
                class,
                to_canonical: symmetry.number() as u8,
            };
            indexer.sorted[indexer.count] = ell;
            indexer.count += 1;
        }
        indexer
    }

    /// Every placement on the empty board, sorted by mask.
    #[inline]
    pub(crate) fn placements(&self) -> &[Ell] {
        &self.sorted[..self.count]
    }

    /// Where an L comes in [`placements`](Indexer::placements).
    #[inline]
    pub(crate) fn number(&self, ell: Ell) -> usize {
        self.numbers(ell).among_all.into()
    }

    /// The number of an L's symmetry class: where its canonical image comes among the canonical Ls.
    #[inline]
    pub(crate) fn class(&self, ell: Ell) -> usize {
        self.numbers(ell).class.into()
    }

    /// The symmetry that makes an L canonical.
    #[inline]
    pub(crate) fn symmetry(&self, ell: Ell) -> Symmetry {
        Symmetry::numbered(self.numbers(ell).to_canonical, self.rules)
    }

    /// Where the indices start for this other L and its images.
    #[inline]
    pub(crate) fn first_index(&self, other: Ell) -> u64 {
        self.class(other) as u64 * self.indices_per_class
    }

    /// The index of these obstacles. Symmetric obstacles have the same one.
    #[inline]
    pub(crate) fn index(&self, other: Ell, neutrals: Mask) -> u64 {
        let symmetry = self.symmetry(other);
        let outside = self.rules.squares() & !symmetry.mask(other.mask());
        self.first_index(other) + subsets::rank(symmetry.mask(neutrals), outside)
    }

    #[inline]
    fn numbers(&self, ell: Ell) -> Numbers {
        self.by_code[ell.code() as usize % (1 << Ell::BITS)]
    }
}

/// How many obstacle indices a rule set has.
pub(crate) fn index_count(rules: Rules) -> u64 {
    let classes = u64::from(Ell::count_within(rules.squares())) / Symmetry::all(rules).len() as u64;
    classes * subsets::count(rules.area() - 4, rules.neutrals().into())
}
