//! Ranking, judging, selecting and playing.

use std::collections::HashSet;

use lgame::analysis::{Bot, Filter, Game, Level, Verdict};
use lgame::{Outcome, Position, Rules, Table};

use crate::naive;
use crate::support::*;

static TABLE: Table = Table::classic();

#[test]
fn moves_are_rated_for_their_player_and_sorted_best_first() {
    let solved = naive::classic();
    for board in TABLE.boards().step_by(7) {
        let analysis = TABLE.analyze(board).unwrap();
        assert_eq!(analysis.moves().count(), solved.successors[solved.number(board)].len());
        assert_eq!(analysis.moves().next().map(|rated| rated.mv()), analysis.entry.best_move());
        for rated in analysis.moves() {
            assert_eq!(board.play(rated.mv()), Ok(rated.next()));
            let left = solved.endings[solved.number(rated.next())];
            assert_eq!(
                ending(rated.outcome(), rated.plies()),
                left.map(|(wins, n)| (!wins, n + 1))
            );
        }
        assert!(analysis.moves().is_sorted_by_key(|rated| {
            match ending(rated.outcome(), rated.plies()) {
                Some((true, plies)) => plies,
                None => 100,
                Some((false, plies)) => 200 - plies,
            }
        }));

        let line = analysis.main_line();
        assert_eq!(line.len(), usize::from(analysis.entry.plies().unwrap_or(0)));
        if let Some(first) = line.first() {
            assert_eq!(Some(*first), analysis.moves().next());
            let end = line.iter().fold(board, |board, rated| board.play(rated.mv()).unwrap());
            assert_eq!(end.move_count(), 0);
        }
    }
}

#[test]
fn the_judge_accepts_exactly_the_right_answers() {
    let solved = naive::classic();
    let accepts = |board, output: &str| match TABLE
        .judge(board, output.as_bytes(), Default::default())
        .unwrap()
    {
        Verdict::Malformed(reason) => panic!("{reason}"),
        verdict => matches!(verdict, Verdict::Accepted(_)),
    };
    for (count, board) in TABLE.boards().enumerate() {
        let truth = solved.endings[solved.number(board)];
        assert!(accepts(board, &TABLE.contest_answer(board).unwrap()));
        assert_eq!(accepts(board, "No winning move\nDraw\n"), truth.is_none());
        assert_eq!(accepts(board, "No winning move\nLosing\n"), matches!(truth, Some((false, _))));
        if count % 1500 == 0 {
            let next = &solved.successors[solved.number(board)];
            for after in TABLE.boards().filter(|after| after.masks()[1] == board.masks()[1]) {
                let number = solved.number(after.swapped());
                let wins =
                    next.contains(&number) && matches!(solved.endings[number], Some((false, _)));
                assert_eq!(accepts(board, &format!("{after:#}")), wins, "{board} {after}");
            }
        }
    }
}

#[test]
fn the_judge_says_why() {
    let padded = |length: usize| format!("{WIN_ANSWER:length$}");
    for (board, output, verdict) in [
        (WIN, ".*** \r\nx*#x\t\r\n###.\r\n....\r\n\r\n", "ok a2b2c2c3 a1-a3 (win in 5 plies)"),
        (WIN, &padded(64), "ok "),
        (WIN, &padded(65), "wrong answer the output is longer than 64 characters"),
        (WIN, ".***\n.*#x\n###.\nx...", "wrong answer the move a2b2c2c3 only draws"),
        (WIN, ".***\n.*.x\n.###\nx..#", "wrong answer the move b2c2d1d2 (loss in 2 plies) loses"),
        (WIN, ".***\n#*.x\n###.\nx...", "wrong answer not a legal move: the L must cover"),
        (WIN, ".###\nx#*x\n***.\n....", "wrong answer not a legal move: '#' must still mark"),
        (WIN, ".***\nx*#.\n###.\n...x", "wrong answer not a legal move: more than one neutral"),
        (WIN, "....\n....\n....\n....", "wrong answer not a legal move: the board has 0 '#'"),
        (
            WIN,
            "No winning move\nDraw",
            "wrong answer \"No winning move / Draw\", but there is a winning",
        ),
        (
            LOSS,
            "No winning move\nDraw",
            "wrong answer \"No winning move / Draw\", but the position is lost",
        ),
        (WIN, "", "wrong output format the output is empty"),
        (WIN, ".***/x*#x/###./....", "wrong output format line 1, column 5: found '/'"),
        (WIN, " .***\nx*#x\n###.\n....", "wrong output format line 1, column 1"),
        (WIN, "\n.***\nx*#x\n###.\n....", "wrong output format line 1 has 0 squares"),
        (WIN, ".***\nX*#x\n###.\n....", "wrong output format line 2, column 1: found 'X'"),
        (WIN, ".***\nx*#x\n###.", "wrong output format the number of lines is 3"),
        (
            DRAW,
            "No winning move\ndraw",
            "wrong output format \"No winning move\" is followed by \"draw\"",
        ),
        (DRAW, "No legal move\nWinning", "wrong output format"),
    ] {
        let found = TABLE
            .judge(position(board).into(), output.as_bytes(), Default::default())
            .unwrap()
            .to_string();
        assert!(found.starts_with(verdict), "{output:?}: {found}");
    }
}

