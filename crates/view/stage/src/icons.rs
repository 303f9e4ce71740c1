//! Pictures for the interface, which cannot draw from the atlas's pages. Each is made when it is first asked for.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy::prelude::*;
use keshik_blitter::Atlas;
use keshik_vector::Art;

use crate::{PoseCache, poses::picture};

/// Where a lone picture lies in an atlas.
pub(crate) const CORNER: Vec2 = Vec2::splat(8.0);

#[derive(Debug)]
pub(crate) struct Icon {
    image: Handle<Image>,
    frame: (Arc<Art>, usize),
    wanted: AtomicBool,
    made: AtomicBool,
}

impl Icon {
    pub(crate) fn new(art: &Arc<Art>, frame: usize, images: &Assets<Image>) -> Self {
        Self {
            image: images.reserve_handle(),
            frame: (art.clone(), frame),
            wanted: default(),
            made: default(),
        }
    }

    pub(crate) fn image(&self) -> Handle<Image> {
        self.wanted.store(true, Relaxed);
        self.image.clone()
    }
}

pub(crate) fn supply(cache: Res<PoseCache>, mut images: ResMut<Assets<Image>>) -> Result {
    for icon in
        cache.icons.values().filter(|icon| icon.wanted.load(Relaxed) && !icon.made.swap(true, Relaxed))
    {
        let atlas = Atlas::pack(&[picture(&icon.frame.0, icon.frame.1)])?;
        debug_assert_eq!(atlas.tiles[0].corner.as_vec2(), CORNER);
        images.insert(&icon.image, atlas.image)?;
    }
    Ok(())
}
