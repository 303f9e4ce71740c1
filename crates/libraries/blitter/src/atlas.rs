//! Packs pictures into one image, with the smaller copies that keep far-off figures from shimmering.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    math::FloatPow,
    prelude::*,
    render::render_resource::{Extent3d, TextureDataOrder, TextureDimension, TextureFormat},
};

use crate::Tile;

/// The side of the largest texture that WebGL2 promises. `blitter.wgsl` has the same number.
const PAGE: u32 = 2048;
const MOST_PAGES: u32 = 32;
/// The largest plain image.
const LARGEST: UVec2 = UVec2::new(4096, 8192);
const MIP_LEVELS: u32 = 4;
/// Pictures sit on this grid and this far apart, so that no mip level blends two of them.
const GUTTER: u32 = 1 << (MIP_LEVELS - 1);

/// Pixels on their way into an [`Atlas`].
#[derive(Clone, Debug)]
pub struct Picture {
    /// The width and height.
    pub size: UVec2,
    /// Becomes the [`Tile`]'s anchor.
    pub anchor: Vec2,
    /// Rows of sRGB colours, not premultiplied.
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    /// A white spot this many pixels wide, which fades softly to its edge.
    pub fn glow(side: u32) -> Self {
        let (size, anchor) = (UVec2::splat(side), Vec2::splat(side as f32 / 2.0));
        let pixel = |index: u32| {
            let out = (UVec2::new(index % side, index / side).as_vec2() + 0.5).distance(anchor) / anchor.x;
            [255, 255, 255, ((1.0 - out).max(0.0).squared() * 255.0) as u8]
        };
        Self { size, anchor, pixels: (0..side * side).map(pixel).collect() }
    }
}

/// The pictures do not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AtlasFull;

impl std::fmt::Display for AtlasFull {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "the pictures do not fit in the largest atlas")
    }
}

impl std::error::Error for AtlasFull {}

/// An image for a [`Quads`](crate::Quads) layer, and where each picture went.
#[derive(Clone, Debug)]
pub struct Atlas {
    /// The packed image.
    pub image: Image,
    /// One tile for each picture, in their order.
    pub tiles: Vec<Tile>,
}

impl Atlas {
    /// Packs the pictures into one plain image, which is no larger than WebGL2 promises unless it must be.
    ///
    /// # Errors
    /// When they do not fit in 4096 × 8192 pixels.
    pub fn pack(pictures: &[Picture]) -> Result<Self, AtlasFull> {
        let widest = pictures.iter().map(|picture| room(picture).x + GUTTER).max().unwrap_or(GUTTER);
        let narrow = UVec2::new(if pictures.len() == 1 { widest.min(PAGE) } else { PAGE }, PAGE);
        Self::on_pages(pictures, narrow, 1).or_else(|_| Self::on_pages(pictures, LARGEST, 1))
    }

    /// Packs them on pages of 2048 × 2048 pixels, which every GPU takes. More than one page is an array texture,
    /// which only [`Quads`](crate::Quads) with no [`Shading`](crate::Shading) can draw.
    ///
    /// # Errors
    /// When they do not fit on 32 pages.
    pub fn paged(pictures: &[Picture]) -> Result<Self, AtlasFull> {
        Self::on_pages(pictures, UVec2::splat(PAGE), MOST_PAGES)
    }

    /// Shelves, tallest first. A tile's y counts on through the pages.
    fn on_pages(pictures: &[Picture], page: UVec2, most: u32) -> Result<Self, AtlasFull> {
        let mut order: Vec<_> = (0..pictures.len()).collect();
        order.sort_by_key(|&index| std::cmp::Reverse(pictures[index].size.y));
        let mut tiles = vec![Tile::default(); pictures.len()];
        let (mut pen, mut height) = (UVec2::splat(GUTTER), GUTTER);
        for index in order {
            let (Picture { size, anchor, .. }, room) = (&pictures[index], room(&pictures[index]));
            if pen.x + room.x > page.x {
                pen = UVec2::new(GUTTER, height);
            }
            if pen.y % page.y == 0 || pen.y % page.y + room.y > page.y {
                pen.y = pen.y.next_multiple_of(page.y) + GUTTER;
            }
            height = height.max(pen.y + room.y);
            if (room + GUTTER).cmpgt(page).any() || height > page.y * most {
                return Err(AtlasFull);
            }
            tiles[index] = Tile { corner: pen.as_u16vec2(), size: size.as_u16vec2(), anchor: *anchor };
            pen.x += room.x;
        }
        // OpenGL's backend takes a square texture with a multiple of six layers for a cube map.
        let pages = height.div_ceil(page.y);
        let size = page.with_y(height.min(page.y)).extend(pages + u32::from(pages.is_multiple_of(6)));
        let mut pixels = vec![[0; 4]; size.element_product() as usize];
        for (picture, tile) in pictures.iter().zip(&tiles) {
            let rows = picture.pixels.chunks_exact(picture.size.x.max(1) as usize);
            for (y, row) in (usize::from(tile.corner.y)..).zip(rows).take(picture.size.y as usize) {
                pixels[y * page.x as usize + usize::from(tile.corner.x)..][..row.len()].copy_from_slice(row);
            }
        }
        Ok(Self { image: mipmapped(pixels, size), tiles })
    }
}

