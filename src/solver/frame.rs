//! The board around one standing L, with its squares and the other L's places numbered.
//!
//! A *set* of neutral pieces has bit `i` for the `i`th square beside the standing L.

use super::ell_set::EllSet;
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::square::{Mask, Ones};
use crate::store::ells::Ells;
use crate::store::enumerate;

pub(super) struct Frame<const WORDS: usize> {
    pub(super) rules: Rules,
    pub(super) standing: Ell,
    /// Where the moving L can lie, sorted.
    pub(super) places: Vec<Ell>,
    /// By place, the squares that it leaves, as a set.
    pub(super) uncovered: Vec<u64>,
    /// By square, the places that do not cover it.
    avoiding: [EllSet<WORDS>; 64],
    all_places: EllSet<WORDS>,
    beside: Mask,
}

impl<const WORDS: usize> Frame<WORDS> {
    pub(super) fn new(rules: Rules, standing: Ell) -> Self {
        let places: Vec<Ell> = enumerate::ells_beside(rules, standing).collect();
        let beside = rules.squares() & !standing.mask();
        let mut frame = Frame {
            rules,
            standing,
            uncovered: Vec::new(),
            avoiding: [EllSet::EMPTY; 64],
            all_places: (0..places.len())
                .fold(EllSet::EMPTY, |all, place| all | EllSet::only(place)),
            places,
            beside,
        };
        frame.uncovered =
            frame.places.iter().map(|place| frame.set(beside & !place.mask())).collect();
        for (place, &uncovered) in frame.uncovered.iter().enumerate() {
            for square in Ones(uncovered).map(|square| square as usize) {
                frame.avoiding[square] = frame.avoiding[square] | EllSet::only(place);
            }
        }
        frame
    }

    /// Every square, as a set.
    pub(super) fn squares(&self) -> u64 {
        (1 << (self.rules.area() - 4)) - 1
    }

    pub(super) fn set(&self, mask: Mask) -> u64 {
        Ones(mask).fold(0, |set, bit| set | 1 << (self.beside & ((1 << bit) - 1)).count_ones())
    }

    /// The places that a set leaves room for.
    #[inline]
    pub(super) fn fitting(&self, set: u64) -> EllSet<WORDS> {
        self.avoid(self.all_places, set)
    }

    /// Those of `places` that cover no square of a set.
    #[inline]
    pub(super) fn avoid(&self, places: EllSet<WORDS>, set: u64) -> EllSet<WORDS> {
        Ones(set).fold(places, |places, square| places & self.avoiding[square as usize])
    }
}

/// Leads from one frame to another: a position whose mover is a standing L's image ends a turn in
/// that L's frame.
pub(super) struct Inlet<const WORDS: usize> {
    /// The places of the source that are such images.
    pub(super) movers: EllSet<WORDS>,
    routes: Vec<Route>,
}

struct Route {
    mover: usize,
    /// Where the source's standing L lies in the target.
    place: usize,
    /// By square of the source, its image as a set of the target.
    images: Vec<u64>,
}

impl<const WORDS: usize> Inlet<WORDS> {
    pub(super) fn new(source: &Frame<WORDS>, target: &Frame<WORDS>, ells: &Ells) -> Self {
        let mut inlet = Inlet { movers: EllSet::EMPTY, routes: Vec::new() };
        for (mover, &ell) in source.places.iter().enumerate() {
            if ells.class(ell) == ells.class(target.standing) {
                let symmetry = ells.symmetry(ell);
                let placed = symmetry.mask(source.standing.mask());
                let place = target.places.partition_point(|place| place.mask() < placed);
                let images = Ones(source.beside).map(|bit| target.set(symmetry.mask(1 << bit)));
                inlet.routes.push(Route { mover, place, images: images.collect() });
                inlet.movers = inlet.movers | EllSet::only(mover);
            }
        }
        inlet
    }

    /// The place and the set, in the target, of a position of the source with one of `movers`.
    #[inline]
    pub(super) fn follow(&self, mover: usize, set: u64) -> (usize, u64) {
        let route = self.routes.iter().find(|route| route.mover == mover).expect("it has a route");
        (route.place, Ones(set).fold(0, |image, square| image | route.images[square as usize]))
    }
}
