//! A weapon as data over small parts.
//!
//! ```toml
//! charge = "gallop"                  # a Charge: what readies it
//! aim = "nearest"                    # a Targeting: what it goes for
//! deliver = { chain = { leap = 200 } } # a Delivery: how it gets there
//! hit = ["damage", { shove = 5 }]    # Effects: what a hit does
//! look = { art = "arrow", sound = "bow" }
//! ```
//!
//! A part is a type that serde can read and that has one of the four traits. To add one, put it in a
//! [`Parts`] and give that to [`Armoury::load_with`](crate::Armoury::load_with):
//!
//! ```
//! use keshik_combat::recipe::{Blow, Effect, Field, Parts};
//!
//! /// `{ giant_slayer = 3 }` triples the damage to anything large.
//! #[derive(Debug, serde::Deserialize)]
//! struct GiantSlayer(f32);
//!
//! impl Effect for GiantSlayer {
//!     fn apply(&self, blow: &mut Blow, _: &mut Field) {
//!         if blow.foe.radius > 40.0 {
//!             blow.damage *= self.0;
//!         }
//!     }
//! }
//!
//! let parts = Parts::default().with_effect::<GiantSlayer>("giant_slayer");
//! ```

mod aims;
mod charges;
mod deliveries;
mod effects;
mod field;
mod look;
mod missile;
mod parts;
mod reader;

use std::fmt::Debug;

use bevy::{math::DVec2, prelude::*};
pub use field::Field;
pub(crate) use field::{Scratch, Wielder};
use keshik_run::{Body, Boosts, Foe, Id, Player, Striker};
pub use look::{HeldWeapon, Impact, Look, Motion, Stroke};
pub use missile::{Missile, Missiles};
pub use parts::Parts;
pub use reader::RecipeId;
pub(crate) use reader::{Change, Recipe, RecipeReader, Recipes};
use serde::{Deserialize, Serialize};

/// What readies a recipe.
pub trait Charge: Debug + Send + Sync {
    /// The share of a whole charge that this tick adds, for a recipe that takes `seconds`.
    fn gain(&self, origin: &Origin, seconds: f32) -> f32;
}

/// What a recipe goes for.
pub trait Targeting: Debug + Send + Sync {
    /// The mark of the shot of this `index` within a use, if there is one.
    fn mark(&self, cast: &Cast, origin: &Origin, index: u8, field: &mut Field) -> Option<Mark>;
}

/// How a recipe reaches the enemy.
pub trait Delivery: Debug + Send + Sync {
    /// Whether a cast's reach is half the width of what it strikes, and not how far away.
    fn reach_is_width(&self) -> bool {
        false
    }

    /// Strikes at once, or launches [`Missile`]s. Tells whether it did, which uses up the charge.
    fn deliver(&self, cast: &Cast, origin: &Origin, field: &mut Field) -> bool;

    /// Moves one of its missiles for a tick, and tells whether it is still there.
    fn fly(&self, _: &mut Missile, _: &mut Field) -> bool {
        false
    }

    /// Whether it launches [`Missile`]s, so that a recipe's `lands` can follow it.
    fn launches(&self) -> bool {
        true
    }

    /// What sort it is.
    fn sort(&self) -> Sort;
}

/// What a hit does. A recipe's effects act in their order.
pub trait Effect: Debug + Send + Sync {
    /// Changes a shot as it leaves along `way`.
    fn prepare(&self, _cast: &mut Cast, _way: Vec2, _origin: &Origin, _boosts: &Boosts, _field: &Field) {}

    /// What it does to the damage, by which `keshik check` finds one that has no effect.
    fn role(&self) -> Role {
        Role::Other
    }

    /// Changes a blow as it lands.
    fn apply(&self, _: &mut Blow, _: &mut Field) {}
}

/// What an [`Effect`] does to a blow's damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It deals the recipe's damage, or may.
    Deals,
    /// It multiplies what has been dealt so far.
    Multiplies,
    /// It multiplies the recipe's damage, for whatever uses that.
    Scales,
    /// It has a use for the recipe's damage, but deals none at once.
    Uses,
    /// It uses the recipe again, without end.
    Repeats,
    /// It has nothing to do with damage.
    Other,
}

