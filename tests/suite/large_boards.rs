//! Boards with far too many positions to visit, at the fewest neutral pieces that give a loser.

use lgame::analysis::{Filter, fewest_neutrals_for_a_loser};
use lgame::{Board, Outcome, Rules, Table, TableRef, Tablebase, Value};

use crate::naive;
use crate::support::*;

fn solve_in(name: &str, mebibytes: u64) -> Table {
    Table::solve_within(name.parse().unwrap(), Some(mebibytes << 20), &mut |_, _| {}).unwrap()
}

fn sample(table: &Table, count: usize, narrow: impl FnOnce(&mut Filter)) -> Vec<Board> {
    let mut filter = Filter::default();
    narrow(&mut filter);
    table.sample(filter, count, 1).unwrap()
}

/// The positions for each number of plies come from an independent solver.
#[test]
#[ignore = "takes long"]
fn the_figures_are_those_of_an_independent_solver() {
    for (name, by_plies) in [
        ("6x6n9", &[1_296, 4_378_032, 16, 43_744][..]),
        ("7x7n13", &[192, 1_836_280]),
        ("8x5n10", &[660, 3_076_696, 4, 14_496]),
    ] {
        let table = solve_in(name, 128);
        let found: Vec<u64> = table.stats().distances.iter().map(|each| each.positions).collect();
        assert_eq!((&found[..], table.verify()), (by_plies, Ok(())), "{name}");
    }
    assert_eq!("7x7n13".parse::<Rules>().unwrap().positions(), 751_601_977_212_160);
}

#[test]
#[ignore = "takes long"]
fn the_largest_are_solved_within_a_gibibyte_and_follow_the_naive_rules() {
    for name in ["7x6n11", "8x6n13", "8x7n15"] {
        let (table, game) = (solve_in(name, 1024), naive::Game::named(name));
        assert_eq!(table.verify(), Ok(()), "{name}");
        let (bytes, ells) = (lgt(&table), game.ells());
        let borrowed = TableRef::from_bytes(&bytes).unwrap();
        let wins = sample(&table, 20, |f| (f.min_plies, f.max_plies) = (Some(1), Some(1)));
        assert_eq!(wins.len(), 20, "{name}");
        for board in wins {
            let after = board.play(borrowed.probe(board).unwrap().best_move().unwrap()).unwrap();
            assert_eq!(borrowed.probe_value(after), Ok(Value::Loss(0)), "{board}");
            assert!(game.next_boards(&after.to_string().replace('/', ""), &ells).is_empty());
        }
    }
}

#[test]
fn the_fewest_pieces_for_a_loser_are_where_solving_first_finds_one() {
    for (width, height, fewest) in
        [(4, 2, 0), (8, 2, 1), (4, 4, 2), (5, 5, 5), (7, 5, 8), (7, 7, 13)]
    {
        assert_eq!(fewest_neutrals_for_a_loser(Rules::new(width, height, 0).unwrap()), fewest);
        for pieces in fewest.saturating_sub(1)..=fewest {
            let (rules, mut has_loser) = (Rules::new(width, height, pieces).unwrap(), false);
            Table::solve_within(rules, None, &mut |_, _| has_loser = true).unwrap();
            assert_eq!(has_loser, pieces == fewest, "{rules}");
        }
    }
}

#[test]
#[ignore = "takes long"]
fn draws_with_one_safe_move_are_found_without_trying_every_draw() {
    let mut filter = Filter::default();
    (filter.outcome, filter.only_move, filter.distinct) = (Some(Outcome::Draw), true, true);
    assert_eq!(solve("6x6n9").select(filter).count(), 0);

    let table = solve("5x5n6");
    let safe_moves =
        |board| table.rate_moves(board).unwrap().filter(|mv| mv.outcome() == Outcome::Draw).count();
    let found: Vec<Board> = table.select(filter).collect();
    assert!(!found.is_empty() && found.iter().all(|&board| safe_moves(board) == 1));
}

/// The file format promises this move, so the shortcuts that find it must agree with a plain search.
#[test]
fn the_best_move_is_the_first_that_achieves_the_value() {
    for name in
        ["5x4n4", "5x4n3-forced", "5x4n3-sudden", "5x4n4-forced-sudden", "5x5n5-sudden", "7x7n13"]
    {
        let table = solve(name);
        for distance in table.stats().distances.iter().take(5) {
            let count = if distance.plies == 1 { 300 } else { 40 };
            let at_distance = |f: &mut Filter| {
                (f.min_plies, f.max_plies) = (Some(distance.plies), Some(distance.plies));
                f.distinct = true;
            };
            for board in sample(&table, count, at_distance) {
                let entry = table.probe(board).unwrap();
                let first = table.rate_moves(board).unwrap().find(|mv| mv.value() == entry.value());
                assert_eq!(entry.best_move(), first.map(|mv| mv.mv()), "{board:?}");
            }
        }
    }
}
