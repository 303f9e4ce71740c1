//! Keeps resources in files, so that nothing a player has earned is lost.
//!
//! A file is JSON with a version. All that changes in one frame is written together or not at all, and the file
//! before each is kept. A damaged file is set aside and the last good one used; one from a newer Keshik is left
//! alone. Each of these, and any failure to write, is told to the player through a [`Notice`].

mod bundle;
mod format;
mod keeping;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "disk/mod.rs")]
mod medium;
mod outbox;
mod save_dir;

pub use bundle::Bundle;
pub use format::{Format, Notice, Stored, decode_named, encode};
pub use keeping::{SavesReplaced, Saving, keep};
#[cfg(target_family = "wasm")]
pub use medium::download;
pub use medium::write_atomically;
pub use save_dir::SaveDir;
