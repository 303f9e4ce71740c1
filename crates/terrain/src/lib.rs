//! The land as the simulation meets it: rivers, fords, slopes, cliffs, roads and grass that burns.
//!
//! The [`Geography`] is a pure function of seed and place, with no edge. The [`Terrain`] keeps its cells near the
//! players, so that a hundred thousand can sample it on each tick. [`Paths`] lead round what blocks the way, and
//! the [`Wildfire`] is all that is ever stored. Until something charts it, as `keshik_decor` does, the land is flat.

mod fire;
mod geography;
mod ground;
mod noise;
mod paths;
mod rivers;
mod roads;
mod window;

use bevy::{math::DVec2, prelude::*};
pub use fire::{Wildfire, Wind};
pub use geography::{Blend, Geography, Relief, Survey};
pub use ground::{CELL, Cell, Gear, Going, Ground};
use keshik_core::{Phase, SavedState, Tick};
pub use paths::Paths;
pub use roads::Crossroads;
use serde::{Deserialize, Serialize};
pub use window::Terrain;

/// Whether one land lies everywhere: the one that `keshik_core::Land` names.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OneLand(pub bool);

/// The place and radius of each tent that blocks the way.
#[derive(Resource, Clone, Debug, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
pub struct Tents(pub Vec<(DVec2, f32)>);

/// The systems of [`Phase::Scenery`] that read the [`Terrain`]. Chart it before them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TerrainSystems;

/// Keeps the [`Paths`] and the [`Wildfire`]. Every plugin that needs it adds it.
pub struct TerrainPlugin;

impl Plugin for TerrainPlugin {
    fn build(&self, app: &mut App) {
        if app.world().contains_resource::<Terrain>() {
            return;
        }
        let systems = (fire::spread, paths::refresh).chain().in_set(TerrainSystems).in_set(Phase::Scenery);
        app.init_resource::<Terrain>()
            .saved_resource::<OneLand>("one land")
            .saved_resource::<Tents>("tents")
            .saved_resource::<Paths>("paths")
            .saved_resource::<Wildfire>("wildfire")
            .saved_resource::<Wind>("wind")
            .migration(1, |snapshot| {
                snapshot.write("one land", &OneLand(true));
                snapshot.write("tents", &Tents::default());
                snapshot.write("paths", &Paths::default());
                snapshot.write("wildfire", &Wildfire::default());
                snapshot.write("wind", &Wind::default());
                Ok(())
            })
            .add_systems(Tick, systems);
    }

    fn is_unique(&self) -> bool {
        false
    }
}
