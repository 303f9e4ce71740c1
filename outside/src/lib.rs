//! Cargo wants a library or a binary in every package. The program is `examples/minigame.rs`.
