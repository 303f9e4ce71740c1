//! Art as the editor holds it, and the geometry of pointing at it.

use std::sync::Arc;

use bevy::prelude::*;
use keshik_vector::{Art, Outline};

/// Shapes are shared between copies. So a step of undo costs only what it changed, and the canvas can tell by
/// a shape's address that it need not be tessellated again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sketch {
    pub(crate) frames: Vec<Vec<Arc<Outline>>>,
    pub(crate) hot_spot: Vec2,
    page: Option<Rect>,
}

impl Default for Sketch {
    fn default() -> Self {
        Self { frames: vec![Vec::new()], hot_spot: Vec2::ZERO, page: None }
    }
}

impl From<&Art> for Sketch {
    fn from(art: &Art) -> Self {
        let frames = art.frames().iter().map(|shapes| shapes.iter().cloned().map(Arc::new).collect());
        Self { frames: frames.collect(), hot_spot: art.hot_spot(), page: art.page() }
    }
}

impl Sketch {
    pub(crate) fn to_art(&self) -> Result<Art, String> {
        let frames =
            self.frames.iter().map(|shapes| shapes.iter().map(|shape| Outline::clone(shape)).collect());
        // The canvas shows no page, so an export must not crop what it shows.
        let page =
            self.page.map(|page| bounds(self.frames.iter().flatten()).map_or(page, |all| page.union(all)));
        Art::new(frames.collect(), self.hot_spot, page)
    }
}

pub(crate) fn bounds<'a>(shapes: impl IntoIterator<Item = &'a Arc<Outline>>) -> Option<Rect> {
    let corners = shapes.into_iter().flat_map(|shape| shape.rings().flatten());
    corners.map(|corner| Rect::from_corners(*corner, *corner)).reduce(|a, b| a.union(b))
}

pub(crate) fn edges(ring: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

pub(crate) fn distance_to_edge(point: Vec2, (from, to): (Vec2, Vec2)) -> f32 {
    let along = ((point - from).dot(to - from) / from.distance_squared(to).max(1e-12)).clamp(0.0, 1.0);
    point.distance(from.lerp(to, along))
}

/// A corner of a frame: its shape, its ring in that, and its place in that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Corner {
    pub(crate) shape: usize,
    pub(crate) ring: usize,
    pub(crate) index: usize,
}

/// What is under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Touch {
    Corner(Corner),
    /// The edge that begins at this corner.
    Edge(Corner),
    Inside(usize),
}

fn contains(shape: &Outline, point: Vec2) -> bool {
    let crossings = shape.rings().flat_map(|ring| edges(ring)).filter(|(a, b)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    });
    let winding: i32 = crossings.map(|(a, b)| if b.y > a.y { 1 } else { -1 }).sum();
    if shape.nonzero { winding != 0 } else { winding % 2 != 0 }
}

/// The chosen shape's corners and edges come first, and then each shape from the top down.
pub(crate) fn touch(
    shapes: &[Arc<Outline>],
    chosen: Option<usize>,
    point: Vec2,
    reach: f32,
) -> Option<Touch> {
    let rim = |shape: usize| {
        let nearest = |distance: &dyn Fn((Vec2, Vec2)) -> f32| {
            let rings = shapes[shape].rings().enumerate();
            let all = rings.flat_map(|(ring, corners)| {
                edges(corners)
                    .enumerate()
                    .map(move |(index, edge)| (distance(edge), Corner { shape, ring, index }))
            });
            all.filter(|(distance, _)| *distance <= reach)
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .map(|(_, corner)| corner)
        };
        nearest(&|edge| edge.0.distance(point))
            .map(Touch::Corner)
            .or_else(|| nearest(&|edge| distance_to_edge(point, edge)).map(Touch::Edge))
    };
    let whole =
        |shape: usize| rim(shape).or_else(|| contains(&shapes[shape], point).then_some(Touch::Inside(shape)));
    chosen.and_then(rim).or_else(|| (0..shapes.len()).rev().find_map(whole))
}

/// Whether a corner lies on the line between its neighbours, in a ring that can spare it.
pub(crate) fn is_spare(ring: &[Vec2], index: usize, reach: f32) -> bool {
    let [before, after] = [ring.len() - 1, 1].map(|step| ring[(index + step) % ring.len()]);
    ring.len() > 3 && distance_to_edge(ring[index], (before, after)) <= reach
}
