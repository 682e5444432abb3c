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

pub fn parse(text: &str) -> Result<Value, Error> {
    // Python writes these words for a missing or infinite number, though JSON has neither.
    let without_python_words = || text.replace("NaN", "null").replace("Infinity", "0");
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&without_python_words()))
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
