//! The lists through which scenery, enemies and weapons meet within a tick, without knowing each other.

use bevy::{math::DVec2, prelude::*};

use crate::{Body, Grid, Id};

/// What a weapon or a rider can learn of an enemy.
#[derive(Clone, Copy, Debug)]
pub struct Foe {
    /// Where to send a [`Hit`].
    pub entity: Entity,
    /// Its lasting name.
    pub id: Id,
    /// Half its width, in units.
    pub radius: f32,
    /// Units a tick.
    pub velocity: Vec2,
    /// The damage that touching it does.
    pub harm: f32,
}

/// Every enemy, indexed by place. It is rebuilt in [`Phase::Pursue`](crate::Phase::Pursue).
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Crowd {
    #[deref]
    grid: Grid<Foe>,
    /// The largest radius in it.
    pub widest: f32,
}

impl Crowd {
    /// Calls `visit`, with the offset to it, for each enemy that a circle touches.
    pub fn touching(&self, place: DVec2, radius: f32, mut visit: impl FnMut(Vec2, &Foe)) {
        self.grid.visit(place, radius + self.widest, |offset, _, foe| {
            if offset.length_squared() <= (radius + foe.radius) * (radius + foe.radius) {
                visit(offset, foe);
            }
        });
    }
}

/// Round things that stop horses and arrows. Each item is a number that tells it apart, and a radius.
#[derive(Resource, Debug, Default)]
pub struct Obstacles {
    grid: Grid<(u32, f32)>,
    widest: f32,
}

impl Obstacles {
    /// Replaces them with these places and radii, which lie around `origin`.
    pub fn replace(&mut self, origin: DVec2, circles: impl Iterator<Item = (DVec2, f32)> + Clone) {
        self.widest = circles.clone().map(|(_, radius)| radius).fold(0.0, f32::max);
        let numbered = circles.zip(0..).map(|((place, radius), number)| (place, (number, radius)));
        self.grid.rebuild(origin, 128.0, numbered, |item| item.0);
    }

    /// The shortest move that takes a circle clear of the obstacles, if it touches any.
    pub fn way_out(&self, place: DVec2, radius: f32) -> Option<Vec2> {
        let mut way = None;
        self.grid.visit(place, radius + self.widest, |offset, _, (_, other)| {
            let depth = radius + other - offset.length();
            if depth > 0.0 {
                *way.get_or_insert(Vec2::ZERO) -= offset.normalize_or(Vec2::Y) * depth;
            }
        });
        way
    }

    /// Moves a body out of any obstacle and turns it along the edge, so that it slides past.
    pub fn deflect(&self, body: &mut Body, radius: f32) {
        let Some(way) = self.way_out(body.place, radius) else { return };
        body.shift(way);
        let outward = way.normalize_or_zero();
        let inward_speed = -body.velocity.dot(outward);
        if inward_speed > 0.0 {
            let along = outward.perp() * 1f32.copysign(body.velocity.dot(outward.perp()));
            body.velocity += (outward + along * 0.35) * inward_speed;
        }
    }
}

/// A blow that has struck an enemy.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// The enemy.
    pub target: Entity,
    /// Health taken.
    pub damage: f32,
    /// The velocity that it adds to an enemy of weight 1.
    pub shove: Vec2,
}

/// This tick's hits, in the order that they were struck.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Hits(Vec<Hit>);

/// An enemy that has been killed.
#[derive(Clone, Copy, Debug)]
pub struct Fall {
    /// Where it fell.
    pub place: DVec2,
    /// Its worth in points.
    pub score: u32,
}

/// This tick's kills, in the order of the hits that made them.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Falls(Vec<Fall>);
