//! The solver on other rules.

use lgame::analysis::Filter;
use lgame::{
    Board, IllegalMove, Move, Outcome, Position, Rules, RulesError, SolveError, Table, Tablebase,
    Value,
};

use crate::naive;
use crate::support::*;

fn check(name: &str) {
    let table = solve(name);
    assert_agrees(&table, &naive::Game::named(name).solve());
    assert_moves_are_symmetric(&table);
    assert_eq!(table.verify(), Ok(()), "{name}");
}

fn check_every_flag(width: u8, height: u8, neutrals: u8) {
    for switches in ["", "-misere", "-forced", "-misere-forced"] {
        check(&format!("{width}x{height}n{neutrals}{switches}"));
        // On larger boards the naive solver is too slow for so many moves.
        if width * height <= 14 {
            check(&format!("{width}x{height}n{neutrals}{switches}-sudden"));
        }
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
#[ignore = "takes long"]
fn crowded_boards_agree_with_the_naive_solver() {
    for (width, height, neutrals) in [(5, 3, 3), (3, 5, 5), (4, 4, 6), (4, 4, 8), (8, 2, 2)] {
        check_every_flag(width, height, neutrals);
    }
    for name in ["6x3n9", "5x3n3-sudden", "3x5n5-forced-sudden", "4x4n7-misere-sudden"] {
        check(name);
    }
}

#[test]
#[ignore = "takes long"]
fn sudden_death_agrees_with_the_naive_solver() {
    let table = solve("sudden");
    assert_agrees(&table, &naive::Game::named("4x4n2-sudden").solve());
    let stats = table.stats();
    assert_eq!((stats.moves, stats.most_moves), (Some(3_516_800), Some(476)));
    assert_eq!(
        (table.probe_value(table.start()), table.start().move_count()),
        (Ok(Value::Draw), 140)
    );
    let moves = table
        .analyze(Board::parse(DRAW, table.rules()).unwrap())
        .unwrap()
        .moves()
        .collect::<Vec<_>>();
    assert_eq!(moves[0].next().swapped().to_string(), ".#../.###/x***/.x.*");
    assert!(moves[0].value() == Value::Win(1) && moves[1].value() < Value::Win(1));
}

#[test]
fn two_neutral_pieces_move_only_under_sudden_death() {
    let at = |name: &str| {
        lgame::Square::new(name.as_bytes()[0] - b'a', name.as_bytes()[1] - b'1').unwrap()
    };
    let and = |mv: &str, from, to| mv.parse::<Move>().unwrap().with_neutral(at(from), at(to));
    let mv = and("a2b2c2c3 d3-a3", "a1", "d1").unwrap();
    assert_eq!(mv.to_string(), "a2b2c2c3 a1-a3 d3-d1");
    assert_eq!((mv.neutral(), mv.neutrals().count()), (Some((at("a1"), at("a3"))), 2));
    assert_eq!(position(WIN).play(mv), Err(IllegalMove::TooManyNeutrals));
    let board = Board::parse(WIN, "sudden".parse().unwrap()).unwrap();
    assert_eq!(board.play(mv).unwrap().swapped().to_string(), ".***/x*#./###./...x");
    assert_eq!(mv.with_neutral(at("b1"), at("c1")), Err(IllegalMove::TooManyNeutrals));
    // Both pieces go to squares that were free once the L was down.
    assert_eq!(and("a2b2c2c3 a1-a3", "d3", "a1"), Err(IllegalMove::SharedSquare(at("a1"))));
    assert_eq!(and("a2b2c2c3 a1-a3", "a3", "d1"), Err(IllegalMove::SharedSquare(at("a3"))));
}

/// These reach every edge of the grid.
#[test]
fn wide_boards_agree_with_the_naive_solver() {
    check_every_flag(7, 4, 0);
    check_every_flag(3, 8, 0);
    let table = solve("8x8n0-forced");
    assert_eq!(table.stats().losses, table.rules().positions());
    assert_eq!(table.verify(), Ok(()));
}

/// Wins and losses on boards whose sets of placements take several words. The naive solver cannot do
/// boards this large, so its rules check samples of each distance against their successors.
#[test]
fn large_boards_follow_from_the_naive_rules() {
    for (name, wins, losses) in [("5x5n5", 404_528, 648), ("7x5n8", 199_776, 52)] {
        let (table, game) = (solve(name), naive::Game::named(name));
        let (stats, ells) = (table.stats(), game.ells());
        assert_eq!((stats.wins, stats.losses), (wins, losses), "{name}");
        for plies in stats.distances.iter().map(|distance| Some(distance.plies)).chain([None]) {
            let mut filter = Filter::default();
            (filter.min_plies, filter.max_plies) = (plies, plies);
            filter.outcome = plies.is_none().then_some(Outcome::Draw);
            for board in table.sample(filter, 5, 1).unwrap() {
                let next = game.next_boards(&board.to_string().replace('/', ""), &ells);
                let value =
                    |text: &String| table.probe_value(Board::parse(text, table.rules()).unwrap());
                let best = next.iter().map(|text| value(text).unwrap().for_previous_mover()).max();
                assert_eq!(Ok(best.unwrap_or(Value::Loss(0))), table.probe_value(board), "{board}");
            }
        }
        assert_eq!(table.verify(), Ok(()));
    }
}

#[test]
fn boards_where_nobody_can_be_stuck_are_all_drawn() {
    for name in ["6x6n8", "8x5n8-sudden", "7x6n8", "8x8n8", "8x8n12-misere"] {
        let table =
            Table::solve_within(name.parse().unwrap(), None, &mut |_, _| panic!("{name}")).unwrap();
        assert!(lgt(&table).len() < 300, "{name}");
        assert_eq!(table.probe(table.start()).unwrap().outcome(), Outcome::Draw);
    }
    let table = solve("8x8n8");
    let stats = table.stats();
    assert_eq!((stats.positions, stats.draws), (128_799_038_768_400, 128_799_038_768_400));
    assert_eq!((stats.most_moves, table.verify()), (Some(table.start().move_count()), Ok(())));
}

#[test]
fn rule_sets_have_names() {
    for (written, name) in [
        ("4x4n2", "classic"),
        (" Classic", "classic"),
        ("4x4n2-sudden-forced", "forced-sudden"),
        ("MISERE", "misere"),
        ("5×4N4-Misère", "5x4n4-misere"),
        ("8x8n16-sudden-misere-forced", "8x8n16-misere-forced-sudden"),
    ] {
        let rules: Rules = written.parse().unwrap();
        assert_eq!((rules.name().to_string(), name.parse()), (name.to_owned(), Ok(rules)));
    }
    assert_eq!("5x4n3".parse(), Rules::new(5, 4, 3));
    for name in [
        "",
        "5x4",
        "5x4n",
        "5x4n4-",
        "-misere",
        "misere-5x4n4",
        "forced-forced",
        "5x+4n4",
        "4x4n999",
    ] {
        assert_eq!(name.parse::<Rules>(), Err(RulesError::Name), "{name}");
    }
    assert_eq!("9x4n2".parse::<Rules>(), Err(RulesError::Side(9)));
}

#[test]
fn has_the_known_figures() {
    let stats = |rules| Table::solve(rules).unwrap().stats();
    let longest = |stats: &lgame::analysis::Stats| stats.distances.last().map(|last| last.plies);
    for (rules, figures, plies) in [
        (Rules::CLASSIC.with_forced_neutral(true), [18_368, 6_656, 216, 11_496], Some(8)),
        (Rules::CLASSIC.with_misere(true), [18_368, 120, 0, 18_248], Some(0)),
        (Rules::new(4, 4, 3).unwrap(), [36_736, 26_440, 9_008, 1_288], Some(14)),
        (Rules::CLASSIC.with_sudden_death(true), [18_368, 13_840, 3_328, 1_200], Some(11)),
        (Rules::new(5, 5, 2).unwrap(), [620_160, 0, 0, 620_160], None),
    ] {
        let stats = stats(rules);
        assert_eq!([stats.positions, stats.wins, stats.losses, stats.draws], figures, "{rules}");
        assert_eq!(longest(&stats), plies, "{rules}");
    }
    let table = Table::solve(Rules::new(5, 4, 4).unwrap()).unwrap();
    let stats = table.stats();
    assert_eq!((stats.positions, stats.draws, longest(&stats)), (904_860, 352_004, Some(81)));
    assert_eq!(table.analyze(stats.longest_win.unwrap().0).unwrap().main_line().len(), 81);
    assert_eq!(table.verify(), Ok(()));
}

#[test]
fn impossible_rules_are_refused() {
    assert_eq!(Rules::new(1, 4, 0), Err(RulesError::Side(1)));
    assert_eq!(Rules::new(4, 9, 0), Err(RulesError::Side(9)));
    assert_eq!(Rules::new(8, 8, 17), Err(RulesError::Neutrals(17)));
    assert_eq!(Rules::new(3, 2, 0), Err(RulesError::NoPositions(3, 2, 0)));
    assert_eq!(Rules::new(3, 3, 2), Err(RulesError::NoPositions(3, 3, 2)));
    let huge = Table::solve_within(Rules::new(6, 6, 16).unwrap(), Some(1 << 30), &mut |_, _| {});
    assert!(
        matches!(huge, Err(SolveError::TooLarge { positions, .. }) if positions > 500_000_000_000)
    );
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