/// The three sorts of [`Delivery`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// It strikes within arm's reach, and a larger volley adds nothing.
    Melee,
    /// It is left on the ground, or stays near the rider.
    Placed,
    /// It is sent at a distance, and waits while the player holds fire.
    Ranged,
}

/// One use of a recipe, with its numbers.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cast {
    /// Which recipe it is a use of.
    pub recipe: RecipeId,
    /// Who is credited with its hits.
    pub by: (Player, Striker),
    /// What a hit is worth.
    pub damage: f32,
    /// How many shots, cuts or victims it has.
    pub count: u8,
    /// Its range or its radius.
    pub reach: f32,
    /// Whether good riding has earned it a bonus.
    pub critical: bool,
    /// How many more enemies it passes through.
    pub pierces: u32,
    /// How many more it then leaps on to.
    pub bounces: u32,
    /// How many recipes, each set off by the one before, have led to it.
    pub(crate) depth: u8,
    /// Whether a hit has set it off.
    pub(crate) offspring: bool,
}

impl Cast {
    pub(crate) fn new(recipe: RecipeId, by: (Player, Striker), damage: f32, count: u8, reach: f32) -> Self {
        Self {
            recipe,
            by,
            damage,
            count,
            reach,
            critical: false,
            pierces: 0,
            bounces: 0,
            depth: 0,
            offspring: false,
        }
    }
}

/// Where a recipe is used from: a rider, or the place where another recipe struck.
#[derive(Clone, Copy, Debug, Default)]
pub struct Origin {
    /// Its place and velocity.
    pub body: Body,
    /// The way that it is going on screen, of length 1.
    pub ahead: Vec2,
    /// How near it is to a full gallop, from 0 to 1.
    pub gallop: f32,
    /// From −1, wheeling hard one way, to 1.
    pub wheel: f32,
    /// How steeply it is going downhill, from −1 to 1.
    pub descent: f32,
    /// How high its ground is, from −1 to 1.
    pub height: f32,
    /// How hard the player is pulling against its way, from 0 to 1.
    pub skid: f32,
    /// Where the player points, of length 1.
    pub pointed: Option<Vec2>,
    /// Whether the spur is in its burst.
    pub spurred: bool,
    /// The player's kills on the tick before.
    pub kills: u32,
    /// Whether the player took a blow on the tick before.
    pub hurt: bool,
    /// The enemy that was just struck here, whom a search passes over.
    pub spared: Id,
}

impl Origin {
    /// At rest at a place, facing `ahead`.
    pub fn at(place: DVec2, ahead: Vec2) -> Self {
        Self { body: Body::at(place), ahead: ahead.normalize_or(Vec2::X), ..default() }
    }
}

/// What a [`Targeting`] has picked.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// The way to it from the [`Origin`].
    pub offset: Vec2,
    /// Units a tick that it is moving.
    pub velocity: Vec2,
}

impl Mark {
    /// One that stays where it is.
    pub fn still(offset: Vec2) -> Self {
        Self { offset, velocity: Vec2::ZERO }
    }

    /// Where to send something of this speed, to meet it.
    pub fn lead(self, speed: f32) -> Vec2 {
        let first_guess = self.offset + self.velocity * self.offset.length() / speed;
        self.offset + self.velocity * first_guess.length() / speed
    }
}

/// A hit, as its [`Effect`]s make it.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    /// The use that it is part of.
    pub cast: Cast,
    /// Who is struck.
    pub foe: Foe,
    /// Where they are.
    pub place: DVec2,
    /// The way to them from the middle of whatever struck.
    pub offset: Vec2,
    /// The way that it was going, of length 1.
    pub direction: Vec2,
    /// The health that it takes. It starts at 0.
    pub damage: f32,
    /// The velocity that it adds to an enemy of weight 1.
    pub shove: Vec2,
    /// What it costs the regiment in morale besides, in men.
    pub dread: f32,
    /// Whether it is fire, which no shield or armour stops.
    pub burning: bool,
}
