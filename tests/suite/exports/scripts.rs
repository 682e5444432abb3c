//! Python and JavaScript, as exported files and as installed packages.

use std::fs;
use std::process::Command;

use lgame::export::Format;
use lgame::{Board, Move, Table, Tablebase};

use super::cases::{CASES, Dialogue, Driver, after, heading};
use super::files;
use super::user::{attempt, succeeds};
use crate::support::*;

/// What `play` makes of a move's name in the position [`WIN`]: a board, or why it refuses.
const NAMES: [(&str, &str); 13] = [
    ("C3 c2,B2 a2  A1a3", ".***/x*#x/###./...."),
    ("a2b2c2c3", ".***/.*#x/###./x..."),
    ("", "bad: expected the L's four squares…"),
    ("a2b2c2c3 a1", "bad: expected the L's four squares…"),
    ("a2b2c2e3", "bad: e3 is not on the board"),
    ("a2b2c2d2", "bad: the squares form no L…"),
    ("a2b2c2c2", "bad: the squares form no L…"),
    ("a2a3b2c2", "bad: the L must cover at least one new square"),
    ("a1a2b2c2", "bad: the L cannot cover a1, which is taken"),
    ("a2b2c2c3 b1-c1", "bad: there is no neutral piece on b1"),
    ("a2b2c2c3 a1-a1", "bad: the neutral piece must leave a1…"),
    ("a2b2c2c3 a1-c3", "bad: the neutral piece cannot go to c3, which is taken"),
    ("a2b2c2c3 a1-a3 d3-d1", "bad: under these rules only one neutral piece may move"),
];

/// Tries a module's `load` on every case, and on damaged files.
fn assert_loads(scratch: &Scratch, driver: &mut Command) {
    let mut dialogue = Dialogue::new(Driver::Script, &Table::classic());
    let load = |name: String, file: &[u8]| format!("<{}", scratch.file(&name, file));
    for (number, case) in CASES.iter().enumerate() {
        let table = &case.table;
        dialogue.ask(&load(format!("{number}.lgt"), &lgt(table)), heading(table));
        dialogue.ask_about(case, 1);
        let first: Vec<String> = table.boards().take(30_000).map(|it| it.to_string()).collect();
        dialogue.ask("?30000", first.join(" "));
    }
    let table = solve("forced-sudden");
    dialogue.ask(&load("both.lgt".into(), &lgt(&table)), heading(&table));
    ask_about_neutral_moves(&mut dialogue, Board::parse(WIN, table.rules()).unwrap());
    for (number, (file, why)) in files::damaged().into_iter().enumerate() {
        dialogue.ask(&load(format!("damaged-{number}"), &file), format!("bad: {why}…"));
    }
    // A forgery may be refused or give any answer, but the driver must not crash.
    for (number, case) in CASES.iter().enumerate().take(5).step_by(4) {
        for (forgery, file) in files::forgeries(&case.table, 100).iter().enumerate() {
            dialogue.ask(&load(format!("forged-{number}-{forgery}"), file), "…");
            case.boards.iter().step_by(97).for_each(|board| dialogue.ask(&board.to_string(), "…"));
        }
    }
    dialogue.hold_with(driver);
}

/// Every way to name up to two neutral moves among some squares, legal or not.
fn ask_about_neutral_moves(dialogue: &mut Dialogue, board: Board) {
    let squares = ["a1", "d3", "a3", "d1", "c3", "b4"];
    let shifts: Vec<String> =
        squares.iter().flat_map(|from| squares.map(|to| format!(" {from}-{to}"))).collect();
    let two = shifts.iter().flat_map(|first| shifts.iter().map(move |it| format!("{first}{it}")));
    let others = [String::new(), " a1-a3 d3-d1 a3-a4".to_owned()];
    for shifts in two.chain(shifts.iter().cloned()).chain(others) {
        let name = format!("a2b2c2c3{shifts}");
        let legal = name.parse::<Move>().ok().filter(|&mv| board.play(mv).is_ok());
        let answer = legal.map_or("bad: …".to_owned(), |mv| after(board, mv));
        dialogue.ask(&format!("{board}>{name}"), answer);
    }
}

