//! A library whose size shows what lgame adds to a program. Without features it uses nothing.

#![no_std]

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}

#[cfg(feature = "probe")]
#[unsafe(no_mangle)]
pub extern "C" fn play_best(masks: &mut [u16; 3]) -> bool {
    let Ok(position) = lgame::Position::from_masks(masks[0], masks[1], masks[2]) else {
        return false;
    };
    let next = lgame::probe(position).best_move().and_then(|mv| position.play(mv).ok());
    next.map(|next| *masks = next.masks()).is_some()
}

#[cfg(feature = "bot")]
#[unsafe(no_mangle)]
pub extern "C" fn play_at_level(masks: &mut [u16; 3], level: usize, seed: u64) -> bool {
    use lgame::analysis::{Bot, Level};

    let Ok(position) = lgame::Position::from_masks(masks[0], masks[1], masks[2]) else {
        return false;
    };
    let level = [Level::Easy, Level::Medium, Level::Hard, Level::Perfect][level % 4];
    let mv = Bot::new(level, seed).choose_on(&lgame::Classic, position.into()).ok().flatten();
    mv.and_then(|mv| position.play(mv).ok()).map(|next| *masks = next.masks()).is_some()
}
