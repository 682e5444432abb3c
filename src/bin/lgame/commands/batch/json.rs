//! Finds the boards in a JSON document, or in JSON Lines.
//!
//! Values stay slices of the text. That keeps their order, and tells where each of them stands.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, BufRead, Read};

use serde::Deserializer as _;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::input::{Found, Problem, Receiver};
use super::table::is_board_name;
use crate::board_reader::{BoardReader, MAX_BOARD};

const MAX_BYTES: u64 = 512 << 20;
const MAX_DEPTH: usize = 64;

/// Whether JSON starts on this line, even if it is broken.
pub fn starts(line: &str) -> bool {
    let Some(rest) = line.trim_start().strip_prefix(['{', '[']) else { return false };
    rest.trim_start_matches([' ', '{']).starts_with(['"', '\'']) || is_whole_or_unfinished(line)
}

/// Reads the JSON that starts on line `number`. `following` has the lines below it that have come.
pub fn read(
    mut source: impl BufRead,
    mut number: u64,
    following: &[String],
    reader: &BoardReader,
    receiver: &mut impl Receiver,
) -> io::Result<()> {
    // Once a key or a column is named, a line without it does not get another board answered.
    let is_named = following.iter().any(|line| line.contains("\"board\":"));
    let mut search = Search { reader, is_named, column: None };
    let (first, mut bytes) = (number, Vec::new());
    loop {
        let mut limited = source.by_ref().take(MAX_BYTES + 1);
        if limited.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        if number == first && starts_document(&String::from_utf8_lossy(&bytes), following) {
            limited.read_to_end(&mut bytes)?;
        }
        if limited.limit() == 0 {
            let why = "the JSON document is longer than 512 MiB; use JSON Lines or CSV";
            return receiver.take(Err(Problem::Layout(number, why.to_owned())));
        }
        let text = String::from_utf8_lossy(&bytes);
        if text.trim_start().starts_with(['{', '[']) || !reader.is_blank(&text) {
            search.read(&text, number, receiver)?;
        }
        bytes.clear();
        number += 1;
    }
}

/// Tells the first line of a longer document from a line of JSON Lines, even one that is cut short.
fn starts_document(line: &str, following: &[String]) -> bool {
    let goes_on = match following {
        [] => line.trim_end().ends_with(['[', '{', ',']),
        _ => is_whole_or_unfinished(&format!(
            "{line}{}",
            following[..2.min(following.len())].join("\n")
        )),
    };
    goes_on && checked(line).is_err_and(|error| error.is_eof())
}

fn is_whole_or_unfinished(text: &str) -> bool {
    checked(text).err().is_none_or(|error| error.is_eof())
}

/// The text as valid JSON values. It may be a line from a longer list, end with a Markdown fence,
/// or be what Python prints: `{'board': '…', 'plies': None}`.
fn checked(text: &str) -> serde_json::Result<Cow<'_, str>> {
    let check = |text: &str| {
        Deserializer::from_str(text).into_iter::<IgnoredAny>().try_for_each(|value| value.map(drop))
    };
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || ",`\u{1a}".contains(c));
    check(text).map(|()| text.into()).or_else(|_| {
        let quoted = if text.contains('"') { text.to_owned() } else { text.replace('\'', "\"") };
        let words = ["None", "NaN", "nan", "-Infinity", "Infinity", "True", "False"];
        let text = words.iter().fold(quoted, |text, word| text.replace(word, "null"));
        check(&text).map(|()| text.into())
    })
}

struct Search<'a> {
    reader: &'a BoardReader,
    is_named: bool,
    /// Where the board is in each line, below a line such as `["id", "board"]`.
    column: Option<usize>,
}

/// A value that should be one board, or why a value has none.
type Place<'t> = (&'t str, Option<&'static str>);

const NO_NAME: &str = "this has no key or column \"board\", unlike the rest of the input";

