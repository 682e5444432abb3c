//! What differs on a terminal.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use crate::support::*;

/// Types `typed` without ending the input, and gives all that the terminal shows.
fn on_terminal(command: &mut Command, typed: &str) -> String {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let (mut screen, side) = (File::from(terminal.master), || terminal.slave.try_clone().unwrap());
    let mut child = command.stdin(side()).stdout(side()).stderr(side()).spawn().unwrap();
    screen.write_all(typed.as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
    // Other tests' children may hold the terminal open too, so a mark shows where the output ends.
    File::from(side()).write_all(b"\0").unwrap();
    let shown = BufReader::new(screen).bytes().map(Result::unwrap).take_while(|&byte| byte != 0);
    String::from_utf8(shown.collect()).unwrap().replace("\r\n", "\n")
}

fn command(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).env_clear().env("TERM", "xterm");
    command
}

#[test]
fn a_bare_lgame_shows_help() {
    assert!(on_terminal(&mut command(LGAME, &[]), "").contains("Usage:"));
}

#[test]
fn a_command_says_what_it_waits_for() {
    for (name, wanted) in
        [("analyze", "a board"), ("batch", "boards"), ("review", "a game"), ("pancake", "cases")]
    {
        // Ctrl-D ends the input.
        let line = format!("{LGAME} {name}; true");
        let shown = on_terminal(&mut command("/bin/sh", &["-c", &line]), "\x04");
        assert!(shown.contains(&format!("lgame: waiting for {wanted}")), "{shown}");
    }
}

#[test]
fn a_typed_board_is_answered_after_its_last_row() {
    for (options, typed) in [
        (&[][..], ".***\n#*.x\n###.\nx...\n"),
        (&[], "4 . * * *\n3 # * . x\n2 # # # .\n1 x . . .\n"),
        (&["--mover", "1"], "0222\n1203\n1110\n3000\n"),
        (&["--mover", "1"], "[\n[0,2,2,2],\n[1,2,0,3],\n[1,1,1,0],\n[3,0,0,0]\n]\n"),
        (&["--mover", "L1"], " a b c d\n+-----+\n||L2|L2|L2|\n|L1|L2||N|\n|L1|L1|L1||\n|N||||\n"),
    ] {
        let shown = on_terminal(command(LGAME, &["solve"]).args(options), typed);
        assert!(shown.contains(WIN_ANSWER), "{shown}");
    }
    let refused = format!("! {LGAME} solve");
    let shown = on_terminal(&mut command("/bin/sh", &["-c", &refused]), "0222\n1203\n1110\n3000\n");
    assert!(shown.contains("the Ls are '2' and '1'"), "{shown}");
}

/// The kernel counts a process's writes, and adds them to its parent's.
#[cfg(target_os = "linux")]
#[test]
fn each_line_is_written_as_it_is_found() {
    let line = format!("{LGAME} list --plies 0; /bin/grep syscw /proc/$$/io; true");
    let shown = on_terminal(&mut command("/bin/sh", &["-c", &line]), "");
    let (boards, writes) = shown.split_once("syscw:").unwrap();
    assert_eq!(boards.lines().count(), 120);
    assert!(writes.trim().parse::<usize>().unwrap() >= 120, "{writes}");
}

#[test]
fn the_rest_of_a_bad_paste_does_not_reach_the_shell() {
    for name in ["solve", "pancake"] {
        // With `min 0`, cat takes what is left and does not wait for more.
        let line = format!("{LGAME} {name}; /bin/stty -icanon min 0; echo \"left:$(/bin/cat).\"");
        assert!(
            on_terminal(&mut command("/bin/sh", &["-c", &line]), "x#.\nrest\n")
                .ends_with("left:.\n")
        );
    }
}

#[test]
fn colour_honours_no_color() {
    let analyze = || command(LGAME, &["analyze", WIN]);
    assert!(on_terminal(&mut analyze(), "").contains("\x1b[32m"));
    assert_eq!(on_terminal(analyze().env("NO_COLOR", "1"), ""), lgame(&["analyze", WIN], "").ok());
}

/// The job lasts until its input comes, which is once the progress shows.
#[test]
fn a_long_job_shows_progress_and_clears_it() {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut batch = command(LGAME, &["batch", "--all"]);
    batch.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(terminal.slave.try_clone().unwrap());
    let mut child = batch.env("TERM", "xterm").spawn().unwrap();
    let (mut screen, mut start) = (File::from(terminal.master), [0; 10]);
    screen.read_exact(&mut start).unwrap();
    assert_eq!(&start, b"Answering ");
    child.stdin.take().unwrap().write_all(WIN.as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
    File::from(terminal.slave).write_all(b"\0").unwrap();
    let mut rest = Vec::new();
    BufReader::new(screen).read_until(0, &mut rest).unwrap();
    assert!(rest.ends_with(b"\r\x1b[2K\0"), "{}", rest.escape_ascii());
}

/// This game takes long to solve, so the run is stopped once the progress shows.
#[test]
fn solving_shows_how_many_positions_are_decided() {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let options = ["--rules", "7x4n10", "--memory", "1G", "-o", "/dev/null"];
    let mut child = command(LGAME_GEN, &options).stderr(terminal.slave).spawn().unwrap();
    let mut lines = BufReader::new(File::from(terminal.master)).split(b'\r').map_while(Result::ok);
    let is_shown = lines.any(|line| String::from_utf8_lossy(&line).contains("positions decided"));
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(is_shown);
}
