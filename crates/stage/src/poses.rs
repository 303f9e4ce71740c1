//! The pose cache: every frame of all the art, tessellated once and filled into one atlas.
//!
//! A cached figure is two triangles, where its outline is hundreds. Colour and facing belong to the quad,
//! so they add no poses.

use std::sync::Arc;

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    tasks::{ComputeTaskPool, ParallelSlice},
};
use keshik_blitter::{Atlas, Picture, Tile};

use crate::{ART_SCALE, Gallery};

/// Atlas pixels to one world unit: sharp up to a window about 1,400 pixels tall.
pub(crate) const RESOLUTION: f32 = 1.5;

/// One cached frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    pub(crate) tile: Tile,
    /// Where a rider sits, in world units from the feet: the middle of the shapes tagged `saddle`.
    pub seat: Vec2,
}

impl Pose {
    /// The box that it fills at a scale of 1, in world units from the feet.
    pub fn bounds(&self) -> Rect {
        let corner = -self.tile.anchor;
        Rect::from_corners(corner / RESOLUTION, (corner + self.tile.size.as_vec2()) / RESOLUTION)
    }
}

/// The cached frames of one piece of art. It is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Figure(Arc<[Pose]>);

impl Figure {
    /// How many frames it has.
    pub fn frames(&self) -> usize {
        self.0.len()
    }

    /// A frame. Past the last it wraps round.
    #[inline]
    pub fn pose(&self, frame: usize) -> Pose {
        self.0
            .get(frame)
            .or_else(|| self.0.get(frame.checked_rem(self.0.len())?))
            .copied()
            .unwrap_or_default()
    }
}

/// The [`Gallery`], ready for the blitter. It is made again whenever the gallery changes.
#[derive(Resource, Debug, Default)]
pub struct PoseCache {
    pub(crate) atlas: Handle<Image>,
    figures: HashMap<String, Figure>,
}

impl PoseCache {
    /// The figure of this name, or one that draws nothing.
    pub fn figure(&self, name: &str) -> Figure {
        let found = self.figures.get(name).or_else(|| self.figures.get(&name.trim().to_lowercase()));
        found.cloned().unwrap_or_default()
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<PoseCache>()
        .add_systems(PreUpdate, bake.run_if(resource_exists_and_changed::<Gallery>));
}

fn bake(gallery: Res<Gallery>, mut cache: ResMut<PoseCache>, mut images: ResMut<Assets<Image>>) {
    let frames: Vec<_> =
        gallery.0.values().flat_map(|art| (0..art.frames().len()).map(move |frame| (art, frame))).collect();
    let pictures = frames.par_chunk_map(ComputeTaskPool::get(), 1, |_, chunk| {
        let (art, frame) = chunk[0];
        let raster = art.rasterise(frame, ART_SCALE * RESOLUTION);
        Picture { size: raster.size, anchor: raster.hot_spot, pixels: raster.pixels }
    });
    let atlas = match Atlas::pack(&pictures) {
        Ok(atlas) => atlas,
        Err(full) => return error!("there is too much art: {full}"),
    };
    let mut poses = frames.iter().zip(atlas.tiles).map(|((art, frame), tile)| Pose {
        tile,
        seat: art.anchor(*frame, "saddle").unwrap_or_default() * ART_SCALE,
    });
    let figures = gallery
        .0
        .iter()
        .map(|(name, art)| (name.clone(), Figure(poses.by_ref().take(art.frames().len()).collect())));
    *cache = PoseCache { figures: figures.collect(), atlas: images.add(atlas.image) };
}
