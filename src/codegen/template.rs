//! Puts generated lines into a source file that is valid, and linted, without them.

/// Replaces each line that holds `@insert NAME@` with the lines of that name, indented like it.
pub(super) fn fill(template: &str, parts: &[(&str, Vec<String>)]) -> String {
    let mut filled = String::new();
    for line in template.lines() {
        let Some((_, rest)) = line.split_once("@insert ") else {
            filled.extend([line, "\n"]);
            continue;
        };
        let name = rest.split('@').next();
        let part = parts.iter().find(|(known, _)| Some(*known) == name);
        let indent = &line[..line.len() - line.trim_start().len()];
        for inserted in &part.unwrap_or_else(|| panic!("nothing to insert at `{line}`")).1 {
            filled.extend([indent, inserted, "\n"]);
        }
    }
    filled
}
