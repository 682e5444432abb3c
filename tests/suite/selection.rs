//! Filters, samples and counts, which skip draws, against a plain walk over every position.

use std::collections::HashSet;

use lgame::analysis::{Bot, Filter, Game, Level};
use lgame::{Board, Classic, Outcome, Position, RateError, Table, Tablebase, Value};

use crate::support::*;

const NAMES: [&str; 5] = ["5x3n2", "3x5n3-forced", "4x4n6-misere", "5x3n2-sudden", "4x3n0"];

fn filters() -> impl Iterator<Item = Filter> {
    let outcomes = [None, Some(Outcome::Win), Some(Outcome::Draw), Some(Outcome::Loss)];
    (0..32).map(move |n| {
        let mut filter = Filter::default();
        (filter.outcome, filter.only_move, filter.distinct) =
            (outcomes[n % 4], n & 4 != 0, n & 8 != 0);
        (filter.min_plies, filter.max_plies) = (n & 16 != 0).then_some((2, 5)).unzip();
        filter
    })
}

fn passes(table: &Table, filter: Filter, board: Board) -> bool {
    let value = table.probe_value(board).unwrap();
    let keeping = || table.rate_moves(board).unwrap().filter(|mv| mv.outcome() == value.outcome());
    filter.outcome.is_none_or(|outcome| outcome == value.outcome())
        && (filter.min_plies.is_none() || matches!(value.plies(), Some(2..=5)))
        && (!filter.only_move || keeping().count() == 1)
}

#[test]
fn filters_and_samples_agree_with_a_plain_walk() {
    for name in NAMES {
        let table = solve(name);
        for filter in filters() {
            let mut expected: Vec<Board> = if filter.distinct {
                table.distinct_boards().collect()
            } else {
                table.boards().collect()
            };
            expected.retain(|&board| passes(&table, filter, board));
            assert!(table.select(filter).eq(expected.iter().copied()), "{name} {filter:?}");
            let mut all = table.sample(filter, usize::MAX, 1).unwrap();
            all.sort_by_key(|board| board.masks());
            assert!(all == expected, "{name} {filter:?}");
        }
    }
}

#[test]
fn draws_with_one_safe_move_agree_with_a_plain_walk_under_every_variant() {
    let mut filter = Filter::default();
    (filter.outcome, filter.only_move, filter.distinct) = (Some(Outcome::Draw), true, true);
    let mut found = 0;
    for (size, most_pieces) in
        [("5x2", 2), ("7x2", 6), ("3x3", 1), ("4x3", 4), ("5x3", 7), ("4x4", 8)]
    {
        for (pieces, variant) in (0..=most_pieces).flat_map(|n| (0..8).map(move |on| (n, on))) {
            let rules: lgame::Rules = format!("{size}n{pieces}").parse().unwrap();
            let rules = rules.with_misere(variant & 1 != 0).with_forced_neutral(variant & 2 != 0);
            let table = Table::solve(rules.with_sudden_death(variant & 4 != 0)).unwrap();
            let expected: Vec<Board> =
                table.distinct_boards().filter(|&board| passes(&table, filter, board)).collect();
            assert!(table.select(filter).eq(expected.iter().copied()), "{table:?}");
            found += expected.len();
        }
    }
    assert!(found > 100, "{found}");
}

#[test]
fn counts_and_the_start_agree_with_a_plain_walk() {
    for name in NAMES.into_iter().chain(["5x4n3", "4x4n8", "8x3n2"]) {
        let table = solve(name);
        let (stats, value) = (table.stats(), |board| table.probe_value(board).unwrap());
        let moves: Vec<u64> = table.boards().map(Board::move_count).collect();
        assert_eq!(
            (stats.moves, stats.most_moves),
            (Some(moves.iter().sum()), moves.into_iter().max()),
            "{name}"
        );
        for distance in &stats.distances {
            let count = table
                .boards()
                .filter(|&board| value(board).plies() == Some(distance.plies))
                .count();
            assert_eq!(distance.positions, count as u64, "{name}");
        }
        let slowest =
            table.distinct_boards().filter(|&b| value(b) > Value::Draw).min_by_key(|&b| value(b));
        assert_eq!(stats.longest_win.map(|(board, _)| board), slowest, "{name}");
        let fairness = |&b: &Board| (value(b) == Value::Draw, value(b).plies(), b.move_count());
        assert_eq!(Some(table.start()), table.distinct_boards().max_by_key(fairness), "{name}");
    }
}

#[test]
fn samples_of_large_tables_are_fair() {
    let table = solve("8x8n8");
    let sample = table.sample(Filter::default(), 4_000, 1).unwrap();
    assert_eq!(sample.iter().collect::<HashSet<_>>().len(), 4_000);
    // By symmetry, each half of the board has half of the neutral pieces.
    let upper: u32 = sample.iter().map(|board| (board.masks()[2] as u32).count_ones()).sum();
    assert!((15_600..16_400).contains(&upper), "{upper}");

    let table = solve("4x3n4-sudden");
    let firsts: Vec<_> =
        (0..6_400).map(|seed| table.sample(Filter::default(), 3, seed).unwrap()[2]).collect();
    for board in table.boards() {
        assert!((25..=80).contains(&firsts.iter().filter(|&&first| first == board).count()));
    }
}

#[test]
fn a_random_bot_plays_every_move_under_every_variant() {
    for name in ["4x4n0", "forced", "4x4n1-sudden", "4x4n3-sudden", "forced-sudden"] {
        let (table, mut bot) = (solve(name), Bot::new(Level::Random, 1));
        let moves: HashSet<_> = table.start().moves().collect();
        let played = (0..20 * moves.len()).map(|_| bot.choose_on(&table, table.start()).unwrap());
        assert_eq!(played.flatten().collect::<HashSet<_>>(), moves, "{name}");
    }
}

#[test]
fn every_kind_of_table_rates_and_plays_alike() {
    let (table, bytes) = (Table::classic(), lgt(&Table::classic()));
    let borrowed = lgame::TableRef::from_bytes(&bytes).unwrap();
    for position in Position::all().step_by(97) {
        let board = position.into();
        let rated: Vec<_> = Classic.rate_moves(board).unwrap().collect();
        assert!(borrowed.rate_moves(board).unwrap().eq(rated.iter().copied()));
        let best = rated.iter().map(|mv| mv.value()).max();
        assert_eq!(best.unwrap_or(Value::Loss(0)), lgame::probe_value(position));
        assert!(rated.iter().all(|&mv| table.rate_move(board, mv.mv()) == Ok(mv)));
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Perfect] {
            let chosen = Bot::new(level, 5).choose(&Game::from_board(&table, board).unwrap());
            assert_eq!(Bot::new(level, 5).choose_on(&borrowed, board), Ok(chosen));
        }
    }
    let mv = "a2a3b2c2".parse().unwrap();
    assert!(matches!(Classic.rate_move(position(WIN).into(), mv), Err(RateError::Illegal(_))));
    assert!(matches!(Classic.rate_move(solve("misere").start(), mv), Err(RateError::Rules(_))));
}