/// Exports each case as a file that stands alone, and runs a driver on that.
fn assert_exports(format: Format, name: &str, driver: impl Fn(&Scratch) -> Command) {
    for case in CASES.iter() {
        let scratch = Scratch::new();
        export(&case.table, format, scratch.path(name));
        let mut dialogue = Dialogue::new(Driver::Script, &case.table);
        dialogue.ask_about(case, 13);
        dialogue.ask_about_levels(case);
        if case.table.rules() == lgame::Rules::CLASSIC {
            dialogue.ask_what_is_a_board();
            ["Easy", "constructor", ""]
                .iter()
                .for_each(|it| dialogue.ask(&format!("!{it} {WIN}"), "bad"));
            dialogue.ask("!easy .***", "bad");
            NAMES.iter().for_each(|(name, answer)| dialogue.ask(&format!("{WIN}>{name}"), *answer));
        }
        dialogue.hold_with(&mut driver(&scratch));
    }
}

fn install(scratch: &Scratch, line: &str) {
    let list = "ls -A \"$ROOT/tables\" | grep -v __pycache__";
    let before = succeeds(scratch, list);
    succeeds(scratch, line);
    assert_eq!(succeeds(scratch, list), before, "installing leaves something in tables/");
}

#[test]
#[ignore = "needs python3"]
fn exported_python_agrees_with_the_library() {
    assert_exports(Format::Python, "lgame.py", |scratch| {
        let mut python = Command::new("python3");
        python.arg(in_repository("tests/drivers/answers.py")).env("PYTHONPATH", scratch.path(""));
        python
    });
}

#[test]
#[ignore = "needs node"]
fn exported_javascript_agrees_with_the_library() {
    assert_exports(Format::JavaScript, "lgame.mjs", |scratch| {
        let mut node = Command::new("node");
        node.args([in_repository("tests/drivers/answers.mjs"), scratch.path("lgame.mjs")]);
        node
    });
}

#[test]
#[ignore = "needs python3, a package index, and the mypy of .ci/install"]
fn the_python_package_installs_with_its_types_and_loads_any_table() {
    let scratch = Scratch::new();
    install(&scratch, "python3 -m venv env && env/bin/pip install \"$ROOT/tables\"");
    // Under --strict, an ignore comment is itself an error unless the line is wrong.
    scratch.file("wrong.py", "import lgame\nlgame.load(b'').probe(1)  # type: ignore[arg-type]\n");
    let mypy = "\"$ROOT/target/venv/bin/mypy\" --strict --python-executable env/bin/python";
    succeeds(&scratch, &format!("{mypy} wrong.py \"$ROOT/examples/bot.py\""));

    let mut python = Command::new(scratch.path("env/bin/python"));
    assert_loads(&scratch, python.arg(in_repository("tests/drivers/answers.py")));
}

#[test]
#[ignore = "needs a package index, and python3 with build and twine"]
fn the_wheel_and_the_sdist_have_a_licence_and_a_readme() {
    let scratch = Scratch::new();
    install(&scratch, "python3 -m build --outdir dist \"$ROOT/tables\"");
    succeeds(&scratch, "python3 -m twine check --strict dist/*.whl dist/*.tar.gz");
    succeeds(&scratch, "python3 -m zipfile -e dist/*.whl wheel && tar -xf dist/*.tar.gz");
    for licence in ["wheel/*.dist-info/licenses/LICENSE", "lgame_tablebase-*/LICENSE"] {
        succeeds(&scratch, &format!("cmp \"$ROOT/LICENSE\" {licence}"));
    }
    let described = succeeds(&scratch, "cat wheel/*.dist-info/METADATA");
    assert!(described.contains("Name: lgame-tablebase\n"), "{described}");
}

