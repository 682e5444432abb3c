//! The two binaries, as whole processes.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use fastrand::Rng;
use lgame::Position;

use crate::measure::{
    Bench, LGAME, LGAME_GEN, Target, command, compare, compare_processes, output, peak_memory,
    text, this_program, time,
};

pub fn solve(bench: &Bench) {
    let [source, empty, board] = ["empty.rs", "empty", "board"].map(|name| bench.on_disk(name));
    fs::write(&source, "fn main() {}").unwrap();
    fs::write(&board, ".***\n#*.x\n###.\nx...\n").unwrap();
    let release = ["-Copt-level=3", "-Clto", "-Cpanic=abort", "-Cstrip=debuginfo"];
    output(command("rustc", &release).args([text(&source), "-o", text(&empty)]));
    // Fresh copies, so that both sit in the page cache in the same way.
    let [lgame, empty] = [(Path::new(LGAME), "a"), (&empty, "b")].map(|(program, copy)| {
        fs::copy(program, bench.on_disk(copy)).map(|_| bench.on_disk(copy)).unwrap()
    });
    for (work, words) in [
        ("`lgame BOARD`", &[".***/#*.x/###./x..."][..]),
        ("`lgame solve FILE`", &["solve", text(&board)]),
    ] {
        let pair = [command(&lgame, words), command(&empty, &[])];
        compare_processes([work, "an empty Rust program"], Target::AtMost(1.75), 3001, pair);
    }
}

/// A program that reads a file, which it is either told of or given as standard input.
#[derive(Clone, Copy)]
struct Reader<'a> {
    words: &'a [&'a str],
    input: &'a Path,
}

impl Reader<'_> {
    fn time(self, is_named: bool) -> Duration {
        let mut command = command(self.words[0], &self.words[1..]);
        time(if is_named {
            command.arg(self.input)
        } else {
            command.stdin(File::open(self.input).unwrap())
        })
    }
}

fn compare_both_ways(
    [work, baseline]: [&str; 2],
    target: Target,
    runs: usize,
    [ours, theirs]: [Reader; 2],
) {
    for (way, is_named) in [("from a file", true), ("from standard input", false)] {
        let names = [&format!("{work}, {way}"), baseline];
        compare(names, target, runs, || ours.time(is_named), || theirs.time(is_named));
    }
}

