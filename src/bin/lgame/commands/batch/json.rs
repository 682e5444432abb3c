//! Reads a JSON document, or JSON Lines.
//!
//! Values stay slices of the text. That keeps their order, and tells where each of them stands.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;
use std::io::{self, BufRead, Read};

use lgame::Board;
use lgame::notation::BoardReader;
use serde::Deserializer as _;
use serde::de::{MapAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::found::{Found, Receiver, place_after};
use super::table::is_same_name;
use crate::line_reader::MAX_LINE;

const MAX_BYTES: u64 = 512 << 20;
const MAX_DEPTH: usize = 64;

/// Whether a list or an object starts on this line, other than one row such as `[0,2,2,2]`.
pub fn starts(line: &str, reader: &BoardReader) -> bool {
    let line = line.trim_start();
    let has_board = || items(trimmed(line)).iter().any(|(_, item)| board(item, reader).is_some());
    // A string cannot run over a line end. But a long line is cut, and has none.
    let text = if line.len() > MAX_LINE { line.to_owned() } else { format!("{line}\n") };
    line.starts_with(['{', '['])
        && match values(trimmed(line)) {
            Ok(_) => line.contains('{') || !reader.is_row(line) || has_board(),
            Err(_) => values(&text).is_err_and(|error| error.is_eof()),
        }
}

/// Reads the JSON that starts on line `first`.
pub fn read(
    mut source: impl BufRead,
    first: u64,
    reader: &BoardReader,
    key: Option<&str>,
    take: &mut Receiver,
) -> io::Result<()> {
    let (mut search, mut bytes) = (Search { reader, key: key.map(str::to_owned) }, Vec::new());
    for number in first.. {
        bytes.clear();
        let mut limited = source.by_ref().take(MAX_BYTES + 1);
        if limited.read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
        if number == first && values(trimmed(&String::from_utf8_lossy(&bytes))).is_err() {
            limited.read_to_end(&mut bytes)?;
        }
        if limited.limit() == 0 {
            return Err(io::Error::other("the JSON is longer than 512 MiB; use JSON Lines or CSV"));
        }
        let text = String::from_utf8_lossy(&bytes);
        match values(trimmed(&text)) {
            Ok(values) => search.pass_on(&values, &text, number, take)?,
            Err(_) if reader.is_rule(&text) => {}
            Err(error) => {
                let (message, column) = (error.to_string(), error.column());
                let why = message.split(" at line ").next().unwrap_or_default();
                let why = format!("this is not valid JSON at column {column}: {why}");
                take(Found::BadRecord(number + error.line() as u64 - 1, why))?;
            }
        }
    }
    Ok(())
}

struct Search<'a> {
    reader: &'a BoardReader,
    /// The first line that settles it does so for the rest.
    key: Option<String>,
}

/// A value that holds boards, or `Err` with a record that lacks the key.
type Place<'t> = Result<&'t str, &'t str>;

