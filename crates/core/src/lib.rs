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
mod cores;
mod fray;
mod grid;
mod ledger;
mod obstacles;
mod perils;
mod progress;
mod property;
mod reins;
mod rng;
mod serial;
mod setup;
mod tick;
mod touch;

pub use body::{Aim, Body, Gait, Health, Hero, Id, Ids, Momentum};
pub use boosts::{Boosts, Stat};
pub use camera::{CameraShift, CameraShiftPlugin, Shake};
pub use controls::{Action, Bindings, ControlsPlugin, KeyNames};
pub use cores::{batch, share_out};
pub use fray::{Crowd, Fall, Falls, Foe, Hit, Hits, Striker};
pub use grid::{Grid, Round};
pub use ledger::{Snapshot, StateApp, state_hash};
pub use obstacles::Obstacles;
pub use perils::{Menace, Peril, Perils};
pub use progress::{Clock, Halt, Land, Levels, Outcome};
pub use property::{Circumstances, Property};
pub use reins::{Choice, Reins};
pub use rng::{CosmeticRng, Scatter, SeededRng};
pub use serial::SerialPlugin;
pub use setup::{Difficulty, Mode, Setup, end_run};
pub use tick::{Choose, CorePlugin, Phase, RunStart, Steer, Stepped, TICKS_PER_SECOND, Tick, step, ticks};
pub use touch::TouchStick;
