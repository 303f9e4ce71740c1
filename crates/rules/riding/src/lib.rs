//! How a player's horse moves: momentum, the spur, and the tether that keeps several players on one screen.
//!
//! Insert the [`HorseRules`], and add [`RidingPlugin`].

mod riding;
mod tether;

pub use riding::{HorseRules, RidingPlugin, Spur};
