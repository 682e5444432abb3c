//! The rules of the game, for any board. Needs no allocator, and `build.rs` compiles it too.

pub(crate) mod blocking;
pub(crate) mod board;
pub(crate) mod classic_ells;
pub(crate) mod ell;
pub(crate) mod entry;
pub(crate) mod legal_moves;
pub(crate) mod moves;
pub(crate) mod position;
mod rule_name;
pub(crate) mod rules;
pub(crate) mod square;
pub(crate) mod stuck;
pub(crate) mod subsets;
pub(crate) mod symmetry;
pub(crate) mod value;
