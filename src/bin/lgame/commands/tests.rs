//! `lgame tests`: writes test cases for the contest problem.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use lgame::Table;

use crate::failure::Failure;
use crate::test_positions::positions_to_grade;

/// Write test cases for the contest problem, as 01.in, 01.ans and so on
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lgame tests data")]
pub struct Tests {
    /// The folder for the files
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// How many cases to write
    #[arg(long, value_name = "N", default_value_t = 30)]
    count: usize,
    /// Picks other positions
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

impl Tests {
    pub fn run(self, table: &Table) -> Result<(), Failure> {
        let boards =
            positions_to_grade(table, self.count, false, self.seed).map_err(Failure::new)?;
        fs::create_dir_all(&self.folder)?;
        for (board, number) in boards.into_iter().zip(1..) {
            for (end, text) in
                [("in", format!("{board:#}\n")), ("ans", table.contest_answer(board)?)]
            {
                let path = self.folder.join(format!("{number:02}.{end}"));
                let written =
                    File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
                written.map_err(|error| Failure::within(path.display(), error))?;
            }
        }
        Ok(())
    }
}
