//! The table as Rust statics, which `src/embedded.rs` includes.

use crate::game::position::Position;
use crate::store::enumerate;
use crate::store::records::Records;

pub(crate) fn render(records: &Records) -> String {
    let mut by_key = phf_codegen::Map::new();
    let mut by_index = String::new();
    let mut pairs: Vec<(u16, u16)> = Vec::new();
    let mut positions = 0;
    for board in enumerate::all_boards(records.layout.rules) {
        let position = Position::from_classic(board);
        let bits = records.entry(board).to_bits().expect("classic distances are short").to_string();
        by_index.push_str(&bits);
        by_index.push(',');
        by_key.entry(position.key(), bits);
        let [mover, other, _] = position.masks();
        if pairs.last() != Some(&(mover, other)) {
            pairs.push((mover, other));
        }
        positions += 1;
    }
    format!(
        "pub const POSITIONS: usize = {positions};\n\
         pub static ELL_PAIRS: [(u16, u16); {}] = {pairs:?};\n\
         pub static BY_INDEX: [u32; POSITIONS] = [{by_index}];\n\
         pub static BY_KEY: phf::Map<u32, u32> = {};\n",
        pairs.len(),
        by_key.build(),
    )
}
