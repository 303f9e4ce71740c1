//! The land as the rules meet it: rivers, fords, slopes, cliffs, roads, trees, hazards and grass that burns.
//!
//! The [`Geography`] is a pure function of seed and place, with no edge. The [`Terrain`] keeps its cells near the
//! players, so that a hundred thousand can sample it on each tick. [`Paths`] lead round what blocks the way, and
//! the [`Wildfire`] is all that is ever stored. Insert the [`Landscapes`], and add [`TerrainPlugin`].

mod fire;
mod geography;
mod ground;
mod hazards;
mod land;
mod landscape;
mod migration;
mod noise;
mod paths;
mod rivers;
mod roads;
mod trees;
mod walls;
mod window;

use bevy::prelude::*;
pub use fire::{Wildfire, Wind};
pub use geography::{Blend, Geography, Relief, Survey};
pub use ground::{CELL, Cell, Ground, GroundModifiers, Locomotion};
use keshik_run::{Hero, Phase, Refresh, RunStart, SavedState, Tick};
pub use land::{Charted, Land, LandWanted};
pub use landscape::{Landscape, Landscapes, Weather};
pub use paths::Paths;
pub use roads::Crossroads;
pub use trees::{Tents, Tree, Woods};
pub use walls::Walls;
pub use window::Terrain;

/// Keeps the [`Terrain`] and the [`Woods`] around the players, spreads the [`Wildfire`], and sends each land's hazard.
pub struct TerrainPlugin;

impl Plugin for TerrainPlugin {
    fn build(&self, app: &mut App) {
        let follow = || (land::chart, trees::follow_party).chain();
        let scenery = (land::settle, follow(), hazards::threaten, fire::spread, paths::refresh);
        app.init_resource::<Terrain>()
            .init_resource::<Woods>()
            .init_resource::<Charted>()
            .saved_resource::<Walls>("walls")
            .saved_resource::<Land>("land")
            .saved_resource::<LandWanted>("land wanted")
            .saved_resource::<Tents>("tents")
            .saved_resource::<Paths>("paths")
            .saved_resource::<Wildfire>("wildfire")
            .saved_resource::<Wind>("wind")
            .migration(1, migration::from_version_1)
            .migration(2, migration::from_version_2)
            .add_systems(
                RunStart,
                (land::chart.in_set(Phase::Scenery), land::settle.after(Phase::Story).ambiguous_with_all()),
            )
            .add_systems(Refresh, follow().in_set(Phase::Scenery).run_if(any_with_component::<Hero>))
            .add_systems(Tick, scenery.chain().in_set(Phase::Scenery));
    }
}
