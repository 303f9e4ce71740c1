//! Draws the land around the players: its ground, grass, trees, fire, weather and animals.

mod animals;
mod daylight;
mod fire;
mod grass;
mod ground;
mod map;
mod meadows;
mod survey_textures;
mod tracks;
mod trees;
mod weather;

use bevy::prelude::*;
pub use map::paint_map;

pub(crate) fn plugin(app: &mut App) {
    let draw =
        (grass::draw, trees::draw, meadows::draw, fire::draw, animals::draw, weather::draw, tracks::leave);
    app.add_plugins(ground::plugin)
        .init_resource::<meadows::Trampled>()
        .add_systems(Update, draw.run_if(any_with_component::<keshik_run::Hero>));
}
