//! Starts and kills a program together with its children.
//!
//! On Unix each program gets a process group, which is killed as a whole. On Linux lgame also
//! adopts the processes that left their group, and kills them when its work is done.

use std::io;
use std::process::{self, Child, Command, ExitStatus};

/// A running program and its children. Dropping it kills them.
pub struct ProcessGroup {
    leader: Child,
    is_killed: bool,
}

impl ProcessGroup {
    pub fn start(command: &mut Command) -> io::Result<ProcessGroup> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(ProcessGroup { leader: command.spawn()?, is_killed: false })
    }

    /// How the program ended, if it has. Its children are then killed, which closes its pipes.
    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        Ok(self.leader.try_wait()?.inspect(|_| self.kill()))
    }

    fn kill(&mut self) {
        // Only once, since the system may give the group's number to another process afterwards.
        if !std::mem::replace(&mut self.is_killed, true) {
            if self.leader.kill().is_ok() {
                let _ = self.leader.wait();
            }
            kill_and_reap(-self.leader.id().cast_signed());
        }
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}

/// While this lives, lgame adopts the orphans of its programs. Dropping it kills them.
pub struct Orphans {
    /// A shell can leave lgame children of its own, such as the `tee` of `> >(tee log)`.
    spared: Vec<i32>,
}

impl Orphans {
    pub fn adopt() -> Orphans {
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        Orphans { spared: children() }
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        // Each orphan that dies leaves its own children to lgame, so go on until there are none.
        let kill = |id: &i32| !self.spared.contains(id) && kill_and_reap(*id);
        while children().into_iter().filter(kill).count() > 0 {}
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
