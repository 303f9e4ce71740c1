//! Damage, and where a hit sends the enemy and the arrow.

use bevy::prelude::*;
use keshik_content as content;
use keshik_run::{Boosts, Stat};
use serde::Deserialize;

use crate::recipe::{Blow, Cast, Effect, Field, Origin, Role};

/// Takes the recipe's damage from the enemy.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Damage {}

impl Effect for Damage {
    fn role(&self) -> Role {
        Role::Deals
    }

    fn apply(&self, blow: &mut Blow, _: &mut Field) {
        blow.damage += blow.cast.damage;
    }
}

/// Throws the enemy the way that the blow was going, at this many units a tick.
#[derive(Debug, Deserialize)]
pub(super) struct Shove(#[serde(deserialize_with = "content::distance")] f32);

impl Effect for Shove {
    fn apply(&self, blow: &mut Blow, _: &mut Field) {
        blow.shove += blow.direction * self.0;
    }
}

/// Drags the enemy to the middle of the blow: from the edge of its reach, at this many units a tick.
#[derive(Debug, Deserialize)]
pub(super) struct Pull(#[serde(deserialize_with = "content::distance")] f32);

impl Effect for Pull {
    fn apply(&self, blow: &mut Blow, _: &mut Field) {
        blow.shove -= blow.offset * self.0 / blow.cast.reach.max(1.0);
    }
}

/// A shot passes through `count` enemies, and as many more as the player's piercing.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Pierce {
    count: u8,
}

impl Effect for Pierce {
    fn prepare(&self, cast: &mut Cast, _: Vec2, _: &Origin, boosts: &Boosts, _: &Field) {
        cast.pierces = cast.pierces.max(boosts.count(Stat::Piercing)).saturating_add(self.count.into());
    }
}

/// A shot leaps on to `count` other enemies, and as many more as the player's ricochet.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Bounce {
    count: u8,
}

impl Effect for Bounce {
    fn prepare(&self, cast: &mut Cast, _: Vec2, _: &Origin, boosts: &Boosts, _: &Field) {
        cast.bounces = cast.bounces.max(boosts.count(Stat::Ricochet)).saturating_add(self.count.into());
    }
}

/// Costs the enemy's regiment as much morale as this many fallen men would.
#[derive(Debug, Deserialize)]
pub(super) struct Dread(#[serde(deserialize_with = "content::positive")] f32);

impl Effect for Dread {
    fn apply(&self, blow: &mut Blow, _: &mut Field) {
        blow.dread += self.0;
    }
}
