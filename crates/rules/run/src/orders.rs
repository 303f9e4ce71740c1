//! The orders that a player, a bot and a general all give, and what comes of them.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{Body, Id};

/// Whom an order is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    /// The regiment of this number. For an enemy regiment, 0 means the players and their wings.
    Regiment(u16),
    /// A boss, or what an objective is about.
    Soldier(Id),
}

/// What a wing or a regiment has been told to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// A wing rides with its player, and a regiment uses its own judgement.
    #[default]
    Follow,
    /// Go there and stay, hidden if there is cover.
    Wait(DVec2),
    /// Go straight at them.
    Charge(Target),
    /// Keep them busy: bows circle and shoot, and the rest stand before them.
    Harass(Target),
    /// Run from them, to draw them on.
    Feint(Target),
}

impl Order {
    /// Whom it is against.
    pub fn target(self) -> Option<Target> {
        match self {
            Self::Charge(target) | Self::Harass(target) | Self::Feint(target) => Some(target),
            Self::Follow | Self::Wait(_) => None,
        }
    }
}

/// A part of a player's army that takes orders: three wings, and in a battle three divisions. A rival has
/// divisions for all six: those who shoot, those who ride, the rear line, and the three parts of the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is its name")]
pub enum Corps {
    Bows,
    Lances,
    Guards,
    North,
    Centre,
    South,
}

impl Corps {
    /// The wings, and then the divisions.
    pub const ALL: [Self; 6] =
        [Self::Bows, Self::Lances, Self::Guards, Self::North, Self::Centre, Self::South];
    /// Those of a warband.
    pub const WINGS: [Self; 3] = [Self::Bows, Self::Lances, Self::Guards];

    /// Its name in the keys of messages.
    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// A player's gesture, from which the rules work out an [`Order`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gesture {
    /// Who is meant. Without it, whoever is best placed.
    pub corps: Option<Corps>,
    /// The way from the player to what is pointed at. Without it, the best target.
    pub at: Option<Vec2>,
    /// Whether the attack is only to be feigned.
    pub feint: bool,
}

/// Why a blow that a player ordered or struck tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tactic {
    /// A charge with nothing else in its favour.
    Charge,
    /// A charge into the side.
    Flank,
    /// A charge from behind.
    Rear,
    /// A charge down a slope.
    Downhill,
    /// A charge from hiding.
    Ambush,
    /// A charge into ranks that have come apart.
    Disorder,
    /// Every bow at once.
    Volley,
    /// The player's own couched lance.
    Lance,
    /// The player's own drawn shot at a banner.
    Banner,
}

/// Something that has happened in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Incident {
    /// A tactic has struck home.
    Blow(Tactic),
    /// An enemy regiment has broken, within ten seconds of this if there is one.
    Rout(Option<Tactic>),
    /// A regiment has gone after a feint.
    Baited,
    /// It has not.
    Wary,
    /// A hidden regiment has shown itself.
    Ambushed,
    /// A regiment that seemed to run has turned round.
    Feigned,
    /// A general has sent in his reserve.
    Reserve,
    /// A wing has broken off before braced pikes.
    Pikes,
    /// A wing has broken off at deep water or a cliff.
    Barred,
    /// A wing has lost too many, and comes back.
    Shaken,
    /// A wing has gone to ground.
    Hidden,
    /// The players have left an objective behind.
    GivenUp,
    /// A gate has burnt, or a wall has fallen.
    Breach,
    /// A garrison has come out after a feint.
    Sally,
    /// A wing that is blown or shaken has not taken its order.
    Resting,
    /// A tap has found no attack that is worth making.
    NoOpening,
    /// An enemy regiment that had broken has come back.
    Rallied,
    /// An enemy regiment is losing a melee.
    Wavering,
    /// One of the players' is.
    Faltering,
    /// A wing has kept at its target for as long as it can, and comes back.
    Spent,
    /// A player has called for a wing or a division that they do not have.
    Nobody,
    /// A wing that was waiting has left burning grass.
    Burning,
    /// A boss has taken up new attacks.
    Enraged,
}

impl Incident {
    /// Whether only the riders' side would know of it.
    pub fn is_private(self) -> bool {
        matches!(
            self,
            Self::Hidden | Self::Resting | Self::NoOpening | Self::Spent | Self::Nobody | Self::Burning
        )
    }
}

/// An [`Incident`] and its place, for the view to tell.
#[derive(Message, Clone, Copy, Debug)]
pub struct News(pub Incident, pub DVec2);

/// A wing that the enemy can see, away from its player.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Detachment {
    /// Its banner.
    pub body: Body,
    /// Whether it is feigning flight.
    pub luring: bool,
    /// Whether that fools even a wary general.
    #[serde(default)]
    pub cunning: bool,
}

/// Every [`Detachment`], as the last tick left them.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
pub struct Detachments(Vec<Detachment>);
