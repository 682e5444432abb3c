//! What `grade`, `match` and `beat` share: the protocol, faults, and how programs start and end.

use std::fs::{self, File};
use std::thread;
use std::time::Duration;

use serde_json::json;

use super::bots::*;
use crate::support::*;

#[test]
fn a_line_that_is_no_board_and_no_move_is_passed_over_and_counted() {
    let banner = "start=say Hello from pygame;say ****************;say ;say 1 2 3";
    let talker = bot(&[banner, "each=say .##.;say trying BEST;say AFTER", "end=say bye"]);
    let (code, report) = reported("grade --sample 10", &[&talker]);
    assert_eq!((code, &report["lines_passed_over"]), (0, &json!(24)));
    for command in ["grade --sample 2", "match --games 1", "beat --rules sudden"] {
        let text = with_bots(command, &[&bot(&["each=say hmm;say FIRST"])]).out;
        assert_has(&text, &["lines with no new board or move, which lgame passed over"]);
    }
}

#[test]
fn a_perfect_bot_is_unbeaten_whatever_else_it_prints() {
    let scratch = Scratch::new();
    let (_, beat, table) = super::beat::small(&scratch);
    let long_lines = format!("say {0}FIRST;say FIRST{0}.;say BEST", " ".repeat(4096));
    for actions in [
        &long_lines,
        "say INPUT;say BEST",
        "say BEST;say AFTER",
        "say AFTER;say COURSE;say BEST",
        "say ####............;say BEST",
        "say \x1b[32mBEST\x1b[0m",
    ] {
        let each = format!("each={actions}");
        assert_has(&with_bots("grade --sample 40", &[&bot(&[&each])]).ok(), &["Passed 40 of 40"]);
        // It asks twice about each board.
        assert_has(&with_bots(&beat, &[&bot(&[&table, &each])]).ok(), &["cannot be beaten"]);
    }
}

#[test]
fn with_course_notation_a_bot_is_sent_boards_in_it() {
    let scratch = Scratch::new();
    let log = scratch.path("log");
    let student = bot(&[&format!("each=log {log};say COURSE")]);
    let (_, report) = reported("match --games 1 --notation course", &[&student, "perfect"]);
    assert_eq!(
        (&*logged(&log)[0], &report["matches"][0]["draws"]),
        ("3 1 W 1 1 4 4 2 4 E", &json!(1))
    );
    assert_eq!(reported("grade --notation course", &[&student]).0, 0);
    assert!(logged(&log).iter().all(|line| !line.contains('#')));
}

#[test]
fn a_fault_has_its_kind_its_board_and_what_was_printed() {
    for (timeout, actions, kind, parts) in [
        ("60", "say hmm;warn oops;exit 7", "crash", &["crashed", "hmm\\n", "oops\\n"][..]),
        ("60", "exit 0", "crash", &["until its input ends"]),
        ("60", "say b4c2c3c4", "illegal_move", &["must cover at least one new square"]),
        ("60", "say a1b1c1d1", "illegal_move", &["not a legal move"]),
        ("60", "say ####/****/xx../....", "illegal_move", &["not a legal move"]),
        ("2", "say Board: BEST;mumble Board: ", "timeout", &["alone on a line", "was \\\"Board: "]),
        ("0.2", "flood more", "timeout", &["timed out"]),
    ] {
        let player = bot(&[&format!("each={actions}")]);
        let (code, report) = reported(&format!("beat --timeout {timeout}"), &[&player]);
        let expected = json!([kind, "x##./.*#./.*#./.**x"]);
        assert_eq!((code, fields(&report["fault"], "kind board")), (1, expected), "{report}");
        assert_has(&report["fault"].to_string(), parts);
    }
}

#[test]
fn a_later_timeout_names_no_causes_and_a_bot_that_will_not_exit_is_killed() {
    let player = bot(&["2=mumble no line end;sleep 600", "end=sleep 600"]);
    let text = with_bots("grade --sample 3 --timeout 2", &[&player]).out;
    assert_has(&text, &["Passed 2 of 3", "It said:\n  no line end\n", "had to be killed 1 time:"]);
    assert!(!text.contains("flush"), "{text}");
}

