//! Links lgame without `std` and without an allocator. If either crept in, this would not build.

#![no_std]

use lgame::analysis::{Bot, Level};
use lgame::{Board, Classic, Piece, Position, Tablebase, Value};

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
    if next.moves().count() != 13 || lgame::probe_value(next) != Value::Loss(4) {
        return 3;
    }
    #[cfg(feature = "lgt")]
    if borrowed_table_plays() != Some(81) {
        return 4;
    }
    if plies_to_win(&Classic, position.into()) == Some(5) { 0 } else { 5 }
}

#[cfg(feature = "lgt")]
fn borrowed_table_plays() -> Option<u16> {
    let table = lgame::TableRef::from_bytes(include_bytes!("../../fixtures/v2-5x4n4.lgt")).ok()?;
    plies_to_win(&table, Board::parse("#xx.x/###../***../x.*..", table.rules()).ok()?)
}

/// Uses all that a game needs of a table.
fn plies_to_win(table: &impl Tablebase, board: Board) -> Option<u16> {
    let best = table.rate_moves(board).ok()?.max_by_key(|rated| rated.value())?;
    let played = Bot::new(Level::Hard, 1).choose_on(table, board).ok()??;
    let corner = best.mv().ell()[0];
    let is_sound = table.rate_move(board, played).ok()?.value() <= best.value()
        && -table.probe_value(board).ok()? < Value::Draw
        && best.next().piece_at(corner) == Some(Piece::Other)
        && best.next().masks()[1] >> table.rules().bit(corner)? & 1 == 1;
    best.plies().filter(|_| is_sound)
}
