//! Holds every later version to what the releases did. `second/` and `page/` are for the second
//! release, and the rest is for the first, but for the later sections of `commands.txt`.
//!
//! The figures were recorded from each release, and the clients are written against it. Like the
//! fixtures, they are never edited: a failure here is a broken promise.

#![cfg(all(feature = "cli", feature = "gen"))]

mod behaviour;
#[path = "clients/client.rs"]
mod client;
#[cfg(unix)]
mod commands;
mod features;

/// The CRC-32 and the length of an output.
fn digest(bytes: &[u8]) -> String {
    let step = |crc: u32, _| crc >> 1 ^ if crc & 1 == 1 { 0xedb8_8320 } else { 0 };
    let table: Vec<u32> = (0..256).map(|byte| (0..8).fold(byte, step)).collect();
    let crc =
        bytes.iter().fold(!0_u32, |crc, &byte| crc >> 8 ^ table[usize::from(crc as u8 ^ byte)]);
    format!("{:08x}/{}", !crc, bytes.len())
}

// What the second release added.
mod second;
