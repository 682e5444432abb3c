//! Timing, and the table of results.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const LGAME: &str = env!("CARGO_BIN_EXE_lgame");
pub const LGAME_GEN: &str = env!("CARGO_BIN_EXE_lgame-gen");

#[derive(Clone, Copy)]
pub enum Target {
    /// At most this many times the baseline's time.
    AtMost(f64),
    /// At least this many times faster than the baseline.
    Faster(f64),
    /// Shown for information.
    None,
}

pub struct Bench {
    disk: TempDir,
    memory: TempDir,
}

impl Bench {
    pub fn new() -> Bench {
        println!("| Work | Baseline | Time | Baseline's time | Ratio | Target |");
        println!("|---|---|---|---|---|---|");
        let disk = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let memory = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
        Bench { disk, memory }
    }

    pub fn on_disk(&self, name: &str) -> PathBuf {
        self.disk.path().join(name)
    }

    /// A path where syncing a file costs nothing, on systems that have one.
    pub fn in_memory(&self, name: &str) -> PathBuf {
        self.memory.path().join(name)
    }
}

/// Runs both sides in turn, so that both meet the same machine, and prints the medians.
pub fn compare(
    [work, baseline]: [&str; 2],
    target: Target,
    runs: usize,
    mut ours: impl FnMut() -> Duration,
    mut theirs: impl FnMut() -> Duration,
) {
    // Processes often take the cores in turn, and the cores of a shared machine differ in speed.
    // In this order neither side keeps one to itself.
    let round = |_| {
        let times = [ours(), theirs(), theirs(), ours()];
        ((times[0] + times[3]) / 2, (times[1] + times[2]) / 2)
    };
    let rounds = runs.div_ceil(2);
    let (mine, other): (Vec<_>, Vec<_>) = (0..rounds).map(round).unzip();
    // Speed also changes from second to second, so each round gives its own ratio.
    let mut ratios: Vec<f64> =
        mine.iter().zip(&other).map(|(a, b)| a.div_duration_f64(*b)).collect();
    let ratio = *ratios.select_nth_unstable_by(rounds / 2, f64::total_cmp).1;
    let [mine, other] = [mine, other].map(|mut times| *times.select_nth_unstable(rounds / 2).1);
    let (ratio, target) = match target {
        Target::AtMost(most) => {
            (format!("{ratio:.2}×"), format!("at most {most}×: {}", verdict(ratio <= most)))
        }
        Target::Faster(least) => (
            format!("{:.1}× faster", 1.0 / ratio),
            format!("{least}× faster: {}", verdict(1.0 / ratio >= least)),
        ),
        Target::None => (format!("{ratio:.2}×"), String::new()),
    };
    println!("| {work} | {baseline} | {mine:.2?} | {other:.2?} | {ratio} | {target} |");
}

pub fn compare_processes(names: [&str; 2], target: Target, runs: usize, mut pair: [Command; 2]) {
    let [ours, theirs] = &mut pair;
    compare(names, target, runs, || time(ours), || time(theirs));
}

pub fn command(program: impl AsRef<OsStr>, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    // Cargo's library path would add the same failed searches to both sides, hiding the difference.
    command.args(arguments).env_remove("LD_LIBRARY_PATH");
    command
}

pub fn this_program(arguments: &[&str]) -> Command {
    command(env::current_exe().unwrap(), arguments)
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// The time of a whole process, with its output thrown away.
pub fn time(command: &mut Command) -> Duration {
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let status = command.status().unwrap();
    let elapsed = start.elapsed();
    assert!(status.success(), "{command:?}: {status}");
    elapsed
}

/// What a process prints, on both streams.
pub fn output(command: &mut Command) -> String {
    let output = command.stdout(Stdio::piped()).stderr(Stdio::piped()).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{command:?}: {text}");
    text
}

fn peak_mib(command: &Command) -> f64 {
    let mut measurer = this_program(&["--peak"]);
    let kib = output(measurer.arg(command.get_program()).args(command.get_args()));
    kib.trim().parse::<f64>().unwrap() / 1024.0
}

/// Prints a row with a command's peak resident memory.
pub fn peak_memory(work: &str, limit_mib: f64, command: &Command) {
    let mib = peak_mib(command);
    let verdict = verdict(mib < limit_mib);
    println!("| {work}, peak memory | | {mib:.1} MiB | | | under {limit_mib:.0} MiB: {verdict} |");
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

/// Runs in a process of its own, since the peak is taken over all children so far.
#[cfg(unix)]
pub fn print_peak_memory(words: &[&str]) {
    use nix::sys::resource::{UsageWho, getrusage};
    time(&mut command(words[0], &words[1..]));
    let peak = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap().max_rss();
    println!("{}", if cfg!(target_os = "macos") { peak / 1024 } else { peak });
}

#[cfg(not(unix))]
pub fn print_peak_memory(_: &[&str]) {
    panic!("peak memory is measured on Unix only; choose the groups solve, rust, c or script");
}
