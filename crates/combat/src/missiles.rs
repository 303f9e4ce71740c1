//! Whatever the hero's side has in the air. It strikes along the ground below it; the arc is for the eye.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{Body, Crowd, Hits, Id, Obstacles, Striker};
use serde::{Deserialize, Serialize};

use crate::{
    Style,
    feedback::Feedback,
    patches::{Patch, Patches},
};

/// Units a tick.
pub(crate) const ARROW_SPEED: f32 = 20.0;
/// The height of the bow above the ground.
const BOW_HEIGHT: f32 = 85.0;
/// How far a ricochet looks for its next mark, and the share of its damage that it keeps.
const RICOCHET: f32 = 260.0;
const REBOUND: f32 = 0.8;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Missile {
    pub(crate) body: Body,
    pub(crate) style: Style,
    pub(crate) by: Striker,
    pub(crate) damage: f32,
    /// How near it must pass to an enemy's edge. Fire and falcons fly over, and strike this widely on landing.
    pub(crate) width: f32,
    pub(crate) keen: bool,
    /// How many more enemies it passes through, and then bounces off.
    pub(crate) pierces: u32,
    pub(crate) bounces: u32,
    pub(crate) age: u16,
    /// The age at which it comes down.
    flight: u16,
    last: Id,
}

impl Missile {
    /// It flies `way` from `from`, at about `speed` units a tick.
    pub(crate) fn new(style: Style, by: Striker, damage: f32, from: DVec2, way: Vec2, speed: f32) -> Self {
        let (mut body, flight) = (Body::at(from), (way.length() / speed).clamp(1.0, 600.0) as u16);
        body.velocity = way / f32::from(flight);
        Self {
            body,
            style,
            by,
            damage,
            width: 12.0,
            keen: false,
            pierces: 0,
            bounces: 0,
            age: 0,
            flight,
            last: Id(0),
        }
    }

    /// Its height, `blend` of the way through the latest tick.
    pub(crate) fn height(&self, blend: f32) -> f32 {
        let along = (f32::from(self.age) - 1.0 + blend) / f32::from(self.flight);
        match self.style {
            Style::Whistle => 50.0,
            Style::Bow => (1.0 - along) * (BOW_HEIGHT + along * f32::from(self.flight) * 7.0),
            _ => (1.0 - along) * (BOW_HEIGHT + along * 520.0),
        }
    }

    /// Strikes each enemy that this tick's flight has carried it past, and tells whether one stopped it.
    fn strike(&mut self, crowd: &Crowd, hits: &mut Hits) -> bool {
        let (ahead, flying) = (self.body.velocity.normalize_or_zero(), *self);
        let mut stopped = false;
        crowd.touching(self.body.place, self.width + ARROW_SPEED * 1.5, |offset, foe| {
            let along = offset.dot(ahead);
            let passed = along <= 0.0 && along + (flying.body.velocity - foe.velocity).dot(ahead) > -4.0;
            if passed
                && !stopped
                && foe.id != self.last
                && offset.perp_dot(ahead).abs() < self.width + foe.radius
            {
                hits.strike(foe, self.by, self.damage, ahead * 5.0).keen = self.keen;
                (self.last, stopped, self.pierces) =
                    (foe.id, self.pierces == 0, self.pierces.saturating_sub(1));
            }
        });
        if stopped
            && self.bounces > 0
            && let Some((way, _)) = crowd.nearest(self.body.place, RICOCHET, |_, foe| foe.id != self.last)
        {
            self.body.velocity = way.normalize_or(ahead) * ARROW_SPEED;
            (self.bounces, self.damage) = (self.bounces - 1, self.damage * REBOUND);
            self.flight = self.age + (RICOCHET / ARROW_SPEED) as u16 + 3;
            return false;
        }
        stopped
    }
}

/// Every arrow and falcon in flight.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub struct Missiles(pub(crate) Vec<Missile>);

impl Missiles {
    /// Shoots a plain arrow at an enemy who is at `offset` from `from` and moving at `velocity`. Gives the
    /// way that it went.
    pub fn loose(&mut self, by: Striker, damage: f32, from: DVec2, offset: Vec2, velocity: Vec2) -> Vec2 {
        let way = lead(offset, velocity, ARROW_SPEED);
        self.0.push(Missile::new(
            Style::Bow,
            by,
            damage,
            from,
            way + way.normalize_or_zero() * 90.0,
            ARROW_SPEED,
        ));
        way
    }
}

/// Where to send something of this speed, to meet a moving mark.
pub(crate) fn lead(offset: Vec2, velocity: Vec2, speed: f32) -> Vec2 {
    let first_guess = offset + velocity * offset.length() / speed;
    offset + velocity * first_guess.length() / speed
}

pub(crate) fn fly(
    crowd: Res<Crowd>,
    obstacles: Res<Obstacles>,
    (mut missiles, mut patches, mut hits): (ResMut<Missiles>, ResMut<Patches>, ResMut<Hits>),
    mut feedback: MessageWriter<Feedback>,
) {
    missiles.0.retain_mut(|missile| {
        missile.body.coast();
        missile.age += 1;
        let Missile { body: Body { place, .. }, by, damage, width, style, .. } = *missile;
        if matches!(style, Style::Bow | Style::Whistle) && missile.strike(&crowd, &mut hits) {
            return false;
        } else if missile.age < missile.flight
            && (style != Style::Bow || obstacles.way_out(place, width).is_none())
        {
            return true;
        }
        match style {
            Style::Fire => patches.add(Patch::new(style, by, damage, place, width)),
            Style::Falcon => crowd.touching(place, width, |_, foe| {
                hits.strike(foe, by, damage, Vec2::ZERO).keen = missile.keen
            }),
            _ => {}
        }
        feedback.write(Feedback::Landed(*missile));
        false
    });
}
