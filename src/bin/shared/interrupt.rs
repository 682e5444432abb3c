//! Lets work that has something to clear up end in good order on Ctrl-C and the like.
//!
//! After [`catch`], a signal only sets a flag. The work sees that at its next [`check`] and returns,
//! and `main` ends with [`pass_on`].

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use lgame::output_file;
use signal_hook::consts::TERM_SIGNALS;

/// The number of the signal that came, or 0.
static SIGNAL: AtomicUsize = AtomicUsize::new(0);

pub fn catch() -> io::Result<()> {
    let catch = |signal| signal_hook::flag::register_usize(signal, &SIGNAL, signal as usize);
    #[cfg(unix)]
    {
        use std::io::IsTerminal;
        // Under `nohup` a hang-up must stay ignored. It takes both outputs away from the terminal,
        // and on Linux the input too.
        let has_keyboard = cfg!(target_os = "linux") && io::stdin().is_terminal();
        if has_keyboard || io::stdout().is_terminal() || io::stderr().is_terminal() {
            catch(signal_hook::consts::SIGHUP)?;
        }
    }
    TERM_SIGNALS.iter().try_for_each(|&signal| catch(signal).map(drop))
}

/// Fails once a signal has come.
pub fn check() -> io::Result<()> {
    // Not `ErrorKind::Interrupted`, which `write_all` takes as a reason to try again.
    if SIGNAL.load(SeqCst) == 0 { Ok(()) } else { Err(io::Error::other("interrupted")) }
}

/// Dies of the signal, if one came. A shell stops its loop only for a program that ends so.
pub fn pass_on() {
    match SIGNAL.load(SeqCst) {
        0 => {}
        // On Windows, dying of a signal is just exit code 3, which has another meaning here.
        _ if cfg!(windows) => std::process::exit(130),
        signal => drop(signal_hook::low_level::emulate_default_handler(signal as i32)),
    }
}

/// Replaces a file as [`output_file::write`] does. After a signal, no unfinished file stays.
pub fn write_file(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // A pipe leaves nothing to clear up, and may block a write for ever.
    if path.is_file() || !path.exists() {
        catch()?;
    }
    output_file::write(path, |out| contents(&mut Checked(out)))
}

struct Checked<'a>(&'a mut dyn Write);

impl Write for Checked<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        check().and_then(|()| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
