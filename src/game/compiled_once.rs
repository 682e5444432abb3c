//! Keeps deeply nested iterators from slowing the build.

use core::iter;

/// The same items, from code that is compiled once.
///
/// The compiler would otherwise copy and optimise every loop of a nested iterator at each place
/// that uses it. This costs one call for each item.
pub(crate) fn compiled_once<I: Iterator>(mut items: I) -> impl Iterator<Item = I::Item> {
    iter::from_fn(
        #[inline(never)]
        move || items.next(),
    )
}
