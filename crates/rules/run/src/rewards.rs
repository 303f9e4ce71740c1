//! How one crate asks another to give a player something. Only the owner of a piece of state writes it.

use bevy::{math::DVec2, prelude::*};

use crate::{Boosts, Player};

/// Something that has been won or bought.
#[derive(Clone, Debug)]
pub enum Reward {
    /// Silver for the purse that the players share.
    Silver(u32),
    /// Silver out of it.
    Payment(u32),
    /// Points, with the key of what they are for.
    Points(&'static str, u64),
    /// All the loot on the ground flies to the players.
    GatherLoot,
    /// All the silver on the ground is theirs at once.
    BankLoot,
    /// Health back, or with a negative amount a wound that cannot kill.
    Health(Player, f32),
    /// Levels to pick.
    Levels(Player, u32),
    /// Boosts for the rest of the run.
    Boosts(Player, Boosts),
    /// Recruits of the kind of this key, who appear at a place. Any other word is the first kind.
    Troops(Player, String, u32, DVec2),
    /// Horses with no riders, which stand about a place until they are rounded up.
    Horses(u32, DVec2),
    /// The relic of this key, or the next level of the weapon or the passive of this key.
    Gift(Player, String),
    /// The spur is ready.
    Spur(Player),
    /// This many of a player's troops fall.
    Sacrifice(Player, u32),
    /// A great chest on the ground.
    Chest(DVec2),
    /// A companion, who appears at a place.
    Companion(Player, DVec2),
}

/// This step's rewards. Add to it before [`Rewarding`].
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Rewards(Vec<Reward>);

/// The systems that hand out the [`Rewards`], at the end of [`Phase::Story`](crate::Phase::Story).
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rewarding;
