//! The table as Rust statics, which `src/table/embedded.rs` includes. Only `build.rs` compiles this.

use std::io::{self, Write};

use crate::game::position::Position;
use crate::game::value::Value;
use crate::store::{Store, enumerate};

pub(crate) fn write(store: &impl Store, mut out: impl Write) -> io::Result<()> {
    let mut by_key = phf_codegen::Map::new();
    let mut by_index = String::new();
    let mut pairs: Vec<(u16, u16)> = Vec::new();
    let mut codes = Vec::new();
    for board in enumerate::all_boards(store.rules()) {
        let position = Position::from_classic(board);
        let entry = store.entry(board);
        codes.push(entry.value().code());
        let bits = entry.to_bits().expect("classic distances are short").to_string();
        by_index.push_str(&bits);
        by_index.push(',');
        by_key.entry(position.key(), bits);
        let [mover, other, _] = position.masks();
        if pairs.last() != Some(&(mover, other)) {
            pairs.push((mover, other));
        }
    }
    let values = (0..=codes.iter().copied().max().unwrap_or(0))
        .map(|code| format!("Value::{:?}", Value::from_code(code, store.rules())));
    let values: Vec<String> = values.collect();
    // As a string, since that compiles much faster than a list of numbers.
    let codes: Vec<u8> = codes.into_iter().map(|code| code as u8).collect();
    let source = format!(
        "pub const POSITIONS: usize = {};\n\
         pub static ELL_PAIRS: [(u16, u16); {}] = {pairs:?};\n\
         pub static VALUES: [Value; {}] = [{}];\n\
         pub static CODES: [u8; POSITIONS] = *b\"{}\";\n\
         pub static BY_INDEX: [u32; POSITIONS] = [{by_index}];\n\
         pub static BY_KEY: phf::Map<u32, u32> = {};\n",
        codes.len(),
        pairs.len(),
        values.len(),
        values.join(", "),
        codes.escape_ascii(),
        by_key.build(),
    );
    out.write_all(source.as_bytes())
}
