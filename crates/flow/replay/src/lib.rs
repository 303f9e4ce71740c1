//! Every run is recorded: its config, its rules, the input of each step, a hash each second and a few snapshots.
//!
//! A recording plays back exactly under the [`SIMULATION`] that made it. Under a later one it still plays,
//! catching up at each snapshot. A ride that is saved is a recording that ends with a snapshot.

mod format;
mod playback;
mod recorder;

use bevy::prelude::*;
pub use format::{Replay, Unreadable};
use keshik_run::{Phase, RunStart, Steer, Stepped};
pub use playback::Playback;
pub use recorder::{Modded, Recorder, Rulebook, Tail};

/// The version of the simulation. Raise it with any change to the code that changes a run's hash, and then
/// run `scripts/remake-replay`.
pub const SIMULATION: u32 = 3;

/// The systems in [`Steer`] and [`Stepped`] that record and play back.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReplaySystems;

/// Keeps the [`Recorder`], and obeys a [`Playback`] while there is one.
pub struct ReplayPlugin;

impl Plugin for ReplayPlugin {
    fn build(&self, app: &mut App) {
        let playing = resource_exists::<Playback>;
        app.init_resource::<Recorder>()
            .init_resource::<Rulebook>()
            .add_systems(RunStart, recorder::begin.after(Phase::Story).ambiguous_with_all())
            .add_systems(Steer, playback::steer.run_if(playing).in_set(ReplaySystems))
            .add_systems(
                Stepped,
                (recorder::note, playback::check.run_if(playing)).chain().in_set(ReplaySystems),
            );
    }
}
