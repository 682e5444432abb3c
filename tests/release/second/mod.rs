//! What the second release added, recorded from a build of it. Its shell lines are the later
//! sections of commands.txt.
//!
//! Text for people is left out, since it may change. So are results that were wrong.

mod behaviour;
mod client;
mod features;
#[cfg(unix)]
mod reports;

#[test]
fn the_library_answers_as_released() {
    assert_eq!(behaviour::observe(crate::digest), include_str!("behaviour.txt"));
}
