//! Writes the C header. `templates/lgame.h` has the rules and the board reader, and gets one of two
//! lookups: plain arrays for the classic game, or the packed table for any other rule set.

mod classic;
mod literals;
mod packed;

use std::io;

use super::template::Template;
use crate::game::ell::Ell;
use crate::game::rules::Rules;
use crate::store::enumerate;
use crate::store::packed::PackedTable;

pub(super) fn render(table: &PackedTable<Vec<u8>>) -> io::Result<Template> {
    let rules = table.rules();
    let (lookup, max_moves) = if table.stores_moves() {
        let most = enumerate::canonical_boards(rules).map(|board| board.move_count()).max();
        (classic::render(table)?, most.unwrap_or(0))
    } else {
        (packed::render(table), bound_on_moves(rules))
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
        .set("#define LGAME_OPENING ", format_args!("\"{}\"", table.start()))
        .set("#define LGAME_BOARD_SIZE ", (rules.width() + 1) * rules.height())
        // C has no empty arrays.
        .set("#define LGAME_MAX_MOVES ", max_moves.max(1))
        .set("typedef uint", format_args!("{mask_bits}_t lgame_mask;"))
        .set("#define LGAME_H ", fingerprint(rules))
        .set("#elif LGAME_H != ", fingerprint(rules))
        .insert("lookup", &lookup.0))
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
