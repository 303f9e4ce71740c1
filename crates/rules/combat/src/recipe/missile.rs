//! Whatever the players' side has in the air or on the ground. It strikes along the ground; the arc is for the eye.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Body, Id, Player, Striker};
use serde::{Deserialize, Serialize};

use super::{Cast, Field, Mark, RecipeId};

/// Units a tick.
pub(crate) const ARROW_SPEED: f32 = 20.0;
/// No more than this many are ever about.
const MOST: usize = 4000;

/// Something that a [`Delivery`](super::Delivery) has launched, and moves on each tick.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Missile {
    /// Its numbers.
    pub cast: Cast,
    /// Where it is.
    pub body: Body,
    /// How near it must pass to an enemy's edge.
    pub width: f32,
    /// Ticks since it was launched.
    pub age: u16,
    /// The age at which it comes down.
    pub life: u16,
    /// The enemy that it struck last.
    pub last: Id,
    /// A number that is the delivery's own, such as an angle.
    pub phase: f32,
}

impl Missile {
    /// At rest at a place, for this many ticks.
    pub fn at(cast: Cast, place: DVec2, life: u32) -> Self {
        let life = life.clamp(1, u16::MAX.into()) as u16;
        Self { cast, body: Body::at(place), width: 12.0, age: 0, life, last: Id(0), phase: 0.0 }
    }

    /// It flies `way` from a place, at about `speed` units a tick.
    pub fn along(cast: Cast, from: DVec2, way: Vec2, speed: f32) -> Self {
        let mut missile = Self::at(cast, from, (way.length() / speed).min(600.0) as u32);
        missile.body.velocity = way / f32::from(missile.life);
        missile
    }

    /// Whether its time is not yet up.
    pub fn lasts(&self) -> bool {
        self.age < self.life
    }

    /// Strikes each enemy that this tick's flight has carried it past, and tells whether one stopped it.
    pub fn strike_passed(&mut self, field: &mut Field) -> bool {
        let (Body { place, velocity, .. }, crowd) = (self.body, field.crowd);
        let (ahead, mut stopped) = (velocity.normalize_or_zero(), false);
        crowd.touching(place, self.width + velocity.length().max(ARROW_SPEED * 1.5), |offset, foe| {
            let along = offset.dot(ahead);
            let passed = along <= 0.0 && along + (velocity - foe.velocity).dot(ahead) > -4.0;
            if passed
                && !stopped
                && foe.id != self.last
                && offset.perp_dot(ahead).abs() < self.width + foe.radius
            {
                field.strike(&self.cast, foe, place, offset, ahead);
                (self.last, stopped) = (foe.id, self.cast.pierces == 0);
                self.cast.pierces = self.cast.pierces.saturating_sub(1);
            }
        });
        stopped
    }
}

/// Every missile.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Missiles(pub Vec<Missile>);

impl Missiles {
    pub(crate) fn add(&mut self, missile: Missile) {
        if self.0.len() < MOST {
            self.0.push(missile);
        }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Sends an arrow of a volley high over the crowd and its shields, to come down on a place after this many ticks.
    pub fn lob(&mut self, by: (Player, Striker), damage: f32, [from, to]: [DVec2; 2], ticks: f32) {
        let way = (to - from).as_vec2();
        let cast = Cast::new(RecipeId::VOLLEY, by, damage, 1, 0.0);
        self.add(Missile { width: 26.0, ..Missile::along(cast, from, way, way.length().max(1.0) / ticks) });
    }

    /// Shoots a plain arrow from a place at a mark. Gives the way that it went.
    pub fn shoot(&mut self, by: (Player, Striker), damage: f32, from: DVec2, mark: Mark) -> Vec2 {
        let (cast, way) = (Cast::new(RecipeId::ARROW, by, damage, 1, 0.0), mark.lead(ARROW_SPEED));
        self.add(Missile::along(cast, from, way + way.normalize_or_zero() * 90.0, ARROW_SPEED));
        way
    }
}
