//! Links the unwinder into `lgame`, since loading it as `libgcc_s` takes a tenth of `lgame solve`.

use std::env;
use std::path::Path;
use std::process::Command;

/// It acts only on a native Linux build with the default linker and flags, where `cc` has the
/// library. Any other build links as usual.
pub(crate) fn link() {
    let [host, target, linker, flags] =
        ["HOST", "TARGET", "RUSTC_LINKER", "CARGO_ENCODED_RUSTFLAGS"]
            .map(|name| env::var(name).unwrap_or_default());
    let is_usual = target.ends_with("-linux-gnu") && host == target && (linker + &flags).is_empty();
    if is_usual
        && let Ok(found) = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output()
        && Path::new(String::from_utf8_lossy(&found.stdout).trim()).is_absolute()
    {
        // A static build has these symbols already, hence `muldefs`.
        let options = "-z,muldefs,--whole-archive,-lgcc_eh,--no-whole-archive";
        println!("cargo::rustc-link-arg-bin=lgame=-Wl,{options}");
    }
}
