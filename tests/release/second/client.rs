//! Names every public item that the second release added, with its type and traits. It has only to
//! compile.

#![allow(dead_code, clippy::type_complexity, reason = "compiling is the test")]

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::ops::Neg;
use core::panic::{RefUnwindSafe, UnwindSafe};
use core::str::FromStr;

use lgame::analysis::{Bot, Level, RatedMove};
use lgame::notation::{ErrorKind, Notation, Written};
use lgame::{
    Board, Classic, Entry, IllegalMove, Move, Outcome, ParseError, Piece, Position, PositionError,
    RateError, Rules, RulesError, Square, Tablebase, Value, WrongRules,
};

fn plain<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Debug + Clone>() {}
fn small<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Debug + Copy + Eq + 'static>() {}
fn key<T: Hash>() {}
fn has_default<T: Default>() {}
fn failure<T: Error + Send + Sync + 'static>() {}
fn shown(_: impl Display + Send + Sync) {}

const SUDDEN: Rules = Rules::CLASSIC.with_sudden_death(true);
const IS_SUDDEN: bool = SUDDEN.is_sudden_death();
const BIT: Option<u32> = SUDDEN.bit(Square::new(0, 0).unwrap());

fn game_items(mv: Move, value: Value, piece: Piece) {
    fn ordered<T: Ord + Neg<Output = T> + Display>() {}
    fn named<T: FromStr<Err = RulesError>>() {}
    let _ = (small::<Value>, key::<Value>, ordered::<Value>, small::<Piece>, key::<Piece>);
    named::<Rules>();
    shown(SUDDEN.name());

    let (Value::Win(_) | Value::Draw | Value::Loss(_)) = value;
    let _: [fn(u16) -> Value; 2] = [Value::Win, Value::Loss];
    let _: (Value, Outcome, Option<u16>) =
        (value.for_previous_mover(), value.outcome(), value.plies());
    let (Piece::Mover | Piece::Other | Piece::Neutral) = piece;
    let _: fn(Board, Square) -> Option<Piece> = Board::piece_at;
    let _: fn(Position, Square) -> Option<Piece> = Position::piece_at;
    let _: fn(Position) -> Value = lgame::probe_value;
    let _: fn(Entry) -> Value = Entry::value;
    let _: fn(Move, Square, Square) -> Result<Move, IllegalMove> = Move::with_neutral;
    let _: Option<(Square, Square)> = mv.neutrals().next();
    let _: (IllegalMove, fn(Square) -> IllegalMove) =
        (IllegalMove::TooManyNeutrals, IllegalMove::SharedSquare);
    let _ = RulesError::Name;
}

fn notation_items(mv: Move, error: ParseError) {
    let _ = (small::<Notation>, key::<Notation>, has_default::<Notation>);
    let _ = (small::<Written>, small::<ErrorKind>, [Notation::Squares, Notation::Course]);
    let _: fn(&str) -> Notation = Notation::of;
    let _: fn(Notation, Rules) -> bool = Notation::fits;
    let _: fn(Notation, Move) -> Written = Notation::mv;
    shown(Notation::Course.mv(mv));
    shown(Notation::Course.illegal(IllegalMove::NotAnL));

    let _: (ErrorKind, Option<u64>, Option<u64>, Option<Rules>, ParseError) =
        (error.kind(), error.line(), error.column(), error.fitting_rules(), error.with_example(mv));
    let _ = [ErrorKind::Empty, ErrorKind::Character('?'), ErrorKind::Unfinished, ErrorKind::Size];
    let _ = [ErrorKind::Pieces(PositionError::Overlap), ErrorKind::Move(IllegalMove::NotAnL)];
    let _ = [ErrorKind::SecondBoard, ErrorKind::CourseNeeds4x4, ErrorKind::TooLong];
    let _ = [ErrorKind::NeedsMover, ErrorKind::NeedsNeutral];
}

fn tablebase_items<T: Tablebase>(table: &T, board: Board) {
    let _: fn(&T) -> Rules = T::rules;
    let _: fn(&T) -> Board = T::start;
    let _: fn(&T, Board) -> Result<Entry, WrongRules> = T::probe;
    let _: fn(&T, Board) -> Result<Value, WrongRules> = T::probe_value;
    let _: fn(&T, Board, Move) -> Result<RatedMove, RateError> = T::rate_move;
    let _: Result<Option<RatedMove>, WrongRules> = table.rate_moves(board).map(Iterator::last);
    let _: Result<Option<Move>, WrongRules> = Bot::new(Level::Easy, 0).choose_on(table, board);
}