#[test]
fn a_bot_has_time_to_save_its_work_when_its_input_ends() {
    let scratch = Scratch::new();
    let log = scratch.path("log");
    let learner = bot(&[&format!("end=sleep 0.4;log {log};exit 1")]);
    let (code, report) = reported("grade --sample 1", &[&learner]);
    assert_eq!((code, &report["times_killed"], logged(&log).len()), (0, &json!(0), 1));
}

#[test]
fn a_program_that_never_answers_is_given_up_on() {
    for protocol in ["moves", "contest"] {
        let options = format!("grade --sample 2000 --timeout 0.02 --protocol {protocol}");
        let (code, report) = reported(&options, &[&bot(&["start=sleep 600"])]);
        assert_eq!((code, &report["failed"]), (1, &json!(2000)));
        assert!(report["untried"].as_u64().unwrap() > 1000);
    }
}

#[test]
fn a_command_that_cannot_run_is_no_failure_of_the_program() {
    let scratch = Scratch::new();
    let script = scratch.file("bot.py", "print()");
    for command in ["grade", "beat", "match"] {
        lgame(&[command, "no-such-program"], "").says(3, &["cannot run", "random, easy"]);
        lgame(&[command, &script], "").says(3, &["with its interpreter", " bot.py\""]);
        lgame(&[command, "--table", "missing", "easy"], "").says(3, &["missing"]);
        lgame(&[command, "python3 'bot.py"], "").says(2, &["unclosed quote"]);
    }
    // The quotes are missing. The first word would wait for its timeout.
    with_bots("match", &[&bot(&["start=sleep 600"]), &script]).says(3, &["in quotes"]);
    lgame(&["grade", "python3", "bot.py", "--protocol", "moves"], "").says(2, &["in quotes"]);
    lgame(&["beat", &scratch.path("")], "").says(3, &["--run"]);
    lgame(&["match", "--run", "python3 bot.py", "class/*", "hard"], "").says(2, &["none is one"]);
    lgame(&["match", "easy", "hard", "--opening", WIN], "").says(2, &["--start"]);
}

#[test]
fn no_shell_reads_a_player_and_a_windows_path_keeps_its_backslashes() {
    let (word, kept) = if cfg!(windows) { (r".\a\b", r".\a\b") } else { (r"a\ b", "a b") };
    let player = bot(&[]) + "# 'each=say $HOME  > '" + word + "';exit 1'";
    let output = reported("beat", &[&player]).1["fault"]["output"].take();
    assert_has(output.as_str().unwrap(), &[&format!("$HOME  > {kept}\n")]);
}

#[test]
fn a_player_that_is_a_folder_runs_there_under_its_name() {
    let scratch = Scratch::new();
    let folders = ["ada", "ben", "old/ben"].map(|name| scratch.path(name));
    // A launcher, named without its ending as `npx` is.
    let (name, script) = if cfg!(windows) { ("go.cmd", "@%*") } else { ("go", "exec \"$@\"") };
    for folder in &folders {
        fs::create_dir_all(folder).unwrap();
        fs::write(format!("{folder}/{name}"), script).unwrap();
    }
    let launcher = if cfg!(windows) { "./go" } else { "sh go" };
    let run = ["--run", &format!("{launcher} {}", bot(&["start=log here"]))];
    let [ada, ben, old_ben] = folders.each_ref().map(String::as_str);
    let (_, report) = reported("match --games 2", &[&run[..], &[ada, ben, "perfect"]].concat());
    let standings = fields(&report["standings"], "0/player 0/draws 1/player 1/draws");
    assert_eq!(standings, json!(["ada", 4, "ben", 4]));
    let (_, report) = reported("match --games 1", &[&run[..], &[ben, old_ben]].concat());
    assert_eq!(fields(&report, "player matches/0/opponent"), json!([ben, old_ben]));
    assert_eq!(reported("grade --sample 1", &[&run[..], &[ada]].concat()).0, 0);
    assert_eq!(folders.map(|folder| logged(&format!("{folder}/here")).len()), [3, 3, 1]);
}

