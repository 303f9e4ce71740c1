//! A world with no edge and nothing stored: what stands at a place depends only on the seed and the place.
//!
//! Insert the [`Landscapes`] that [`Landscapes::load`] reads, and add [`DecorPlugin`] for trees that block
//! the way, and for hazards. [`DecorViewPlugin`] draws them, with the ground and the grass. See the example `decor`.

mod grass;
mod ground;
mod hazards;
mod landscape;
mod trees;
mod woods_view;

use bevy::prelude::*;
pub use landscape::{Landscape, Landscapes};
pub use trees::DecorPlugin;

/// Draws the ground, the grass and the trees around the hero. It needs `keshik_stage::StagePlugin`.
pub struct DecorViewPlugin;

impl Plugin for DecorViewPlugin {
    fn build(&self, app: &mut App) {
        let riding = any_with_component::<keshik_core::Hero>;
        app.add_plugins(ground::plugin).add_systems(Update, (grass::draw, woods_view::draw).run_if(riding));
    }
}
