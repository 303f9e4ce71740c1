//! The lists through which enemies and weapons meet within a tick, without knowing each other.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{Grid, GridItem, Id, Player, StatusSet};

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
    /// Its index in its owner's list of kinds.
    pub kind: u16,
    /// Whether it holds a pike, so that speed makes its blow worse instead of better.
    pub braced: bool,
    /// Whether it has a name.
    pub boss: bool,
    /// What lingers on it.
    pub statuses: StatusSet,
    /// Whether its regiment has routed.
    pub fleeing: bool,
    /// Whether it carries its regiment's banner.
    pub captain: bool,
    /// Whether it is what an objective is about, and weapons can harm it.
    pub quarry: bool,
    /// Whether horses shy from it.
    pub spooks: bool,
    /// Whether it rides.
    pub mounted: bool,
    facing: bevy::math::I8Vec2,
}

impl Foe {
    /// Says which way its pike points.
    #[inline]
    pub fn face(&mut self, way: Vec2) {
        self.facing = (way.normalize_or_zero() * 127.0).as_i8vec2();
    }

    /// Whether its pike points at someone from whom it is at this offset, to within about 70° each way.
    #[inline]
    pub fn bars(&self, offset: Vec2) -> bool {
        self.braced && offset.dot(self.facing.as_vec2()) < -38.0 * offset.length()
    }
}

impl Default for Foe {
    #[inline]
    fn default() -> Self {
        let (entity, id, velocity) = (Entity::PLACEHOLDER, Id(0), Vec2::ZERO);
        Self {
            entity,
            id,
            radius: 0.0,
            velocity,
            harm: 0.0,
            kind: 0,
            braced: false,
            boss: false,
            statuses: default(),
            fleeing: false,
            captain: false,
            quarry: false,
            spooks: false,
            mounted: false,
            facing: default(),
        }
    }
}

impl GridItem for Foe {
    #[inline]
    fn radius(&self) -> f32 {
        self.radius
    }

    #[inline]
    fn rank(&self) -> u32 {
        self.id.0
    }
}

/// Every enemy, indexed by place. It is rebuilt in [`Phase::Pursue`](crate::Phase::Pursue).
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Crowd(Grid<Foe>);

/// Who struck a [`Hit`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Striker {
    /// A player's weapon in this slot.
    Weapon(u8),
    /// A player's horse.
    Hooves,
    /// A player's troops.
    Warband,
    /// The weather, or the enemy's own fire.
    #[default]
    Fate,
    /// A recipe that one of a player's passives has triggered.
    Trigger,
    /// A regiment in a battle.
    Army,
}

/// A blow that has struck an enemy.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// The enemy.
    pub target: Entity,
    /// Who struck it.
    pub by: Striker,
    /// The player whose weapon, horse or warband that was.
    pub player: Player,
    /// Health taken. After [`Phase::Wound`](crate::Phase::Wound) it is what the enemy really lost.
    pub damage: f32,
    /// The velocity that it adds to an enemy of weight 1. A shield stops only a hit that shoves from the front.
    pub shove: Vec2,
    /// Whether it is critical: it earned a bonus by good riding.
    pub critical: bool,
    /// What it costs the regiment in morale besides, in men.
    pub dread: f32,
    /// Whether it is fire, which no shield or armour stops.
    pub burning: bool,
    /// What a player meant by it, if it follows their order or is their own timed blow.
    pub tactic: Option<crate::Tactic>,
}

/// This tick's hits, in the order that they were struck.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Hits(Vec<Hit>);

impl Hits {
    /// Adds a hit of the first player's.
    pub fn strike(&mut self, foe: &Foe, by: Striker, damage: f32, shove: Vec2) -> &mut Hit {
        self.add(foe.entity, (Player::FIRST, by), damage, shove)
    }

    /// Adds a hit.
    pub fn add(
        &mut self,
        target: Entity,
        (player, by): (Player, Striker),
        damage: f32,
        shove: Vec2,
    ) -> &mut Hit {
        self.0.push_mut(Hit {
            target,
            by,
            player,
            damage,
            shove,
            critical: false,
            dread: 0.0,
            burning: false,
            tactic: None,
        })
    }
}

/// An enemy that has been killed.
#[derive(Clone, Copy, Debug)]
pub struct Fall {
    /// Where it fell.
    pub place: DVec2,
    /// The hit that felled it.
    pub hit: Hit,
    /// Its worth in points.
    pub score: u32,
    /// The experience that it drops.
    pub experience: u32,
    /// Whether it was a boss.
    pub boss: bool,
    /// Whether it leaves a horse with no rider.
    pub horse: bool,
    /// Whether it was running from a rout.
    pub fleeing: bool,
    /// Whether it carried a banner.
    pub captain: bool,
}

impl Fall {
    /// One that is worth nothing.
    pub fn new(place: DVec2, hit: Hit) -> Self {
        Self {
            place,
            hit,
            score: 0,
            experience: 0,
            boss: false,
            horse: false,
            fleeing: false,
            captain: false,
        }
    }
}

/// This tick's kills, in the order of the hits that made them.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Falls(Vec<Fall>);

/// An enemy regiment that has broken.
#[derive(Clone, Copy, Debug)]
pub struct Rout {
    /// Its middle.
    pub place: DVec2,
    /// The distance from there to its corners.
    pub radius: f32,
    /// How many men it began with.
    pub strength: u32,
    /// The experience of those who run.
    pub experience: u32,
    /// Their worth in points.
    pub score: u32,
}

/// This tick's routs.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Routs(Vec<Rout>);
