//! Curves into corners, and clipping.

use bevy::{math::Affine2, prelude::*};
use lyon_tessellation::{
    geom::{CubicBezierSegment, QuadraticBezierSegment},
    math::point,
};
use resvg::tiny_skia::{Path, PathSegment, Point, Transform};

use crate::art::{FURTHEST, MOST_CORNERS};

pub(super) fn affine(transform: Transform) -> Affine2 {
    Affine2::from_cols_array(&[
        transform.sx,
        transform.ky,
        transform.kx,
        transform.sy,
        transform.tx,
        transform.ty,
    ])
}

/// A path's rings, placed and then flattened to within `tolerance`. `None` when they are past the limits.
pub(super) fn rings(path: &Path, placing: Affine2, tolerance: f32) -> Option<Vec<Vec<Vec2>>> {
    let placed = |at: Point| placing.transform_point2(Vec2::new(at.x, at.y));
    if !path.points().iter().all(|at| placed(*at).abs().cmple(Vec2::splat(FURTHEST)).all()) {
        return None;
    }
    let place = |at: Point| point(placed(at).x, placed(at).y);
    let (mut rings, mut from, mut count) = (Vec::<Vec<Vec2>>::new(), point(0.0, 0.0), 0);
    for segment in path.segments() {
        let corners: Vec<_> = match segment {
            PathSegment::MoveTo(to) => {
                rings.push(Vec::new());
                vec![place(to)]
            }
            PathSegment::LineTo(to) => vec![place(to)],
            PathSegment::QuadTo(ctrl, to) => {
                QuadraticBezierSegment { from, ctrl: place(ctrl), to: place(to) }
                    .flattened(tolerance)
                    .collect()
            }
            PathSegment::CubicTo(first, second, to) => {
                CubicBezierSegment { from, ctrl1: place(first), ctrl2: place(second), to: place(to) }
                    .flattened(tolerance)
                    .collect()
            }
            PathSegment::Close => continue,
        };
        (from, count) = (
            *corners.last().unwrap_or(&from),
            Some(count + corners.len()).filter(|count| *count <= 2 * MOST_CORNERS)?,
        );
        // Thousandths hide the rounding of the transforms, and keep the file short.
        rings.last_mut()?.extend(corners.iter().map(|at| {
            Vec2::new(at.x, at.y).map(|part| ((f64::from(part) * 1000.0).round() / 1000.0) as f32 + 0.0)
        }));
    }
    for ring in &mut rings {
        ring.dedup();
        if ring.len() > 1 && ring.first() == ring.last() {
            ring.pop();
        }
    }
    rings.retain(|ring| ring.len() >= 3);
    Some(rings)
}

fn edges(ring: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> + Clone {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// The ring, running so that its inside is on the positive side of every edge, if it is convex.
pub(super) fn convex(mut ring: Vec<Vec2>) -> Option<Vec<Vec2>> {
    if edges(&ring).map(|(a, b)| a.perp_dot(b)).sum::<f32>() < 0.0 {
        ring.reverse();
    }
    let bulges = ring.len() <= 400
        && edges(&ring).all(|(a, b)| {
            ring.iter().all(|corner| (b - a).normalize_or_zero().perp_dot(*corner - a) > -0.05)
        });
    bulges.then_some(ring)
}

/// What is left of a ring inside a [`convex`] window (Sutherland and Hodgman).
pub(super) fn clip(ring: Vec<Vec2>, window: &[Vec2]) -> Vec<Vec2> {
    edges(window).fold(ring, |ring, (a, b)| {
        let side = |corner: Vec2| (b - a).perp_dot(corner - a);
        let kept = edges(&ring).flat_map(|(from, to)| {
            let crossing =
                (side(from) * side(to) < 0.0).then(|| from.lerp(to, side(from) / (side(from) - side(to))));
            (side(from) >= 0.0).then_some(from).into_iter().chain(crossing)
        });
        kept.collect()
    })
}