#[test]
fn filters_pick_what_they_say() {
    let solved = naive::classic();
    let filter = |set: fn(&mut Filter)| {
        let mut filter = Filter::default();
        set(&mut filter);
        TABLE.select(filter).collect::<Vec<_>>()
    };
    assert_eq!(filter(|_| {}).len(), 18_368);
    assert_eq!(filter(|f| (f.max_plies, f.distinct) = (Some(0), true)).len(), 15);
    assert_eq!(filter(|f| (f.outcome, f.distinct) = (Some(Outcome::Loss), true)).len(), 29);
    assert_eq!(filter(|f| (f.outcome, f.max_plies) = (Some(Outcome::Win), Some(0))).len(), 0);
    let classes =
        filter(|f| f.distinct = true).into_iter().flat_map(|b| naive::images(&b.to_string()));
    assert_eq!(classes.collect::<HashSet<_>>().len(), 18_368);

    let wins = |number: usize| solved.endings[number].map(|(wins, _)| wins);
    let has_only_move = |&number: &usize| {
        let next = solved.successors[number].iter();
        next.filter(|&&next| wins(next).map(|wins| !wins) == wins(number)).count() == 1
    };
    let expected: HashSet<usize> = (0..18_368).filter(has_only_move).collect();
    assert!(expected.contains(&solved.number(WIN)));
    assert_eq!(expected, filter(|f| f.only_move = true).iter().map(|b| solved.number(b)).collect());
}

#[test]
fn samples_are_fair_and_repeatable() {
    let mut stuck = Filter::default();
    (stuck.max_plies, stuck.distinct) = (Some(0), true);
    assert_eq!(TABLE.sample(stuck, 99, 1).unwrap().into_iter().collect::<HashSet<_>>().len(), 15);
    assert_eq!(TABLE.sample(stuck, 0, 1).unwrap(), []);
    let firsts: Vec<_> = (0..600).map(|seed| TABLE.sample(stuck, 3, seed).unwrap()[0]).collect();
    for board in TABLE.select(stuck) {
        assert!((20..=60).contains(&firsts.iter().filter(|&&first| first == board).count()));
    }
    let sample = |seed| TABLE.sample(Filter::default(), 2, seed).unwrap();
    assert!(sample(1) == sample(1) && sample(1) != sample(2));
}

#[test]
fn each_level_sees_as_far_as_it_says() {
    for (level, horizon) in
        [(Level::Easy, 1), (Level::Medium, 2), (Level::Hard, 4), (Level::Perfect, 99)]
    {
        let (mut bot, mut mistakes) = (Bot::new(level, 1), 0);
        for board in TABLE.distinct_boards().filter(|board| board.move_count() > 0) {
            let mut game = Game::from_board(&TABLE, board).unwrap();
            let played = game.play(bot.choose(&game).unwrap()).unwrap();
            if let Some(mistake) = game.last_mistake() {
                mistakes += 1;
                let plies = [played.plies(), mistake.best.plies()];
                assert!(
                    plies.into_iter().flatten().all(|plies| plies > horizon),
                    "{level:?} {board}"
                );
            }
        }
        assert_eq!(mistakes == 0, level == Level::Perfect);
    }
}

#[test]
fn a_bot_plays_each_move_of_its_level_and_no_other() {
    for level in [Level::Random, Level::Easy, Level::Medium, Level::Hard, Level::Perfect] {
        for board in [WIN, DRAW, LOSS, "###*/#.x*/x.**/...."].map(|text| position(text).into()) {
            let moves: HashSet<_> = level.moves(&TABLE, board).unwrap().collect();
            let mut bot = Bot::new(level, 1);
            let played = (0..20 * moves.len()).map(|_| bot.choose_on(&TABLE, board).unwrap());
            assert_eq!(played.flatten().collect::<HashSet<_>>(), moves, "{level:?} on {board}");
            assert!(level != Level::Random || moves.len() as u64 == board.move_count());
        }
    }
}

#[test]
fn a_game_counts_repetitions_and_takes_moves_back() {
    let mut game = Game::new(&TABLE);
    assert_eq!((game.board(), game.undo()), (Position::OPENING.into(), None));
    for round in 1..=3 {
        assert_eq!(game.repetitions(), round);
        for mv in ["c2c3c4d4", "a1b1b2b3", "b4c2c3c4", "b1b2b3c1"] {
            game.play(mv.parse().unwrap()).unwrap();
        }
    }
    assert!(game.play("a1a2a3b1".parse().unwrap()).is_err());
    assert_eq!(game.undo().unwrap().mv().to_string(), "b1b2b3c1");
    assert_eq!((game.moves().len(), game.repetitions()), (11, 3));
}

#[test]
fn other_rules_start_from_a_fair_board() {
    let table = Table::solve(Rules::new(4, 4, 3).unwrap()).unwrap();
    assert_eq!(Game::new(&table).analysis().entry.outcome(), Outcome::Draw);
}

#[test]
fn an_analysis_has_each_move_once_when_they_are_too_many_to_keep() {
    let table = solve("7x7n2-sudden");
    let board = Game::new(&table).board();
    assert!(board.move_count() > lgame::analysis::MoveGroup::MAX_KEPT);
    let analysis = table.analyze(board).unwrap();
    let best = analysis.entry.best_move().unwrap();
    let expected = std::iter::once(best).chain(board.moves().filter(|&mv| mv != best));
    assert!(analysis.moves().map(|rated| rated.mv()).eq(expected));
}