impl Search<'_> {
    /// Passes on the boards in the values of a text that starts on this line.
    fn pass_on(
        &mut self,
        values: &[&str],
        text: &str,
        line: u64,
        take: &mut Receiver,
    ) -> io::Result<()> {
        let Some(places) = self.places(values, line)? else {
            let why = "no key is named \"board\", and no value is a valid board; name the key with \
                       --column, or the symbols with --mover";
            return take(Found::BadRecord(line, why.into()));
        };
        let (mut passed, mut place) = (0, (line, 1));
        let mut start_of = |value: &str| {
            let start = value.as_ptr().addr() - text.as_ptr().addr();
            (passed, place) = (start, place_after(&text[passed..start], place));
            place
        };
        for value in places {
            let value = match value {
                Ok(value) => value,
                Err(record) => {
                    let why =
                        format!("this has no key {:?}", self.key.as_deref().unwrap_or_default());
                    take(Found::BadRecord(start_of(record).0, why))?;
                    continue;
                }
            };
            if let Some(board) = board(value, self.reader) {
                take(Found::Board(board))?;
                continue;
            }
            // A list in which no item is a board is taken for the rows of a bad one.
            let items = items(value);
            let is_board = |(_, item): &Item| board(item, self.reader).is_some();
            if items.iter().any(|item| item.0.is_some() || is_board(item)) {
                items.iter().try_for_each(|(_, item)| take(self.found(item, || start_of(item))))?;
            } else {
                take(self.found(value, || start_of(value)))?;
            }
        }
        Ok(())
    }

    /// The places under the key. Without a key, it settles that first, or finds no valid board.
    fn places<'t>(&mut self, values: &[&'t str], line: u64) -> io::Result<Option<Vec<Place<'t>>>> {
        let records: Vec<Item> =
            values.iter().filter(|&&it| it != "[]").map(|&it| (None, it)).collect();
        let mut places = Vec::new();
        find_key(&records, self.key.as_deref().unwrap_or("board"), 0, &mut places)?;
        if !places.is_empty() || records.is_empty() {
            self.key.get_or_insert_with(|| "board".into());
            return Ok(Some(places));
        } else if self.key.is_some() {
            return Ok(Some(vec![Err(records[0].1)]));
        }
        let mut keys = BTreeSet::new();
        records.iter().for_each(|(_, value)| self.find_boards(value, None, 0, &mut keys));
        match Vec::from_iter(&keys)[..] {
            [] => Ok(None),
            [(None, true)] => Ok(Some(records.iter().map(|&(_, value)| Ok(value)).collect())),
            [(key, true)] => {
                self.key.clone_from(key);
                self.places(values, line)
            }
            _ => {
                let names: BTreeSet<&String> =
                    keys.iter().flat_map(|(key, _)| key).take(10).collect();
                Err(io::Error::other(format!(
                    "line {line}: no key is named \"board\", and boards stand under several keys or \
                     in nested lists (the keys: {names:?}); name one with --column KEY, or write \
                     records such as {{\"board\": …}}, as pandas does with orient=\"records\""
                )))
            }
        }
    }

    /// Notes the nearest key above each valid board, and whether the board is that key's value or
    /// an item of it. This value is `depth` levels below `key`.
    fn find_boards(
        &self,
        value: &str,
        key: Option<&str>,
        depth: usize,
        keys: &mut BTreeSet<(Option<String>, bool)>,
    ) {
        if board(value, self.reader).is_some() {
            keys.insert((key.map(str::to_owned), depth < 2));
            return;
        }
        for (name, item) in items(value) {
            match name.as_deref().filter(|name| !is_index(name)) {
                None => self.find_boards(item, key, depth + 1, keys),
                name => self.find_boards(item, name, 0, keys),
            }
        }
    }

    /// The board that a value should be.
    fn found(&self, value: &str, start: impl FnOnce() -> (u64, u64)) -> Found {
        if value.len() > MAX_LINE {
            return Found::too_long(start().0);
        } else if value == "null" || value.starts_with('{') {
            return Found::BadRecord(
                start().0,
                "a null or an object stands in place of a board".into(),
            );
        }
        let (text, is_string) = (text_of(value), value.starts_with('"'));
        match self.reader.parse(&text) {
            // A line end that is written as `\n` starts no line of the input.
            Err(error) if is_string && text.contains('\n') => {
                Found::BadRecord(start().0, format!("inside a string: {error}"))
            }
            read => Found::at(read, || place_after(&value[..usize::from(is_string)], start())),
        }
    }
}

/// Finds what stands under this key, at any depth. In a list, if some records have the key, those
/// that lack it are noted too.
fn find_key<'t>(
    siblings: &[Item<'t>],
    key: &str,
    depth: usize,
    places: &mut Vec<Place<'t>>,
) -> io::Result<()> {
    if depth > MAX_DEPTH {
        return Err(io::Error::other(format!("the JSON is nested over {MAX_DEPTH} levels deep")));
    }
    let (start, mut has_key) = (places.len(), false);
    for (name, value) in siblings {
        let before = places.len();
        if name.as_deref().is_some_and(|name| is_same_name(name, key)) {
            places.push(Ok(value));
        } else {
            find_key(&items(value), key, depth + 1, places)?;
        }
        has_key |= places.len() > before;
        if places.len() == before && name.as_deref().is_none_or(is_index) {
            places.push(Err(value));
        }
    }
    if !has_key {
        places.truncate(start);
    }
    Ok(())
}

/// pandas writes a list as an object whose keys are numbers.
fn is_index(key: &str) -> bool {
    key.parse::<i64>().is_ok()
}

fn board(value: &str, reader: &BoardReader) -> Option<Board> {
    (value.len() <= MAX_LINE && !value.contains('{')).then(|| reader.board(&text_of(value)))?
}

/// Without the comma after a line of a longer list, or the end of a Markdown fence.
fn trimmed(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_whitespace() || ",`\u{1a}".contains(c))
}

fn values(text: &str) -> serde_json::Result<Vec<&str>> {
    Deserializer::from_str(text).into_iter().map(|value| value.map(RawValue::get)).collect()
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

/// A value's text, after its key if it is in an object.
type Item<'t> = (Option<Cow<'t, str>>, &'t str);

/// What a valid list or object holds, in order. Any other value holds nothing.
fn items(value: &str) -> Vec<Item<'_>> {
    let items = match value.as_bytes().first() {
        Some(b'{') => Deserializer::from_str(value).deserialize_map(Entries),
        Some(b'[') => serde_json::from_str::<Vec<&RawValue>>(value)
            .map(|items| items.into_iter().map(|item| (None, item.get())).collect()),
        _ => Ok(Vec::new()),
    };
    items.unwrap_or_default()
}

struct Entries;

impl<'t> Visitor<'t> for Entries {
    type Value = Vec<Item<'t>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'t>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut all = Vec::new();
        while let Some((key, value)) = object.next_entry::<&RawValue, &RawValue>()? {
            all.push((Some(text_of(key.get())), value.get()));
        }
        Ok(all)
    }
}
