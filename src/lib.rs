//! Keshik: the command line, and the assembly of the game from its plugins.
//!
//! The plugins are the `keshik_*` crates. This library gives only the command and the game's files.

mod art;
mod assets;
mod balance;
mod bench;
mod bot;
mod cards;
mod cli;
mod failure;
mod game;
mod machine;
mod offscreen;
mod replay;
mod scroller;
mod shot;
mod sim;
#[cfg(test)]
mod tests;
mod town;
mod watch;

pub use assets::content;
pub use cli::run;
