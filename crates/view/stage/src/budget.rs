//! How much art the pose cache will take. It is judged from the outlines, before anything is drawn.

use bevy::prelude::*;
use keshik_vector::{Art, Outline};

use crate::{ART_SCALE, poses::RESOLUTION};

/// The most pixels of atlas, pixels painted, and crossings of edges that lyon may have to find.
const LIMITS: [(f32, &str); 3] = [
    (90e6, "the art does not fit in the atlas; use fewer or smaller frames"),
    (600e6, "the art has too many large shapes on top of each other"),
    (20e6, "the art's outlines cross themselves too often"),
];

/// What some art costs, as a share of each limit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cost(pub(crate) Vec3);

fn pixels(size: Vec2) -> f32 {
    (size * ART_SCALE * RESOLUTION + 14.0).element_product()
}

/// The pixels of its box, and the square of how many edges an average line through it meets.
fn painting(shape: &Outline) -> Vec2 {
    let size = shape
        .rings()
        .flatten()
        .fold(Rect::EMPTY, |around, corner| around.union_point(*corner))
        .size()
        .max(Vec2::ONE);
    let travel: Vec2 = shape
        .rings()
        .flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)))
        .map(|(a, b)| (*b - *a).abs())
        .sum();
    Vec2::new(pixels(size), (travel / size).length_squared())
}

impl Cost {
    pub(crate) fn of(art: &Art) -> Self {
        let atlas: f32 = (0..art.frames().len()).map(|frame| pixels(art.bounds(frame).size())).sum();
        let painting: Vec2 = art.frames().iter().flatten().map(painting).sum();
        Self(Vec3::new(atlas, painting.x, painting.y) / Vec3::from(LIMITS.map(|(limit, _)| limit)))
    }

    /// The limit that it is past, if any.
    pub(crate) fn excess(self) -> Option<&'static str> {
        (self.0.max_element() > 1.0).then(|| LIMITS[self.0.max_position()].1)
    }
}
