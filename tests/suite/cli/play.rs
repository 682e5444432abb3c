//! `play`

use std::fs;

use lgame::analysis::{Bot, Game, Level};
use lgame::{Position, Table, probe_value};

use crate::support::*;

/// Your side of a game against the perfect level: `first`, if given, and then the best moves.
fn moves(board: &str, first: Option<&str>, count: usize) -> String {
    let (table, mut bot, mut yours) =
        (Table::classic(), Bot::new(Level::Perfect, 0), String::new());
    let mut game = Game::from_board(&table, position(board).into()).unwrap();
    for ply in 0..2 * count {
        let given = first.filter(|_| ply == 0).map(|mv| mv.parse().unwrap());
        let Some(mv) = given.or(bot.choose(&game)) else { break };
        game.play(mv).unwrap();
        if ply % 2 == 0 {
            yours += &format!("{mv}\n");
        }
    }
    yours
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_end_names_the_move_that_threw_the_game_away() {
    let text = lgame(&["play", WIN], moves(WIN, Some("b1b2c1d1 d3-c2"), 9)).ok();
    let review = "You cannot move. You lose.\nYou threw away a win at ply 1 with b1b2c1d1 d3-c2 \
                  (loss in 10 plies); best was a2b2c2c3 a1-a3 (win in 5 plies).\n";
    assert!(unwrapped(&text).contains(&unwrapped(review)), "{text}");
}

#[test]
fn bad_moves_are_explained_and_asked_for_again() {
    let text = lgame(
        &["play", WIN],
        "undo\nwhat\na1a2b2c2\nHINT\nmoves all\n3 3 N 1 4 1 2\nundo\nhint\nquit\n",
    )
    .ok();
    for (part, count) in [
        ("You have no move to undo.", 1),
        ("That is no move", 1),
        ("Illegal move: the L cannot cover a1", 1),
        ("Hint: a2b2c2c3 a1-a3  win in 5 plies", 2),
        ("  draw\n", 79),
        ("lgame plays", 1),
        ("Took back a2b2c2c3 a1-a3", 1),
        ("You left the game.", 1),
    ] {
        assert_eq!(text.matches(part).count(), count, "{part} in {text}");
    }
}

#[test]
fn a_third_repetition_offers_a_draw_and_does_so_again_after_an_undo() {
    let yours = moves(DRAW, None, 200);
    let text = lgame(&["play", DRAW], &yours).ok();
    let before_offer = text.split("has come up").next().unwrap().matches("Your move").count();
    let played: Vec<&str> = yours.split_inclusive('\n').take(before_offer).collect();
    let input = played.concat() + "what\nno\nundo\n" + played[before_offer - 1] + "quit\n";
    let text = lgame(&["play", DRAW], input).ok();
    assert_eq!(text.matches("has come up 3 times").count(), 2, "{text}");
    assert!(text.contains("Type yes, no or quit.") && text.contains("You left the game."));
}

#[test]
fn a_seed_repeats_the_other_side_s_choices() {
    let opening = |seed: &str| {
        let text =
            lgame(&["play", "--side", "second", "--level", "random", "--seed", seed], "").ok();
        assert!(text.starts_with("You play *."));
        text.lines().find(|line| line.starts_with("lgame plays")).unwrap().to_owned()
    };
    assert_eq!(opening("1"), opening("1"));
    assert_ne!(opening("1"), opening("2"));
}

#[test]
fn a_saved_game_goes_on_where_it_was() {
    let scratch = Scratch::new();
    let file = scratch.path("my game.txt");
    lgame(&["play", WIN], format!("a2b2c2c3 a1-a3\nSave '{file}'\n")).ok();
    let record = format!("rules: classic\nboard: {WIN}\n1. a2b2c2c3 a1-a3\n2. b1c1d1d2 d3-b3\n");
    assert_eq!(fs::read_to_string(&file).unwrap(), record);

    let text =
        lgame(&["play", "--resume", &file], "history\nb2c2c3c4 b3-a2\nb1b2b3c3 a2-d4\nsave\n").ok();
    assert!(text.contains("2. b1c1d1d2 d3-b3 ; lgame"), "{text}");
    assert!(text.contains("lgame cannot move. You win!\nNo move changed the outcome"), "{text}");
    assert!(fs::read_to_string(&file).unwrap().ends_with("5. b1b2b3c3 a2-d4\n"));
}

#[test]
fn a_resumed_game_keeps_its_rules_and_your_side() {
    let scratch = Scratch::new();
    let file = scratch.path("game");
    lgame(&["play", "--rules", "5x4n4", "--side", "second"], format!("save {file}\n")).ok();
    let text = lgame(&["play", "--resume", &file], "").ok();
    assert!(
        text.starts_with("You play *.") && text.contains("5×4") && !text.contains("lgame plays")
    );
    lgame(&["play", "--resume", &file, "--rules", "classic"], "").says(1, &["line 1", "5x4n4"]);
}

#[test]
fn saving_loses_neither_the_game_nor_another_file() {
    let scratch = Scratch::new();
    let notes = scratch.file("notes", "mine");
    let text = lgame(&["play"], format!("save\nsave {notes}/x\nsave {notes}\nno\nhint\n")).ok();
    assert!(text.matches("Not saved").count() == 2 && text.contains("Hint:"), "{text}");
    assert_eq!(fs::read_to_string(&notes).unwrap(), "mine");
    lgame(&["play"], format!("save {notes}\nyes\n")).ok();
    assert!(fs::read_to_string(&notes).unwrap().starts_with("rules: classic\n"));
}

#[test]
fn a_game_can_be_resigned_and_begun_again() {
    let text = lgame(&["play", WIN], "a2b2c2c3\nresign\nhint\nnew\nhistory\nhint\nboard\n").ok();
    let parts = [
        "You resigned.\nYou threw away a draw by resigning",
        "The game is over",
        "No move has been played",
        "Hint: a2b2c2c3 a1-a3",
    ];
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    assert_eq!(text.matches("3  # * . x").count(), 3, "{text}");
}

#[test]
fn a_newcomer_gets_the_rules_legal_examples_and_lines_that_fit() {
    for (rules, notation, rule) in [
        ("classic", "squares", "may move one neutral piece"),
        ("misere", "course", "Whoever cannot move wins"),
        ("forced", "squares", "must move one neutral piece"),
        ("sudden", "squares", "one or two neutral pieces"),
        ("5x4n4", "squares", "Whoever cannot move loses"),
    ] {
        let words = ["play", "--rules", rules, "--notation", notation, "--side", "second"];
        let text = lgame(&words, "help\nwhat\nmoves\n").ok();
        assert!(unwrapped(&text).contains(rule), "{text}");
        assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
        assert!(text.rsplit("Your move").nth(1).unwrap().lines().count() < 20, "{text}");
        let text = unwrapped(&text);
        let examples: Vec<&str> =
            text.split("such as ").skip(1).flat_map(|rest| rest.split('.').next()).collect();
        assert_eq!(examples.len(), 3, "{text}");
        for example in examples {
            let text = lgame(&words, format!("{example}\nhistory\n")).ok();
            assert!(text.contains("; you"), "{example}: {text}");
        }
    }
}

#[test]
fn an_example_never_gives_up_the_draw_or_the_win() {
    for start in Position::all().step_by(613).chain([Position::OPENING, position(WIN)]) {
        let played = lgame(&["play", &start.to_string()], "a1a2\n").ok();
        let reviewed = lgame(&["review"], format!("board: {start}\na1a2")).err;
        let text = unwrapped(&(played + &reviewed));
        let examples = text.split("such as ").skip(1).flat_map(|rest| rest.split('.').next());
        let outcomes = examples.map(|mv| -probe_value(start.play(mv.parse().unwrap()).unwrap()));
        let count = if start.moves().next().is_some() { 3 } else { 0 };
        let outcomes: Vec<_> = outcomes.map(|value| value.outcome()).collect();
        assert_eq!(outcomes, vec![probe_value(start).outcome(); count], "{text}");
    }
}

#[test]
#[cfg(unix)]
fn a_terminal_has_line_editing_and_history() {
    use std::io::{Read, Write};

    let terminal = nix::pty::openpty(None, None).unwrap();
    let (mut screen, side) =
        (fs::File::from(terminal.master), || terminal.slave.try_clone().unwrap());
    let mut play = std::process::Command::new(LGAME);
    play.args(["play", WIN]).env("TERM", "xterm").stdin(side()).stdout(side());
    let mut child = play.spawn().unwrap();
    let (mut keyboard, mut shown) = (screen.try_clone().unwrap(), Vec::new());
    let mut wait_for = |text: &str| {
        while !shown.ends_with(text.as_bytes()) {
            let mut byte = [0];
            screen.read_exact(&mut byte).unwrap();
            shown.extend(byte);
        }
        String::from_utf8_lossy(&shown).into_owned()
    };
    wait_for("Your move: ");
    // Ctrl-A goes to the start of the line, and the up arrow repeats it. All is typed ahead.
    keyboard.write_all(b"int\x01h\r\x1b[A\rquit\r").unwrap();
    let shown = wait_for("You left the game.");
    assert_eq!(shown.matches("Hint: ").count(), 2);
    assert!(!shown.contains("\x1b[?2004h"), "the terminal would send pasted lines as one");
    assert!(child.wait().unwrap().success());
}

#[test]
fn resuming_and_saving_keeps_every_comment() {
    let scratch = Scratch::new();
    let record = format!(
        "; Club night\nrules: classic ; as ever\nboard: {WIN} ; from the book\n; Ünï ; twice\n\
         1. a2b2c2c3 a1-a3 ; only this\n2. b1c1d1d2 d3-b3\n;; what now?\n"
    );
    let file = scratch.file("n.txt", &record);
    lgame(&["play", "--resume", &file], "save\n").ok();
    assert_eq!(fs::read_to_string(&file).unwrap(), record);
    lgame(&["play", "--resume", &file], "b2c2c3c4 b3-a2\nsave\n").ok();
    assert!(fs::read_to_string(&file).unwrap().starts_with(&(record + "3. b2c2c3c4 b3-a2\n")));

    lgame(&["play", "--resume", &file], "undo\nundo\nsave\n").ok();
    let ending = "; taken back: 1. a2b2c2c3 a1-a3\n; only this\n\
                  ; taken back: 2. b1c1d1d2 d3-b3\n;; what now?\n";
    assert!(fs::read_to_string(&file).unwrap().ends_with(ending));
}

#[test]
fn comments_that_cannot_be_written_back_are_not_replaced_unasked() {
    let scratch = Scratch::new();
    let latin_1 = b"c2c3c4d4 ; caf\xe9\n";
    let file = scratch.file("n.txt", latin_1);
    let text = lgame(&["play", "--resume", &file], format!("save\nsave {file}\nno\n")).ok();
    assert!(text.contains("not UTF-8") && text.contains("Not saved"), "{text}");
    assert_eq!(fs::read(&file).unwrap(), latin_1);
}

#[test]
fn a_saved_game_keeps_its_resignation_and_its_level() {
    let scratch = Scratch::new();
    let file = scratch.path("game");
    let text = lgame(&["play", WIN, "--level", "medium"], format!("resign\nsave {file}\n")).ok();
    assert!(text.contains("You threw away a win by resigning"), "{text}");
    let record = format!("rules: classic\nboard: {WIN}\n; level: medium\n; result: # resigned\n");
    assert_eq!(fs::read_to_string(&file).unwrap(), record);
    let review = lgame(&["review", &file], "").ok();
    assert!(review.contains("The game ended: # resigned.") && !review.contains("not over"));

    let text = lgame(&["play", "--resume", &file], "save\n").ok();
    assert!(text.contains("Level medium") && text.contains("You resigned."), "{text}");
    assert_eq!(fs::read_to_string(&file).unwrap(), record);
    lgame(&["play", "--resume", &file, "--level", "hard"], "undo\nsave\n").ok();
    let record = format!("rules: classic\nboard: {WIN}\n; level: hard\n");
    assert_eq!(fs::read_to_string(&file).unwrap(), record);
}

#[test]
fn resigning_after_lgame_s_mistake_is_not_blamed_on_lgame() {
    let scratch = Scratch::new();
    let file = scratch.file("game", "c4d2d3d4 a4-b4");
    let text = lgame(&["play", "--resume", &file], "resign\n").ok();
    assert!(text.contains("You threw away a win by resigning") && !text.contains("lgame threw"));
}

#[test]
fn an_unknown_word_is_not_taken_for_a_bad_move() {
    let text = lgame(&["play"], "analyze\nc2c3c4dd\n").ok();
    assert_eq!(text.matches("That is no move and no known word.").count(), 1, "{text}");
    assert_eq!(unwrapped(&text).matches("in place of the digit").count(), 1, "{text}");
}

#[test]
fn a_saved_game_keeps_an_agreed_draw() {
    let scratch = Scratch::new();
    let round = "c2c3c4d4\na1b1b2b3\nb4c2c3c4\nb1b2b3c1\n";
    let file = scratch.file("game", round.repeat(2));
    lgame(&["play", "--resume", &file], "yes\nsave\n").ok();
    assert!(lgame(&["review", &file], "").ok().contains("The game ended: drawn by repetition."));

    let text = lgame(&["play", "--resume", &file], "undo\nsave\n").ok();
    assert!(text.contains("Drawn by repetition.") && !text.contains("Agree"), "{text}");
    assert!(lgame(&["review", &file], "").ok().contains("The game is not over"));
}

#[test]
fn a_result_does_not_outlast_the_moves_that_led_to_it() {
    let scratch = Scratch::new();
    let file = scratch.file("game", lgame(&["beat", "easy"], "").out);
    assert!(fs::read_to_string(&file).unwrap().contains("; result: "));
    lgame(&["play", "--resume", &file], "undo\nsave\n").ok();
    assert!(fs::read_to_string(&file).unwrap().contains("; old result: "));
    assert!(lgame(&["review", &file], "").ok().contains("The game is not over"));
}

#[test]
fn a_resumed_log_keeps_its_comments_with_their_boards() {
    let scratch = Scratch::new();
    let log = "; top\nx##./.*#./.*#./.**x ; start\n.x##/.*.#/.*.#/.**x ; oops\n; below\n";
    let record = "; top\nrules: classic\nboard: x##./.*#./.*#./.**x ; start\n\
                  1. c4d2d3d4 a4-b4 ; oops\n; below\n";
    for row_end in ["/", "\n"] {
        let file = scratch.file("log", log.replace('/', row_end));
        lgame(&["play", "--resume", &file], "save\n").ok();
        assert_eq!(fs::read_to_string(&file).unwrap(), record);
    }
}
