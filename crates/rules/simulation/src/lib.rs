//! The parts of a deterministic simulation that know nothing of Keshik's rules: bodies with momentum,
//! and state that can be hashed, saved and restored. It passes on the grid and the formations of `keshik_crowd`.
//!
//! World coordinates have y pointing down. Places are `f64`, so the world needs no edge and no moving
//! origin; offsets between places, and everything that is drawn, are `f32`.

mod body;

mod ledger;

mod part;
mod snapshot;

pub use body::{Aim, Body, Health, Id, Ids, Momentum, Stride};
pub use keshik_crowd::{Formation, Grid, GridItem, Obstacles, Shape, batch, share_out};
pub use ledger::{SavedState, reset_state, state_hash};

pub use snapshot::{Migration, Snapshot};

/// The simulation's rate, whatever the display's.
pub const TICKS_PER_SECOND: f32 = 60.0;

/// The whole number of ticks nearest to `seconds`.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND + 0.5) as u32
}
