//! Writes the classic table as Rust statics, which `src/table/classic.rs` includes.

use std::path::Path;
use std::{fs, io};

use crate::game::ell::Ell;
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::square::Mask;
use crate::game::subsets;
use crate::store::classic::{self, KEYS};
use crate::store::enumerate;
use crate::store::pack::usual;
use crate::store::packed::PackedTable;

const RULES: Rules = Rules::CLASSIC;

pub(crate) fn write(table: &PackedTable<Vec<u8>>, out_dir: &Path) -> io::Result<()> {
    let mut answers = phf_codegen::Map::new();
    let mut values = vec![0; KEYS];
    for other in enumerate::ells(RULES.squares()) {
        for neutrals in subsets::all(2, RULES.squares() & !other.mask()) {
            if let Some((key, both)) = answers_for(table, (other, neutrals)) {
                answers.entry(key, format!("{both:?}"));
                values[usize::from(key)] = classic::without_moves(both);
            }
        }
    }
    let pairs = enumerate::pairs(RULES, false).map(|pair| pair.map(|ell| RULES.pack(ell.mask())));
    let pairs: Vec<[u64; 2]> = pairs.collect();
    let source = format!(
        "pub static ANSWERS: phf::Map<u16, [u16; 2]> = {};\n\
         pub static VALUES: [u16; {KEYS}] = {values:?};\n\
         pub static ELL_PAIRS: [[u16; 2]; {}] = {pairs:?};\n\
         pub const POSITIONS: usize = {};\n",
        answers.build(),
        pairs.len(),
        RULES.positions(),
    );
    fs::write(out_dir.join("classic.rs"), source)?;
    fs::write(out_dir.join("classic.packed"), table.body())
}

/// The key of some obstacles and their two answers, unless they leave no room for the mover's L.
fn answers_for(table: &PackedTable<Vec<u8>>, obstacles: (Ell, Mask)) -> Option<(u16, [u16; 2])> {
    let boards = enumerate::boards_with(RULES, obstacles);
    let (usual, exception) = usual::split(boards, |board| table.entry(board), |_| ())?;
    let special = exception.map_or(usual, |(_, entry)| entry);
    let position = Position::from_classic(enumerate::boards_with(RULES, obstacles).next()?);
    Some((classic::key(position), [usual, special].map(|entry| classic::encode(position, entry))))
}
