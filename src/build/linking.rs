//! Links `lgame` so that it starts quickly on Linux.
//!
//! Starting is nearly all of the time of `lgame solve`. That command needs both options here to
//! meet its limit in docs/performance.md.

use std::env;
use std::path::Path;
use std::process::Command;

/// It acts only on a native build with the default linker and flags. Setting `RUSTFLAGS`, as the
/// makers of system packages do, gives an ordinary binary.
pub(crate) fn speed_up_start() {
    let [host, target, linker, flags] =
        ["HOST", "TARGET", "RUSTC_LINKER", "CARGO_ENCODED_RUSTFLAGS"]
            .map(|name| env::var(name).unwrap_or_default());
    if target != "x86_64-unknown-linux-gnu" || host != target || !(linker + &flags).is_empty() {
        return;
    }
    // At a fixed address, the loader has no pointers to patch. The libraries, the heap and the
    // stack still get random addresses.
    println!("cargo::rustc-link-arg-bin=lgame=-no-pie");

    // With GCC's unwinder linked statically, `libgcc_s` need not be loaded, and rust-lld drops it.
    // A binary that is built on glibc 2.35 or later then needs 2.35 to run.
    if let Ok(found) = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output()
        && Path::new(String::from_utf8_lossy(&found.stdout).trim()).is_absolute()
    {
        let options = "-z,muldefs,--whole-archive,-lgcc_eh,--no-whole-archive";
        println!("cargo::rustc-link-arg-bin=lgame=-Wl,{options}");
    }
}
