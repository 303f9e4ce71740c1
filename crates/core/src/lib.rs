//! What every part of Keshik shares: the fixed tick, the seeded RNG, the camera shift, one input
//! value, and the few components and lists through which the features meet.
//!
//! [`CorePlugin`] is the simulation's half and needs no window. [`ControlsPlugin`] and
//! [`CameraShiftPlugin`] are the player's half.
//!
//! World coordinates have y pointing down. Places are `f64`, so the world needs no edge and no moving
//! origin; offsets between places, and everything that is drawn, are `f32`.

mod body;
mod boosts;
mod camera;
pub mod content;
mod controls;
mod parallel;
mod hits;
mod grid;
mod ledger;
mod obstacles;
mod telegraphs;
mod progress;
mod curve;
mod input;
mod rng;
mod serial;
mod config;
mod tick;
mod touch;

pub use body::{Aim, Body, Gait, Health, Hero, Id, Ids, Momentum};
pub use boosts::{Boosts, Stat};
pub use camera::{CameraShift, CameraShiftPlugin, Shake};
pub use controls::{Action, Bindings, ControlsPlugin, KeyNames};
pub use parallel::{batch, share_out};
pub use hits::{Crowd, Fall, Falls, Foe, Hit, Hits, Striker};
pub use grid::{Grid, GridItem};
pub use ledger::{Snapshot, StateApp, state_hash};
pub use obstacles::Obstacles;
pub use telegraphs::{HazardKind, Telegraph, Telegraphs};
pub use progress::{Clock, RunState, Land, Levels, Outcome};
pub use curve::{Circumstances, Curve};
pub use input::{Choice, PlayerInput};
pub use rng::{CosmeticRng, HashRng, SeededRng};
pub use serial::SerialPlugin;
pub use config::{Difficulty, Mode, RunConfig, end_run};
pub use tick::{Choose, CorePlugin, Phase, RunStart, Steer, Stepped, TICKS_PER_SECOND, Tick, step, ticks};
pub use touch::TouchStick;
