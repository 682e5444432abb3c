//! Reads a JSON document, or JSON Lines.
//!
//! Values stay slices of the text. That keeps their order, and tells where each of them stands.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{self, BufRead, Read};
use std::mem;

use lgame::notation::BoardReader;
use serde_json::value::RawValue;
use serde_json::{Deserializer, from_slice};

use super::job::{Job, bad_cell, bad_record};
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

/// Whether an object or a list starts on this line, other than one row such as `[0,2,2,2]`.
pub fn starts(line: &str, reader: &BoardReader) -> bool {
    let line = line.trim_start();
    let is_no_row = |_| !reader.is_row(line) || lists_boards(line, reader);
    line.trim_start_matches(['[', ' ']).starts_with("{\"")
        || line.starts_with(['{', '[']) && values(line).map_or_else(|it| it.is_eof(), is_no_row)
}

/// Reads the JSON that starts on line `first`.
pub fn read(mut text: impl BufRead, first: u64, job: &mut Job) -> io::Result<()> {
    let (mut key, mut bytes) = (job.column.map(str::to_owned), Vec::new());
    for line in first.. {
        bytes.clear();
        let mut limited = text.by_ref().take(MAX_BYTES + 1);
        if limited.read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
        if line == first && from_slice::<&RawValue>(&bytes).is_err_and(|it| it.is_eof()) {
            limited.read_to_end(&mut bytes)?;
        }
        if limited.limit() == 0 {
            return Err(io::Error::other("the JSON is over 512 MiB; use JSON Lines or CSV"));
        }
        pass_on(&String::from_utf8_lossy(&bytes), line, &mut key, job)?;
    }
    Ok(())
}

/// Passes on the boards of a text that starts on this line.
fn pass_on(text: &str, mut line: u64, key: &mut Option<String>, job: &mut Job) -> io::Result<()> {
    let places = match values(text) {
        Ok(records) => places(&records, key, job.reader)?,
        Err(_) if job.reader.is_rule(text) => return Ok(()),
        Err(error) => {
            let (message, column) = (error.to_string(), error.column());
            let why = message.split(" at line ").next().unwrap_or_default();
            let hint = if error.is_eof() { "" } else { "; is there a stray comma or quote?" };
            let why = format!("this is not valid JSON at column {column}: {why}{hint}");
            return (job.take)(bad_record(line + error.line() as u64 - 1, &why));
        }
    };
    let no_key = || key.as_ref().map_or(NO_BOARD.into(), |key| format!("this has no key {key:?}"));
    let (reader, mut passed) = (job.reader, 0);
    let mut read = |place: Place| {
        let start = place.unwrap_or_else(|record| record).as_ptr().addr() - text.as_ptr().addr();
        line += text[mem::replace(&mut passed, start)..start].matches('\n').count() as u64;
        match place.map(board_text) {
            Ok(Some(text)) => reader.parse(&text).or_else(|error| bad_cell(line, &text, error)),
            Ok(None) => bad_record(line, NO_VALUE),
            Err(_) => bad_record(line, &no_key()),
        }
    };
    for place in places {
        let cells = place.map(items).unwrap_or_default();
        if cells.iter().any(|(name, cell)| name.is_some() || is_board(cell, reader)) {
            cells.into_iter().try_for_each(|(_, cell)| (job.take)(read(Ok(cell))))?;
        } else {
            (job.take)(read(place))?;
        }
    }
    Ok(())
}

/// The places under the key. The first records that settle the key do so for all later ones.
fn places<'t>(
    records: &[Item<'t>],
    settled: &mut Option<String>,
    reader: &BoardReader,
) -> io::Result<Vec<Place<'t>>> {
    let under = |key: &str| find(records, "", 0, &mut |_, name, _| is_same_name(name, key));
    let places = under(settled.as_deref().unwrap_or("board"))?;
    if settled.is_some() || places.iter().any(Result::is_ok) {
        settled.get_or_insert_with(|| "board".into());
        return Ok(places);
    }
    let (mut keys, mut is_drawn) = (BTreeSet::new(), false);
    find(records, "", 0, &mut |key, _, value| {
        let text = board_text(value).filter(|_| !lists_boards(value, reader));
        let Some(text) = text.filter(|text| reader.board(text).is_some()) else { return false };
        keys.insert(key.to_owned());
        // Under a key, `opening` may be just a word, so it alone settles nothing.
        is_drawn = is_drawn || key.is_empty() || reader.drawn(&text).is_some();
        true
    })?;
    let Some(key) = keys.first().filter(|_| is_drawn) else { return Ok(places) };
    let places = under(key)?;
    let holds_board = |value: &&str| lists_boards(value, reader) || is_board(value, reader);
    if keys.len() == 1 && places.iter().flatten().any(holds_board) {
        *settled = keys.pop_first().filter(|key| !key.is_empty());
        return Ok(places);
    }
    let names = Vec::from_iter(keys.iter().take(10).map(|key| format!("{key:?}")));
    let names = names.join(", ").replace("\"\"", "the top level");
    Err(io::Error::other(format!(
        "boards stand in nested lists or under several keys: {names}; name one with --column KEY, \
         or write records, as pandas' orient=\"records\" does"
    )))
}

/// The wanted items at any depth. Beside them in a list, each item that holds none is an `Err`.
/// pandas writes a list as an object with numbers for keys, so `is_wanted` gets the nearest key that
/// is no number, and then the item's own key and value.
fn find<'t>(
    siblings: &[Item<'t>],
    key_above: &str,
    depth: usize,
    is_wanted: &mut dyn FnMut(&str, &str, &str) -> bool,
) -> io::Result<Vec<Place<'t>>> {
    if depth > MAX_DEPTH {
        return Err(io::Error::other(format!("the JSON is nested over {MAX_DEPTH} levels deep")));
    }
    let mut places = Vec::new();
    for (name, value) in siblings {
        let own_key = name.as_deref().filter(|name| name.parse::<i64>().is_err());
        let key = own_key.unwrap_or(key_above);
        if is_wanted(key, name.as_deref().unwrap_or_default(), value) {
            places.push(Ok(*value));
            continue;
        }
        let inside = find(&items(value), key, depth + 1, is_wanted)?;
        if inside.iter().any(Result::is_ok) {
            places.extend(inside);
        } else if own_key.is_none() && *value != "[]" {
            places.push(Err(value));
        }
    }
    Ok(places)
}

fn is_board(value: &str, reader: &BoardReader) -> bool {
    board_text(value).is_some_and(|text| reader.board(&text).is_some())
}

/// Whether some item is a valid board. If not, a list is taken for the rows of one.
fn lists_boards(value: &str, reader: &BoardReader) -> bool {
    items(value).iter().any(|(_, item)| is_board(item, reader))
}

/// The text of a value that may be a board: a string, a number, or a list without objects.
fn board_text(value: &str) -> Option<Cow<'_, str>> {
    let is_plain = value.starts_with('"') || value != "null" && !value.contains('{');
    (value.len() <= MAX_LINE && is_plain).then(|| text_of(value))
}

/// The values of a text, which may end in the comma of a longer list or in a Markdown fence.
fn values(text: &str) -> serde_json::Result<Vec<Item<'_>>> {
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || ",`\u{1a}".contains(c));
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
