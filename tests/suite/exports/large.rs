//! The exports of tables whose numbers outgrow 32 bits, and the 53 bits of JavaScript.
//! `cases` also puts these tables through every language.

use std::sync::LazyLock;

use lgame::analysis::Filter;
use lgame::{Board, Table};

use super::user::{attempt, succeeds};
use crate::support::*;

/// Both have over 2^32 sets of obstacles. The first has games of up to 3 plies, and the second has
/// over 2^53 positions.
pub static TABLES: LazyLock<[Table; 2]> = LazyLock::new(|| ["8x5n10", "8x7n15"].map(solve));

/// Some boards at each distance from the end. Boards that are picked at random are all draws.
pub fn decided_boards(table: &Table) -> Vec<Board> {
    let sample = |plies| {
        let mut filter = Filter::default();
        (filter.min_plies, filter.max_plies) = (Some(plies), Some(plies));
        table.sample(filter, 14, 2002).unwrap()
    };
    let boards: Vec<Board> = (0..=3).flat_map(sample).collect();
    assert!(boards.len() >= 28, "{}", table.rules());
    boards
}

fn with_largest_table() -> Scratch {
    let scratch = Scratch::new();
    scratch.file("8x7n15.lgt", lgt(&TABLES[1]));
    scratch
}

#[test]
fn formats_that_list_every_position_refuse_and_name_another_way() {
    let scratch = with_largest_table();
    for format in ["csv", "json"] {
        let refusal =
            attempt(&scratch, &format!("lgame export --table 8x7n15.lgt --format {format}"));
        refusal.says(1, &["8x7n15", "two billion", "--format lgt"]);
        assert_eq!(refusal.out, "");
    }
    let part = "lgame list --table 8x7n15.lgt --sample 5 | lgame batch --table 8x7n15.lgt";
    assert_eq!(succeeds(&scratch, part).lines().count(), 5);
}

#[test]
#[ignore = "needs python3"]
fn python_numbers_the_last_position_exactly() {
    let (scratch, positions) = (with_largest_table(), TABLES[1].rules().positions());
    assert!(positions > 1 << 53);
    // Each kind of piece has the highest mask that the ones before it leave.
    let last = "......../......../......../......../.xxxxxxx/xxxx*xx#/xx***###";
    let program =
        format!("import lgame; print(lgame.load(open('8x7n15.lgt', 'rb').read()).index('{last}'))");
    scratch.file("last.py", program);
    let index = succeeds(&scratch, "PYTHONPATH=\"$ROOT/tables\" python3 last.py");
    assert_eq!(index, format!("{}\n", positions - 1));
}