#[test]
#[ignore = "needs npm, and the tsc of .ci/install"]
fn the_npm_package_installs_with_its_types_and_loads_any_table() {
    let scratch = Scratch::new();
    scratch.file("package.json", "{}");
    // A copy has only what the manifest lists, where a link would have the whole folder.
    install(&scratch, "npm install --install-links --offline --no-audit \"$ROOT/tables\"");
    for name in ["LICENSE", "README.md"] {
        succeeds(&scratch, &format!("cmp \"$ROOT/tables/{name}\" node_modules/lgame/{name}"));
    }
    for driver in ["answers.mjs", "types.mts"] {
        fs::copy(in_repository(&format!("tests/drivers/{driver}")), scratch.path(driver)).unwrap();
    }
    fs::copy(in_repository("tables/lgame.mjs"), scratch.path("alone.mjs")).unwrap();
    let tsc = "\"$ROOT/tests/js/node_modules/.bin/tsc\" --strict --noEmit --module nodenext";
    succeeds(&scratch, &format!("{tsc} --allowJs types.mts"));
    let mut node = Command::new("node");
    assert_loads(&scratch, node.args([&scratch.path("answers.mjs"), "lgame"]));
}

#[test]
#[ignore = "needs node"]
fn javascript_without_its_last_line_is_a_plain_script() {
    let (scratch, module) = (Scratch::new(), lgame(&["export", "--format", "js"], "").ok());
    let script = module.trim_end().rsplit_once('\n').unwrap().0;
    // A solution may have these names of its own.
    let solution = "let value, index, bestMove, choose = (board) => lgameChoose(board, 'perfect');
        console.log(choose(process.argv[2]));";
    scratch.file("judge.cjs", format!("{script}\n{solution}"));
    scratch.file("bare.js", format!("{script}\nprobe(OPENING).outcome"));
    assert_eq!(succeeds(&scratch, &format!("node judge.cjs '{WIN}'")), ".***/x*#x/###./....\n");
    let bare = "node -p \"vm.runInNewContext(fs.readFileSync('bare.js', 'utf8'))\"";
    assert_eq!(succeeds(&scratch, bare), "draw\n");
}

#[test]
#[ignore = "needs python3 and node"]
fn a_number_past_2_to_the_53_is_exact_in_python_and_refused_in_javascript() {
    let (scratch, table) = (Scratch::new(), &CASES.last().unwrap().table);
    export(table, Format::Python, scratch.path("lgame.py"));
    export(table, Format::JavaScript, scratch.path("lgame.mjs"));
    // Each kind of piece has the highest mask that the ones before it leave.
    let last = "......../......../......../......../.xxxxxxx/xxxx*xx#/xx***###";
    let index =
        succeeds(&scratch, &format!("python3 -c \"import lgame; print(lgame.index('{last}'))\""));
    assert_eq!(index, format!("{}\n", table.rules().positions() - 1));
    scratch.file("last.mjs", format!("(await import('./lgame.mjs')).index('{last}');"));
    assert_has(&attempt(&scratch, "node last.mjs").err, &["Error: the board's number is 2 ** 53"]);
}

#[test]
#[ignore = "needs python3"]
fn pythons_remembering_functions_refuse_a_list_and_go_to_other_processes() {
    let scratch = Scratch::new();
    let program = "import lgame, pickle, unittest
for function in lgame.probe, lgame.value, lgame.swap:
    unittest.TestCase().assertRaises(ValueError, function, lgame.OPENING.split('/'))
    assert function(lgame.OPENING) == pickle.loads(pickle.dumps(function))(lgame.OPENING)";
    scratch.file("main.py", program);
    succeeds(&scratch, "PYTHONPATH=\"$ROOT/tables\" python3 main.py");
}
