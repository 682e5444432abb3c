//! Renders the solved classic game as source files. Only `build.rs` compiles this.

#[cfg(feature = "export")]
mod c;
#[cfg(feature = "export")]
mod checkout;
#[cfg(feature = "export")]
mod page;
pub(crate) mod rust;
#[cfg(feature = "export")]
mod template;

/// Writes the one-file exports to `out_dir`, and to `tables/` in the project's own checkout.
#[cfg(feature = "export")]
pub(crate) fn write_exports(
    records: &crate::store::records::Records,
    out_dir: &std::path::Path,
) -> std::io::Result<()> {
    let mut file = Vec::new();
    crate::store::file::write(records, &mut file)?;
    // Python and JavaScript carry the table file's records, in hexadecimal.
    let hex = |line_end: &str| {
        let digits =
            |line: &[u8]| line.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
        let lines = records.bytes.chunks(39).map(|line| format!("\"{}\"{line_end}", digits(line)));
        lines.collect::<Vec<_>>()
    };
    let python = template::fill(include_str!("templates/lgame.py"), "records", &hex(""));
    let javascript = template::fill(include_str!("templates/lgame.mjs"), "records", &hex(","));
    let header = c::render(records);
    let tables = [
        ("lgame.bin", file.as_slice()),
        ("lgame.h", header.as_bytes()),
        ("lgame.py", python.as_bytes()),
        ("lgame.mjs", javascript.as_bytes()),
    ];
    for (name, contents) in tables {
        std::fs::write(out_dir.join(name), contents)?;
    }
    std::fs::write(out_dir.join("lgame.html"), page::render(&javascript)?)?;
    checkout::refresh(&tables);
    Ok(())
}
