//! Online play, in lockstep on a relay's clock. Every machine simulates the whole run from the same inputs.
//!
//! Add [`NetPlugin`], and [`connect`]. While there is a [`Session`], a run that the host begins is everyone's.

#[cfg_attr(target_family = "wasm", path = "link/browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "link/desktop.rs")]
mod link;
mod lockstep;
mod prediction;
mod session;

use bevy::prelude::*;
pub use keshik_protocol::{Invite, Roster, Up, plain_name};
#[cfg(not(target_family = "wasm"))]
pub use session::host_here;
pub use session::{Joined, LoopbackOnly, Pinged, Session, Statistics, Tokens, connect, disconnect};

/// Follows the [`Session`] while there is one. It needs the rules, the replays, a `RuleLoader` and a `SaveDir`.
pub struct NetPlugin;

impl Plugin for NetPlugin {
    fn build(&self, app: &mut App) {
        let online = resource_exists::<Session>;
        keshik_bot::plugin(app);
        keshik_save::keep::<Tokens>(app);
        app.add_message::<Joined>()
            .add_message::<Pinged>()
            .add_systems(
                RunFixedMainLoop,
                session::listen.run_if(online).before(RunFixedMainLoopSystems::BeforeFixedMainLoop),
            )
            .add_systems(FixedUpdate, lockstep::follow.run_if(online))
            .add_systems(
                RunFixedMainLoop,
                prediction::predict
                    .run_if(online)
                    .in_set(RunFixedMainLoopSystems::FixedMainLoop)
                    .after(bevy::time::run_fixed_main_schedule),
            )
            .add_systems(SpawnScene, prediction::retract);
    }
}
