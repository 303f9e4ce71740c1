//! Keshik: the command line, and the assembly of the game from its plugins.
//!
//! The plugins are the `keshik_*` crates. This library gives only the command and the game's files.

// The browser's build uses only part of what it shares with the desktop's.
#![cfg_attr(target_family = "wasm", expect(dead_code))]

mod assets;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod failure;
mod game;
mod locale;
mod mods;
mod reloading;
mod replay;
mod sim;
#[cfg(test)]
mod tests;
mod timing;
#[cfg(target_family = "wasm")]
mod web;

pub use assets::content;
#[cfg(not(target_family = "wasm"))]
pub use desktop::run;
#[cfg(target_family = "wasm")]
pub use web::run;
