//! Oversized Pancake Flipper, from Google Code Jam 2017.
//!
//! A row of pancakes is `+` (happy side up) and `-`. One flip turns over exactly K neighbours.
//! The fewest flips that make all `+` are found in O(n), with one bit a pancake.
//!
//! ```
//! let mut cases = lgame::pancake::Cases::new(&b"---+-++- 3\n-+-+- 4\n"[..]);
//! let answer = cases.next_answer()?.unwrap();
//! assert_eq!(answer.flips(), Some(3));
//! assert_eq!(answer.positions().collect::<Vec<_>>(), [0, 4, 5]);
//! assert_eq!(cases.next_answer()?.unwrap().to_string(), "IMPOSSIBLE");
//! # Ok::<(), lgame::pancake::Error>(())
//! ```

mod answer;
mod cases;
mod error;
mod row;

pub use answer::Answer;
pub use cases::Cases;
pub use error::Error;
