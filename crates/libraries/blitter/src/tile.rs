//! The part of an image that a quad shows.

use bevy::{math::U16Vec2, prelude::*};

/// A rectangle of a layer's image.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tile {
    /// The top left corner, in pixels.
    pub corner: U16Vec2,
    /// The width and height, in pixels.
    pub size: U16Vec2,
    /// The point, in pixels from the corner, that lands on a quad's position.
    pub anchor: Vec2,
}

/// The rectangle, anchored at its middle.
impl From<URect> for Tile {
    fn from(area: URect) -> Self {
        Self {
            corner: area.min.as_u16vec2(),
            size: area.size().as_u16vec2(),
            anchor: area.size().as_vec2() / 2.0,
        }
    }
}

impl Tile {
    /// The tiles of one of Bevy's atlases, in its order, each anchored at its middle.
    pub fn from_layout(layout: &TextureAtlasLayout) -> Vec<Self> {
        layout.textures.iter().copied().map(Self::from).collect()
    }

    /// The tiles of a sheet, row by row, each of this many pixels and anchored at its middle.
    pub fn from_grid(size: UVec2, columns: u32, rows: u32) -> Vec<Self> {
        Self::from_layout(&TextureAtlasLayout::from_grid(size, columns, rows, None, None))
    }
}
