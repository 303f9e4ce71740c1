//! What an app says about a horse.

use std::sync::Arc;

use bevy::prelude::*;
use keshik_vector::Outline;

use crate::{Breed, Pose, Rider, Weapon, body, canvas::Canvas};

/// What a horse is doing, besides going at its velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
#[derive(Component, Clone, Debug)]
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
    /// The pieces that each curve is cut into: 2 serves for a small horse, and 5 for one that fills the screen.
    pub detail: u8,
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
            detail: 4,
        }
    }
}

impl Horse {
    /// A way over the ground, as it is on screen.
    pub fn on_screen(&self, ground: Vec2) -> Vec2 {
        ground * Vec2::new(1.0, self.tilt)
    }

    /// Its shapes in a pose, from back to front, with y down as in all of `keshik_vector`'s art. It has no shadow or halo.
    pub fn outlines(&self, pose: &Pose) -> Vec<Outline> {
        let canvas = self.paint(pose, None);
        let down = |corners: &[Vec2]| corners.iter().map(|corner| *corner * Vec2::new(1.0, -1.0)).collect();
        canvas
            .pieces()
            .map(|(piece, corners)| Outline::new(piece.colour, down(corners), Vec::new()))
            .collect()
    }

    /// Draws it, or with a `sun` its shadow.
    pub(crate) fn paint(&self, pose: &Pose, sun: Option<Vec2>) -> Canvas {
        let mut canvas = Canvas::new(
            pose.heading,
            self.tilt,
            sun,
            if sun.is_some() { 1 } else { self.detail.clamp(1, 8) },
        );
        body::draw(&mut canvas, self, pose);
        canvas.sort();
        canvas
    }
}
