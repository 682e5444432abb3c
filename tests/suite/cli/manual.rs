//! The examples of the manual, run as they are printed. In an output, `…` stands for any text.
//!
//! An example must exit with 0, unless `echo $?` follows it.

use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use crate::support::*;

fn page(name: &str) -> String {
    std::fs::read_to_string(in_repository(&format!("docs/{name}.md"))).unwrap()
}

/// The contents of a page's code blocks in one language.
fn blocks<'a>(page: &'a str, language: &str) -> impl Iterator<Item = &'a str> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn fits(printed: &str, shown: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else { return printed == shown };
    printed.strip_prefix(start).is_some_and(|printed| {
        printed.char_indices().any(|(skipped, _)| fits(&printed[skipped..], rest))
    })
}

fn assert_prints_what_it_shows(name: &str, scratch: &Scratch) {
    for folder in ["examples", "tables"] {
        symlink(in_repository(folder), scratch.path(folder)).unwrap();
    }
    let binaries = Path::new(LGAME).parent().unwrap().display();
    let path = format!("{binaries}:{}", std::env::var("PATH").unwrap());
    let page = page(name);
    let examples = blocks(&page, "console").flat_map(|block| block.split("$ ").skip(1));
    let examples: Vec<&str> = examples.collect();
    assert!(!examples.is_empty(), "{name} has no example");
    let mut examples = examples.into_iter().peekable();
    while let Some(example) = examples.next() {
        let (line, shown) = example.split_once('\n').unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {line}")]);
        let found = run(shell.current_dir(scratch.path("")).env("PATH", &path), "");
        assert!(fits(&found.out, shown), "in {name}, {line} prints\n{}", found.out);
        let code = examples.next_if(|next| next.starts_with("echo $?\n"));
        let code = code.map_or("0", |example| example.lines().nth(1).unwrap());
        assert_eq!(found.code.to_string(), code, "in {name}, the exit code of {line}");
    }
}

#[test]
fn each_command_prints_what_the_manual_shows() {
    for name in ["atlas", "cli", "exports", "games", "judging", "notation", "rule-sets"] {
        assert_prints_what_it_shows(name, &Scratch::new());
    }
}

#[test]
#[ignore = "needs python3"]
fn each_bot_does_what_the_manual_shows() {
    assert_prints_what_it_shows("never-lose", &Scratch::new());
    let (scratch, page) = (Scratch::new(), page("bots"));
    for (name, code) in ["bot.py", "careful.py"].into_iter().zip(blocks(&page, "python")) {
        scratch.file(name, code);
    }
    assert_prints_what_it_shows("bots", &scratch);
}

#[test]
fn the_first_bot_is_the_example_file() {
    let page = page("bots");
    let shown = blocks(&page, "python").next().unwrap();
    assert!(include_str!("../../../examples/bot.py").ends_with(shown));
}
