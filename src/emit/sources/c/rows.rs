//! The arrays for a table by rows. `templates/rows.h` says what each one means.

use super::Template;
use super::literals::{array, numbers};
use crate::game::ell::Ell;
use crate::game::square::squares;
use crate::game::subsets;
use crate::game::symmetry::Symmetry;
use crate::store::ells::{Ells, row_count};
use crate::store::rows::Rows;
use crate::store::{Store, trie};

pub(super) fn render(table: &Rows<&[u8]>) -> Template {
    let (rules, body) = (table.rules(), table.body());
    let ells = Ells::new(rules);
    let all = || ells.all().iter().copied();
    let sources = Symmetry::all(rules).flat_map(|symmetry| {
        let source = move |mask| rules.pack(symmetry.inverse().mask(mask)).trailing_zeros();
        squares(rules.squares()).map(move |square| source(square.mask()))
    });
    let binomials = (0..rules.area() - 4)
        .flat_map(|from| (0..=rules.neutrals()).map(move |size| subsets::count(from, size.into())));

    let depth = trie::depth(row_count(rules));
    let counts: Vec<u32> =
        body.as_chunks().0[..=depth].iter().map(|&count| u32::from_le_bytes(count)).collect();
    let link_bits: Vec<u32> = counts[1..].iter().map(|&below| trie::width(below)).collect();
    let mut offsets = vec![4 * counts.len() as u64];
    for (level, &bits) in link_bits.iter().enumerate() {
        offsets.push(offsets[level] + (4 * u64::from(counts[level]) * u64::from(bits)).div_ceil(8));
    }

    let fields = [
        // Without the suffix, a decimal number has to fit a signed type.
        array(all().map(|ell| format!("{}u", rules.pack(ell.mask())))),
        array(Ell::all_within(rules.squares()).map(|ell| ells.number(ell))),
        array(all().map(|ell| ells.symmetry(ell).number())),
        array(all().map(|ell| ells.first_row(ell))),
        array(sources),
        array(binomials),
        array(link_bits),
        array(offsets),
        (counts[0] - 1).to_string(),
    ];
    Template::new(include_str!("../../templates/rows.h"))
        .set("#define LGAME_ELLS_ ", ells.all().len())
        .set("#define LGAME_DEPTH_ ", depth)
        .insert("table", &fields.join("\n"))
        // Numbers, since C99 promises strings of only 4,095 characters.
        .insert("file", &numbers(body))
}