pub fn batch(bench: &Bench) {
    let write =
        |name: &str, count: usize, header: &str, line: &dyn Fn(usize, Position) -> String| {
            let (path, mut random) = (bench.on_disk(name), Rng::with_seed(1));
            let mut file = BufWriter::new(File::create(&path).unwrap());
            file.write_all(header.as_bytes()).unwrap();
            for number in 0..count {
                let position = Position::from_index(random.usize(..Position::COUNT)).unwrap();
                writeln!(file, "{}", line(number, position)).unwrap();
            }
            finish(file);
            path
        };
    let lines = write("lines", 1_000_000, "", &|_, board| board.to_string());
    let (work, plain) =
        ("`lgame batch`, a million lines", Reader { words: &[LGAME, "batch"], input: &lines });
    let cut = Reader { words: &["cut", "-f1"], ..plain };
    compare_both_ways([work, "`cut -f1`"], Target::AtMost(8.0), 15, [plain, cut]);
    let batch =
        |words: &[&str], file: &Path| command(LGAME, &[&["batch", text(file)], words].concat());
    peak_memory(work, 16.0, &batch(&[], &lines));

    let csv = write("csv", 1_000_000, "id,board,note\n", &|id, board| format!("{id},{board},easy"));
    let pair = [batch(&[], &csv), command("cut", &["-d,", "-f2", text(&csv)])];
    compare_processes(["The same as CSV", "`cut -d, -f2`"], Target::AtMost(6.0), 15, pair);

    let json = write("json", 1_000_000, "", &|id, it| format!(r#"{{"id":{id},"board":"{it}"}}"#));
    let rows = write("rows", 1_000_000, "", &|_, board| format!("{board:#}\n"));
    let in_digits = |board: Position| board.to_string().replace('#', "1").replace('*', "2");
    let digits = write("digits", 1_000_000, "", &|_, board| in_digits(board));
    let few = write("few", 10_000, "", &|_, board| board.to_string());
    for (work, command) in [
        ("The same as JSON Lines", batch(&[], &json)),
        ("The same on four lines each", batch(&[], &rows)),
        ("The same in other symbols", batch(&["--mover", "1"], &digits)),
        ("`lgame batch --json`", batch(&["--json"], &lines)),
        ("`lgame batch --all`, 10,000 lines", batch(&["--all"], &few)),
        (
            "`lgame export`, the 904,860 rows of `5x4n4`",
            command(LGAME, &["export", "--rules", "5x4n4", "--format", "csv"]),
        ),
    ] {
        compare_processes(
            [work, "that million lines"],
            Target::None,
            5,
            [command, batch(&[], &lines)],
        );
    }
}

pub fn pancake(bench: &Bench) {
    let (input, larger) = (bench.on_disk("pancakes"), bench.on_disk("more-pancakes"));
    let ours = |path: &Path| command(LGAME, &["pancake", text(path)]);
    for (rows, length) in [(100, 1_000_000), (100_000, 1_000)] {
        write_pancakes(&input, rows, length);
        let mut pair = [ours(&input), this_program(&["--scalar", text(&input)])];
        assert!(output(&mut pair[0]) == output(&mut pair[1]), "the answers differ");
        let work = format!("`lgame pancake`, {rows} rows of {length}");
        compare_processes([&work, "a scalar solver"], Target::Faster(1.0), 41, pair);
        let target = if length > rows { Target::AtMost(2.0) } else { Target::None };
        let pair =
            [&[LGAME, "pancake"], &["wc", "-l"]].map(|words| Reader { words, input: &input });
        compare_both_ways([&work, "`wc -l`"], target, 41, pair);

        let (rows, length) = if length > rows { (rows, 10 * length) } else { (10 * rows, length) };
        write_pancakes(&larger, rows, length);
        let work = format!("`lgame pancake`, {rows} rows of {length}");
        compare_processes(
            [&work, "a tenth of that"],
            Target::None,
            7,
            [ours(&larger), ours(&input)],
        );
        fs::remove_file(&larger).unwrap();
    }
}

/// Rows made by random flips, of which every fourth is then spoiled. K is spread evenly over
/// its number of digits, so short and long flippers both occur.
fn write_pancakes(path: &Path, rows: usize, length: usize) {
    let (mut file, mut random) = (BufWriter::new(File::create(path).unwrap()), Rng::with_seed(1));
    writeln!(file, "{rows}").unwrap();
    let (mut flips, mut row) = (vec![0; length], vec![0; length]);
    for case in 0..rows {
        let k = ((length as f64).powf(random.f64()) as usize).max(2);
        random.fill(&mut flips);
        flips[length - k + 1..].fill(0);
        let mut turned = 0;
        for (at, side) in row.iter_mut().enumerate() {
            turned ^= flips[at] ^ at.checked_sub(k).map_or(0, |ended| flips[ended]);
            *side = b"+-"[usize::from(turned & 1)];
        }
        if case % 4 == 0 {
            row[random.usize(..length)] ^= b'+' ^ b'-';
        }
        file.write_all(&row).and_then(|()| writeln!(file, " {k}")).unwrap();
    }
    finish(file);
}

/// Writing back in the background would disturb the timing.
fn finish(file: BufWriter<File>) {
    file.into_inner().unwrap().sync_all().unwrap();
}

pub fn generator(bench: &Bench) {
    let run = |names: [&str; 2], target, runs, path: &Path, options: &[&str], baseline: &[&str]| {
        let mut pair = [command(LGAME_GEN, options), this_program(baseline)];
        pair[0].arg("-o").arg(path);
        pair[1].arg(path);
        let (summary, counts) = (output(&mut pair[0]), output(&mut pair[1]));
        assert!(summary.contains(&format!("\n{}", counts.trim_end())), "{summary}, not {counts}");
        compare_processes(names, target, runs, pair);
    };
    let (table, graph) = (bench.in_memory("table"), "retrograde analysis of the whole move graph");
    run(["`lgame-gen`, classic", graph], Target::None, 101, &table, &[], &["--graph"]);
    for (width, height, neutrals, runs) in [("5", "4", "4", 21), ("5", "5", "5", 5)] {
        let work = format!("`lgame-gen`, {width}×{height} with {neutrals} neutral pieces");
        let options = ["--board", &format!("{width}x{height}"), "--neutrals", neutrals];
        let baseline = ["--half-move", width, height, neutrals];
        run(
            [&work, "half-move retrograde analysis"],
            Target::Faster(4.0),
            runs,
            &table,
            &options,
            &baseline,
        );
    }
}
