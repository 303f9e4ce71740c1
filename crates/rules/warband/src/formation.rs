//! Where each rider's place is.
//!
//! ```text
//!    wedge        crescent       circle
//!   ·· ·         ···  ·            · ·
//!   ··· ·♞ →    ··     ♞ →       ·  ♞  · →
//!   ·· ·         ···  ·            · ·
//! ```

use std::f32::consts::TAU;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The distance between neighbours, on the ground.
const GAP: f32 = 76.0;

/// How the warband stands around the hero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum WarbandFormation {
    /// Behind the hero, to ride the enemy down.
    #[default]
    Wedge,
    /// Spread wide, to shoot.
    Crescent,
    /// All round, to guard.
    Circle,
}

impl WarbandFormation {
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Wedge => Self::Crescent,
            Self::Crescent => Self::Circle,
            Self::Circle => Self::Wedge,
        }
    }

    /// The places of riders 0, 1, 2 and so on, with x ahead of the hero. A place does not depend on how many
    /// riders there are, so a recruit moves no one.
    pub(crate) fn places(self) -> impl Iterator<Item = Vec2> {
        (1u16..).flat_map(move |rank| {
            let depth = f32::from(rank);
            let (radius, arc) = match self {
                Self::Wedge => (0.0, 0.0),
                Self::Crescent => (170.0 + depth * GAP, 0.5 * TAU),
                Self::Circle => (90.0 + depth * GAP, TAU),
            };
            let count = if self == Self::Wedge { rank * 2 } else { (radius * arc / GAP) as u16 };
            (0..count).map(move |index| {
                // From the middle outward, left and right in turn.
                let aside = (f32::from(index / 2) + 0.5) * if index % 2 == 0 { 1.0 } else { -1.0 };
                match self {
                    Self::Wedge => {
                        Vec2::new(-30.0 - depth * GAP * 0.95, aside * GAP * if rank == 1 { 1.6 } else { 1.0 })
                    }
                    Self::Crescent => {
                        Vec2::X * 60.0 - Vec2::from_angle(aside / f32::from(count) * arc) * radius
                    }
                    // A stride that shares no factor with the count spreads a few riders all round.
                    Self::Circle => {
                        let stride = (count * 2 / 5..)
                            .find(|stride| (2..=*stride).all(|by| stride % by + count % by > 0));
                        Vec2::from_angle(
                            f32::from(index * stride.unwrap_or(1) % count) / f32::from(count) * TAU,
                        ) * radius
                    }
                }
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_of_300_places_are_near_each_other_or_the_hero() {
        for formation in [WarbandFormation::Wedge, WarbandFormation::Crescent, WarbandFormation::Circle] {
            let places: Vec<_> = formation.places().take(300).chain([Vec2::ZERO]).collect();
            for (index, place) in places.iter().enumerate() {
                assert!(place.length() < 1800.0, "{formation:?}");
                assert!(
                    places[..index].iter().all(|other| other.distance(*place) > GAP * 0.9),
                    "{formation:?} {index}"
                );
            }
        }
    }
}
