//! Reads a JSON document, or JSON Lines.
//!
//! Values stay slices of the text. That keeps their order, and tells where each of them stands.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{self, BufRead, Read};

use lgame::Board;
use lgame::notation::BoardReader;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::found::{Found, Receiver, located, place_after};
use super::table::is_same_name;
use crate::line_reader::MAX_LINE;

const MAX_BYTES: u64 = 512 << 20;
const MAX_DEPTH: usize = 64;
const NO_BOARD: &str = "no key is named \"board\", and no board is valid; try --column or --mover";
const NO_VALUE: &str = "a null, an object or over 64 KiB of text stands in place of a board";

/// A value's text, after its key if it is in an object.
type Item<'t> = (Option<Cow<'t, str>>, &'t str);
/// A value that holds boards, or `Err` with a record that lacks the key.
type Place<'t> = Result<&'t str, &'t str>;
/// The nearest key above each valid board, and whether the board is its value or an item of that.
type Keys = BTreeSet<(String, bool)>;

/// Whether an object or a list starts on this line, other than one row such as `[0,2,2,2]`.
pub fn starts(line: &str, reader: &BoardReader) -> bool {
    let line = line.trim_start();
    let has_board = || items(trimmed(line)).iter().any(|(_, item)| board(item, reader).is_some());
    let parses = || match values(trimmed(line)) {
        Ok(_) => !reader.is_row(line) || has_board(),
        Err(error) => error.is_eof(),
    };
    let starts_record = line.trim_start_matches(['[', ' ']).starts_with("{\"");
    starts_record || line.starts_with(['{', '[']) && parses()
}

pub struct Json<'a> {
    pub reader: &'a BoardReader,
    /// The first line that settles it does so for the rest.
    pub key: Option<String>,
}

impl Json<'_> {
    /// Reads the JSON that starts on line `first`.
    pub fn read(
        mut self,
        mut source: impl BufRead,
        first: u64,
        take: &mut Receiver,
    ) -> io::Result<()> {
        let mut bytes = Vec::new();
        for line in first.. {
            bytes.clear();
            let mut limited = source.by_ref().take(MAX_BYTES + 1);
            if limited.read_until(b'\n', &mut bytes)? == 0 {
                break;
            }
            if line == first
                && values(&String::from_utf8_lossy(&bytes)).is_err_and(|it| it.is_eof())
            {
                limited.read_to_end(&mut bytes)?;
            }
            if limited.limit() == 0 {
                return Err(io::Error::other("the JSON is over 512 MiB; use JSON Lines or CSV"));
            }
            self.pass_on(&String::from_utf8_lossy(&bytes), line, take)?;
        }
        Ok(())
    }

    /// Passes on the boards of a text that starts on this line.
    fn pass_on(&mut self, text: &str, line: u64, take: &mut Receiver) -> io::Result<()> {
        let records = match values(trimmed(text)) {
            Ok(records) => records,
            Err(_) if self.reader.is_rule(text) => return Ok(()),
            Err(error) => {
                let (message, column) = (error.to_string(), error.column());
                let why = message.split(" at line ").next().unwrap_or_default();
                let hint = if error.is_eof() { "" } else { "; is there a stray comma or quote?" };
                let why = format!("this is not valid JSON at column {column}: {why}{hint}");
                return take(Found::BadRecord(line + error.line() as u64 - 1, why));
            }
        };
        let (mut passed, mut place) = (0, (line, 1));
        let mut start_of = |value: &str| {
            let start = value.as_ptr().addr() - text.as_ptr().addr();
            (passed, place) = (start, place_after(&text[passed..start], place));
            place
        };
        self.places(&records)?.into_iter().try_for_each(|place| match (place, &self.key) {
            (Err(record), key) => {
                let why =
                    key.as_ref().map_or(NO_BOARD.into(), |key| format!("this has no key {key:?}"));
                take(Found::BadRecord(start_of(record).0, why))
            }
            (Ok(value), _) => match board(value, self.reader) {
                Some(board) => take(Found::Board(board)),
                None => self.cells(value).try_for_each(|it| take(self.found(it, || start_of(it)))),
            },
        })
    }

    /// The places under the key, which it settles first if it can.
    fn places<'t>(&mut self, records: &[Item<'t>]) -> io::Result<Vec<Place<'t>>> {
        let places = find_key(records, self.key.as_deref().unwrap_or("board"), 0)?;
        if places.iter().any(Result::is_ok) {
            self.key.get_or_insert_with(|| "board".into());
        }
        let mut keys = Keys::new();
        if self.key.is_none() {
            records.iter().for_each(|(_, value)| self.find_boards(value, "", 0, &mut keys));
        }
        match Vec::from_iter(&keys)[..] {
            [] => Ok(places),
            [(key, true)] if key.is_empty() => Ok(records.iter().map(|it| Ok(it.1)).collect()),
            [(key, true)] => find_key(records, self.key.insert(key.clone()), 0),
            _ => {
                let names = Vec::from_iter(keys.iter().take(10).map(|(key, _)| format!("{key:?}")));
                let names = names.join(", ").replace("\"\"", "the top level");
                Err(io::Error::other(format!(
                    "boards stand in nested lists or under several keys: {names}; name one with \
                     --column KEY, or write records, as pandas' orient=\"records\" does"
                )))
            }
        }
    }

    /// This value is `depth` levels below `key`.
    fn find_boards(&self, value: &str, key: &str, depth: usize, keys: &mut Keys) {
        // Under a key, the word `opening` may be just a word.
        let read = if key.is_empty() { BoardReader::board } else { BoardReader::drawn };
        if is_small_and_has_no_object(value) && read(self.reader, &text_of(value)).is_some() {
            keys.insert((key.to_owned(), depth < 2));
            return;
        }
        for (name, item) in items(value) {
            match name.filter(|name| !is_index(name)) {
                None => self.find_boards(item, key, depth + 1, keys),
                Some(name) => self.find_boards(item, &name, 0, keys),
            }
        }
    }

    /// The items of a list or an object of boards. A list without a valid one is a bad board's rows.
    fn cells<'t>(&self, value: &'t str) -> impl Iterator<Item = &'t str> {
        let items = items(value);
        let has_boards =
            items.iter().any(|it| it.0.is_some() || board(it.1, self.reader).is_some());
        if has_boards { items } else { vec![(None, value)] }.into_iter().map(|(_, cell)| cell)
    }

    fn found(&self, value: &str, start: impl FnOnce() -> (u64, u64)) -> Found {
        if value == "null" || value.starts_with('{') || value.len() > MAX_LINE {
            return Found::BadRecord(start().0, NO_VALUE.into());
        }
        let (text, is_string) = (text_of(value), value.starts_with('"'));
        match self.reader.parse(&text) {
            // A line end that is written as `\n` starts no line of the input.
            Err(error) if is_string && text.contains('\n') => {
                Found::BadRecord(start().0, format!("inside a string: {error}"))
            }
            read => located(read, || place_after(&value[..usize::from(is_string)], start())),
        }
    }
}

