//! Turns solids in the horse's own frame into flat convex pieces on screen.
//!
//! In that frame x is forward, y is up and z is to the horse's right. A solid is a row of elliptical slices, and
//! it is drawn as the convex hull of each two, so it has a true outline from any side.

use std::{f32::consts::TAU, ops::Range};

use bevy::prelude::*;

/// An ellipse across the horse.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slice {
    pub(crate) centre: Vec3,
    /// From its centre to its top.
    pub(crate) up: Vec2,
    pub(crate) half_width: f32,
}

impl Slice {
    pub(crate) fn new(centre: Vec2, up: Vec2, half_width: f32) -> Self {
        Self { centre: centre.extend(0.0), up, half_width }
    }

    /// The point this many radians from its top, towards the right.
    pub(crate) fn at(&self, angle: f32) -> Vec3 {
        let turn = Vec2::from_angle(angle);
        self.centre + (self.up * turn.x).extend(self.half_width * turn.y)
    }

    /// A smaller one that shares its top.
    pub(crate) fn upper(self, share: f32) -> Self {
        Self {
            centre: self.centre + (self.up * (1.0 - share)).extend(0.0),
            up: self.up * share,
            half_width: self.half_width * share.sqrt(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub(crate) colour: Srgba,
    /// Whether it is part of the silhouette, and not a marking within it.
    pub(crate) bold: bool,
    depth: f32,
    corners: Range<usize>,
}

#[derive(Debug)]
pub(crate) struct Canvas {
    /// Pieces of a greater depth are nearer. Those of the same are drawn in order.
    pub(crate) depth: f32,
    pub(crate) bold: bool,
    facing: Vec2,
    tilt: f32,
    sun: Option<Vec2>,
    detail: u8,
    /// Around a circle of radius 1.
    round: Vec<Vec2>,
    pieces: Vec<Piece>,
    corners: Vec<Vec2>,
    spare: Vec<Vec2>,
}

/// A smooth curve through the points, with `steps` pieces between each two (Catmull and Rom).
fn curve<const N: usize>(points: &[[f32; N]], steps: u8) -> impl Iterator<Item = [f32; N]> {
    (0..=(points.len() - 1) * usize::from(steps)).map(move |step| {
        let (span, t) = (step / usize::from(steps), (step % usize::from(steps)) as f32 / f32::from(steps));
        let [a, b, c, d] =
            [0, 1, 2, 3].map(|next| points[(span + next).saturating_sub(1).min(points.len() - 1)]);
        std::array::from_fn(|i| {
            b[i] + 0.5
                * t
                * (c[i] - a[i]
                    + t * (2.0 * a[i] - 5.0 * b[i] + 4.0 * c[i] - d[i]
                        + t * (3.0 * (b[i] - c[i]) + d[i] - a[i])))
        })
    })
}

impl Canvas {
    pub(crate) fn new(heading: f32, tilt: f32, sun: Option<Vec2>, detail: u8) -> Self {
        let sides = 2 + detail * 4;
        let round =
            (0..sides).map(|side| Vec2::from_angle(f32::from(side) / f32::from(sides) * TAU)).collect();
        Self {
            depth: 0.0,
            bold: true,
            facing: Vec2::from_angle(heading),
            tilt,
            sun,
            detail,
            round,
            pieces: Vec::new(),
            corners: Vec::new(),
            spare: Vec::new(),
        }
    }

    /// How near to the viewer a point or a direction is.
    pub(crate) fn nearness(&self, point: Vec3) -> f32 {
        self.facing.rotate(point.xz()).y
    }

    /// The share of its length that is seen: 1 facing right, and −1 facing left.
    pub(crate) fn side_on(&self) -> f32 {
        self.facing.x
    }

    /// Nothing goes below the ground, or the water.
    pub(crate) fn project(&self, point: Vec3) -> Vec2 {
        let ground = self.facing.rotate(point.xz());
        Vec2::new(ground.x, -ground.y * self.tilt) + self.lift(Vec2::Y * point.y.max(0.0))
    }

    /// An offset in the upright plane that faces the viewer, as it is drawn.
    pub(crate) fn lift(&self, offset: Vec2) -> Vec2 {
        self.sun.map_or(offset, |sun| Vec2::X * offset.x + sun * offset.y)
    }

    /// Fills the convex hull of points on screen (Andrew's monotone chain).
    pub(crate) fn fill(&mut self, colour: Srgba, points: impl IntoIterator<Item = Vec2>) {
        if self.sun.is_some() && !self.bold {
            return;
        }
        self.spare.clear();
        self.spare.extend(points.into_iter().filter(|point| point.is_finite()));
        self.spare.sort_unstable_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        let start = self.corners.len();
        for _ in 0..2 {
            let floor = self.corners.len();
            for &point in &self.spare {
                while let [.., a, b] = self.corners[floor..]
                    && (b - a).perp_dot(point - a) <= 0.01
                {
                    self.corners.pop();
                }
                self.corners.push(point);
            }
            self.corners.truncate(self.corners.len().saturating_sub(1).max(floor));
            self.spare.reverse();
        }
        if self.corners.len() >= start + 3 {
            self.pieces.push(Piece {
                colour,
                bold: self.bold,
                depth: self.depth,
                corners: start..self.corners.len(),
            });
        }
    }

    pub(crate) fn hull(&mut self, colour: Srgba, points: impl IntoIterator<Item = Vec3>) {
        let points: Vec<_> = points.into_iter().map(|point| self.project(point)).collect();
        self.fill(colour, points);
    }

    /// Draws markings, which are no part of the silhouette.
    pub(crate) fn marks(&mut self, draw: impl FnOnce(&mut Self)) {
        let bold = std::mem::replace(&mut self.bold, false);
        draw(self);
        self.bold = bold;
    }

    /// A smooth solid through some slices.
    pub(crate) fn solid(&mut self, colour: Srgba, slices: impl IntoIterator<Item = Slice>) {
        let numbers: Vec<_> = slices
            .into_iter()
            .map(|Slice { centre, up, half_width }| [centre.x, centre.y, centre.z, up.x, up.y, half_width])
            .collect();
        let ring = |[x, y, z, up_x, up_y, width]: [f32; 6]| {
            self.round
                .iter()
                .map(move |turn| Vec3::new(x + up_x * turn.x, y + up_y * turn.x, z + width * turn.y))
        };
        let rings: Vec<_> =
            curve(&numbers, self.detail).flat_map(ring).map(|point| self.project(point)).collect();
        self.join(colour, &rings);
    }

    fn join(&mut self, colour: Srgba, rings: &[Vec2]) {
        let sides = self.round.len();
        rings.windows(sides * 2).step_by(sides).for_each(|pair| self.fill(colour, pair.iter().copied()));
    }

    /// Straight lengths between balls on screen, each with its radius.
    pub(crate) fn stroke(&mut self, colour: Srgba, balls: impl IntoIterator<Item = (Vec2, f32)>) {
        let ring = |(centre, radius): (Vec2, f32)| {
            self.round.iter().map(move |turn| centre + *turn * radius.max(0.0))
        };
        let rings: Vec<_> = balls.into_iter().flat_map(ring).collect();
        self.join(colour, &rings);
    }

    /// The same, in the horse's frame.
    pub(crate) fn limb(&mut self, colour: Srgba, balls: impl IntoIterator<Item = (Vec3, f32)>) {
        let balls: Vec<_> =
            balls.into_iter().map(|(centre, radius)| (self.project(centre), radius)).collect();
        self.stroke(colour, balls);
    }

    /// A smooth curve through balls.
    pub(crate) fn strand(&mut self, colour: Srgba, balls: impl IntoIterator<Item = (Vec3, f32)>) {
        let numbers: Vec<_> =
            balls.into_iter().map(|(centre, radius)| centre.extend(radius).to_array()).collect();
        self.limb(
            colour,
            curve(&numbers, self.detail.div_ceil(2)).map(|[x, y, z, radius]| (Vec3::new(x, y, z), radius)),
        );
    }

    pub(crate) fn ball(&mut self, colour: Srgba, centre: Vec3, radius: f32) {
        self.limb(colour, [(centre, radius); 2]);
    }

    pub(crate) fn sort(&mut self) {
        self.pieces.sort_by(|a, b| a.depth.total_cmp(&b.depth));
    }

    /// Each piece and its corners, which go anticlockwise.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (&Piece, &[Vec2])> + Clone {
        self.pieces.iter().map(|piece| (piece, &self.corners[piece.corners.clone()]))
    }
}
