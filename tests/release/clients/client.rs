//! Names every public item of the release, with its type and traits. It has only to compile.

#![allow(dead_code, clippy::type_complexity, reason = "compiling is the test")]

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::ops::Neg;
use core::panic::{RefUnwindSafe, UnwindSafe};

use lgame::{
    Board, Entry, IllegalMove, Move, Outcome, ParseError, Position, PositionError, Rules,
    RulesError, Square,
};

trait Shared: Send + Sync + Unpin {}
impl<T: Send + Sync + Unpin> Shared for T {}
trait Plain: Shared + UnwindSafe + RefUnwindSafe + Debug {}
impl<T: Shared + UnwindSafe + RefUnwindSafe + Debug> Plain for T {}

macro_rules! implement {
    ($($type:ty),+ => $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$type>();)+
    }};
}

fn yields<T>(_: impl Iterator<Item = T> + Shared + UnwindSafe + RefUnwindSafe) {}
fn owned<T: 'static>(value: T) -> T {
    value
}

const RULES: Rules = Rules::CLASSIC.with_misere(true).with_forced_neutral(true);
const SIZES: [u8; 3] = [RULES.width(), RULES.height(), RULES.neutrals()];
const SWITCHES: [bool; 2] = [RULES.is_misere(), RULES.is_neutral_forced()];
const SQUARE: Square = Square::new(2, 0).unwrap();
const PLACE: [u8; 2] = [SQUARE.file(), SQUARE.rank()];
const MASKS: [u16; 3] = Position::OPENING.swapped().masks();
const COUNT: usize = Position::COUNT;

