//! Writes a file whole or not at all. The bytes go to a new file, which then replaces the old one.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process;

/// Writes `contents` to `path`. If that fails, a file that was there stays as it was.
pub(crate) fn write(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        contents(&mut out).and_then(|()| out.flush())
    };
    let Some(path) = file_to_replace(path)? else {
        return fill(&File::options().append(true).open(path)?);
    };
    let (file, temporary) = create_beside(&path)?;
    let written = inherit(&file, &path).and_then(|()| fill(&file)).and_then(|()| file.sync_all());
    drop(file);
    if let Err(error) = written.and_then(|()| fs::rename(&temporary, &path)) {
        let _ = fs::remove_file(temporary);
        return Err(error);
    }
    // Not every system can open or sync a folder, and the file is whole either way.
    let _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Finds out, before long work, whether this file could be written. It changes nothing on disk.
pub fn check(path: &Path) -> io::Result<()> {
    let Some(path) = file_to_replace(path)? else { return Ok(()) };
    let (file, temporary) = create_beside(&path)?;
    drop(file);
    fs::remove_file(temporary)
}

/// Creates an empty file in the same folder as `path`.
///
/// The `tempfile` crate cannot do this for us. It makes every path absolute, which fails when the
/// user may not search some folder above the working one.
fn create_beside(path: &Path) -> io::Result<(File, PathBuf)> {
    let mut attempt = 0_u64;
    loop {
        let temporary = path.with_file_name(format!(".lgame-{}-{attempt}", process::id()));
        match File::create_new(&temporary) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => attempt += 1,
            created => return created.map(|file| (file, temporary)),
        }
    }
}

/// Gives a new file the permissions of the old one and, where that is allowed, its owner.
fn inherit(file: &File, old: &Path) -> io::Result<()> {
    let Ok(old) = fs::metadata(old) else { return Ok(()) };
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, Some(old.uid()), Some(old.gid()));
    }
    file.set_permissions(old.permissions())
}

/// The file behind any links, or `None` for a device, a pipe or a stream such as `/dev/stdout`,
/// which must be written in place.
fn file_to_replace(path: &Path) -> io::Result<Option<PathBuf>> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => return Ok(None),
        // This includes links that go round in a circle.
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        Err(error) if path.to_string_lossy().ends_with(std::path::is_separator) => {
            return Err(error);
        }
        _ => {}
    }
    let is_stream = || {
        let folder = path.parent().and_then(|folder| fs::canonicalize(folder).ok());
        folder.is_some_and(|folder| folder.starts_with("/proc") || folder.starts_with("/dev/fd"))
    };
    match fs::read_link(path) {
        _ if is_stream() => Ok(None),
        Ok(target) => file_to_replace(&path.with_file_name(target)),
        Err(_) => check_is_writable(path).map(|()| Some(path.to_owned())),
    }
}

/// A rename needs only the right to write to the folder, so it would replace a read-only file.
fn check_is_writable(path: &Path) -> io::Result<()> {
    match File::options().write(true).open(path) {
        Ok(file) if file.metadata()?.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "Permission denied (it is read-only)"))
        }
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}
