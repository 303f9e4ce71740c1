//! Holds no code. It turns on the game's features of Bevy and of its dependencies. The game depends on it, and the libraries' tests do.
//!
//! Cargo builds Bevy again whenever one of those features changes. Without this crate, `cargo test -p NAME` costs
//! a cold build, and `cargo package --workspace` costs nine.

mod serial;

pub use serial::SerialPlugin;
