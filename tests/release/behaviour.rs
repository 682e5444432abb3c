//! What the library gives that no command shows. library.txt has a line for each rule set.

use std::fmt::Write;

use lgame::analysis::{Bot, Game, Level};
use lgame::export::Format;
use lgame::{
    Board, FileError, IllegalMove, Move, Outcome, Position, PositionError, Rules, RulesError,
    Square, Table, input, pancake,
};

use crate::digest;

const WIN: &str = ".***/#*.x/###./x...";

/// The start of a game, then digests of the solver's progress, of move lists and of bots' games.
fn observe(rules: Rules) -> String {
    let mut rounds = String::new();
    let progress = |plies, positions| write!(rounds, "{plies}:{positions} ").unwrap();
    let table = Table::solve_with_progress(rules, progress).unwrap();
    let start = Game::new(&table);

    let mut moves = String::new();
    for board in table.boards().step_by(61).take(200) {
        write!(moves, "{:?} {}", board.masks(), board.move_count()).unwrap();
        board.moves().for_each(|mv| write!(moves, " {mv}").unwrap());
    }
    let [rounds, moves, games] = [rounds, moves, games(&start)].map(|text| digest(text.as_bytes()));
    format!("{} {rounds} {moves} {games}", start.board())
}

fn games(start: &Game<'_>) -> String {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Perfect];
    let mut text = String::new();
    for seed in 0..16 {
        let mut game = start.clone();
        let mut bots = [seed % 4, seed / 4].map(|level| Bot::new(levels[level], seed as u64 * 977));
        for ply in 0..30 {
            let Some(mv) = bots[ply % 2].choose(&game) else { break };
            write!(text, "{} {} ", game.play(mv).unwrap(), game.repetitions()).unwrap();
        }
        let mistake = game.last_mistake().map(|found| (found.ply, found.best.to_string()));
        writeln!(text, "{mistake:?}").unwrap();
    }
    text
}

#[test]
fn rule_sets_start_list_and_play_as_released() {
    let (mut expected, mut found) = (Vec::new(), Vec::new());
    for line in include_str!("library.txt").lines().filter(|line| !line.starts_with(';')) {
        let (key, _) = line.split_once(" = ").unwrap();
        let numbers: Vec<u8> = key.split(' ').map(|number| number.parse().unwrap()).collect();
        let rules = Rules::new(numbers[0], numbers[1], numbers[2]).unwrap();
        let rules = rules.with_misere(numbers[3] == 1).with_forced_neutral(numbers[4] == 1);
        expected.push(line);
        found.push(format!("{key} = {}", observe(rules)));
    }
    assert!(!found.is_empty() && found == expected, "now:\n{}", found.join("\n"));
}

#[test]
fn the_embedded_table_is_the_solved_one() {
    let solved = Table::solve(Rules::CLASSIC).unwrap();
    assert_eq!(games(&Game::new(&Table::classic())), games(&Game::new(&solved)));
    assert!(Position::all().map(Board::from).eq(solved.boards()));
    for (index, position) in Position::all().enumerate() {
        let ([mover, other, neutrals], entry) = (position.masks(), lgame::probe(position));
        assert_eq!((position.index(), Position::from_index(index)), (index, Some(position)));
        assert_eq!(Position::from_masks(mover, other, neutrals), Ok(position));
        assert_eq!(lgame::probe_index(index), Some(entry));
        assert_eq!(solved.probe(position.into()), Ok(entry));
    }
    assert_eq!((Position::COUNT, lgame::probe_index(18_368)), (18_368, None));
}

