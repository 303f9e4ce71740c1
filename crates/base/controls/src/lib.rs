//! Keys, pads and their bindings, as [`Action`]s, and which seat holds which device. It knows nothing of the game.

mod bindings;
mod controls;
mod seats;

pub use bindings::{Action, Bindings, KeyNames, KeySet};
pub use controls::{Controls, Device, InputMapPlugin, InputMapSystems, Pressed, Touched};
pub use seats::Seats;
