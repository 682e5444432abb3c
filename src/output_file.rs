//! Writes a file whole or not at all. The bytes go to a new file, which then replaces the old one.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Writes `contents` to `path`. Symbolic links are followed, and the permissions are kept.
///
/// # Errors
///
/// Those of `contents` and of the file system, or the file is read-only. A file that was there then
/// stays as it was.
pub fn write(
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
    // Not `tempfile_in`, whose file only its owner may read.
    let new = tempfile::Builder::new()
        .prefix(".lgame-")
        .make_in(path.with_file_name(""), |name| File::create_new(name))?;
    if let Ok(old) = fs::metadata(&path) {
        new.as_file().set_permissions(old.permissions())?;
    }
    fill(new.as_file())?;
    new.as_file().sync_all()?;
    Ok(new.persist(path).map(drop)?)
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
    if path.starts_with("/proc") || path.starts_with("/dev/fd") || path == Path::new("/dev/stdout")
    {
        return Ok(None);
    }
    match fs::read_link(path) {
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
