//! `Table::solve`, and the memory that it may take by default.

use std::fs;
use std::path::Path;

use sysinfo::System;

use super::Table;
use crate::{Rules, SolveError, solver};

impl Table {
    /// Solves a rule set, on all cores or on `RAYON_NUM_THREADS` threads. The result is the same.
    ///
    /// ```
    /// use lgame::{Rules, Table};
    ///
    /// let table = Table::solve(Rules::new(4, 4, 3)?)?;
    /// let (_, plies) = table.stats().longest_win.unwrap();
    /// assert_eq!(plies, 13);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Solving may take up to nine tenths of the memory that is free, on the machine and within any
    /// limit that a container, Slurm or systemd has set. A game that needs more is [too large](SolveError::TooLarge).
    pub fn solve(rules: Rules) -> Result<Table, SolveError> {
        Table::solve_within(rules, None, &mut |_, _| {})
    }

    /// Like [`solve`](Table::solve), within `memory_limit` bytes if that is given. For each distance
    /// that occurs, from 0 up, it tells `progress` the plies and how many positions end in that many.
    ///
    /// # Errors
    ///
    /// The game needs more memory than the limit.
    pub fn solve_within(
        rules: Rules,
        memory_limit: Option<u64>,
        progress: &mut dyn FnMut(u16, u64),
    ) -> Result<Table, SolveError> {
        let memory_limit = memory_limit.unwrap_or_else(default_memory_limit);
        solver::solve(rules, memory_limit, progress).map(Table::new)
    }
}

fn default_memory_limit() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    // Not sysinfo's "available" memory, which on macOS includes that of other programs.
    let on_machine = match system.total_memory() {
        // This platform does not tell.
        0 => u64::MAX,
        total => total.saturating_sub(system.used_memory()),
    };
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    on_machine.min(free_in_cgroups(&groups, Path::new("/sys/fs/cgroup"))) / 10 * 9
}

/// The least room in the cgroups that hold this process, of version 1 or 2. The sysinfo that builds
/// with our `rust-version` looks only at the root cgroup, where Slurm and systemd set no limit.
fn free_in_cgroups(own_groups: &str, mount: &Path) -> u64 {
    let mut least = u64::MAX;
    for line in own_groups.lines() {
        // File cache does not count as used, since a group would give it up.
        let (mount, path, limit, used) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            [_, "", path] => (mount.to_owned(), path, "memory.max", "anon "),
            [_, "memory", path] => {
                (mount.join("memory"), path, "memory.limit_in_bytes", "total_rss ")
            }
            _ => continue,
        };
        for group in Path::new(path.trim_start_matches('/')).ancestors() {
            let number = |file: &str, key: &str| -> Option<u64> {
                let text = fs::read_to_string(mount.join(group).join(file)).ok()?;
                text.lines().find_map(|line| line.strip_prefix(key))?.parse().ok()
            };
            if let Some(limit) = number(limit, "") {
                least = least.min(limit.saturating_sub(number("memory.stat", used).unwrap_or(0)));
            }
        }
    }
    least
}

#[test]
fn the_tightest_cgroup_above_the_process_counts() {
    let mount = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("slurm/memory.max", "9000\n"),
        ("slurm/job/memory.max", "1000\n"),
        ("slurm/job/memory.stat", "anon_thp 7\nanon 300\nfile 600\n"),
        ("slurm/job/step/memory.max", "max\n"),
        ("memory/unit/memory.limit_in_bytes", "500\n"),
        ("memory/unit/memory.stat", "rss 1\ntotal_rss 100\n"),
    ] {
        fs::create_dir_all(mount.path().join(file).parent().unwrap()).unwrap();
        fs::write(mount.path().join(file), text).unwrap();
    }
    assert_eq!(free_in_cgroups("0::/slurm/job/step\n", mount.path()), 700);
    assert_eq!(free_in_cgroups("5:cpu:/slurm\n4:memory:/unit\n0::/\n", mount.path()), 400);
    assert_eq!(free_in_cgroups("0::/elsewhere\n", mount.path()), u64::MAX);
}
