//! Puts generated lines into a source file that is valid, and linted, without them.

/// Replaces the line that holds `@insert NAME@` with `lines`, indented like it.
pub(super) fn fill(template: &str, name: &str, lines: &[String]) -> String {
    let marker = format!("@insert {name}@");
    let line = template.lines().find(|line| line.contains(&marker)).expect("the marker is there");
    let indent = &line[..line.len() - line.trim_start().len()];
    let indented: Vec<String> =
        lines.iter().map(|inserted| format!("{indent}{inserted}")).collect();
    template.replace(line, &indented.join("\n"))
}