/// What stands under this key, at any depth, and the items of a list that lack it.
fn find_key<'t>(siblings: &[Item<'t>], key: &str, depth: usize) -> io::Result<Vec<Place<'t>>> {
    if depth > MAX_DEPTH {
        return Err(io::Error::other(format!("the JSON is nested over {MAX_DEPTH} levels deep")));
    }
    let mut places = Vec::new();
    for (name, value) in siblings {
        if name.as_deref().is_some_and(|name| is_same_name(name, key)) {
            places.push(Ok(*value));
            continue;
        }
        let inside = find_key(&items(value), key, depth + 1)?;
        if inside.iter().any(Result::is_ok) {
            places.extend(inside);
        } else if name.as_deref().is_none_or(is_index) && *value != "[]" {
            places.push(Err(value));
        }
    }
    Ok(places)
}

/// pandas writes a list as an object whose keys are numbers.
fn is_index(key: &str) -> bool {
    key.parse::<i64>().is_ok()
}

fn board(value: &str, reader: &BoardReader) -> Option<Board> {
    is_small_and_has_no_object(value).then(|| reader.board(&text_of(value)))?
}

fn is_small_and_has_no_object(value: &str) -> bool {
    value.len() <= MAX_LINE && !value.contains('{')
}

/// Without the comma after a line of a longer list, or the end of a Markdown fence.
fn trimmed(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_whitespace() || ",`\u{1a}".contains(c))
}

fn values(text: &str) -> serde_json::Result<Vec<Item<'_>>> {
    Deserializer::from_str(text).into_iter::<&RawValue>().map(|it| Ok((None, it?.get()))).collect()
}

/// What a string says. Any other value is read as it is written.
fn text_of(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(text) if text.contains('\\') => {
            serde_json::from_str(value).map_or(text.into(), Cow::Owned)
        }
        text => text.unwrap_or(value).into(),
    }
}

/// What a valid list or object holds, in order and with repeated keys. Other values hold nothing.
fn items(value: &str) -> Vec<Item<'_>> {
    let (mut rest, mut key, mut items) = (value.strip_prefix(['[', '{']), None, Vec::new());
    while let Some(text) = rest {
        let mut stream = Deserializer::from_str(text).into_iter::<&RawValue>();
        let Some(Ok(item)) = stream.next() else { break };
        let after = text[stream.byte_offset()..].trim_start();
        match after.starts_with(':') {
            true => key = Some(text_of(item.get())),
            false => items.push((key.take(), item.get())),
        }
        rest = after.strip_prefix([':', ',']);
    }
    items
}
