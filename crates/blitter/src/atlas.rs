//! Packs pictures into one image, with the smaller copies that keep far-off figures from shimmering.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::Tile;

const WIDTH: u32 = 4096;
const TALLEST: u32 = 8192;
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

/// The pictures do not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AtlasFull;

impl std::fmt::Display for AtlasFull {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "the pictures do not fit in {WIDTH} × {TALLEST} pixels")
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
    /// Packs the pictures on shelves, tallest first.
    ///
    /// # Errors
    /// When they do not fit in 4096 × 8192 pixels.
    pub fn pack(pictures: &[Picture]) -> Result<Self, AtlasFull> {
        let mut order: Vec<_> = (0..pictures.len()).collect();
        order.sort_by_key(|&index| std::cmp::Reverse(pictures[index].size.y));
        let mut tiles = vec![Tile::default(); pictures.len()];
        let (mut pen, mut height) = (UVec2::splat(GUTTER), GUTTER);
        for index in order {
            let Picture { size, anchor, .. } = pictures[index];
            let room = size.map(|side| side.next_multiple_of(GUTTER) + GUTTER);
            if pen.x + room.x > WIDTH {
                pen = UVec2::new(GUTTER, height);
            }
            height = height.max(pen.y + room.y);
            if pen.x + room.x > WIDTH || height > TALLEST {
                return Err(AtlasFull);
            }
            tiles[index] = Tile { corner: pen.as_u16vec2(), size: size.as_u16vec2(), anchor };
            pen.x += room.x;
        }

        let mut pixels = vec![[0; 4]; (WIDTH * height) as usize];
        for (picture, tile) in pictures.iter().zip(&tiles) {
            let rows = picture.pixels.chunks_exact(picture.size.x.max(1) as usize);
            for (y, row) in (usize::from(tile.corner.y)..).zip(rows).take(picture.size.y as usize) {
                pixels[y * WIDTH as usize + usize::from(tile.corner.x)..][..row.len()].copy_from_slice(row);
            }
        }
        Ok(Self { image: mipmapped(pixels, height), tiles })
    }
}

fn mipmapped(mut pixels: Vec<[u8; 4]>, height: u32) -> Image {
    let mut start = 0;
    for level in 0..MIP_LEVELS {
        let (width, end) = ((WIDTH >> level) as usize, pixels.len());
        if level + 1 < MIP_LEVELS {
            pixels.append(&mut halved(&pixels[start..], width));
        }
        bleed(&mut pixels[start..end], width);
        start = end;
    }
    let size = Extent3d { width: WIDTH, height, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::RENDER_WORLD);
    image.data = Some(pixels.into_flattened());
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
    fn every_picture_is_found_whole_at_its_tile() {
        let pictures: Vec<_> = (1..60).map(|i| block(i * 5, 200 - i * 3, i as u8)).collect();
        let atlas = Atlas::pack(&pictures).unwrap();
        let pixels = atlas.image.data.as_ref().unwrap().as_chunks::<4>().0;
        for (picture, tile) in pictures.iter().zip(atlas.tiles) {
            let corner = tile.corner.as_uvec2();
            let at = |i: u32| {
                pixels[((corner.y + i / picture.size.x) * WIDTH + corner.x + i % picture.size.x) as usize]
            };
            assert!((0..).map(at).zip(&picture.pixels).all(|(found, expected)| found == *expected));
        }
    }

    #[test]
    fn a_picture_wider_than_the_atlas_is_refused() {
        assert_eq!(Atlas::pack(&[block(5000, 1, 0)]).err(), Some(AtlasFull));
    }
}
