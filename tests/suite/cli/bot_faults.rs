//! The child processes that `grade`, `match` and `beat` share: who is blamed for what, and signals.
//!
//! Each signal is sent by the bot to its parent, which is the lgame that the test started.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use serde_json::json;

use super::bots::*;
use crate::support::*;

/// Answers like [`perfect`], but reads no further board before it has run `then`.
fn one_at_a_time(then: &str) -> String {
    format!("while read -r board; do echo \"$board\" | \"$LGAME\" batch | cut -f4; {then}; done")
}

#[test]
fn a_slow_program_is_not_told_to_flush() {
    let slow = bot("sleep 0.4; echo \"$move\"");
    for script in [&slow, "sleep 600"] {
        let (_, report) = grade("--protocol moves --sample 2 --timeout 0.1", script);
        let reason = report["timeouts"]["example"]["reason"].as_str().unwrap();
        assert!(reason.contains("too slow") && !reason.contains("flush"), "{reason}");
    }
}

#[test]
fn a_late_line_or_crash_is_blamed_on_the_board_that_caused_it() {
    let board = graded_boards(6)[2].to_string();
    for (then, kind, cause) in [
        ("sleep 0.1; echo debug", "illegal_moves", "more than one line"),
        ("sleep 0.1; exit 9", "crashes", "crashed (exit status: 9) after this answer"),
        ("exit 0", "crashes", "ended after this answer"),
    ] {
        let script = one_at_a_time(&format!("if [ \"$board\" = '{board}' ]; then {then}; fi"));
        let (_, report) = grade(&format!("{MOVES} --sample 6"), &script);
        let example = &report[kind]["example"];
        assert_eq!((&report["failed"], &example["board"]), (&json!(1), &json!(board)), "{report}");
        assert!(example["reason"].as_str().unwrap().contains(cause), "{report}");
    }
}

#[test]
fn a_crash_after_each_answer_fails_every_board_and_every_game() {
    let script = one_at_a_time("exit 9");
    let (_, report) = grade(&format!("{MOVES} --sample 4"), &script);
    assert_eq!(report["crashes"]["count"], 4, "{report}");

    let text = with_bots("match --games 2 --timeout 60", &[&player(&script), "perfect"]).ok();
    assert!(text.contains("lost 2 games by crash") && text.contains("after this answer"), "{text}");

    let record = with_bots("beat --timeout 60", &[&player(&script)]).out;
    let ending = "; result: # forfeits: the program crashed (exit status: 9) after this answer\n";
    assert!(record.contains("\n1. ") && !record.contains("\n2. "), "{record}");
    assert!(record.contains(ending), "{record}");
}

#[test]
fn a_bot_of_the_other_protocol_gets_a_hint() {
    let (code, report) = grade("--sample 3 --timeout 60", &perfect());
    assert_eq!(code, 1);
    assert!(report["hint"].as_str().unwrap().contains("--protocol moves"), "{report}");

    let text = grade_text(&format!("{MOVES} --sample 3"), "echo 'No winning move'; echo Draw").out;
    assert!(text.contains("Use --protocol contest"), "{text}");
    let contest = "rows=$(cat); echo \"$rows\" | \"$LGAME\" solve";
    let record = with_bots("beat --timeout 2", &[&player(contest)]).out;
    assert!(record.contains("speaks the contest protocol"), "{record}");
    assert!(grade("--sample 3", "echo nonsense").1["hint"].is_null());
}

#[test]
fn a_script_with_windows_line_ends_is_told_so() {
    let scratch = Scratch::new();
    let script = |name, first_line| {
        let path = scratch.file(name, "");
        // Written by a child, or another test's fork could hold the file open while it starts.
        shell(&format!("printf '{first_line}\\r\\necho\\r\\n' > {path}")).ok();
        fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
        path
    };
    let direct = script("direct", "#!/bin/sh");
    for command in ["grade", "match", "beat"] {
        lgame(&[command, &direct], "").says(3, &["ends in CRLF"]);
    }
    let through_env = lgame(&["grade", "--sample=1", &script("env", "#!/usr/bin/env sh")], "");
    assert!(through_env.out.contains("ends in CRLF"), "{through_env:?}");
    lgame(&["beat", &scratch.file("plain", "")], "").says(3, &["make it executable"]);
}

#[test]
fn a_hang_up_under_nohup_changes_nothing() {
    let scratch = Scratch::new();
    let script = scratch.file("bot", format!("kill -HUP $PPID; {}", perfect()));
    let text = shell(&format!("nohup \"$LGAME\" grade {MOVES} --sample 5 -- sh {script}")).ok();
    assert!(text.contains("Passed 5 of 5"), "{text}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_hang_up_without_nohup_interrupts() {
    let line = "env --default-signal=HUP \"$LGAME\" beat \"sh -c 'kill -HUP \\$PPID; sleep 600'\"";
    shell(line).says(130, &["interrupted"]);
}

#[test]
fn time_spent_suspended_is_not_charged_to_the_program() {
    let script = format!("kill -STOP $PPID; sleep 5; kill -CONT $PPID; sleep 0.1; {}", perfect());
    assert_eq!(grade("--protocol moves --sample 2 --timeout 4", &script).0, 0);
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind() {
    let scratch = Scratch::new();
    let ids = scratch.path("ids");
    let children = format!("sleep 600 & echo $! >> {ids}; setsid sleep 600 & echo $! $$ >> {ids}");
    assert_eq!(grade("--sample 2 --timeout 60", &format!("{children}; \"$LGAME\" solve")).0, 0);
    for signal in ["INT", "TERM", "QUIT"] {
        let script = format!("{children}; kill -{signal} $PPID; wait");
        assert_eq!(grade("--sample 1 --timeout 60", &script).0, 130);
        assert_eq!(with_bots("beat --timeout 60", &[&player(&script)]).code, 130);
        let games = with_bots("match --games 1 --timeout 60", &[&player(&script), "easy"]);
        assert!(games.code == 130 && games.out.starts_with("Interrupted."), "{games:?}");
    }
    let ids = fs::read_to_string(ids).unwrap();
    let alive = ids.split_whitespace().map(|id| fs::exists(format!("/proc/{id}")).unwrap());
    assert_eq!(alive.collect::<Vec<_>>(), [false; 33]);
}

/// The bot does not answer until the test has seen the progress.
#[test]
fn each_command_shows_progress_on_a_terminal() {
    for (command, doing) in [
        ("beat", "Searching"),
        ("match --games 1 easy", "Playing"),
        ("grade --protocol moves --sample 1", "Grading"),
    ] {
        let (scratch, terminal) = (Scratch::new(), nix::pty::openpty(None, None).unwrap());
        let script = format!("until [ -e {} ]; do sleep 0.05; done", scratch.path("seen"));
        let mut lgame = Command::new(LGAME);
        lgame.args(command.split(' ')).args(["--timeout", "60"]);
        match doing {
            "Grading" => lgame.args(["sh", "-c", &script]),
            _ => lgame.arg(player(&script)),
        };
        lgame.stdout(Stdio::null()).stderr(terminal.slave.try_clone().unwrap());
        let mut child = lgame.spawn().unwrap();
        let mut shown = BufReader::new(fs::File::from(terminal.master)).split(b'\r');
        assert!(shown.any(|line| line.unwrap().starts_with(doing.as_bytes())));
        scratch.file("seen", "");
        child.wait().unwrap();
    }
}
