//! The levels of lgame's own player, as the command line and saved games name them.

use lgame::analysis::Level;

/// A [`Level`] as the command line names it.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum LevelName {
    /// Takes a win in one move, and otherwise plays at random
    Easy,
    /// Also avoids losing to your next move
    Medium,
    /// Looks four plies ahead
    Hard,
    /// Never makes a mistake
    Perfect,
}

impl LevelName {
    pub fn name(self) -> String {
        format!("{:?}", self.level()).to_lowercase()
    }

    pub fn level(self) -> Level {
        match self {
            LevelName::Easy => Level::Easy,
            LevelName::Medium => Level::Medium,
            LevelName::Hard => Level::Hard,
            LevelName::Perfect => Level::Perfect,
        }
    }
}
