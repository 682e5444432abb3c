//! Lines whose types a dependency of lgame must not make ambiguous.
//!
//! serde_json compares its `Value` with every number type, so they stop compiling once the library
//! names that crate. The first release compiled them; the second did not, by mistake.

pub fn compare(position: lgame::Position, counts: &[usize], numbers: Vec<u32>) {
    assert_eq!(position.moves().count(), counts.iter().sum());
    assert_eq!(numbers, []);
}
