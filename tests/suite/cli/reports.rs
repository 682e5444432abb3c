//! `analyze`, `list`, `stats` and `verify`.

use serde_json::{Value, json};

use crate::support::*;

fn json_of(arguments: &[&str]) -> Value {
    serde_json::from_str(&lgame(arguments, "").ok()).unwrap()
}

#[test]
fn analyze_explains_a_board() {
    let text = lgame(&["analyze", WIN], "").ok();
    for part in [
        "  4  . * * *\n  3  # * . x\n  2  # # # .\n  1  x . . .\n     a b c d\n",
        "# to move wins in 5 plies.",
        "  3  # * . x   ->   3  x * # x\n",
        "1. # a2b2c2c3 a1-a3",
        "* cannot move\n",
        "117 moves",
    ] {
        assert!(text.contains(part), "{part} not in {text}");
    }
    assert!(!text.contains('\x1b') && text.lines().count() < 40);
    let all = lgame(&["analyze", "--all"], LOSS).ok();
    assert_eq!(all.lines().filter(|line| line.contains("  loss in ")).count(), 13);
    assert!(!lgame(&["analyze", DRAW], "").ok().contains("Main line"));
}

#[test]
fn each_board_of_the_main_line_says_whose_turn_it_is() {
    let text = lgame(&["analyze", WIN], "").ok();
    assert!(text.contains("add --mover \"*\""), "{text}");
    let line = text.lines().skip_while(|line| *line != "Main line:").skip(1).take(5);
    let answers = line.map(|line| {
        let mut words = line.split_whitespace().skip_while(|word| !word.contains('/'));
        let (board, mover) = (words.next().unwrap(), words.next().unwrap());
        let report = json_of(&["analyze", "--json", "--mover", mover, board]);
        format!("{} {}", report["outcome"].as_str().unwrap(), report["plies"])
    });
    assert_eq!(answers.collect::<Vec<_>>(), ["loss 4", "win 3", "loss 2", "win 1", "loss 0"]);
}

#[test]
fn a_picture_can_leave_out_the_answer() {
    let svg = lgame(&["analyze", "--svg", "--board-only", WIN], "").ok();
    let shapes = ["<polygon", "<circle", "matrix("].map(|shape| svg.matches(shape).count());
    assert_eq!(shapes, [2, 2, 0], "two Ls, two neutral pieces and no arrow");
    assert!(!svg.contains("win") && !svg.contains("a1-a3"), "{svg}");
    assert_eq!(lgame(&["analyze", "--board-only", WIN], "").code, 2);
}

#[test]
fn the_readme_pictures_are_as_analyze_draws_them() {
    let picture = |name| std::fs::read_to_string(in_repository(name)).unwrap();
    let opening = lgame::Position::OPENING.to_string();
    let drawn = lgame(&["analyze", "--svg", "--board-only", &opening], "").ok();
    assert_eq!(picture("docs/opening.svg"), drawn);
    assert_eq!(picture("docs/winning-move.svg"), lgame(&["analyze", "--svg", WIN], "").ok());
}

#[test]
fn analyze_gives_json() {
    let report = json_of(&["analyze", "--json", WIN]);
    let best = json!({"move": "a2b2c2c3 a1-a3", "after": ".***/x*#x/###./....", "next": LOSS,
        "outcome": "win", "plies": 5});
    assert_eq!(report.as_object().unwrap().len(), 5);
    assert_eq!(
        [&report["board"], &report["outcome"], &report["plies"]],
        [&json!(WIN), &json!("win"), &json!(5)]
    );
    assert_eq!((&report["moves"][0], &report["line"][0]), (&best, &best["move"]));
    assert_eq!(
        [&report["moves"], &report["line"]].map(|list| list.as_array().unwrap().len()),
        [117, 5]
    );
    let draw = json_of(&["analyze", "--json", DRAW]);
    assert_eq!(
        [&draw["line"], &draw["plies"], &draw["moves"][0]["plies"]],
        [&json!([]), &Value::Null, &Value::Null]
    );
}