#[test]
fn values_print_and_serialize_as_released() {
    let position: Position = WIN.parse().unwrap();
    let entry = lgame::probe(position);
    let mv = entry.best_move().unwrap();
    assert_eq!(format!("{position:#}"), WIN.replace('/', "\n"));
    assert_eq!(
        format!("{entry}|{mv:<15}|{:>4}", entry.outcome()),
        "win in 5 plies|a2b2c2c3 a1-a3 | win"
    );
    assert_eq!(mv.ell().map(|square| square.to_string()), ["a2", "b2", "c2", "c3"]);
    assert_eq!(mv.neutral(), Square::new(0, 0).zip(Square::new(0, 2)));
    assert_eq!(Move::new(mv.ell(), mv.neutral()), Ok(mv));
    assert_eq!("3 3 N 1 4 1 2".parse(), Ok(mv));
    assert_eq!("C3 c2 b2 a2 A1-a3".parse(), Ok(mv));
    assert_eq!(Position::OPENING.masks(), [0x0446, 0x6220, 0x8001]);

    let json = format!(r#"["{WIN}","a2b2c2c3 a1-a3","win"]"#);
    assert_eq!(serde_json::to_string(&(Board::from(position), mv, Outcome::Win)).unwrap(), json);
    assert_eq!(serde_json::from_str(&json).ok(), Some((position, mv, Outcome::Win)));

    assert_eq!([Outcome::Loss, Outcome::Draw, Outcome::Win].map(|it| it as u8), [0, 1, 2]);
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Perfect];
    assert_eq!(levels.map(|it| it as u8), [0, 1, 2, 3]);
    let sources = [Format::C, Format::Python, Format::JavaScript, Format::Html];
    assert_eq!(sources.map(|it| it as u8), [0, 1, 2, 3]);
    assert_eq!([Format::Binary, Format::Csv, Format::Json].map(|it| it as u8), [4, 5, 6]);
}

#[test]
fn errors_keep_their_kinds() {
    let board = Board::parse(WIN, Rules::CLASSIC).unwrap();
    let refusal = |text: &str| board.play(text.parse().unwrap()).unwrap_err();
    let square = |file, rank| Square::new(file, rank).unwrap();
    assert_eq!(refusal("a2a3b2c2"), IllegalMove::SamePlace);
    assert_eq!(refusal("a1a2b2c2"), IllegalMove::Blocked(square(0, 0)));
    assert_eq!(refusal("c1c2d1e1"), IllegalMove::OffBoard(square(4, 0)));
    assert_eq!(refusal("a2b2c2c3 b1-a3"), IllegalMove::NoNeutral(square(1, 0)));
    assert_eq!(refusal("a2b2c2c3 a1-a2"), IllegalMove::NeutralBlocked(square(0, 1)));
    let (ell, a1) = ("a2b2c2c3".parse::<Move>().unwrap().ell(), square(0, 0));
    assert_eq!(Move::new(ell, Some((a1, a1))), Err(IllegalMove::NeutralStays(a1)));
    assert_eq!(Move::new([a1; 4], None), Err(IllegalMove::NotAnL));

    let forced = Board::parse(WIN, Rules::CLASSIC.with_forced_neutral(true)).unwrap();
    assert_eq!(forced.play(Move::new(ell, None).unwrap()), Err(IllegalMove::NeutralMustMove));
    assert_eq!(Position::try_from(forced), Err(PositionError::NotClassic));
    assert!(Table::classic().probe(forced).is_err());
    assert_eq!(Position::from_masks(0x0446, 0x0446, 0x8001), Err(PositionError::Overlap));
    assert_eq!(Position::from_masks(0x0046, 0x6220, 0x8001), Err(PositionError::MoverIsNoL(3)));
    let too_few = PositionError::Neutrals { found: 1, expected: 2 };
    assert_eq!(Position::from_masks(0x0446, 0x6220, 1), Err(too_few));
    assert_eq!(Rules::new(9, 4, 2), Err(RulesError::Side(9)));
    assert_eq!(Rules::new(8, 8, 99), Err(RulesError::Neutrals(99)));
    assert_eq!(Rules::new(2, 2, 0), Err(RulesError::NoPositions(2, 2, 0)));

    let two = format!("{WIN}\n{WIN}\n");
    let second = input::read_board(two.as_bytes(), Rules::CLASSIC);
    assert!(matches!(second, Err(input::Error::Parse(error)) if error.is_second_board()));
    assert!(pancake::solve("+-", 0).is_err_and(|error| error.io_error().is_none()));
    assert!(pancake::solve("---+-++-", 3).unwrap().positions().eq([0, 4, 5]));
}

#[test]
fn damaged_files_keep_their_kinds() {
    let mut file = Vec::new();
    Table::classic().write(&mut file).unwrap();
    assert_eq!(file, include_bytes!("../fixtures/v1-classic.bin"));
    let refusal = |bytes: &[u8]| Table::from_bytes(bytes).unwrap_err();
    assert!(matches!(refusal(b"a text that is long enough for a header"), FileError::NotATable));
    assert!(matches!(refusal(&file[..100]), FileError::CutShort));
    assert!(matches!(refusal(&[&file[..], b"!"].concat()), FileError::TooLong));
    assert!(matches!(Table::load("no such file"), Err(FileError::Io(_))));
    file[100] ^= 1;
    assert!(matches!(refusal(&file), FileError::Damaged(_)));
}