#[test]
#[cfg(unix)]
fn flushing_is_blamed_only_if_nothing_was_printed() {
    assert_has(&with_bots("beat --timeout 0.1", &["sleep 600"]).out, &["not flushed"]);
}

#[test]
#[cfg(unix)]
fn a_script_with_windows_line_ends_is_told_so() {
    let scratch = Scratch::new();
    let path = scratch.path("bot");
    // Written by a child, or another test's fork could hold the file open while it starts.
    shell(&format!("printf '#!/bin/sh\\r\\n' > {path}; chmod +x {path}")).ok();
    lgame(&["beat", &path], "").says(3, &["ends in CRLF"]);
}

/// Runs a bot that starts a child, and checks that the child does not outlive lgame.
fn leaves_nothing_behind(options: &str, rule: &str, opponent: &[&str]) -> Run {
    let scratch = Scratch::new();
    let lock = scratch.path("lock");
    let player = bot(&[&format!("start=leave-a-child-locking {lock}"), rule]);
    let found = with_bots(options, &[&[&*player], opponent].concat());
    let is_free = |_| {
        thread::sleep(Duration::from_millis(10));
        File::open(&lock).unwrap().try_lock().is_ok()
    };
    assert!((0..1000).any(is_free), "{found:?}");
    found
}

#[test]
fn the_children_of_a_bot_end_with_it() {
    leaves_nothing_behind("grade --sample 1", "end=exit 0", &[]).ok();
    assert_has(&leaves_nothing_behind("beat", "1=exit 9", &[]).out, &["crashed"]);
}

#[test]
#[cfg(unix)]
fn a_signal_ends_the_bots_and_prints_what_is_known_so_far() {
    let graded = leaves_nothing_behind("grade", "8=signal INT;sleep 600", &[]);
    assert_has(&graded.out, &["Interrupted after 7 of 200 positions.", "Passed 7 of 7 positions"]);
    let played = leaves_nothing_behind("match --games 1", "1=signal TERM;sleep 600", &["easy"]);
    assert!(played.out.starts_with("Interrupted.") && [played.code, graded.code] == [-15, -2]);
    let (code, report) = reported("match", &[&bot(&["1=signal INT;sleep 600"]), "easy"]);
    assert_eq!((code, &report["games"]), (-2, &json!(0)));
    nix::sys::resource::setrlimit(nix::sys::resource::Resource::RLIMIT_CORE, 0, 0).unwrap();
    leaves_nothing_behind("beat", "1=signal QUIT;sleep 600", &[]).says(-3, &["interrupted"]);
    leaves_nothing_behind("beat", "1=signal TERM;exit 143", &[]).says(-15, &["interrupted"]);
}

#[test]
#[cfg(unix)]
fn under_nohup_a_hang_up_stops_nothing() {
    let player = bot(&["1=signal HUP;say BEST"]);
    let mut nohup = std::process::Command::new("nohup");
    nohup.args([LGAME, "grade", "--timeout=60", &player]);
    assert_has(&run(&mut nohup, "").ok(), &["Passed 200 of 200"]);
}

#[test]
#[cfg(unix)]
fn time_spent_suspended_is_not_charged_to_the_program() {
    let player = bot(&["1=signal STOP;sleep 2;signal CONT;sleep 0.1;say BEST"]);
    with_bots("grade --sample 1 --timeout 2", &[&player]).ok();
}

#[test]
#[cfg(unix)]
fn a_terminal_shows_progress_and_the_time_left() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let (scratch, terminal) = (Scratch::new(), nix::pty::openpty(None, None).unwrap());
    let player = bot(&[&format!("start=await-three-in {}", scratch.file("seen", ""))]);
    let mut lgame = Command::new(LGAME);
    lgame.args(["match", "--games=1", "--timeout=60", "easy", &player]).env("TERM", "xterm");
    let mut child = lgame.stdout(Stdio::null()).stderr(terminal.slave).spawn().unwrap();
    drop(lgame);
    let mut shown = BufReader::new(File::from(terminal.master)).split(b'\r');
    assert!(shown.any(|line| String::from_utf8_lossy(&line.unwrap()).contains("s left")));
    scratch.file("seen", "\n\n\n");
    assert!(child.wait().unwrap().success());
}
