//! Writes numbers and bytes as C initialisers. All but `string` end theirs with a comma.

use std::fmt::Display;

pub(super) fn numbers(values: impl IntoIterator<Item = impl Display>) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for value in values.into_iter().map(|value| format!("{value},")) {
        if text.len() + value.len() > line_start + 118 {
            text.push('\n');
            line_start = text.len();
        }
        text += &value;
    }
    text
}

pub(super) fn array(values: impl IntoIterator<Item = impl Display>) -> String {
    format!("{{{}}},", numbers(values))
}

/// A two-dimensional array, from a string for each inner array.
pub(super) fn nested(strings: impl Iterator<Item = String>) -> String {
    format!("{{{}}},", strings.collect::<Vec<_>>().join(",\n"))
}

pub(super) fn string(bytes: impl Iterator<Item = u8>) -> String {
    let mut text = String::from('"');
    for byte in bytes {
        match byte {
            0x7f.. => text += &format!("\\{byte:o}"),
            b'"' | b'\\' => text.extend(['\\', byte.into()]),
            // Two question marks together could start a trigraph.
            b'?' if text.ends_with('?') => text += "\\?",
            _ => text.push(byte.into()),
        }
    }
    text + "\""
}
