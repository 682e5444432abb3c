//! Reads a JSON document, or JSON Lines.

mod search;

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use self::search::{Place, Search, text_of};
use super::input::{Found, Problem, Receiver};
use crate::board_reader::BoardReader;

const MAX_BYTES: u64 = 512 << 20;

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
    let is_named = following.iter().any(|line| line.to_lowercase().contains("\"board\":"));
    let mut search = Search::new(reader, is_named);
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
        match checked(&text) {
            Ok(text) => pass_on(&text, number, search.places(&text), reader, receiver)?,
            Err(_) if !text.contains(['{', '[']) && reader.is_blank(&text) => {}
            Err(error) => receiver.take(Err(invalid(&error, number)))?,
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

fn invalid(error: &serde_json::Error, first_line: u64) -> Problem {
    let message = error.to_string();
    let why = message.split(" at line ").next().unwrap_or_default();
    let hint = if error.is_eof() { "" } else { "; is there a stray comma or quote?" };
    let why = format!("this is not valid JSON at column {}: {why}{hint}", error.column());
    Problem::Layout(first_line + error.line() as u64 - 1, why)
}

/// Passes on the boards at these places of a text that starts on this line.
fn pass_on(
    text: &str,
    mut line: u64,
    places: Vec<Place>,
    reader: &BoardReader,
    receiver: &mut impl Receiver,
) -> io::Result<()> {
    let (mut passed, mut column) = (0, 1);
    for (value, problem) in places {
        let start = (value.as_ptr().addr() - text.as_ptr().addr()).max(passed);
        for c in text[passed..start].chars() {
            (line, column) = if c == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        passed = start;
        receiver.take(match problem {
            Some(why) => Err(Problem::Layout(line, why.into())),
            None => board(reader, value, line, column),
        })?;
    }
    Ok(())
}

fn board(reader: &BoardReader, value: &str, line: u64, column: u64) -> Found {
    // The squares start after the quote.
    let column = column + u64::from(value.starts_with('"'));
    let text = text_of(value);
    reader.parse(&text).map_err(|error| {
        // A line end that is written as `\n` starts no line of the input.
        let is_escaped = value.starts_with('"') && text.contains('\n');
        let on_one_line = is_escaped.then(|| reader.parse(&text.replace('\n', " /")));
        let error = on_one_line.and_then(Result::err).unwrap_or(error);
        Problem::Board(error.starting_at(line, column))
    })
}
