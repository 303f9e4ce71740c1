//! What every part of Keshik shares: the fixed tick, the seeded RNG, the camera shift, one input
//! value, and the few components and lists through which the features meet.
//!
//! [`CorePlugin`] is the simulation's half and needs no window. [`ControlsPlugin`] and
//! [`CameraShiftPlugin`] are the player's half.
//!
//! World coordinates have y pointing down. Places are `f64`, so the world needs no edge and no moving
//! origin; offsets between places, and everything that is drawn, are `f32`.

mod body;
mod camera;
pub mod content;
mod controls;
mod fray;
mod grid;
mod ledger;
mod property;
mod reins;
mod rng;
mod serial;
mod tick;

pub use body::{Aim, Body, Gait, Health, Hero, Id, Ids, Momentum};
pub use camera::{CameraShift, CameraShiftPlugin, Shake};
pub use controls::{Action, Bindings, ControlsPlugin, KeyNames};
pub use fray::{Crowd, Fall, Falls, Foe, Hit, Hits, Obstacles};
pub use grid::Grid;
pub use ledger::{Snapshot, StateApp, state_hash};
pub use property::{Circumstances, Property};
pub use reins::Reins;
pub use rng::{CosmeticRng, Scatter, SeededRng};
pub use serial::SerialPlugin;
pub use tick::{
    Clock, CorePlugin, Mode, Outcome, Phase, RunStart, Setup, TICKS_PER_SECOND, Tick, end_run, ticks,
};
