//! The solver on other rules.

use lgame::{Board, IllegalMove, Position, Rules, RulesError, SolveError, Table};

use crate::naive;
use crate::support::*;

fn check_every_flag(width: u8, height: u8, neutrals: u8) {
    for (misere, forced) in [(false, false), (true, false), (false, true), (true, true)] {
        let rules = Rules::new(width, height, neutrals).unwrap();
        let table = Table::solve(rules.with_misere(misere).with_forced_neutral(forced)).unwrap();
        let (width, height, neutrals) = (width.into(), height.into(), neutrals.into());
        assert_agrees(&table, &naive::Game { width, height, neutrals, misere, forced }.solve());
        assert_moves_are_symmetric(&table);
        assert_eq!(table.verify(), Ok(()));
    }
}

#[test]
fn small_boards_agree_with_the_naive_solver() {
    for (width, height) in [(4, 2), (2, 5), (3, 3), (6, 2), (4, 3), (3, 4), (2, 7)] {
        for neutrals in 0..=width * height - 8 {
            check_every_flag(width, height, neutrals);
        }
    }
}

#[test]
fn crowded_boards_agree_with_the_naive_solver() {
    for (width, height, neutrals) in [(5, 3, 3), (3, 5, 5), (4, 4, 6), (4, 4, 8), (8, 2, 2)] {
        check_every_flag(width, height, neutrals);
    }
}

/// These need more than one word for a set of Ls, and reach every edge of the grid.
#[test]
fn wide_boards_agree_with_the_naive_solver() {
    check_every_flag(7, 4, 0);
    check_every_flag(3, 8, 0);
    let table = Table::solve(Rules::new(8, 8, 0).unwrap().with_forced_neutral(true)).unwrap();
    assert_eq!(table.stats().losses, table.rules().positions());
    assert_eq!(table.verify(), Ok(()));
}

/// Wins and losses in sets of two words. The naive solver cannot do a board this large, so the
/// counts are those of the benchmark's plain solver.
#[test]
fn a_large_board_has_its_wins_and_losses() {
    let table = Table::solve(Rules::new(5, 5, 5).unwrap()).unwrap();
    let stats = table.stats();
    assert_eq!((stats.wins, stats.losses), (404_528, 648));
    let line = table.analyze(stats.longest_win.unwrap().0).unwrap().line;
    assert_eq!((line.len(), line[2].next().move_count()), (3, 0));
}

#[test]
fn has_the_known_figures() {
    let stats = |rules| Table::solve(rules).unwrap().stats();
    let longest = |stats: &lgame::analysis::Stats| stats.distances.last().map(|last| last.plies);
    for (rules, figures, plies) in [
        (Rules::CLASSIC.with_forced_neutral(true), [18_368, 6_656, 216, 11_496], Some(8)),
        (Rules::CLASSIC.with_misere(true), [18_368, 120, 0, 18_248], Some(0)),
        (Rules::new(4, 4, 3).unwrap(), [36_736, 26_440, 9_008, 1_288], Some(14)),
        (Rules::new(5, 5, 2).unwrap(), [620_160, 0, 0, 620_160], None),
    ] {
        let stats = stats(rules);
        assert_eq!([stats.positions, stats.wins, stats.losses, stats.draws], figures, "{rules}");
        assert_eq!(longest(&stats), plies, "{rules}");
    }
    let table = Table::solve(Rules::new(5, 4, 4).unwrap()).unwrap();
    let stats = table.stats();
    assert_eq!((stats.positions, stats.draws, longest(&stats)), (904_860, 352_004, Some(81)));
    assert_eq!(table.analyze(stats.longest_win.unwrap().0).unwrap().line.len(), 81);
    assert_eq!(table.verify(), Ok(()));
}

#[test]
fn impossible_rules_are_refused() {
    assert_eq!(Rules::new(1, 4, 0), Err(RulesError::Side(1)));
    assert_eq!(Rules::new(4, 9, 0), Err(RulesError::Side(9)));
    assert_eq!(Rules::new(8, 8, 17), Err(RulesError::Neutrals(17)));
    assert_eq!(Rules::new(3, 2, 0), Err(RulesError::NoPositions(3, 2, 0)));
    assert_eq!(Rules::new(3, 3, 2), Err(RulesError::NoPositions(3, 3, 2)));
    let huge = Table::solve(Rules::new(8, 8, 8).unwrap());
    assert!(matches!(huge, Err(SolveError::TooLarge { positions: 128_799_038_768_400, .. })));
}

#[test]
fn a_board_belongs_to_its_rules() {
    let forced = Rules::CLASSIC.with_forced_neutral(true);
    let error = Table::solve(forced).unwrap().probe(Position::OPENING.into()).unwrap_err();
    assert!(
        error.to_string().ends_with("the table is for 4×4, 2 neutral pieces, forced neutral move")
    );
    let board = Board::parse(WIN, forced).unwrap();
    assert_eq!(Position::try_from(board), Err(lgame::PositionError::NotClassic));
    assert_eq!(Position::try_from(Board::from(position(WIN))), Ok(position(WIN)));
    assert_eq!(board.play("a2b2c2c3".parse().unwrap()), Err(IllegalMove::NeutralMustMove));
    assert_eq!(
        Board::from_masks(forced, 0x0446, 0x6220, 0x1_0001),
        Err(lgame::PositionError::OffBoard)
    );
}
