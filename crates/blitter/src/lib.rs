//! Draws very many small pictures, with no entity for each and one draw call for each layer.
//!
//! A layer is an entity with one of these components. Its `Transform` places it and sorts it among
//! sprites and meshes. Within a layer y points down, as on a screen.
//!
//! | layer | each picture has | sent to the GPU |
//! | --- | --- | --- |
//! | [`Bobs`] | a position and a tile | 4 bytes a frame |
//! | [`SwayingBobs`] | a path that the vertex shader follows | 16 bytes, once |
//! | [`Quads`] | any place, scale, turn, tint and depth | 32 bytes a frame |
//!
//! ```no_run
//! use bevy::{math::I16Vec2, prelude::*};
//! use keshik_blitter::{BlitterPlugin, Bobs, Sheet};
//!
//! fn spawn(mut commands: Commands, assets: Res<AssetServer>) {
//!     let mut bobs = Bobs::new(Sheet::new(assets.load("balls.png"), UVec2::splat(8)));
//!     for i in 0..10_000 {
//!         bobs.push(I16Vec2::new(i % 100 * 4, i / 100 * 3), 0);
//!     }
//!     commands.spawn(Camera2d);
//!     commands.spawn(bobs);
//! }
//!
//! fn fall(mut bobs: Single<&mut Bobs>) {
//!     for position in bobs.positions_mut() {
//!         position.y = (position.y + 1) % 300;
//!     }
//! }
//!
//! App::new()
//!     .add_plugins((DefaultPlugins, BlitterPlugin))
//!     .add_systems(Startup, spawn)
//!     .add_systems(Update, fall)
//!     .run();
//! ```
//!
//! The pipeline uses no storage buffers and no compute shaders, so it stays within WebGL2.

mod atlas;
mod bobs;
mod depth;
mod quads;
mod render;

pub use atlas::{Atlas, AtlasFull, Picture};
use bevy::prelude::*;
pub use bobs::{Bobs, Sheet, Sway, SwayingBobs};
pub use quads::{Quad, Quads, Shading, Tile};

/// Draws every [`Bobs`], [`SwayingBobs`] and [`Quads`] in each 2D camera that shares its render layers.
pub struct BlitterPlugin;

impl Plugin for BlitterPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Last, quads::sort).add_plugins(render::plugin);
    }
}