impl Search<'_> {
    /// Passes on the boards of a text that starts on this line.
    fn read(&mut self, text: &str, line: u64, receiver: &mut impl Receiver) -> io::Result<()> {
        let text = match checked(text) {
            Ok(text) => text,
            Err(error) => {
                let message = error.to_string();
                let why = message.split(" at line ").next().unwrap_or_default();
                let hint = if error.is_eof() { "" } else { "; is there a stray comma or quote?" };
                let why =
                    format!("this is not valid JSON at column {}: {why}{hint}", error.column());
                return receiver.take(Err(Problem::Layout(line + error.line() as u64 - 1, why)));
            }
        };
        let values = Deserializer::from_str(&text).into_iter::<&RawValue>().flatten();
        let values: Vec<Child> = values.map(|value| (None, value.get())).collect();
        let (mut places, column_above) = (Vec::new(), self.column);
        self.column = self.find_named(&values, self.column, 0, &mut places);
        self.is_named |= !places.is_empty() || self.column.is_some();
        if !self.is_named {
            values.iter().for_each(|(_, value)| self.find_all(value, false, 0, &mut places));
        }
        // A header and an empty list rightly have no board.
        if places.is_empty() && self.column == column_above && text.trim() != "[]" {
            places.push((&text, Some(if self.is_named { NO_NAME } else { "this has no board" })));
        }

        let (mut passed, mut line, mut column) = (0, line, 1);
        places.into_iter().try_for_each(|(value, problem)| {
            let start = (value.as_ptr().addr() - text.as_ptr().addr()).max(passed);
            for c in text[passed..start].chars() {
                (line, column) = if c == '\n' { (line + 1, 1) } else { (line, column + 1) };
            }
            passed = start;
            receiver.take(match problem {
                Some(why) => Err(Problem::Layout(line, why.to_owned())),
                None => self.board(value, line, column),
            })
        })
    }

    fn board(&self, value: &str, line: u64, column: u64) -> Found {
        // The squares start after the quote.
        let column = column + u64::from(value.starts_with('"'));
        let text = text_of(value);
        self.reader.parse(&text).map_err(|error| {
            // A line end that is written as `\n` starts no line of the input.
            let is_escaped = value.starts_with('"') && text.contains('\n');
            let on_one_line = is_escaped.then(|| self.reader.parse(&text.replace('\n', " /")));
            let error = on_one_line.and_then(Result::err).unwrap_or(error);
            Problem::Board(error.starting_at(line, column))
        })
    }

    /// Finds what is under a key `board`, or in the column that a list of names above calls so.
    /// Gives that column.
    fn find_named<'t>(
        &self,
        siblings: &[Child<'t>],
        mut column: Option<usize>,
        depth: usize,
        places: &mut Vec<Place<'t>>,
    ) -> Option<usize> {
        let (start, mut unnamed) = (places.len(), Vec::new());
        for &(ref key, value) in siblings {
            let (inside, before) = (children(value), places.len());
            let is_list = value.starts_with('[');
            if key.as_deref().is_some_and(is_board_name) {
                self.find_all(value, true, depth, places);
            } else if let Some(column) = column.filter(|_| is_list && key.is_none()) {
                match inside.get(column) {
                    Some((_, cell)) => self.find_all(cell, true, depth, places),
                    None => places.push((value, Some(NO_NAME))),
                }
            } else if let Some(named) = self.board_column(&inside).filter(|_| is_list) {
                column = Some(named);
            } else if depth == MAX_DEPTH {
                places.push((value, Some("the JSON is nested more than 64 levels deep")));
            } else {
                self.find_named(&inside, column.filter(|_| is_list), depth + 1, places);
                if key.is_none() && value.starts_with('{') && places.len() == before {
                    unnamed.push(value);
                }
            }
        }
        // In a list of records, one with a misspelled key must not go unnoticed.
        if places.len() > start {
            unnamed.retain(|value| self.reader.resembles_board(value));
            places.extend(unnamed.into_iter().map(|value| (value, Some(NO_NAME))));
            places[start..].sort_by_key(|(value, _)| value.as_ptr());
        }
        column
    }

    fn board_column(&self, names: &[Child<'_>]) -> Option<usize> {
        let column = names.iter().position(|(_, name)| is_board_name(name))?;
        let is_name = |name: &str| name.starts_with('"') && !self.reader.resembles_board(name);
        names.iter().all(|(_, name)| is_name(name) || name.parse::<u32>().is_ok()).then_some(column)
    }

    /// Finds everything in a value that resembles a board. A value that `is_named` must hold one.
    fn find_all<'t>(
        &self,
        value: &'t str,
        is_named: bool,
        depth: usize,
        places: &mut Vec<Place<'t>>,
    ) {
        let resembles = |value: &str| self.reader.resembles_board(&text_of(value));
        let inside = if depth < MAX_DEPTH { children(value) } else { Vec::new() };
        // A list may be the rows or the squares of one board.
        let holds_boards = |(_, item): &Child| item.starts_with('{') || resembles(item);
        let is_grid = || value.len() < MAX_BOARD && self.reader.parse(value).is_ok();
        let is_object = value.starts_with('{') && !inside.is_empty();
        if is_object || inside.iter().any(holds_boards) && !is_grid() {
            let before = places.len();
            for (key, item) in &inside {
                // In a column or a list of boards, every item is one.
                let is_cell = key.as_ref().is_none_or(|key| key.parse::<u64>().is_ok());
                self.find_all(item, is_named && is_cell, depth + 1, places);
                if key.as_deref().is_some_and(|key| self.reader.resembles_board(key)) {
                    places.push((item, Some("a board is a key here; expected boards as values")));
                }
            }
            if is_named && places.len() == before {
                places.push((value, Some("the value of \"board\" holds no board")));
            }
        } else if is_named && value == "null" {
            places.push((value, Some("the value of \"board\" is null")));
        } else if is_named || resembles(value) {
            places.push((value, None));
        }
    }
}

/// What a string says. Any other value is read as it is written.
fn text_of(value: &str) -> Cow<'_, str> {
    serde_json::from_str::<String>(value).map_or(value.into(), Cow::from)
}

/// A value's text, after its key if it is in an object.
type Child<'t> = (Option<String>, &'t str);

/// What a list or an object holds, in order. Any other value holds nothing.
fn children(value: &str) -> Vec<Child<'_>> {
    if !value.starts_with(['[', '{']) {
        return Vec::new();
    }
    Deserializer::from_str(value).deserialize_any(Children).unwrap_or_default()
}

struct Children;

impl<'t> Visitor<'t> for Children {
    type Value = Vec<Child<'t>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'t>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut all = Vec::new();
        while let Some(item) = list.next_element::<&RawValue>()? {
            all.push((None, item.get()));
        }
        Ok(all)
    }

    fn visit_map<A: MapAccess<'t>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut all = Vec::new();
        while let Some((key, value)) = object.next_entry::<String, &RawValue>()? {
            all.push((Some(key), value.get()));
        }
        Ok(all)
    }
}
