//! Links lgame without `std` and without an allocator. If either crept in, this would not build.

#![no_std]

use lgame::Position;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}

/// Parses, probes, lists moves and plays. It gives 0 if all goes as it should.
#[unsafe(no_mangle)]
pub extern "C" fn main() -> i32 {
    let text = core::hint::black_box(".***/#*.x/###./x...");
    let Ok(position) = text.parse::<Position>() else { return 1 };
    let Some(Ok(next)) = lgame::probe(position).best_move().map(|mv| position.play(mv)) else {
        return 2;
    };
    if next.moves().count() == 13 && lgame::probe(next).plies() == Some(4) { 0 } else { 3 }
}
