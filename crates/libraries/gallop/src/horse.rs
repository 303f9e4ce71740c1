//! What an app says about a horse.

use bevy_prototype_lyon::prelude::{
    tess::path::{Event, iterator::PathIterator},
    *,
};
use std::sync::Arc;

use bevy::prelude::*;
use keshik_vector::Outline;

use crate::{Breed, Pose, Rider, Weapon, body, canvas::Canvas};

pub(crate) const SHADOW: Srgba = Srgba::new(0.12, 0.13, 0.1, 0.36);
const INK: Srgba = Srgba::rgb(0.11, 0.1, 0.11);
/// The width of the dark line round the silhouette.
const LINE: f32 = 3.5;

/// Beside a [`Horse`]: its velocity comes from how its `Transform` moves.
#[derive(Component, Clone, Copy, Debug, Default, Reflect)]
#[reflect(Component, Default)]
#[require(Horse)]
pub struct FollowTransform {
    pub(crate) last: Option<Vec2>,
}

/// What a horse is doing, besides going at its velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[non_exhaustive]
pub enum Act {
    /// Nothing else. It skids by itself when it brakes hard.
    #[default]
    Go,
    /// It stands on its hind legs.
    Rear,
    /// Only its back and its head are above water.
    Swim,
    /// It goes down, and lies.
    Fall,
}

/// A horse, which stands on its entity. The default is a bay at a gallop, with an archer.
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(Component, Default)]
#[require(Transform, Visibility, Pose)]
#[non_exhaustive]
pub struct Horse {
    /// Units a second over the ground, with y away from the viewer. It walks below 950, trots below 1,900,
    /// canters below 3,000, and gallops above.
    pub velocity: Vec2,
    /// The wind, in the same units.
    pub wind: Vec2,
    /// What else it is doing.
    pub act: Act,
    /// Its kind and colours.
    pub breed: Breed,
    /// Who sits on it.
    #[reflect(ignore)]
    pub rider: Option<Arc<Rider>>,
    /// The way on screen that the rider points the weapon, with y up. With none, the rider holds the reins.
    pub aim: Option<Vec2>,
    /// From 0 to 1: how far the bow is drawn, or another weapon swung.
    pub draw: f32,
    /// What the rider holds.
    pub weapon: Weapon,
    /// The colour of a banner behind the saddle.
    pub banner: Option<Srgba>,
    /// How much of a unit of ground, going away from the viewer, a unit up the screen is. At 0 it is seen from the side.
    pub tilt: f32,
    /// Where on screen the shadow of a point one unit high falls.
    pub sun: Option<Vec2>,
    /// The width of a white line around it.
    pub halo: f32,
    /// Multiplies every colour.
    pub tint: Srgba,
}

impl Default for Horse {
    fn default() -> Self {
        Self {
            velocity: Vec2::X * 3600.0,
            wind: Vec2::ZERO,
            act: Act::Go,
            breed: Breed::default(),
            rider: Some(Rider::archer()),
            aim: None,
            draw: 0.0,
            weapon: Weapon::Bow,
            banner: Some(Srgba::rgb_u8(0x2f, 0x7f, 0xd1)),
            tilt: 0.25,
            sun: Some(Vec2::new(0.42, 0.12)),
            halo: 0.0,
            tint: Srgba::WHITE,
        }
    }
}

impl Horse {
    /// A way over the ground, as it is on screen.
    pub fn on_screen(&self, ground: Vec2) -> Vec2 {
        ground * Vec2::new(1.0, self.tilt)
    }

    /// Its lyon paths in a pose, from back to front: the shadow, the strokes of the silhouette, and the fills. The plugin
    /// draws exactly these. Spawn them yourself, and `ShapePlugin` draws them too.
    pub fn shapes(&self, pose: &Pose) -> Vec<Shape> {
        let shape = |path, fill, stroke| {
            let mut shape = Shape::default();
            (shape.path, shape.fill, shape.stroke) = (path, fill, stroke);
            shape
        };
        let fill = |colour: Srgba, nonzero| {
            Some(Fill {
                options: if nonzero { FillOptions::non_zero() } else { FillOptions::even_odd() },
                color: colour.into(),
            })
        };
        let mut shapes = Vec::new();
        if let Some(sun) = self.sun.filter(|_| pose.swim < 0.5) {
            let mut union = tess::path::Path::builder();
            self.paint(pose, Some(sun))
                .pieces()
                .iter()
                .for_each(|piece| union.extend_from_paths(&[piece.path().as_slice()]));
            shapes.push(shape(union.build(), fill(SHADOW, true), None));
        }
        let canvas = self.paint(pose, None);
        let pieces: Vec<_> = canvas.pieces().iter().map(|piece| (piece, piece.path())).collect();
        for (colour, width) in [(INK, LINE.max(self.halo * 1.7)), (Srgba::WHITE, self.halo)]
            .into_iter()
            .filter(|(_, width)| *width > 0.0)
        {
            let options =
                StrokeOptions::default().with_line_width(width * 2.0).with_line_join(LineJoin::Bevel);
            let stroke = Some(Stroke { options, color: colour.with_alpha(self.tint.alpha).into() });
            shapes.extend(
                pieces
                    .iter()
                    .filter(|(piece, _)| piece.bold)
                    .map(|(_, path)| shape(path.clone(), None, stroke)),
            );
        }
        let tinted = |colour: Srgba| Srgba::from_vec4(colour.to_vec4() * self.tint.to_vec4());
        shapes.extend(
            pieces
                .into_iter()
                .map(|(piece, path)| shape(path, fill(tinted(piece.colour), piece.nonzero), None)),
        );
        shapes
    }

    /// Its fills in a pose as `keshik_vector`'s art, which has straight edges and y down.
    pub fn outlines(&self, pose: &Pose) -> Vec<Outline> {
        let flatten = |piece: &crate::canvas::Piece| {
            let mut rings = Vec::<Vec<Vec2>>::new();
            for event in piece.path().iter().flattened(1.0) {
                match event {
                    Event::Begin { at } => rings.push(vec![Vec2::new(at.x, -at.y)]),
                    Event::Line { to, .. } => rings.last_mut()?.push(Vec2::new(to.x, -to.y)),
                    _ => {}
                }
            }
            let (outline, holes) = rings.split_first()?;
            let mut outline = Outline::new(piece.colour, outline.clone(), holes.to_vec());
            outline.nonzero = piece.nonzero;
            Some(outline)
        };
        self.paint(pose, None).pieces().iter().filter_map(flatten).collect()
    }

    /// Draws it, or with a `sun` its shadow.
    pub(crate) fn paint(&self, pose: &Pose, sun: Option<Vec2>) -> Canvas {
        let mut canvas = Canvas::new(pose.heading, self.tilt, sun);
        body::draw(&mut canvas, self, pose);
        canvas.sort();
        canvas
    }
}
