//! Traces the largest dark silhouette in a picture.

use bevy::{platform::collections::HashMap, prelude::*};
use image::GrayImage;

use crate::sketch::{distance_to_edge, edges};

/// An outline may stray this many pixels from the silhouette's edge.
const TOLERANCE: f32 = 0.9;
/// A hole smaller than this share of the silhouette is a highlight, not a gap between legs.
const SMALLEST_HOLE: f32 = 0.012;
const WAYS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

struct Mask {
    size: IVec2,
    set: Vec<bool>,
}

impl Mask {
    fn new(size: IVec2, is_set: impl Fn(IVec2) -> bool) -> Self {
        Self {
            size,
            set: (0..size.element_product())
                .map(|index| is_set(IVec2::new(index % size.x, index / size.x)))
                .collect(),
        }
    }

    fn at(&self, pixel: IVec2) -> bool {
        pixel.cmpge(IVec2::ZERO).all()
            && pixel.cmplt(self.size).all()
            && self.set[(pixel.y * self.size.x + pixel.x) as usize]
    }

    /// Without lines and specks less than three pixels thick.
    fn opened(&self) -> Self {
        let around = |pixel: IVec2| (0..9).map(move |index| pixel + IVec2::new(index % 3, index / 3) - 1);
        let cores = Self::new(self.size, |pixel| around(pixel).all(|near| self.at(near)));
        Self::new(self.size, |pixel| around(pixel).any(|near| cores.at(near)))
    }

    /// The pixels of each connected patch.
    fn patches(mut self) -> Vec<Vec<IVec2>> {
        let mut patches = Vec::new();
        for index in 0..self.size.element_product() {
            let (mut patch, mut next) =
                (Vec::new(), vec![IVec2::new(index % self.size.x, index / self.size.x)]);
            while let Some(pixel) = next.pop() {
                if self.at(pixel) {
                    self.set[(pixel.y * self.size.x + pixel.x) as usize] = false;
                    patch.push(pixel);
                    next.extend(WAYS.map(|way| pixel + way));
                }
            }
            patches.extend((!patch.is_empty()).then_some(patch));
        }
        patches
    }
}

/// The shade that best parts dark from light (Otsu).
pub(crate) fn threshold(picture: &GrayImage) -> u8 {
    let mut counts = [0.0f64; 256];
    picture.iter().for_each(|shade| counts[usize::from(*shade)] += 1.0);
    let moments = |shades: std::ops::Range<usize>| {
        shades.fold((0.0, 0.0), |(count, sum), shade| {
            (count + counts[shade], sum + counts[shade] * shade as f64)
        })
    };
    let parting = |shade: &u8| {
        let [(dark, dark_sum), (light, light_sum)] =
            [0..usize::from(*shade), usize::from(*shade)..256].map(moments);
        let gap = dark_sum / dark.max(1.0) - light_sum / light.max(1.0);
        (dark * light * gap * gap) as u64
    };
    (0..=255).max_by_key(parting).unwrap_or(128)
}

/// The first row of the lowest quarter that is dark nearly all the way across.
pub(crate) fn ground(picture: &GrayImage, threshold: u8) -> Option<u32> {
    let dark = |y: u32| (0..picture.width()).filter(|x| picture[(*x, y)][0] < threshold).count() as u32;
    (picture.height() * 3 / 4..picture.height()).find(|y| dark(*y) > picture.width() * 4 / 5)
}

/// The loops around a patch, through the middles of its pixels' outer sides.
fn borders(patch: &[IVec2], size: IVec2) -> Vec<Vec<Vec2>> {
    let mut mask = Mask::new(size, |_| false);
    patch.iter().for_each(|pixel| mask.set[(pixel.y * size.x + pixel.x) as usize] = true);
    let mut sides = HashMap::<IVec2, Vec<IVec2>>::new();
    let mut starts = Vec::new();
    for pixel in patch {
        // Clockwise round the pixel, from its top left.
        for (way, corner) in WAYS.into_iter().zip([IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y]) {
            if !mask.at(*pixel - way.perp()) {
                sides.entry(*pixel + corner).or_default().push(way);
                starts.push(*pixel + corner);
            }
        }
    }
    let follow = |mut at: IVec2| {
        let mut ring = Vec::new();
        while let Some(way) = sides.get_mut(&at).and_then(Vec::pop) {
            ring.push(at.as_vec2() + way.as_vec2() / 2.0);
            at += way;
        }
        ring
    };
    starts.into_iter().map(follow).filter(|ring| !ring.is_empty()).collect()
}

