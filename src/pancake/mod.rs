//! Oversized Pancake Flipper, from Google Code Jam 2017.
//!
//! A row of pancakes is `+` (happy side up) and `-`. One flip turns over exactly K neighbours.
//! The fewest flips that make all `+` are found in O(n), with one bit a pancake.
//!
//! ```
//! let answer = lgame::pancake::solve("---+-++-", 3)?;
//! assert_eq!(answer.flips(), Some(3));
//! assert_eq!(answer.positions().collect::<Vec<_>>(), [0, 4, 5]);
//! assert_eq!(lgame::pancake::solve("-+-+-", 4)?.flips(), None);
//! # Ok::<(), lgame::pancake::Error>(())
//! ```

mod answer;
mod cases;
mod error;
mod row;
mod scanner;

pub use answer::Answer;
pub use cases::Cases;
pub use error::Error;

/// The most pancakes in a row.
const MAX_ROW: usize = 1_000_000_000;

/// Solves one row, for a flipper that turns `k` pancakes.
///
/// # Errors
///
/// The row must be 1 to a billion of `+` and `-`, and `k` at least 1.
pub fn solve(row: &str, k: usize) -> Result<Answer, Error> {
    let mut answer = Answer::new();
    let mut scanner = scanner::Scanner::new(row.as_bytes());
    scanner.skip_blanks()?;
    scanner.read_row(&mut answer.row)?;
    if let Some(found) = scanner.skip_blanks()? {
        return Err(Error::found(found, "the end of the row").at(scanner.location()));
    }
    if k == 0 {
        return Err(Error::zero_k());
    }
    answer.solve(k);
    Ok(answer)
}
