//! Moves: one that is read prints as itself, and plays exactly if it is among the legal ones.
#![no_main]

use lgame::notation::Notation;
use lgame::{Move, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Move>() {
        Ok(mv) => {
            assert_eq!(mv.to_string().parse(), Ok(mv));
            assert_eq!(Notation::Course.mv(mv).to_string().parse(), Ok(mv));
            let position: Position = ".***/#*.x/###./x...".parse().unwrap();
            assert_eq!(position.play(mv).is_ok(), position.moves().any(|legal| legal == mv));
        }
        Err(error) => assert!(!error.to_string().contains('\n')),
    }
});
