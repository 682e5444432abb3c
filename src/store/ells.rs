//! Numbers the Ls of a board, and through them its rows.
//!
//! A row is the L that stands still, in canonical form, and a set of neutral pieces.

use super::enumerate;
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::game::symmetry::Symmetry;

#[derive(Clone, Copy, Default)]
struct Numbers {
    among_all: u16,
    class: u8,
    to_canonical: u8,
}

#[derive(Clone)]
pub(crate) struct Ells {
    pub(crate) rules: Rules,
    sorted: [Ell; Ell::MOST],
    count: usize,
    by_code: [Numbers; 1 << Ell::BITS],
    rows_per_class: u64,
}

impl Ells {
    pub(crate) fn new(rules: Rules) -> Ells {
        let mut ells = Ells {
            rules,
            sorted: [Ell::from_code(0); Ell::MOST],
            count: 0,
            by_code: [Numbers::default(); 1 << Ell::BITS],
            rows_per_class: subsets::count(rules.area() - 4, rules.neutrals().into()),
        };
        let mut classes = 0;
        for ell in enumerate::ells(rules.squares()) {
            // The canonical image sorts first, so it has its class by now.
            let symmetry = Symmetry::to_canonical(ell, rules);
            let class = if symmetry.number() == 0 {
                classes += 1;
                classes - 1
            } else {
                ells.numbers(symmetry.ell(ell)).class
            };
            ells.by_code[ell.code() as usize] = Numbers {
                among_all: ells.count as u16,
                class,
                to_canonical: symmetry.number() as u8,
            };
            ells.sorted[ells.count] = ell;
            ells.count += 1;
        }
        ells
    }

    /// Every L on the board, sorted.
    pub(crate) fn all(&self) -> &[Ell] {
        &self.sorted[..self.count]
    }

    /// The place of an L in [`all`](Ells::all).
    #[inline]
    pub(crate) fn number(&self, ell: Ell) -> usize {
        self.numbers(ell).among_all.into()
    }

    /// The place of an L's canonical image among the canonical Ls.
    #[inline]
    pub(crate) fn class(&self, ell: Ell) -> usize {
        self.numbers(ell).class.into()
    }

    /// The symmetry that makes an L canonical.
    #[inline]
    pub(crate) fn symmetry(&self, ell: Ell) -> Symmetry {
        Symmetry::numbered(self.numbers(ell).to_canonical, self.rules)
    }

    pub(crate) fn rows_per_class(&self) -> u64 {
        self.rows_per_class
    }

    /// The number of the first row in which this L, or an image of it, stands still.
    #[inline]
    pub(crate) fn first_row(&self, standing: Ell) -> u64 {
        self.class(standing) as u64 * self.rows_per_class
    }

    /// The number of a row, whichever way round it is given.
    #[inline]
    pub(crate) fn row(&self, standing: Ell, neutrals: Mask) -> u64 {
        let symmetry = self.symmetry(standing);
        let beside = self.rules.squares() & !symmetry.mask(standing.mask());
        self.first_row(standing) + subsets::rank(symmetry.mask(neutrals), beside)
    }

    #[inline]
    fn numbers(&self, ell: Ell) -> Numbers {
        self.by_code[ell.code() as usize % (1 << Ell::BITS)]
    }
}

/// How many rows a rule set has.
pub(crate) fn row_count(rules: Rules) -> u64 {
    let classes = u64::from(Ell::count_within(rules.squares())) / Symmetry::all(rules).len() as u64;
    classes * subsets::count(rules.area() - 4, rules.neutrals().into())
}
