//! Turns solids in the horse's own frame into flat outlines on screen.
//!
//! In that frame x is forward, y is up and z is to the horse's right. A solid is a row of elliptical slices, and
//! one curve is swept round them all, so it has a true outline from any side.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::tess::{math::point, path::Path};

use crate::sweep::{self, Ellipse};

/// How much broader it is drawn when it heads towards or away from the viewer, where its true width looks thin.
const BULK: f32 = 0.55;
/// The longest stretch of an edge that goes into the curve round a corner.
const ROUNDING: f32 = 40.0;
/// The slices that are put between each two, and one.
const STEPS: u8 = 2;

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
    rings: Vec<Vec<Vec2>>,
    rounding: f32,
    pub(crate) nonzero: bool,
}

impl Piece {
    /// Its lyon path, with a quadratic curve round each corner.
    pub(crate) fn path(&self) -> Path {
        let (mut path, at) = (Path::builder(), |corner: Vec2| point(corner.x, corner.y));
        for ring in
            self.rings.iter().filter(|ring| ring.len() >= 3 && ring.iter().all(|corner| corner.is_finite()))
        {
            for (index, &corner) in ring.iter().enumerate() {
                let [from, to] = [ring.len() - 1, 1].map(|step| {
                    corner
                        + ((ring[(index + step) % ring.len()] - corner) / 2.0).clamp_length_max(self.rounding)
                });
                _ = if index == 0 { path.begin(at(from)) } else { path.line_to(at(from)) };
                if self.rounding > 0.0 {
                    path.quadratic_bezier_to(at(corner), at(to));
                }
            }
            path.close();
        }
        path.build()
    }
}

#[derive(Debug)]
pub(crate) struct Canvas {
    /// Pieces of a greater depth are nearer. Those of the same are drawn in order.
    pub(crate) depth: f32,
    pub(crate) bold: bool,
    facing: Vec2,
    tilt: f32,
    sun: Option<Vec2>,
    bulk: f32,
    pieces: Vec<Piece>,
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
    pub(crate) fn new(heading: f32, tilt: f32, sun: Option<Vec2>) -> Self {
        let facing = Vec2::from_angle(heading);
        Self {
            depth: 0.0,
            bold: true,
            facing,
            tilt,
            sun,
            bulk: 1.0 + BULK * facing.y * facing.y,
            pieces: Vec::new(),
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
        let ground = self.facing.rotate(Vec2::new(point.x, point.z * self.bulk));
        Vec2::new(ground.x, -ground.y * self.tilt) + self.lift(Vec2::Y * point.y.max(0.0))
    }

    /// An offset in the upright plane that faces the viewer, as it is drawn.
    pub(crate) fn lift(&self, offset: Vec2) -> Vec2 {
        self.sun.map_or(offset, |sun| Vec2::X * offset.x + sun * offset.y)
    }

    /// Adds a shape of these rings on screen. A shadow has no markings.
    pub(crate) fn shape(&mut self, colour: Srgba, rings: Vec<Vec<Vec2>>, rounding: f32, nonzero: bool) {
        if self.sun.is_none() || self.bold {
            self.pieces.push(Piece { colour, bold: self.bold, depth: self.depth, rings, rounding, nonzero });
        }
    }

    /// Fills the convex hull of points on screen (Andrew's monotone chain).
    pub(crate) fn fill(&mut self, colour: Srgba, points: impl IntoIterator<Item = Vec2>) {
        let (mut points, mut corners): (Vec<_>, Vec<Vec2>) = (points.into_iter().collect(), Vec::new());
        points.sort_unstable_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        for _ in 0..2 {
            let floor = corners.len();
            for &point in &points {
                while let [.., a, b] = corners[floor..]
                    && (b - a).perp_dot(point - a) <= 0.01
                {
                    corners.pop();
                }
                corners.push(point);
            }
            corners.truncate(corners.len().saturating_sub(1).max(floor));
            points.reverse();
        }
        self.shape(colour, vec![corners], 0.0, true);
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
        let ellipse = |[x, y, z, up_x, up_y, width]: [f32; 6]| {
            let (centre, up) = (Vec3::new(x, y, z), Vec3::new(up_x, up_y, 0.0));
            let [top, bottom, left, right] =
                [up, -up, Vec3::NEG_Z * width, Vec3::Z * width].map(|out| self.project(centre + out));
            Ellipse::new(top.midpoint(bottom), (top - bottom) / 2.0, (right - left) / 2.0)
        };
        let outline = sweep::outline(curve(&numbers, STEPS).map(ellipse));
        self.shape(colour, vec![outline], ROUNDING, true);
    }

    /// Straight lengths between balls on screen, each with its radius.
    pub(crate) fn stroke(&mut self, colour: Srgba, balls: impl IntoIterator<Item = (Vec2, f32)>) {
        let outline =
            sweep::outline(balls.into_iter().map(|(centre, radius)| Ellipse::circle(centre, radius)));
        self.shape(colour, vec![outline], ROUNDING, true);
    }

    /// The same, in the horse's frame.
    pub(crate) fn limb(&mut self, colour: Srgba, balls: impl IntoIterator<Item = (Vec3, f32)>) {
        let balls: Vec<_> = balls
            .into_iter()
            .map(|(centre, radius)| (self.project(centre), radius * self.bulk.midpoint(1.0)))
            .collect();
        self.stroke(colour, balls);
    }

    /// A smooth curve through balls.
    pub(crate) fn strand(&mut self, colour: Srgba, balls: impl IntoIterator<Item = (Vec3, f32)>) {
        let numbers: Vec<_> =
            balls.into_iter().map(|(centre, radius)| centre.extend(radius).to_array()).collect();
        self.limb(colour, curve(&numbers, STEPS).map(|[x, y, z, radius]| (Vec3::new(x, y, z), radius)));
    }

    pub(crate) fn ball(&mut self, colour: Srgba, centre: Vec3, radius: f32) {
        self.limb(colour, [(centre, radius); 2]);
    }

    pub(crate) fn sort(&mut self) {
        self.pieces.sort_by(|a, b| a.depth.total_cmp(&b.depth));
    }

    /// From back to front, once they are sorted.
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.pieces
    }
}
