//! The embedded table and the classic API.

use std::collections::{BTreeMap, BTreeSet};

use lgame::{
    IllegalMove, Move, Outcome, Position, PositionError, Square, Table, probe, probe_index,
};

use crate::naive;
use crate::support::*;

#[test]
fn agrees_with_the_naive_solver() {
    assert_agrees(&Table::classic(), naive::classic());
}

#[test]
fn has_the_known_figures() {
    let mut counts = BTreeMap::new();
    for entry in Position::all().map(probe) {
        *counts.entry((entry.outcome(), entry.plies())).or_insert(0) += 1;
    }
    let of = |outcome, plies: [u16; 5]| plies.map(|plies| counts[&(outcome, Some(plies))]);
    assert_eq!(of(Outcome::Win, [1, 3, 5, 7, 9]), [6_144, 216, 648, 88, 952]);
    assert_eq!(of(Outcome::Loss, [0, 2, 4, 6, 8]), [120, 24, 24, 40, 24]);
    assert_eq!((counts[&(Outcome::Draw, None)], counts.len()), (10_088, 11));

    let moves: Vec<usize> = Position::all().map(|position| position.moves().count()).collect();
    assert_eq!((moves.iter().sum(), moves.iter().max()), (1_632_800, Some(&221)));
    let pairs: BTreeSet<_> = Position::all().map(|p| (p.masks()[0], p.masks()[1])).collect();
    let ells: BTreeSet<_> = pairs.iter().map(|pair| pair.0).collect();
    assert_eq!((ells.len(), pairs.len()), (48, 656));

    assert_eq!(Position::OPENING.to_string(), "x##./.*#./.*#./.**x");
    assert_eq!(probe(Position::OPENING).outcome(), Outcome::Draw);
    assert_eq!(Position::OPENING.moves().count(), 65);
}

#[test]
fn samples_have_their_known_moves() {
    for (board, verdict, keeping, all) in
        [(WIN, "win in 5 plies", 1, 117), (DRAW, "draw", 36, 78), (LOSS, "loss in 4 plies", 13, 13)]
    {
        let (position, entry) = (position(board), probe(position(board)));
        let keeps = |&mv: &Move| -probe(position.play(mv).unwrap()).outcome() == entry.outcome();
        assert_eq!(entry.to_string(), verdict);
        assert_eq!(
            (position.moves().filter(keeps).count(), position.moves().count()),
            (keeping, all)
        );
    }
}

#[test]
fn a_drawing_move_leaves_the_largest_share_of_losing_replies() {
    let solved = naive::classic();
    let share = |next: usize| {
        let replies = &solved.successors[next];
        let losing =
            replies.iter().filter(|&&reply| matches!(solved.endings[reply], Some((true, _))));
        losing.count() as f64 / replies.len() as f64
    };
    let shares: Vec<f64> = (0..solved.boards.len()).map(share).collect();
    for position in Position::all().filter(|&position| probe(position).outcome() == Outcome::Draw) {
        let chosen = solved.number(position.play(probe(position).best_move().unwrap()).unwrap());
        for &next in &solved.successors[solved.number(position)] {
            assert!(solved.endings[next].is_some() || shares[next] <= shares[chosen], "{position}");
        }
    }
}

#[test]
fn symmetric_positions_get_symmetric_moves() {
    assert_moves_are_symmetric(&Table::classic());
}

#[test]
fn numbers_follow_the_masks_and_never_change() {
    let all: Vec<Position> = Position::all().collect();
    assert_eq!((all.len(), Position::COUNT), (18_368, 18_368));
    assert!(all.is_sorted_by(|a, b| a.masks() < b.masks()));
    assert!(Table::classic().boards().eq(all.iter().map(|&position| position.into())));
    for (index, &position) in all.iter().enumerate() {
        assert_eq!((position.index(), Position::from_index(index)), (index, Some(position)));
        assert_eq!(probe_index(index), Some(probe(position)));
    }
    assert_eq!((Position::from_index(18_368), probe_index(18_368)), (None, None));
    assert_eq!((Position::from_index(usize::MAX), probe_index(usize::MAX)), (None, None));
    assert_eq!(all[0].to_string(), "###*/#***/xx../....");
}

#[test]
fn masks_are_checked() {
    assert_eq!(Position::from_masks(0x0446, 0x6220, 0x8001), Ok(Position::OPENING));
    assert_eq!(Position::OPENING.swapped().masks(), [0x6220, 0x0446, 0x8001]);
    for (masks, error) in [
        ([0x0446, 0x0446, 0x8001], PositionError::Overlap),
        ([0x0446, 0x6220, 0x8002], PositionError::Overlap),
        ([0x000f, 0x6220, 0x8010], PositionError::MoverIsNoL(4)),
        ([0x0446, 0x0220, 0x8001], PositionError::OtherIsNoL(2)),
        ([0x0446, 0x6220, 0x8009], PositionError::Neutrals { found: 3, expected: 2 }),
    ] {
        assert_eq!(Position::from_masks(masks[0], masks[1], masks[2]), Err(error));
    }
    let is_ell = |&mask: &u16| {
        !matches!(Position::from_masks(mask, 0, 0), Err(PositionError::MoverIsNoL(_)))
    };
    assert_eq!((0..=u16::MAX).filter(is_ell).count(), 48);
}

