//! For solving, saving and proving tables.

#[cfg(feature = "file")]
pub use crate::output_file::check as check_destination;
pub use crate::store::enumerate::fits_version_1;
pub use crate::store::fewest_neutrals::fewest_neutrals_for_a_loser;
#[cfg(feature = "std")]
pub use crate::table::analysis::verify_with_progress;
#[cfg(feature = "solver")]
pub use crate::table::solve::solve_within;
