//! Fills outlines into pixels, once for each pose.
//!
//! All of a frame's shapes are painted into one grid of samples before it is averaged, so no seam shows
//! where two of them meet.

use bevy::{color::ColorToPacked, prelude::*};

use crate::{Art, Outline};

/// Samples along each side of a pixel.
const SAMPLES: usize = 4;

/// A frame as pixels.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Raster {
    /// The width and height.
    pub size: UVec2,
    /// Where the hot spot is, in pixels.
    pub hot_spot: Vec2,
    /// Rows of sRGB colours, not premultiplied.
    pub pixels: Vec<[u8; 4]>,
}

impl Art {
    /// Draws a frame at `scale` pixels to the unit, with a clear border of one pixel. The work grows with
    /// the square of the scaled [`bounds`](Self::bounds).
    pub fn rasterise(&self, frame: usize, scale: f32) -> Raster {
        let bounds = self.bounds(frame);
        self.paint(frame, scale, (bounds.size() * scale).ceil().as_uvec2() + 2, 1.0 - bounds.min * scale)
    }

    /// Draws a frame into a picture of this size, with its hot spot on this pixel.
    pub fn paint(&self, frame: usize, scale: f32, size: UVec2, hot_spot: Vec2) -> Raster {
        let size = size.max(UVec2::ONE);
        let width = size.x as usize * SAMPLES;
        let mut samples = vec![[0u8; 4]; width * size.y as usize * SAMPLES];

        for shape in self.frames().get(frame).into_iter().flatten() {
            fill(&mut samples, width, shape, |corner| {
                ((corner - self.hot_spot()) * scale + hot_spot) * SAMPLES as f32
            });
        }
        let (mut pixels, across) = (Vec::with_capacity(size.element_product() as usize), size.x as usize);
        for band in samples.as_chunks().0.chunks_exact(across * SAMPLES) {
            pixels.extend((0..across).map(|x| average(std::array::from_fn(|y| band[y * across + x]))));
        }
        Raster { size, hot_spot, pixels }
    }
}

/// Paints the samples whose centres lie in a shape. Samples are premultiplied.
///
/// Each edge marks where it crosses each row, so the work follows the outline's length however often it crosses itself.
fn fill(samples: &mut [[u8; 4]], width: usize, shape: &Outline, place: impl Fn(Vec2) -> Vec2) {
    let first_after = |edge: f32| (edge - 0.5).ceil() as usize;
    let around =
        shape.rings().flatten().fold(Rect::EMPTY, |around, corner| around.union_point(place(*corner)));
    let (left, top) = (first_after(around.min.x).min(width), first_after(around.min.y));
    let (right, bottom) =
        (first_after(around.max.x).clamp(left, width), first_after(around.max.y).min(samples.len() / width));
    let stride = right - left + 1;
    let mut turns = vec![0i32; stride * bottom.saturating_sub(top)];
    for (a, b) in shape.rings().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1))) {
        let (a, b) = (place(*a), place(*b));
        let (high, low, turn) = if a.y < b.y { (a, b, 1) } else { (b, a, -1) };
        let slope = (low.x - high.x) / (low.y - high.y);
        for y in first_after(high.y).max(top)..first_after(low.y).min(bottom) {
            let x = first_after(high.x + slope * (y as f32 + 0.5 - high.y)).clamp(left, right);
            turns[(y - top) * stride + x - left] += turn;
        }
    }
    let colour = shape.colour.to_u8_array();
    let [r, g, b, opacity] = colour.map(u32::from);
    let paint = [r * opacity, g * opacity, b * opacity, 255 * opacity];
    for (row, turns) in samples.chunks_exact_mut(width).skip(top).zip(turns.chunks_exact(stride)) {
        let mut winding = 0;
        for (sample, turn) in row[left..right].iter_mut().zip(turns) {
            winding += turn;
            if winding & if shape.nonzero { -1 } else { 1 } != 0 {
                *sample = if opacity == 255 {
                    colour
                } else {
                    std::array::from_fn(|c| ((paint[c] + u32::from(sample[c]) * (255 - opacity)) / 255) as u8)
                };
            }
        }
    }
}

#[inline]
fn average(samples: [[[u8; 4]; SAMPLES]; SAMPLES]) -> [u8; 4] {
    // Most pixels are wholly inside one shape, or outside all.
    let first = samples[0][0];
    if matches!(first, [.., 255] | [0, 0, 0, 0]) && samples.iter().all(|row| *row == [first; SAMPLES]) {
        return first;
    }
    let mut sum = [0u32; 4];
    for sample in samples.as_flattened() {
        sum = std::array::from_fn(|c| sum[c] + u32::from(sample[c]));
    }
    if sum[3] == 0 {
        return [0; 4];
    }
    let straight = |c: usize| (sum[c] * 255 / sum[3]).min(255) as u8;
    [straight(0), straight(1), straight(2), (sum[3] / (SAMPLES * SAMPLES) as u32) as u8]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outline;

    fn ring(corners: &[(f32, f32)]) -> Vec<Vec2> {
        corners.iter().copied().map(Vec2::from).collect()
    }

    fn covered(shapes: Vec<Outline>) -> f32 {
        Art::still(shapes).rasterise(0, 1.0).pixels.iter().map(|pixel| f32::from(pixel[3]) / 255.0).sum()
    }

    #[test]
    fn the_covered_area_is_the_outline_less_its_holes() {
        let (outer, hole) = (
            ring(&[(0.0, 0.0), (90.0, 7.0), (20.0, 80.0)]),
            ring(&[(20.0, 20.0), (40.0, 20.0), (20.0, 40.0)]),
        );
        let area = (90.0 * 80.0 - 7.0 * 20.0) / 2.0 - 200.0;
        assert!(
            (covered(vec![Outline::new(Srgba::RED, outer.clone(), vec![hole.clone()])]) - area).abs() < 5.0
        );
        assert!(
            (covered(vec![Outline::new(Srgba::RED.with_alpha(0.5), outer, vec![hole])]) - area / 2.0).abs()
                < 15.0
        );
    }

    #[test]
    fn broken_outlines_never_reach_lyon() {
        let broken =
            [ring(&[]), ring(&[(1.0, 1.0); 3]), ring(&[(0.0, 0.0), (f32::NAN, 5.0), (5.0, f32::INFINITY)])];
        assert_eq!(covered(broken.map(|outline| Outline::new(Srgba::RED, outline, vec![])).into()), 0.0);
    }
}