/// The fewest corners that keep within the tolerance (Douglas and Peucker).
fn simplified(ring: &[Vec2]) -> Vec<Vec2> {
    let (mut corners, mut spans) = (Vec::new(), vec![(ring.len() / 2, ring.len()), (0, ring.len() / 2)]);
    while let Some((from, to)) = spans.pop() {
        let stray = |index: &usize| distance_to_edge(ring[*index], (ring[from], ring[to % ring.len()]));
        match (from + 1..to)
            .max_by(|a, b| stray(a).total_cmp(&stray(b)))
            .filter(|worst| stray(worst) > TOLERANCE)
        {
            Some(worst) => spans.extend([(worst, to), (from, worst)]),
            None => corners.push(ring[from]),
        }
    }
    corners
}

/// The outline and then the holes, in pixels. A patch along the picture's edge is taken for a frame or the
/// ground, unless there is nothing else.
pub(crate) fn trace(picture: &GrayImage, threshold: u8) -> Vec<Vec<Vec2>> {
    let size = UVec2::from(picture.dimensions()).as_ivec2();
    let dark = Mask::new(size, |pixel| picture[(pixel.x as u32, pixel.y as u32)][0] < threshold).opened();
    let on_edge = |pixel: &&IVec2| pixel.min_element() == 0 || (size - **pixel).min_element() == 1;
    let worth = |patch: &Vec<IVec2>| {
        patch.len() / (1 + patch.iter().filter(on_edge).count() * 16 / size.element_sum() as usize).pow(2)
    };
    let Some(patch) = dark.patches().into_iter().max_by_key(worth) else { return Vec::new() };
    let area = |ring: &Vec<Vec2>| edges(ring).map(|(a, b)| a.perp_dot(b)).sum::<f32>().abs() / 2.0;
    let mut rings = borders(&patch, size);
    rings.retain(|ring| area(ring) > patch.len() as f32 * SMALLEST_HOLE);
    rings.sort_by(|a, b| area(b).total_cmp(&area(a)));
    rings.iter().map(|ring| simplified(ring)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trace(picture: &GrayImage) -> Vec<Vec<Vec2>> {
        super::trace(picture, threshold(picture))
    }

    #[test]
    fn the_ground_is_a_dark_row_right_across_and_legs_are_not() {
        let picture = |floor| {
            GrayImage::from_fn(100, 100, |x, y| {
                [if y >= floor || (30..60).contains(&x) { 20 } else { 220 }].into()
            })
        };
        assert_eq!([88, 100].map(|floor| ground(&picture(floor), 128)), [Some(88), None]);
    }

    #[test]
    fn a_dark_ring_is_traced_with_its_hole_and_without_the_lines_and_border_behind_it() {
        let radius = |at: Vec2| at.distance(Vec2::new(100.0, 70.0));
        let picture = GrayImage::from_fn(200, 150, |x, y| {
            let dark =
                (20.0..50.0).contains(&radius(UVec2::new(x, y).as_vec2() + 0.5)) || x % 23 == 0 || y > 138;
            [if dark { 50 } else { 190 } + (x * 7 + y * 13) as u8 % 20].into()
        });
        let rings = trace(&picture);
        assert_eq!(rings.len(), 2);
        for (ring, expected) in rings.iter().zip([50.0, 20.0]) {
            assert!(
                (8..60).contains(&ring.len())
                    && ring.iter().all(|corner| (radius(*corner) - expected).abs() < 1.6),
                "{ring:?}"
            );
        }
        assert!(trace(&GrayImage::new(9, 9)).len() <= 1);
    }
}
