//! A player's horse: riding with momentum, the spur, and a live vector horse and archer.
//!
//! Insert the [`HorseRules`] that [`HorseRules::load`] reads, and add [`HorsePlugin`]. To see the horse, add
//! [`HorseViewPlugin`] too. The horse by itself, for any app, is `keshik_gallop`.

mod live;
mod released;
mod riding;
mod rig;
mod tether;
mod view;

pub use keshik_gallop::Weapon;
pub use live::LiveRider;
pub use released::*;
pub use riding::{HorsePlugin, HorseRules, Spur};
pub use rig::{Outfit, Outfits, Rig};
pub use view::HorseViewPlugin;