fn core_table_items(board: Board) {
    fn copied<T: Copy>() {}
    tablebase_items(&Classic, board);
    let _ = (plain::<Classic>, copied::<Classic>, has_default::<Classic>, plain::<Bot>);
    let _ = (small::<RatedMove>, small::<Level>, small::<RateError>, small::<WrongRules>);
    let _ = (failure::<RateError>, failure::<WrongRules>);
    let _: fn(RatedMove) -> Value = RatedMove::value;
    let _: fn(WrongRules) -> RateError = RateError::Rules;
    let _: fn(IllegalMove) -> RateError = RateError::Illegal;
}

#[cfg(feature = "lgt")]
fn lgt_items<'a>(bytes: &'a [u8], board: Board) -> lgame::TableRef<'a> {
    use lgame::{FileError, TableRef};

    let _ = (plain::<TableRef<'a>>, failure::<FileError>);
    let _ = [FileError::UnknownRules, FileError::NotByRows];
    let opened: Result<TableRef<'a>, FileError> = TableRef::from_bytes(bytes);
    let table = opened.unwrap();
    let _: (Rules, Result<Entry, WrongRules>) = (table.rules(), table.probe(board));
    tablebase_items(&table, board);
    table
}

#[cfg(feature = "serde")]
fn serde_items() {
    fn serialized<T: serde::Serialize>() {}
    serialized::<Written>();
}

#[cfg(feature = "std")]
fn std_items<'a>(
    table: &'a lgame::Table,
    source: &mut dyn std::io::BufRead,
    flaw: lgame::analysis::Flaw,
) -> lgame::analysis::Game<'a> {
    use lgame::analysis::{Filter, FlawKind, Record, RecordError, Stats, Turn, Verdict};
    use lgame::notation::Symbols;

    let _ = (plain::<Symbols>, plain::<Record>, small::<Turn>, small::<FlawKind>);
    let mut symbols = Symbols::default();
    (symbols.mover, symbols.neutral) = (Some(String::new()), None::<String>);
    assert!(symbols != Symbols::default());
    let _: Result<Board, ParseError> = symbols.parse("", SUDDEN);
    let _: Result<Board, lgame::input::Error> = symbols.read(&mut *source, SUDDEN);

    failure::<RecordError>();
    let _: fn(&RecordError) -> Option<u64> = RecordError::line;
    let _: fn(&RecordError) -> Option<&ParseError> = RecordError::parse_error;
    let record: Result<Record, RecordError> = Record::read(source as &mut dyn std::io::Read);
    let record = record.unwrap();
    let _: Option<Rules> = record.rules();
    let game = record.replay(table, &symbols).unwrap();
    let _: (Board, String) = (game.start(), game.record(Notation::Course));
    let turn: Turn = game.review().next_back().unwrap();
    let _: (usize, Board, RatedMove, RatedMove, bool) =
        (turn.ply, turn.board, turn.played, turn.best, turn.is_mistake());

    tablebase_items(table, turn.board);
    let Filter { min_plies, max_plies, .. } = Filter::default();
    let _: (Option<u16>, Option<u16>, u64) = (min_plies, max_plies, Stats::UNCOUNTED);
    let _: fn(&Verdict) -> &str = Verdict::reason;
    let _: (Board, Value, FlawKind) = (flaw.board(), flaw.stored(), flaw.kind());
    let _ = [FlawKind::Value(Value::Draw), FlawKind::BestMove(None::<Move>), FlawKind::ByIndex];
    game
}

#[cfg(feature = "file")]
fn file_items(source: &mut dyn std::io::Read, out: &mut dyn std::io::Write) {
    let table: Result<lgame::Table, lgame::FileError> = lgame::Table::read(source);
    let (table, path) = (table.unwrap(), std::path::Path::new(""));
    let game = lgame::analysis::Game::new(&table);
    let _: [std::io::Result<()>; 3] =
        [table.write_lgt(out), table.save_lgt(path), table.save_lgt("")];
    let _: [std::io::Result<()>; 2] =
        [game.save(path, Notation::Squares), game.save("", Notation::Course)];
}

#[cfg(feature = "export")]
const _: () = assert!(lgame::export::Format::Lgt as u8 == 7);

#[cfg(feature = "built-in")]
fn built_in_items() {
    let _: Option<Rules> = lgame::Table::built_in_rules().next();
    let _: fn(Rules) -> Option<lgame::Table> = lgame::Table::built_in;
}
