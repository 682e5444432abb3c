//! Writes the C header. `templates/lgame.h` has the rules and the board reader, and gets one of two
//! lookups: plain arrays for the classic game, or the packed table for any other rule set.

mod classic;

use std::fmt::Display;
use std::io;

use super::Template;
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::game::square::squares;
use crate::game::subsets;
use crate::game::symmetry::Symmetry;
use crate::store::packed::PackedTable;
use crate::store::{enumerate, most_moves};

pub(super) fn render(table: &PackedTable<Vec<u8>>) -> io::Result<Template> {
    let rules = table.rules();
    let (lookup, max_moves) = if table.stores_moves() {
        (classic::render(table)?, most_moves::count(rules).unwrap_or(0))
    } else {
        (packed_lookup(table), bound_on_moves(rules))
    };
    let mask_bits = rules.area().next_power_of_two().max(16);
    Ok(Template::new(include_str!("../../templates/lgame.h"))
        .set("#define LGAME_RULES ", format_args!("\"{}\"", rules.name()))
        .set("#define LGAME_WIDTH ", rules.width())
        .set("#define LGAME_HEIGHT ", rules.height())
        .set("#define LGAME_NEUTRALS ", rules.neutrals())
        .set("#define LGAME_MISERE ", u8::from(rules.is_misere()))
        .set("#define LGAME_FORCED ", u8::from(rules.is_neutral_forced()))
        .set("#define LGAME_SUDDEN ", u8::from(rules.is_sudden_death()))
        .set("#define LGAME_OPENING ", format_args!("\"{}\"", table.start))
        .set("#define LGAME_BOARD_SIZE ", (rules.width() + 1) * rules.height())
        // C has no empty arrays.
        .set("#define LGAME_MAX_MOVES ", max_moves.max(1))
        .set("typedef uint", format_args!("{mask_bits}_t lgame_mask;"))
        .set("#define LGAME_H ", fingerprint(rules))
        .set("#elif LGAME_H != ", fingerprint(rules))
        .insert("lookup", &lookup.0))
}

/// The lookup for any rule set but the classic one: the table's packed bytes, and the arrays that
/// number a position. `templates/packed.h` says what each array means.
fn packed_lookup(table: &PackedTable<Vec<u8>>) -> Template {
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

/// The moves that there would be if no neutral piece were in the L's way.
fn bound_on_moves(rules: Rules) -> u64 {
    let placements = |other: Ell| Ell::count_within(rules.squares() & !other.mask());
    let most = enumerate::canonical_ells(rules).map(placements).max().unwrap_or(0);
    u64::from(most.saturating_sub(1)) * rules.turn_endings()
}

/// The rules as a number, which is all that the preprocessor can compare.
fn fingerprint(rules: Rules) -> String {
    let switches = [rules.is_misere(), rules.is_neutral_forced(), rules.is_sudden_death()];
    let [misere, forced, sudden] = switches.map(u8::from);
    format!("{}{}{:02}{misere}{forced}{sudden}", rules.width(), rules.height(), rules.neutrals())
}

/// Numbers for a C initialiser, each with a comma after it.
fn numbers(values: impl IntoIterator<Item = impl Display>) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for value in values.into_iter().map(|value| format!("{value},")) {
        if text.len() + value.len() > line_start + 118 {
            text.push('\n');
            line_start = text.len();
        }
        text += &value;
    }
    text
}

fn array(values: impl IntoIterator<Item = impl Display>) -> String {
    format!("{{{}}},", numbers(values))
}
