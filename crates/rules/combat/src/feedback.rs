//! What the rules of the fight tell the view.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Body, Player};

use crate::{
    loot::Prize,
    recipe::{Missile, RecipeId, Stroke},
};

/// Something that a player has done or suffered, for the view to answer.
#[derive(Message, Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each field is its name")]
pub enum Feedback {
    /// A recipe has been used: by this player, if it is a weapon of theirs.
    Used(RecipeId, Option<Player>),
    /// It has struck an enemy.
    Hit { recipe: RecipeId, place: DVec2, direction: Vec2, critical: bool },
    /// It has made a blow that lands at once.
    Stroke { recipe: RecipeId, stroke: Stroke, from: Body, way: Vec2 },
    /// A missile has come down.
    Landed(Missile),
    /// A player has picked something up.
    Gathered(Body, Prize),
    /// A player has been struck, and this much damage got past the shield.
    Hurt(Body, f32),
    /// A player has risen from a fall.
    Revived(Body),
    /// A player has loosed a drawn shot at a banner this way.
    Loosed(Body, Vec2),
}
