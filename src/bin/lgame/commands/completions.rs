//! `lgame completions`: prints a shell's script for completing commands and options.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::arguments::Arguments;
use crate::failure::Failure;
use crate::output::Output;

/// Print a script that completes lgame's commands in a shell
#[derive(clap::Args)]
#[command(after_help = "Example:
  lgame completions bash > ~/.local/share/bash-completion/completions/lgame")]
pub struct Completions {
    /// The shell to print it for
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<(), Failure> {
        // The generator panics if it cannot write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "lgame", &mut script);
        Output::plain(|mut out| Ok(out.write_all(&script)?))
    }
}
