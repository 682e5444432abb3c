//! Table files with a few bytes changed and the checksum mended. Whatever opens must be usable,
//! and whatever then proves itself must have the original's values.
#![no_main]

use lgame::analysis::{Bot, Game, Level};
use lgame::{Table, Tablebase};

const FILES: [&[u8]; 3] = [
    include_bytes!("../../tests/fixtures/v1-classic.bin"),
    include_bytes!("../../tests/fixtures/v1-4x3-misere-forced.bin"),
    include_bytes!("../../tests/fixtures/v1-5x3-wide.bin"),
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, edits @ ..] = data else { return };
    let original = FILES[usize::from(*choice) % FILES.len()];
    let mut file = original[..original.len() - 4].to_vec();
    for &[low, high, value] in edits.as_chunks().0 {
        let at = usize::from(u16::from_le_bytes([low, high]));
        file.resize(file.len().max(at + 1), 0);
        file[at] = value;
    }
    file.extend(crc32fast::hash(&file).to_le_bytes());
    let Ok(table) = Table::from_bytes(&file) else { return };

    for board in table.distinct_boards().skip(usize::from(*choice) / 3).step_by(256) {
        let answer = table.contest_answer(board).unwrap();
        table.judge(board, answer.as_bytes(), Default::default()).unwrap();
        let mut game = Game::from_board(&table, board).unwrap();
        if let Some(mv) = Bot::new(Level::Perfect, 0).choose(&game) {
            game.play(mv).unwrap();
        }
        game.last_mistake();
    }
    table.analyze(table.boards().next().unwrap()).unwrap();
    let stats = table.stats();
    let original = Table::from_bytes(original).unwrap();
    if table.verify().is_ok() && table.rules() == original.rules() {
        assert_eq!(stats, original.stats());
    }
});
