//! The general of an army. He gives each regiment a part, and knows only what its men can see.

use bevy::prelude::*;
use keshik_run::{Incident, Order, Target};
use serde::{Deserialize, Serialize};

use crate::{Regiment, Stance};

/// A hidden regiment springs, a reserve fights, and a decoy runs, from an enemy this near to its edge.
const NEAR: f32 = 420.0;
/// The ticks for which a flight is feigned.
pub(crate) const FEIGNING: u16 = 270;

/// Each has habits that can be learnt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum General {
    /// He sends everyone in, and chases whatever runs.
    #[default]
    Boar,
    /// He guards a flank, and keeps a deep reserve.
    Ox,
    /// His front line feigns flight, to draw an attack past his reserve.
    Fox,
    /// He hides regiments in cover.
    Owl,
}

/// What a regiment is for, in its general's plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    /// It fights whoever is nearest.
    #[default]
    Line,
    /// It waits until a friend wavers.
    Reserve,
    /// It faces a wing that comes round, and not the player.
    FlankGuard,
    /// It lies hidden.
    Ambush,
    /// It runs at the first attack, and then turns.
    Decoy,
}

impl General {
    /// Every general.
    pub const ALL: [Self; 4] = [Self::Boar, Self::Ox, Self::Fox, Self::Owl];

    /// His name in the keys of messages.
    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// How many feints he falls for.
    pub(crate) fn baits(self) -> u8 {
        if self == Self::Boar { 3 } else { 1 }
    }

    /// The part of the regiment that he raises after so many others.
    pub(crate) fn part(self, raised: u16) -> Part {
        use Part::*;
        let parts = match self {
            Self::Boar => [Line; 5],
            Self::Ox => [Line, FlankGuard, Reserve, Line, Reserve],
            Self::Fox => [Decoy, Line, Reserve, Decoy, Line],
            Self::Owl => [Line, Ambush, Line, Reserve, Ambush],
        };
        parts[usize::from(raised) % parts.len()]
    }
}

/// Gives a regiment the order that its part calls for, when an enemy is this far from its edge. Tells what the players see of that.
pub(crate) fn direct<'a>(
    own: &mut Regiment,
    gap: Option<f32>,
    friends: impl Iterator<Item = &'a Regiment> + Clone,
) -> Option<Incident> {
    let pressed = gap.is_some_and(|gap| gap < NEAR);
    let needed = || {
        let mut near = friends.clone().filter(|friend| {
            friend.place.distance(own.place) < f64::from(own.radius() + friend.radius()) + 1100.0
        });
        near.any(|friend| friend.morale < 0.5)
            || !friends
                .clone()
                .any(|friend| friend.stands() && !matches!(friend.part, Part::Reserve | Part::Ambush))
    };
    let incident = match own.part {
        Part::Ambush if pressed || own.calm < 60 || needed() => Incident::Ambushed,
        Part::Reserve if pressed || needed() => Incident::Reserve,
        Part::Decoy if own.stance == Stance::Feign && own.since > FEIGNING => Incident::Feigned,
        Part::Ambush | Part::Reserve => {
            own.orders = Order::Wait(own.post);
            return None;
        }
        Part::Decoy if pressed => {
            own.orders = Order::Feint(Target::Regiment(0));
            return None;
        }
        _ => return None,
    };
    (own.part, own.orders) = (Part::Line, Order::Follow);
    Some(incident)
}
