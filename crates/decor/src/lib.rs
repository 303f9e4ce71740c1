//! A world with no edge and nothing stored: what stands at a place depends only on the seed and the place.
//!
//! Insert the [`Landscapes`] that [`Landscapes::load`] reads, and add [`DecorPlugin`] for the terrain, for trees that
//! block the way, and for hazards. [`DecorViewPlugin`] draws them, with the grass, the weather and the animals. Neither
//! needs enemies. See the example `decor`.

mod animals;
mod charting;
mod daylight;
mod fire_view;
mod grass;
mod ground;
mod hazards;
mod landscape;
mod map;
mod meadows;
mod survey_textures;
mod tracks;
mod trees;
mod weather;
mod woods_view;

use bevy::prelude::*;
use keshik_core::{Phase, RunStart, SavedState, Tick};
use keshik_terrain::{TerrainPlugin, TerrainSystems};
pub use landscape::{Landscape, Landscapes};
pub use map::paint_map;

/// Keeps the terrain and the trees around the players, publishes the trunks as `Obstacles`, and sends the hazards.
pub struct DecorPlugin;

impl Plugin for DecorPlugin {
    fn build(&self, app: &mut App) {
        let follow = (charting::notice_land, charting::chart, trees::follow_party, hazards::threaten);
        app.add_plugins(TerrainPlugin)
            .init_resource::<trees::Woods>()
            .init_resource::<charting::Charted>()
            .saved_resource::<charting::LastLand>("last land")
            .migration(1, |snapshot| {
                snapshot.write("last land", &charting::LastLand(snapshot.read("land")?));
                Ok(())
            })
            .add_systems(RunStart, charting::chart.in_set(Phase::Scenery))
            .add_systems(Tick, follow.chain().in_set(Phase::Scenery).before(TerrainSystems))
            // A ride that has just been restored is seen, and has a map, before its first tick.
            .add_systems(
                RunFixedMainLoop,
                (charting::chart, trees::follow_party)
                    .chain()
                    .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop)
                    .run_if(any_with_component::<keshik_core::Hero>),
            );
    }
}

/// Draws the land around the players. It needs `keshik_stage::StagePlugin`.
pub struct DecorViewPlugin;

impl Plugin for DecorViewPlugin {
    fn build(&self, app: &mut App) {
        let draw = (
            grass::draw,
            woods_view::draw,
            meadows::draw,
            fire_view::draw,
            animals::draw,
            weather::draw,
            tracks::leave,
        );
        app.add_plugins(ground::plugin)
            .add_message::<keshik_sound::Cue>()
            .init_resource::<meadows::Trampled>()
            .add_systems(Update, draw.run_if(any_with_component::<keshik_core::Hero>));
    }
}
