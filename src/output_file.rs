//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub(crate) fn write(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let buffered = |file: &File| {
        let mut out = BufWriter::new(file);
        contents(&mut out).and_then(|()| out.flush())
    };
    let Some(path) = file_to_replace(path)? else {
        return buffered(&File::options().append(true).open(path)?);
    };
    let fill = |file: &File| {
        inherit(file, &path)?;
        buffered(file).and_then(|()| file.sync_all())
    };
    let folder = folder_of(&path);
    #[cfg(target_os = "linux")]
    if let Some(file) = unnamed::create(folder) {
        fill(&file)?;
        return replace(temporary(folder, |name| unnamed::link(&file, name))?, &path);
    }
    let named = temporary(folder, |name| File::create_new(name))?;
    fill(named.as_file())?;
    replace(named, &path)
}

/// Finds out, before long work, whether this file could be written. It changes nothing on disk.
pub fn check(path: &Path) -> io::Result<()> {
    let Some(path) = file_to_replace(path)? else { return Ok(()) };
    temporary(folder_of(&path), |name| File::create_new(name)).map(drop)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Its name is short, since the file's own may be as long as names can be.
fn temporary<F>(
    folder: &Path,
    make: impl FnMut(&Path) -> io::Result<F>,
) -> io::Result<NamedTempFile<F>> {
    tempfile::Builder::new().prefix(".lgame-").make_in(folder, make)
}

fn replace<F>(temporary: NamedTempFile<F>, path: &Path) -> io::Result<()> {
    temporary.persist(path)?;
    // Not every system can open or sync a folder, and the file is whole either way.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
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

/// A file that has no name until it is whole, so that a killed process leaves nothing behind.
#[cfg(target_os = "linux")]
mod unnamed {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    /// There is none on some file systems, nor without `/proc`, which is needed to name it.
    pub(super) fn create(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(folder, flags, Mode::from(0o666)).ok()?);
        in_proc(&file).exists().then_some(file)
    }

    pub(super) fn link(file: &File, name: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(CWD, in_proc(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn in_proc(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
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

/// Renaming asks only the folder's leave, and would replace a file that may not be written.
fn check_is_writable(path: &Path) -> io::Result<()> {
    match File::options().write(true).open(path) {
        Ok(file) if file.metadata()?.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "Permission denied (it is read-only)"))
        }
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}
