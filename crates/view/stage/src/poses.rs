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

use keshik_vector::Art;

use crate::{
    ART_SCALE, Gallery,
    gallery::frame_names,
    icons::{self, Icon},
};

/// Atlas pixels to one world unit: sharp up to a window about 1,400 pixels tall.
pub(crate) const RESOLUTION: f32 = 1.5;
/// Each pose is also cached this many times smaller, for a view from afar.
pub(crate) const SHRINK: u32 = 8;
/// An animal with no saddle is sat on at this share of its height.
const BACK: f32 = 0.72;

/// One cached frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct CachedPose {
    pub(crate) tile: Tile,
    pub(crate) small: Tile,
    /// Where a rider sits, in world units from the feet: the middle of the shapes tagged `saddle`, if it has any.
    pub seat: Vec2,
}

impl CachedPose {
    /// The box that it fills at a scale of 1, in world units from the feet.
    pub fn bounds(&self) -> Rect {
        let corner = -self.tile.anchor;
        Rect::from_corners(corner / RESOLUTION, (corner + self.tile.size.as_vec2()) / RESOLUTION)
    }
}

/// The cached frames of one piece of art. It is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Figure(Arc<[CachedPose]>);

impl Figure {
    /// How many frames it has.
    pub fn frames(&self) -> usize {
        self.0.len()
    }

    /// A frame. Past the last it wraps round.
    #[inline]
    pub fn pose(&self, frame: usize) -> CachedPose {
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
    pub(crate) icons: HashMap<String, Icon>,
}

impl PoseCache {
    /// The figure of this name, or one that draws nothing. `things/falcon` names those frames of the art
    /// `things` whose first shape is tagged `falcon`. `glow` is a soft white spot of radius 100.
    pub fn figure(&self, name: &str) -> Figure {
        let found = self.figures.get(name).or_else(|| self.figures.get(&name.trim().to_lowercase()));
        found.cloned().unwrap_or_default()
    }

    /// The figure's first frame as a node of the interface, fitted within a square of this side.
    pub fn icon(&self, name: &str, side: f32) -> (Node, ImageNode) {
        let tile = self.figure(name).pose(0).tile;
        let (corner, size) = (icons::CORNER, tile.size.as_vec2().max(Vec2::ONE));
        let shown = size * side / size.max_element();
        let margin = UiRect::axes(px((side - shown.x) / 2.0), px((side - shown.y) / 2.0));
        (
            Node { width: px(shown.x), height: px(shown.y), margin, flex_shrink: 0.0, ..default() },
            ImageNode::new(
                self.icons
                    .get(&name.trim().to_lowercase())
                    .map_or(bevy::image::TRANSPARENT_IMAGE_HANDLE, Icon::image),
            )
            .with_rect(Rect::from_corners(corner, corner + size)),
        )
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<PoseCache>()
        .add_systems(PreUpdate, bake.run_if(resource_exists_and_changed::<Gallery>))
        .add_systems(PostUpdate, icons::supply.before(bevy::asset::AssetEventSystems));
}

/// A picture [`SHRINK`] times smaller each way, in which each pixel is the mean of those that it covers.
fn shrunk(picture: &Picture) -> Picture {
    let size = picture.size.map(|side| side.div_ceil(SHRINK) + 2);
    let mut sums = vec![UVec4::ZERO; size.element_product() as usize];
    for (y, row) in (0..).zip(picture.pixels.chunks_exact(picture.size.x as usize)) {
        for (x, [r, g, b, a]) in (0..).zip(row).filter(|(_, pixel)| pixel[3] > 0) {
            let colour = UVec4::new((*r).into(), (*g).into(), (*b).into(), 1);
            sums[((y / SHRINK + 1) * size.x + x / SHRINK + 1) as usize] += colour * u32::from(*a);
        }
    }
    let mean = |sum: &UVec4| {
        (sum.xyz() / sum.w.max(1)).extend(sum.w / (SHRINK * SHRINK)).to_array().map(|part| part as u8)
    };
    Picture { size, anchor: picture.anchor / SHRINK as f32 + 1.0, pixels: sums.iter().map(mean).collect() }
}

pub(crate) fn picture(art: &Art, frame: usize) -> Picture {
    let raster = art.rasterise(frame, ART_SCALE * RESOLUTION);
    Picture { size: raster.size, anchor: raster.hot_spot, pixels: raster.pixels }
}

fn bake(gallery: Res<Gallery>, mut cache: ResMut<PoseCache>, mut images: ResMut<Assets<Image>>) {
    let frames: Vec<_> =
        gallery.0.values().flat_map(|art| (0..art.frames().len()).map(move |frame| (art, frame))).collect();
    let mut pictures = frames.par_chunk_map(ComputeTaskPool::get(), 1, |_, chunk| {
        let picture = picture(chunk[0].0, chunk[0].1);
        [shrunk(&picture), picture]
    });
    let glow = Picture::glow((200.0 * RESOLUTION) as u32);
    pictures.push([shrunk(&glow), glow]);
    let atlas = match Atlas::paged(pictures.as_flattened()) {
        Ok(atlas) => atlas,
        Err(full) => return error!("there is too much art: {full}"),
    };
    let mut poses =
        frames.iter().zip(atlas.tiles.as_chunks().0).map(|((art, frame), &[small, tile])| CachedPose {
            tile,
            small,
            seat: art.anchor(*frame, "saddle").unwrap_or_else(|| Vec2::Y * art.bounds(0).min.y * BACK)
                * ART_SCALE,
        });
    let (mut figures, mut icons) = (HashMap::<String, Vec<CachedPose>>::new(), HashMap::new());
    if let [.., small, tile] = atlas.tiles[..]
        && gallery.get("glow").is_none()
    {
        figures.insert("glow".into(), vec![CachedPose { tile, small, seat: Vec2::ZERO }]);
    }
    for (name, art) in &gallery.0 {
        for (frame, (own_name, pose)) in frame_names(name, art).zip(&mut poses).enumerate() {
            for name in [Some(name.clone()), gallery.get(&own_name).is_none().then_some(own_name)]
                .into_iter()
                .flatten()
            {
                icons.entry(name.to_lowercase()).or_insert_with(|| Icon::new(art, frame, &images));
                figures.entry(name).or_default().push(pose);
            }
        }
    }
    let figures = figures.into_iter().map(|(name, poses)| (name, Figure(poses.into()))).collect();
    *cache = PoseCache { figures, icons, atlas: images.add(atlas.image) };
}
