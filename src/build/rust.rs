//! The table as Rust statics, which `src/table/embedded.rs` includes. Only `build.rs` compiles this.

use std::io::{self, Write};

use crate::game::classic_ells::{NEUTRAL_PAIRS, neutral_pair};
use crate::game::position::Position;
use crate::game::value::Value;
use crate::store::{Store, enumerate};

pub(crate) fn write(store: &impl Store, mut out: impl Write) -> io::Result<()> {
    let mut by_key = phf_codegen::Map::new();
    let mut by_index = Vec::new();
    let mut pairs: Vec<(u16, u16)> = Vec::new();
    // For the value alone. Each pair of Ls gets a slot for every two squares, even those that the Ls
    // cover, so that a lookup need not count the free squares.
    let mut codes = Vec::new();
    for board in enumerate::all_boards(store.rules()) {
        let position = Position::from_classic(board);
        let entry = store.entry(board);
        let bits = u32::try_from(entry.0).expect("classic distances are short");
        by_index.extend(bits.to_le_bytes());
        by_key.entry(position.key(), bits.to_string());
        let [mover, other, neutrals] = position.masks();
        if pairs.last() != Some(&(mover, other)) {
            pairs.push((mover, other));
            codes.extend([0; NEUTRAL_PAIRS]);
        }
        codes[(pairs.len() - 1) * NEUTRAL_PAIRS + neutral_pair(neutrals)] =
            entry.value().code() as u8;
    }
    let values = (0..=codes.iter().copied().max().unwrap_or(0))
        .map(|code| format!("Value::{:?}", Value::from_code(code.into(), store.rules())));
    let values: Vec<String> = values.collect();
    // Byte strings compile much faster than lists of numbers.
    let source = format!(
        "pub const POSITIONS: usize = {};\n\
         pub static ELL_PAIRS: [(u16, u16); {}] = {pairs:?};\n\
         pub static VALUES: [Value; {}] = [{}];\n\
         pub static CODES: [u8; {}] = *b\"{}\";\n\
         pub static BY_INDEX: [u8; 4 * POSITIONS] = *b\"{}\";\n\
         pub static BY_KEY: phf::Map<u32, u32> = {};\n",
        by_index.len() / 4,
        pairs.len(),
        values.len(),
        values.join(", "),
        codes.len(),
        codes.escape_ascii(),
        by_index.escape_ascii(),
        by_key.build(),
    );
    out.write_all(source.as_bytes())
}
