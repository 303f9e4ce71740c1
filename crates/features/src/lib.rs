//! Holds no code. It turns on the same features of Bevy's dependencies for every Keshik crate.
//!
//! Cargo builds Bevy again whenever one of those features changes. Without this crate, `cargo test -p NAME` costs
//! a cold build, and `cargo package --workspace` costs nine.
