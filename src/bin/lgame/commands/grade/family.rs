//! Starts programs so that neither they nor their children outlive lgame.
//!
//! On Unix each gets a process group, which is killed as a whole. On Linux lgame also adopts those
//! that left their group, and kills them at the end.

use std::io;
use std::process::{self, Child, Command};
use std::sync::{Mutex, PoisonError, RwLock};

/// Shared while a program starts or ends, and held for good once lgame is interrupted.
static GATE: RwLock<()> = RwLock::new(());
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// Does work that starts programs, and cleans up after it, or after Ctrl-C.
pub fn supervise<T>(work: impl FnOnce() -> T) -> Result<T, ctrlc::Error> {
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
    // A shell can leave us children of its own, such as the `tee` of `> >(tee log)`.
    let inherited = children();
    let spared = inherited.clone();
    ctrlc::set_handler(move || {
        let _closed = GATE.write();
        running(|programs| programs.iter().for_each(|&id| kill_group(id)));
        kill_adopted(&spared);
        process::exit(130);
    })?;
    let result = work();
    let _open = GATE.read();
    kill_adopted(&inherited);
    Ok(result)
}

pub fn start(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let _open = GATE.read();
    command.spawn().inspect(|child| running(|programs| programs.push(child.id())))
}

/// Ends a program and its group, unless that has been done.
pub fn end(child: &mut Child) {
    let (_open, id) = (GATE.read(), child.id());
    if running(|programs| programs.extract_if(.., |known| *known == id).count()) > 0 {
        if child.kill().is_ok() {
            let _ = child.wait();
        }
        kill_group(id);
    }
}

fn running<T>(with: impl FnOnce(&mut Vec<u32>) -> T) -> T {
    with(&mut RUNNING.lock().unwrap_or_else(PoisonError::into_inner))
}

fn kill_group(id: u32) {
    kill_and_reap(-id.cast_signed());
}

fn kill_adopted(spared: &[i32]) {
    // Each one that dies leaves us its own children.
    while children().into_iter().filter(|id| !spared.contains(id) && kill_and_reap(*id)).count() > 0
    {
    }
}

/// Takes a process, or a group as a negative number. Says whether there was one to kill.
#[cfg(unix)]
fn kill_and_reap(id: i32) -> bool {
    use nix::sys::{signal, wait};
    let id = nix::unistd::Pid::from_raw(id);
    let is_killed = signal::kill(id, signal::SIGKILL).is_ok();
    while is_killed && wait::waitpid(id, None).is_ok() {}
    is_killed
}

#[cfg(not(unix))]
fn kill_and_reap(_: i32) -> bool {
    false
}

/// Our child processes, where /proc tells.
fn children() -> Vec<i32> {
    let child = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // The fields are `id (name) state parent`, and the name can hold anything.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        let parent = str::from_utf8(after_name).ok()?.split_whitespace().nth(1)?;
        (parent.parse() == Ok(process::id())).then_some(id)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
