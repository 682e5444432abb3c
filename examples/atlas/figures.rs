//! What the atlas says about one game.

use lgame::analysis::Filter;
use lgame::{Board, Rules, SolveError, Table};

pub const CSV_HEADER: &str =
    "rules,columns,rows,neutrals,positions,wins,losses,draws,longest_win,its_board\n";

pub struct Figures {
    pub rules: Rules,
    pub wins: u64,
    pub losses: u64,
    /// The first of the positions that take longest to win, with its plies.
    pub longest_win: Option<(Board, u16)>,
}

impl Figures {
    /// The solver counts as it goes, which saves the second pass that `Table::stats` would make.
    pub fn solve(rules: Rules) -> Result<Figures, SolveError> {
        let (mut wins, mut losses, mut longest) = (0, 0, None);
        let table = Table::solve_within(rules, None, &mut |plies, positions| {
            // After an odd number of plies it is the opponent who is stuck.
            if (plies % 2 == 1) == rules.is_misere() {
                losses += positions;
            } else {
                (wins, longest) = (wins + positions, Some(plies));
            }
        })?;
        let longest_win = longest.map(|plies| {
            let mut filter = Filter::default();
            (filter.min_plies, filter.max_plies) = (Some(plies), Some(plies));
            filter.distinct = true;
            (table.select(filter).next().expect("the solver counted one"), plies)
        });
        Ok(Figures { rules, wins, losses, longest_win })
    }

    pub fn csv_line(&self) -> String {
        let Figures { rules, wins, losses, longest_win } = self;
        let (name, width, height, pieces) =
            (rules.name(), rules.width(), rules.height(), rules.neutrals());
        let (positions, draws) = (rules.positions(), rules.positions() - wins - losses);
        let longest =
            longest_win.map_or(",".to_owned(), |(board, plies)| format!("{plies},{board}"));
        format!("{name},{width},{height},{pieces},{positions},{wins},{losses},{draws},{longest}\n")
    }
}
