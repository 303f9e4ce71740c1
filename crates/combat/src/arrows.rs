//! Arrows in flight. They strike along the ground below them; the arc is for the eye.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{Body, Crowd, Hit, Hits, Obstacles};
use serde::{Deserialize, Serialize};

/// How near an arrow must pass to an enemy's edge.
const REACH: f32 = 12.0;
/// The height of the bow above the ground.
const BOW_HEIGHT: f32 = 85.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Arrow {
    pub(crate) body: Body,
    age: u16,
    /// The age at which it comes down.
    flight: u16,
    pub(crate) damage: f32,
    pub(crate) shove: f32,
    /// Whether it was shot over the tail.
    pub(crate) keen: bool,
}

impl Arrow {
    pub(crate) fn new(from: DVec2, velocity: Vec2, distance: f32) -> Self {
        let mut body = Body::at(from);
        body.velocity = velocity;
        Self { body, flight: (distance / velocity.length()).clamp(1.0, 600.0) as u16, ..default() }
    }

    /// Its height, `blend` of the way through the latest tick.
    pub(crate) fn height(&self, blend: f32) -> f32 {
        let along = (f32::from(self.age) - 1.0 + blend) / f32::from(self.flight);
        (1.0 - along) * (BOW_HEIGHT + along * f32::from(self.flight) * 7.0)
    }
}

#[derive(Resource, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
pub(crate) struct Arrows(Vec<Arrow>);

/// An arrow's flight has ended.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Landed {
    pub(crate) arrow: Arrow,
    pub(crate) in_flesh: bool,
}

pub(crate) fn fly(
    crowd: Res<Crowd>,
    obstacles: Res<Obstacles>,
    mut arrows: ResMut<Arrows>,
    mut hits: ResMut<Hits>,
    mut landings: MessageWriter<Landed>,
) {
    arrows.retain_mut(|arrow| {
        arrow.body.coast();
        arrow.age += 1;
        let mut struck = None;
        crowd.touching(arrow.body.place, REACH, |_, foe| struck = struck.or(Some(foe.entity)));
        if let Some(target) = struck {
            hits.push(Hit {
                target,
                damage: arrow.damage,
                shove: arrow.body.velocity.normalize_or_zero() * arrow.shove,
            });
        }
        let ended = struck.is_some()
            || arrow.age >= arrow.flight
            || obstacles.way_out(arrow.body.place, REACH).is_some();
        if ended {
            landings.write(Landed { arrow: *arrow, in_flesh: struck.is_some() });
        }
        !ended
    });
}
