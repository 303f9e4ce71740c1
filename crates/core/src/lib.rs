//! The rules that every part of Keshik shares: the fixed tick, the players and their input, the camera shift,
//! and the few components and lists through which the features meet.
//!
//! [`CorePlugin`] is the simulation's half and needs no window. [`ControlsPlugin`] and
//! [`CameraShiftPlugin`] are the player's half. All of `keshik_kernel` can be named through this crate.

mod bindings;
mod boosts;
mod camera;
mod config;
mod controls;
mod curve;
mod hits;
mod input;
mod migration;
mod party;
mod player;
mod progress;
mod rank;
mod released;
mod rewards;
mod seats;
mod status;
mod telegraphs;
mod tick;
mod touch;

pub use bindings::{Action, Bindings, KeyNames, KeySet};
pub use boosts::{Boosts, Stat};
pub use camera::{CameraShift, CameraShiftPlugin, Shake};
pub use config::{Battle, Difficulty, Mode, ModeRules, RunConfig, end_run};
pub use controls::{Controls, Device, InputMapPlugin, InputMapSystems, Pressed};
pub use curve::{Circumstances, Curve};
pub use hits::{Crowd, Fall, Falls, Foe, Hit, Hits, Rout, Routs, Striker};
pub use input::{Choice, PlayerInput};
pub use keshik_content as content;
pub use keshik_kernel::*;
pub use migration::give_to_first_player;
pub use party::{Member, Party};
pub use player::{Escort, Fallen, Hero, Newcomer, PerPlayer, Player};
pub use progress::{Chooser, Clock, Decision, Land, Levels, Outcome, RunState};
pub use rank::Hardship;
pub use released::*;
pub use rewards::{Reward, Rewarding, Rewards};
pub use seats::{ControlsPlugin, Seats};
pub use status::{Affliction, Afflictions, Status, StatusSet};
pub use telegraphs::{HazardKind, Telegraph, Telegraphs};
pub use tick::{Choose, CorePlugin, Phase, RunStart, Steer, Stepped, Tick, step};
pub use touch::TouchStick;