fn room(picture: &Picture) -> UVec2 {
    picture.size.map(|side| side.next_multiple_of(GUTTER) + GUTTER)
}

fn mipmapped(mut pixels: Vec<[u8; 4]>, size: UVec3) -> Image {
    let mut start = 0;
    for level in 0..MIP_LEVELS {
        let (width, end) = ((size.x >> level) as usize, pixels.len());
        if level + 1 < MIP_LEVELS {
            pixels.append(&mut halved(&pixels[start..], width));
        }
        bleed(&mut pixels[start..end], width);
        start = end;
    }
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: size.z };
    let format = TextureFormat::Rgba8UnormSrgb;
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::RENDER_WORLD);
    (image.data, image.data_order) = (Some(pixels.into_flattened()), TextureDataOrder::MipMajor);
    image.texture_descriptor.mip_level_count = MIP_LEVELS;
    image.sampler = ImageSampler::linear();
    image
}

/// The mean of some pixels, where each colour counts by its opacity.
fn mean<const N: usize>(pixels: [[u8; 4]; N]) -> [u8; 4] {
    let opacity: u32 = pixels.iter().map(|pixel| u32::from(pixel[3])).sum();
    if opacity == 0 {
        return [0; 4];
    }
    let channel = |c: usize| pixels.iter().map(|p| u32::from(p[c]) * u32::from(p[3])).sum::<u32>() / opacity;
    [channel(0), channel(1), channel(2), opacity.div_ceil(N as u32)].map(|value| value as u8)
}

fn halved(pixels: &[[u8; 4]], width: usize) -> Vec<[u8; 4]> {
    let mut half = Vec::with_capacity(pixels.len() / 4);
    for (upper, lower) in pixels.chunks_exact(width * 2).map(|rows| rows.split_at(width)) {
        let squares = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
        half.extend(
            squares.map(|(&[a, b], &[c, d])| if [b, c, d] == [a; 3] { a } else { mean([a, b, c, d]) }),
        );
    }
    half
}

/// Gives clear pixels their neighbours' colour, so that filtering leaves no dark fringe.
fn bleed(pixels: &mut [[u8; 4]], width: usize) {
    for i in width..pixels.len().saturating_sub(width) {
        let around = [i - 1, i + 1, i - width, i + width];
        if pixels[i][3] == 0 && around.iter().any(|&other| pixels[other][3] > 0) {
            let [r, g, b, _] = mean(around.map(|other| pixels[other]));
            pixels[i] = [r, g, b, 0];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn block(width: u32, height: u32, red: u8) -> Picture {
        let pixels = vec![[red, 0, 0, 255]; (width * height) as usize];
        Picture { size: UVec2::new(width, height), anchor: Vec2::ZERO, pixels }
    }

    #[test]
    fn every_picture_is_found_whole_at_its_tile_on_one_page() {
        let pictures: Vec<_> = (1..60).map(|i| block(i * 15, 800 - i * 9, i as u8)).collect();
        let (plain, paged) = (Atlas::pack(&pictures).unwrap(), Atlas::paged(&pictures).unwrap());
        assert!(
            paged.image.size() == UVec2::splat(PAGE)
                && paged.image.texture_descriptor.array_layer_count() > 3
        );
        assert!(
            paged.tiles.iter().all(|tile| u32::from(tile.corner.y) % PAGE + u32::from(tile.size.y) < PAGE)
        );
        for atlas in [plain, paged] {
            let (pixels, width) =
                (atlas.image.data.as_ref().unwrap().as_chunks::<4>().0, atlas.image.width());
            for (picture, tile) in pictures.iter().zip(atlas.tiles) {
                let corner = tile.corner.as_uvec2();
                let at = |i: u32| {
                    pixels[((corner.y + i / picture.size.x) * width + corner.x + i % picture.size.x) as usize]
                };
                assert!((0..).map(at).zip(&picture.pixels).all(|(found, expected)| found == *expected));
            }
        }
    }

    #[test]
    fn a_picture_wider_than_the_atlas_is_refused() {
        assert_eq!(Atlas::pack(&[block(5000, 1, 0)]).err(), Some(AtlasFull));
    }
}
