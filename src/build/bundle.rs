//! Joins the web page's source files into one that works from disk.

use std::path::Path;
use std::{fs, io};

const SOURCES: &str = "src/page";
const TABLE_MODULE: &str = "../../tables/lgame.mjs";
const TABLE_TEMPLATE: &str = include_str!("../export/templates/lgame.mjs");

/// Gives `index.html` with its style sheets and scripts written into it.
/// `src/export/page.rs` later puts the tables in place of a marker.
pub(crate) fn join_page() -> io::Result<String> {
    println!("cargo::rerun-if-changed={SOURCES}");
    let mut page = String::new();
    for line in read("index.html")?.lines() {
        if let Some(name) = quoted_after(line, "<link rel=\"stylesheet\" href=") {
            page.extend(["<style>\n", &read(name)?, "</style>\n"]);
        } else if let Some(name) = quoted_after(line, "<script type=\"module\" src=") {
            let (reader, _) = TABLE_TEMPLATE
                .split_once("// The table of this file")
                .expect("the marker is there");
            page.extend(["<script type=\"module\">\n", reader]);
            append_module(name, &mut vec![TABLE_MODULE.to_owned()], &mut page)?;
            page.push_str("</script>\n");
        } else {
            page.extend([line, "\n"]);
        }
    }
    Ok(page)
}

/// Appends a module after those it imports. All end up in one scope, so imports and exports go.
fn append_module(name: &str, seen: &mut Vec<String>, page: &mut String) -> io::Result<()> {
    let name = name.strip_prefix("./").unwrap_or(name);
    if seen.iter().any(|known| known == name) {
        return Ok(());
    }
    seen.push(name.to_owned());
    let (mut body, mut in_import) = (String::new(), false);
    for line in read(name)?.lines().filter(|line| !is_comment(line)) {
        in_import |= line.starts_with("import ");
        if !in_import {
            body.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]);
        } else if let Some(imported) = quoted_after(line, " from ") {
            append_module(imported, seen, page)?;
            in_import = false;
        }
    }
    page.push_str(&body);
    Ok(())
}

/// Comments, most of them types, would be a third of the scripts' size.
fn is_comment(line: &str) -> bool {
    ["//", "/**", "* ", "*/"].iter().any(|start| line.trim_start().starts_with(start))
}

fn quoted_after<'a>(line: &'a str, marker: &str) -> Option<&'a str> {
    line.split_once(marker)?.1.split('"').nth(1)
}

fn read(name: &str) -> io::Result<String> {
    let path = Path::new(SOURCES).join(name);
    fs::read_to_string(&path)
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
}