#[test]
fn an_illegal_move_says_which_rule_it_breaks() {
    let at = |file, rank| Square::new(file, rank).unwrap();
    for (mv, error) in [
        ("a2a3b2c2", IllegalMove::SamePlace),
        ("a2a3b2c2 a1-b1", IllegalMove::SamePlace),
        ("a1a2b2c2", IllegalMove::Blocked(at(0, 0))),
        ("b1b2b3c1", IllegalMove::Blocked(at(1, 2))),
        ("c2d2e2e1", IllegalMove::OffBoard(at(4, 1))),
        ("a2b2c2c3 a1-a5", IllegalMove::OffBoard(at(0, 4))),
        ("a2b2c2c3 b1-a3", IllegalMove::NoNeutral(at(1, 0))),
        ("a2b2c2c3 a1-c3", IllegalMove::NeutralBlocked(at(2, 2))),
        ("a2b2c2c3 a1-d3", IllegalMove::NeutralBlocked(at(3, 2))),
    ] {
        assert_eq!(position(WIN).play(mv.parse().unwrap()), Err(error), "{mv}");
    }
    assert_eq!(Move::new([0, 1, 2, 3].map(|file| at(file, 0)), None), Err(IllegalMove::NotAnL));
    assert_eq!(Square::new(8, 0), None);
}

#[test]
fn serde_uses_the_printed_forms() {
    let values = (position(WIN), probe(position(WIN)).best_move().unwrap(), Outcome::Loss);
    let json = serde_json::to_string(&values).unwrap();
    assert_eq!(json, r#"[".***/#*.x/###./x...","a2b2c2c3 a1-a3","loss"]"#);
    assert_eq!(serde_json::from_str::<(Position, Move, Outcome)>(&json).unwrap(), values);
    assert!(
        serde_json::from_str::<Position>(r#""....""#).unwrap_err().to_string().contains("1 row")
    );
    assert!(serde_json::from_str::<Outcome>(r#""tie""#).is_err());
}

#[test]
fn the_small_types_go_both_ways_in_json_and_bincode() {
    use lgame::analysis::{Level, Record};
    use lgame::{Entry, Rules, Square, Value};

    type All = (Rules, Level, [Value; 2], Entry, Square, Record);
    let json = r#"["5x4n4-misere","hard",["draw",{"loss":2}],{"value":{"win":5},"best_move":"a2b2c2c3 a1-a3"},"c2","1. c2c3c4d4 ; so\n"]"#;
    let all: All = serde_json::from_str(json).unwrap();
    assert_eq!((all.3, all.4), (lgame::probe(position(WIN)), Square::new(2, 1).unwrap()));
    let config = bincode::config::standard();
    let bytes = bincode::serde::encode_to_vec(&all, config).unwrap();
    let (again, _): (All, _) = bincode::serde::decode_from_slice(&bytes, config).unwrap();
    assert_eq!(serde_json::to_string(&again).unwrap(), json);
    assert!(["", "i1", "c9", "c22"].iter().all(|text| text.parse::<Square>().is_err()));
}

#[test]
fn positions_are_ordered_by_their_index() {
    assert!(Position::all().is_sorted_by(|a, b| a < b));
}

#[test]
fn misuse_is_refused_or_escaped_and_errors_have_their_source() {
    use std::error::Error;

    use lgame::analysis::{Comments, Game, Record};
    use lgame::{Board, Classic, Table, Tablebase};

    let (board, table) = (Board::from(position(WIN)), Table::classic());
    let after = Board::parse(".***/x*#x/###./....", "misere".parse().unwrap()).unwrap();
    assert!(board.move_to(after, Default::default()).unwrap_err().contains("misère"));

    let mut comments = Comments::default();
    comments.below(0, "so\nc2c3c4d4\rb1c1c2c3");
    comments.below(0, "");
    let record: Record = comments.record(&Game::new(&table), Default::default()).parse().unwrap();
    assert_eq!(record.replay(&table, &Default::default()).unwrap().moves(), []);
    assert!(record.to_string().ends_with("; b1c1c2c3\n; \n"), "{record}");

    let illegal = Classic.rate_move(board, "a4b4c4c3".parse().unwrap()).unwrap_err();
    assert!(illegal.source().unwrap().is::<lgame::IllegalMove>());
    assert!(Table::load("missing").unwrap_err().source().unwrap().is::<std::io::Error>());
}