#[test]
fn list_feeds_batch() {
    let list = |options: &str| lgame(&options.split(' ').collect::<Vec<_>>(), "");
    assert_eq!(list("list --distinct").ok().lines().count(), 2_296);
    assert_eq!(list("list --outcome draw").ok().lines().count(), 10_088);
    assert!(list("list --only-move --plies 5").ok().contains(WIN));
    let sample = list("list --plies 9 --sample 5 --seed 1").ok();
    assert_eq!(sample, list("list --plies 9 --sample 5 --seed 1").ok());
    assert_ne!(sample, list("list --plies 9 --sample 5 --seed 2").ok());
    assert_eq!(lgame(&["batch"], sample).ok().matches("\twin\t9\t").count(), 5);
    list("list --plies 2 --sample 99").says(0, &["99", "24 match"]);
}

#[test]
fn stats_has_the_known_figures() {
    let stats = json_of(&["stats", "--json"]);
    let counts = ["positions", "distinct", "wins", "losses", "draws"]
        .map(|key| stats[key].as_u64().unwrap());
    assert_eq!(counts, [18_368, 2_296, 8_048, 232, 10_088]);
    assert_eq!(stats["distances"][9], json!({"plies": 9, "outcome": "win", "positions": 952}));
    assert_eq!([&stats["moves"]["total"], &stats["moves"]["max"]], [1_632_800, 221]);
    let longest = stats["longest_win"]["board"].as_str().unwrap();
    assert_eq!(lgame::probe(position(longest)).to_string(), "win in 9 plies");
    let text = lgame(&["stats"], "").ok();
    assert!(["6144  ++++", "88.9", longest].iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn verify_proves_or_refutes() {
    let (path, scratch) = (in_repository("tables/lgame.bin"), Scratch::new());
    for arguments in [&["verify"][..], &["verify", &path], &["verify", "--table", &path]] {
        assert!(lgame(arguments, "").ok().contains("right for all 18368 positions"));
    }
    // The first of the placement values that is no draw.
    let mut file = lgt(&lgame::Table::classic());
    file[287] += 2;
    lgame(&["verify", &scratch.file("altered", &file)], "").says(1, &["altered", "checksum"]);
    lgame(&["verify", &scratch.file("wrong", reseal(file))], "").says(1, &["wrong entry at"]);
}

#[test]
fn verify_refutes_a_start_whose_ls_are_swapped() {
    for name in ["classic", "4x4n3", "8x8n8"] {
        let table = solve(name);
        let (start, mut file) = (lgame::Tablebase::start(&table), lgt(&table));
        let masks = file.len() - 28;
        file[masks..masks + 16].rotate_left(8);
        let expected = format!("wrong start: the table says {}", start.swapped());
        lgame(&["verify", "-"], reseal(file)).says(1, &[&expected, &format!("start from {start}")]);
    }
}

#[test]
fn list_takes_a_range_of_plies() {
    let count = |plies: &str| lgame(&["list", "--plies", plies], "").ok().lines().count();
    assert_eq!(
        ["3..5", "3..=5", "8..", "..1", "..", "4..4"].map(count),
        [888, 888, 976, 6_264, 8_280, 24]
    );
    for bad in ["9..3", "", "a..", "1...3", "70000"] {
        assert_eq!(lgame(&["list", "--plies", bad], "").code, 2, "{bad}");
    }
}

#[test]
fn stats_explains_what_it_cannot_give() {
    let scratch = Scratch::new();
    let stats = |name: &str, options: &[&str]| {
        let path = scratch.file("table", lgt(&solve(name)));
        lgame(&[&["stats", "--table", &path], options].concat(), "").ok()
    };
    let misere = stats("misere", &[]);
    assert!(misere.contains("already cannot move") && !misere.contains("0 plies"), "{misere}");
    let huge: Value = serde_json::from_str(&stats("8x8n16-sudden", &["--json"])).unwrap();
    assert_eq!(huge["moves"], json!({"total": null, "mean": null, "max": null}));
    assert_eq!(huge["draws"], 3_776_393_761_260_508_080_u64);
    assert_eq!(huge["rules"]["sudden_death"], true);
}
