//! Finds the value of the key `board` in a line of JSON.

use serde_json::{Error, Value};

/// The values of the `board` keys in a line, or why its JSON cannot be read.
///
/// A line may be part of a larger list, so what stands around its objects is ignored.
pub fn boards(line: &str) -> Result<Vec<Value>, String> {
    let Some(start) = line.find('{') else { return Ok(Vec::new()) };
    let end = line.rfind('}').filter(|&end| end > start).map_or(line.len(), |end| end + 1);
    let mut boards = Vec::new();
    match parse(&format!("[{}]", &line[start..end])) {
        Ok(objects) => collect_boards(objects, &mut boards),
        Err(error) if line.to_ascii_lowercase().contains("\"board\"") => {
            // The parser's own line and column are those of the text that we gave it.
            let error = error.to_string();
            let cause = error.split(" at line ").next().unwrap_or_default();
            return Err(format!("the line is not valid JSON: {cause}"));
        }
        // It may be a board in braces, as C prints an array.
        Err(_) => {}
    }
    Ok(boards)
}

/// Whether the text is the start of an object that is printed over several lines, as by `jq`.
pub fn is_unfinished(text: &str) -> bool {
    text.lines().next().is_some_and(|first| first.trim() == "{")
        && parse(text).is_err_and(|error| error.is_eof())
}

/// Reads JSON, or else what Python prints in its place: `{'board': '…', 'plies': None}`.
pub fn parse(text: &str) -> Result<Value, Error> {
    serde_json::from_str(text).or_else(|_| {
        let quoted = if text.contains('"') { text.to_owned() } else { text.replace('\'', "\"") };
        let words = ["None", "NaN", "nan", "-Infinity", "Infinity", "True", "False"];
        serde_json::from_str(&words.iter().fold(quoted, |text, word| text.replace(word, "null")))
    })
}

/// An object with a `board` key is not searched further: it may list the boards that follow.
fn collect_boards(value: Value, boards: &mut Vec<Value>) {
    let is_board = |key: &str| key.trim().eq_ignore_ascii_case("board");
    match value {
        Value::Object(object) if object.keys().any(|key| is_board(key)) => {
            boards.extend(
                object.into_iter().filter(|(key, _)| is_board(key)).map(|(_, board)| board),
            );
        }
        Value::Object(object) => {
            object.into_values().for_each(|inner| collect_boards(inner, boards))
        }
        Value::Array(items) => items.into_iter().for_each(|inner| collect_boards(inner, boards)),
        _ => {}
    }
}
