//! The JSON of `review` and `grade`. It may gain fields, so only the released ones are compared.
//!
//! reports.txt has pairs of lines: a shell line, then its exit code and its output in the release,
//! less the `reason` that is written for people.

use std::process::Command;

use serde_json::Value;

/// Whether `found` is `released` with, at most, more fields in its objects.
fn extends(found: &Value, released: &Value) -> bool {
    match (found, released) {
        (Value::Object(found), Value::Object(released)) => {
            released.iter().all(|(key, old)| found.get(key).is_some_and(|new| extends(new, old)))
        }
        (Value::Array(found), Value::Array(released)) => {
            found.len() == released.len()
                && found.iter().zip(released).all(|(new, old)| extends(new, old))
        }
        _ => found == released,
    }
}

#[test]
fn review_and_grade_keep_their_fields() {
    let lines: Vec<&str> = include_str!("reports.txt").lines().collect();
    assert!(!lines.is_empty());
    for pair in lines.chunks(2) {
        let (command, (code, released)) = (pair[0], pair[1].split_once(' ').unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).current_dir(env!("CARGO_MANIFEST_DIR"));
        let output = shell.env("LGAME", env!("CARGO_BIN_EXE_lgame")).output().unwrap();
        assert_eq!(output.status.code(), code.parse().ok(), "{command}: {output:?}");
        let found: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(extends(&found, &serde_json::from_str(released).unwrap()), "{command}\n{found}");
        let example = &found["example"];
        assert!(example.is_null() || example["reason"].is_string(), "{command}\n{found}");
    }
}
