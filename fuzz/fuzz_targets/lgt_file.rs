//! Version 2 files with any rules and any body, under a good header and checksum. In whatever
//! opens, no lookup may fail, panic or loop.
#![no_main]

use lgame::{Board, Table, TableRef, Tablebase};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // An input is a whole file, so that real ones can be seeds.
    let Some((sealed, _)) = data.split_last_chunk::<4>().filter(|_| data.len() >= 36) else {
        return;
    };
    let mut file = sealed.to_vec();
    file[..10].copy_from_slice(b"\x89LGAME\r\n\x02\0");
    file[24..32].copy_from_slice(&(sealed.len() as u64 - 32).to_le_bytes());
    file.extend(crc32fast::hash(&file).to_le_bytes());
    let (borrowed, owned) = (TableRef::from_bytes(&file), Table::from_bytes(&file));
    assert_eq!(borrowed.is_ok(), owned.is_ok());
    let (Ok(table), Ok(owned)) = (borrowed, owned) else { return };

    // A walk that the input steers, so that it reaches positions all over the table.
    let mut board: Board = table.start();
    for &choice in data.iter().rev().take(24) {
        assert_eq!(table.probe_value(board), owned.probe_value(board));
        if board.move_count() < 2_000 {
            let best = table.probe(board).unwrap().best_move();
            assert!(best.is_none_or(|mv| board.play(mv).is_ok()));
        }
        let mv = board.moves().nth(7 * usize::from(choice) % board.move_count().max(1) as usize);
        board = mv.map_or(board.swapped(), |mv| board.play(mv).unwrap());
    }
    if table.rules().positions() < 2_000 {
        let stats = owned.stats();
        if owned.verify().is_ok() {
            assert_eq!(stats, Table::solve(table.rules()).unwrap().stats());
        }
    }
});