fn core_items(position: Position, board: Board, outcome: Outcome) {
    implement!(Board, Entry, Move, Outcome, Position, Rules, Square
        => Plain + Copy + Eq + Hash + Display + 'static);
    implement!(IllegalMove, ParseError, PositionError, RulesError
        => Plain + Copy + Eq + Error + 'static);
    implement!(Outcome => Ord + Neg<Output = Outcome>);
    implement!(Position, Move => core::str::FromStr<Err = ParseError>);
    implement!(Board => From<Position>);
    implement!(Position => TryFrom<Board, Error = PositionError>);

    let _: fn(Position) -> Entry = lgame::probe;
    let _: fn(usize) -> Option<Entry> = lgame::probe_index;
    let _: fn(u16, u16, u16) -> Result<Position, PositionError> = Position::from_masks;
    let _: fn(usize) -> Option<Position> = Position::from_index;
    let _: fn(Position) -> usize = Position::index;
    let _: fn(Position, Move) -> Result<Position, IllegalMove> = Position::play;
    yields::<Position>(owned(Position::all()));
    yields::<Move>(owned(position.moves()));

    let _: fn(Rules, u64, u64, u64) -> Result<Board, PositionError> = Board::from_masks;
    let _: fn(&str, Rules) -> Result<Board, ParseError> = Board::parse;
    let _: fn(Board) -> [u64; 3] = Board::masks;
    let _: fn(Board) -> Rules = Board::rules;
    let _: fn(Board, Move) -> Result<Board, IllegalMove> = Board::play;
    let _: fn(Board) -> Board = Board::swapped;
    let _: fn(Board) -> u64 = Board::move_count;
    yields::<Move>(owned(board.moves()));

    let _: fn(Entry) -> Outcome = Entry::outcome;
    let _: fn(Entry) -> Option<u16> = Entry::plies;
    let _: fn(Entry) -> Option<Move> = Entry::best_move;
    let _: fn([Square; 4], Option<(Square, Square)>) -> Result<Move, IllegalMove> = Move::new;
    let _: fn(&str, Rules) -> Result<Move, ParseError> = Move::parse;
    let _: fn(Move) -> [Square; 4] = Move::ell;
    let _: fn(Move) -> Option<(Square, Square)> = Move::neutral;
    let _: fn(u8, u8, u8) -> Result<Rules, RulesError> = Rules::new;
    let _: fn(Rules) -> u64 = Rules::positions;
    let _: fn(&ParseError) -> bool = ParseError::is_second_board;

    let (Outcome::Loss | Outcome::Draw | Outcome::Win) = outcome;
    let _ = [IllegalMove::NotAnL, IllegalMove::SamePlace, IllegalMove::NeutralMustMove];
    let _: [fn(Square) -> IllegalMove; 5] = [
        IllegalMove::OffBoard,
        IllegalMove::Blocked,
        IllegalMove::NoNeutral,
        IllegalMove::NeutralBlocked,
        IllegalMove::NeutralStays,
    ];
    let _ = [PositionError::OffBoard, PositionError::Overlap, PositionError::NotClassic];
    let _ = [PositionError::MoverIsNoL(3_u32), PositionError::OtherIsNoL(3_u32)];
    let _ = PositionError::Neutrals { found: 1_u32, expected: 2_u32 };
    let _ = [RulesError::Side(1_u8), RulesError::Neutrals(99_u8)];
    let _ = RulesError::NoPositions(2_u8, 2_u8, 0_u8);
}

#[cfg(feature = "serde")]
fn serde_items() {
    implement!(Board, Move, Outcome, Position => serde::Serialize);
    implement!(Move, Outcome, Position => serde::de::DeserializeOwned);
}

#[cfg(feature = "std")]
fn table_items(board: Board, rated: lgame::analysis::RatedMove) {
    use lgame::analysis::{Analysis, Distance, Filter, Flaw, RatedMove, Stats, Verdict};
    use lgame::{Table, WrongRules};

    static TABLE: Table = Table::classic();
    implement!(Table => Plain + 'static);
    implement!(WrongRules, Flaw => Plain + Copy + Eq + Error + 'static);
    implement!(RatedMove, Distance, Filter => Plain + Copy + Eq + 'static);
    implement!(Analysis, Stats, Verdict => Plain + Clone + Eq + 'static);
    implement!(Filter, Stats => Default);
    implement!(RatedMove, Verdict => Display);

    let _: fn(&Table) -> Rules = Table::rules;
    let _: fn(&Table, Board) -> Result<Entry, WrongRules> = Table::probe;
    let _: fn(&Table, Board) -> Result<Analysis, WrongRules> = Table::analyze;
    let _: fn(&Table, Board) -> Result<String, WrongRules> = Table::contest_answer;
    let _: fn(&Table, Board, &[u8]) -> Result<Verdict, WrongRules> = Table::judge;
    let _: fn(&Table, Filter, usize, u64) -> Result<Vec<Board>, std::collections::TryReserveError> =
        Table::sample;
    let _: fn(&Table) -> Stats = Table::stats;
    let _: fn(&Table) -> Result<(), Flaw> = Table::verify;
    let table = Table::classic();
    yields::<Board>(owned(table.boards()));
    yields::<Board>(owned(table.distinct_boards()));
    let _: Box<dyn Iterator<Item = Board> + Send + Unpin> =
        Box::new(table.select(Filter::default()));

    let _: (Move, Board, Outcome, Option<u16>) =
        (rated.mv(), rated.next(), rated.outcome(), rated.plies());
    let _: Box<dyn Display + Send + Sync> = Box::new(rated.verdict());
    let Analysis { entry, moves, line, .. } = TABLE.analyze(board).unwrap();
    let _: (Entry, Vec<RatedMove>, Vec<RatedMove>) = (entry, moves, line);
    let Filter { outcome, plies, distinct, only_move, .. } = Filter::default();
    let _: (Option<Outcome>, Option<u16>, bool, bool) = (outcome, plies, distinct, only_move);
    let stats = TABLE.stats();
    let _: [u64; 5] = [stats.positions, stats.distinct, stats.wins, stats.losses, stats.draws];
    let _: (u64, u64, Option<(Board, u16)>) = (stats.moves, stats.most_moves, stats.longest_win);
    let distances: Vec<Distance> = stats.distances;
    let Distance { plies, outcome, positions, .. } = distances[0];
    let _: (u16, Outcome, u64) = (plies, outcome, positions);
    let (Verdict::Accepted(reason) | Verdict::WrongAnswer(reason) | Verdict::Malformed(reason)) =
        Verdict::Accepted(String::new());
    let _: String = reason;
}

#[cfg(feature = "std")]
fn game_items<'a>(table: &'a lgame::Table, board: Board, mv: Move) -> lgame::analysis::Game<'a> {
    use lgame::analysis::{Analysis, Bot, Game, Level, Mistake, RatedMove};

    implement!(Game<'a>, Bot => Plain + Clone);
    implement!(Level, Mistake => Plain + Copy + Eq + 'static);
    let _: Result<Game<'a>, lgame::WrongRules> = Game::from_board(table, board);
    let mut game = Game::new(table);
    let _: Result<RatedMove, IllegalMove> = game.play(mv);
    let _: Option<RatedMove> = game.undo();
    let _: (Board, Analysis, &[RatedMove], usize) =
        (game.board(), game.analysis(), game.moves(), game.repetitions());
    let Mistake { ply, played, best, .. } = game.last_mistake().unwrap();
    let _: (usize, RatedMove, RatedMove) = (ply, played, best);
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Perfect] {
        let _: Option<Move> = owned(Bot::new(level, 0_u64)).choose(&game);
    }
    game
}

#[cfg(feature = "std")]
fn input_items(source: &mut dyn std::io::BufRead, error: ParseError) {
    use lgame::input::{self, Line, Lines};

    implement!(input::Error => Shared + Error + 'static);
    implement!(Lines<&[u8]> => Plain);
    implement!(Line<'_> => Plain + Copy);
    let _: Result<Board, input::Error> = input::read_board(&mut *source, RULES);
    let _: Result<Board, input::Error> = input::read_typed_board(&mut *source, RULES);
    let _ = [input::Error::Io(std::io::Error::other("")), input::Error::Parse(error)];
    let mut lines = Lines::new(source);
    let _: &dyn Debug = &lines;
    let line: std::io::Result<Option<Line<'_>>> = lines.next_line();
    let line = line.unwrap().unwrap();
    let _: (u64, Result<Board, ParseError>, Result<Move, ParseError>) =
        (line.number(), line.board(RULES), line.mv(RULES));
}

#[cfg(feature = "file")]
fn file_items(table: &lgame::Table, out: &mut dyn std::io::Write, path: &std::path::Path) {
    use lgame::{FileError, Table};

    implement!(FileError => Shared + Error + 'static);
    let _: fn(&[u8]) -> Result<Table, FileError> = Table::from_bytes;
    let _: [Result<Table, FileError>; 2] = [Table::load(path), Table::load("")];
    let _: [std::io::Result<()>; 3] = [table.write(out), table.save(path), table.save("")];
    let _ = [FileError::NotATable, FileError::CutShort, FileError::TooLong];
    let _ = [FileError::Io(std::io::Error::other("")), FileError::NewerVersion(999_u16)];
    let _: fn(&'static str) -> FileError = FileError::Damaged;
}

#[cfg(feature = "export")]
fn export_items(table: &lgame::Table, out: &mut dyn std::io::Write) {
    use lgame::export::Format::{self, Binary, C, Csv, Html, JavaScript, Json, Python};

    implement!(Format => Plain + Copy + Eq + 'static);
    for format in [C, Python, JavaScript, Html, Binary, Csv, Json] {
        let _: std::io::Result<()> = table.export(format, &mut *out);
        let _: std::io::Result<()> = table.export_to_file(format, "");
    }
}

#[cfg(feature = "solver")]
fn solver_items() {
    use lgame::{SolveError, Table};

    implement!(SolveError => Plain + Copy + Eq + Error + 'static);
    let _: fn(Rules) -> Result<Table, SolveError> = Table::solve;
    // The callback need be neither `Send` nor `Fn`.
    let (mut rounds, local) = (Vec::new(), std::rc::Rc::new(0));
    let progress = |plies: u16, positions: u64| rounds.push((plies, positions, local.clone()));
    let _: Result<Table, SolveError> = Table::solve_with_progress(RULES, progress);
    let _ = SolveError::TooLarge { positions: 0_u64, memory: 0_u64 };
    let _ = [SolveError::OutOfMemory { positions: 0_u64, memory: 0_u64 }, SolveError::TooDeep];
}

#[cfg(feature = "pancake")]
fn pancake_items(answer: &lgame::pancake::Answer, source: &mut dyn std::io::BufRead) {
    use lgame::pancake::{self, Answer, Cases};

    implement!(Answer => Plain + Clone + Display + 'static);
    implement!(Cases<&[u8]> => Plain);
    implement!(pancake::Error => Shared + Error + 'static);
    let _: fn(&str, usize) -> Result<Answer, pancake::Error> = pancake::solve;
    let _: fn(&pancake::Error) -> Option<&std::io::Error> = pancake::Error::io_error;
    let _: Option<usize> = answer.flips();
    yields::<usize>(answer.positions());
    let mut cases = Cases::new(source);
    let _: &dyn Debug = &cases;
    let _: Result<Option<&Answer>, pancake::Error> = cases.next_answer();
}
