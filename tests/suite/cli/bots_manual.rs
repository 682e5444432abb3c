//! The examples of docs/bots.md, run as they are printed.

use std::path::Path;
use std::process::Command;

use crate::support::*;

const MANUAL: &str = include_str!("../../../docs/bots.md");

/// The contents of the manual's code blocks in one language.
fn blocks(language: &str) -> impl Iterator<Item = &'static str> {
    let blocks = MANUAL.split("```").skip(1).step_by(2);
    blocks.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn type_in(scratch: &Scratch, line: &str) -> Run {
    let binaries = Path::new(LGAME).parent().unwrap().display();
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(scratch.path(""));
    shell.env("PATH", format!("{binaries}:{}", std::env::var("PATH").unwrap()));
    run(&mut shell, "")
}

#[test]
#[ignore = "needs python3"]
fn each_command_prints_what_the_manual_shows() {
    let scratch = Scratch::new();
    type_in(&scratch, "lgame export --format python -o lgame.py").ok();
    for (name, code) in ["bot.py", "careful.py"].into_iter().zip(blocks("python")) {
        scratch.file(name, code);
    }
    let sessions: Vec<_> = blocks("console").flat_map(|block| block.split("$ ").skip(1)).collect();
    assert!(sessions.len() >= 4);
    for session in sessions {
        let (line, shown) = session.split_once('\n').unwrap();
        let printed = type_in(&scratch, line).out;
        for part in shown.split("…\n") {
            assert!(printed.contains(part), "{line} prints\n{printed}\nwithout\n{part}");
        }
    }
    let wrong_protocol = type_in(&scratch, "lgame grade --sample 3 -- python3 bot.py");
    assert!(wrong_protocol.out.contains("Use --protocol moves."), "{wrong_protocol:?}");
}

#[test]
fn the_first_bot_is_the_example_file() {
    let shown = blocks("python").next().unwrap();
    assert!(include_str!("../../../examples/bot.py").ends_with(shown));
}
