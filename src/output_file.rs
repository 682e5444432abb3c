//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

pub(crate) fn write(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let buffered = |file: &File| {
        let mut out = BufWriter::new(file);
        contents(&mut out).and_then(|()| out.flush())
    };
    match file_to_replace(path)? {
        Some(path) => {
            let replacement = AtomicWriteFile::open(path)?;
            buffered(replacement.as_file())?;
            replacement.commit()
        }
        None => buffered(&File::options().append(true).open(path)?),
    }
}

pub(crate) fn check(path: &Path) -> io::Result<()> {
    file_to_replace(path)?.map_or(Ok(()), |path| AtomicWriteFile::open(path)?.discard())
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
        Err(_) => Ok(Some(path.to_owned())),
    }
}
