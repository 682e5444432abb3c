//! The tables of other rule sets, which `build.rs` solves and compiles in.

use super::Table;
use crate::Rules;
use crate::format::v2;

/// Each rule set's name and its `.lgt` file.
static FILES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

impl Table {
    /// The rule sets that are compiled in: the classic one, five more, and then those that
    /// `LGAME_RULES` named when the crate was built.
    pub fn built_in_rules() -> impl Iterator<Item = Rules> {
        let others = FILES.iter().map(|(name, _)| name.parse().expect("the build wrote the name"));
        [Rules::CLASSIC].into_iter().chain(others)
    }

    /// The table of these rules, if it is compiled in.
    ///
    /// ```
    /// let table = lgame::Table::built_in("sudden".parse()?).unwrap();
    /// assert_eq!(table.stats().draws, 1_200);
    /// # Ok::<(), lgame::RulesError>(())
    /// ```
    pub fn built_in(rules: Rules) -> Option<Table> {
        let number = Table::built_in_rules().position(|known| known == rules)?;
        Some(number.checked_sub(1).map_or(Table::classic(), |number| {
            Table::of_packed(v2::open(FILES[number].1).expect("the build wrote the file").held_as())
        }))
    }
}
