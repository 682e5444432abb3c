//! Writes the C lookup for any rule set but the classic one: the table's packed bytes, and the
//! arrays that number a position. `templates/packed.h` says what each array means.

use super::Template;
use super::literals::{array, numbers};
use crate::game::ell::Ell;
use crate::game::square::squares;
use crate::game::subsets;
use crate::game::symmetry::Symmetry;
use crate::store::packed::PackedTable;

pub(super) fn render(table: &PackedTable<Vec<u8>>) -> Template {
    let (rules, body) = (table.rules(), table.body());
    let indexer = &table.indexer;
    let all = || indexer.placements().iter().copied();
    let sources = Symmetry::all(rules).flat_map(|symmetry| {
        let source = move |mask| rules.pack(symmetry.inverse().mask(mask)).trailing_zeros();
        squares(rules.squares()).map(move |square| source(square.mask()))
    });
    let binomials = (0..rules.area() - 4)
        .flat_map(|from| (0..=rules.neutrals()).map(move |size| subsets::count(from, size.into())));

    let levels = table.trie.levels();
    // Without the suffix, a decimal number has to fit a signed type.
    let mask = |ell: Ell| format!("{}u", rules.pack(ell.mask()));
    let fields = [
        array(all().map(mask)),
        array(Ell::all_within(rules.squares()).map(mask)),
        array(all().map(|ell| indexer.symmetry(ell).number())),
        array(all().map(|ell| indexer.first_index(ell))),
        array(sources),
        array(binomials),
        array(levels.iter().map(|level| level.width)),
        array(levels.iter().map(|level| level.start).chain([table.trie.end])),
        table.trie.root.to_string(),
    ];
    Template::new(include_str!("../../templates/packed.h"))
        .set("#define LGAME_ELLS_ ", indexer.placements().len())
        .set("#define LGAME_DEPTH_ ", levels.len())
        .insert("table", &fields.join("\n"))
        // Numbers, since C99 promises strings of only 4,095 characters.
        .insert("file", &numbers(body))
}
