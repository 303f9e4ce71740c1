//! Where each rider's place is, and each wing's station.
//!
//! ```text
//!    ·····             bows, in a crescent
//!     ····      · ·
//!    ·····     ·  ♞ →  guards, in a ring
//!     ··        · ·
//!     ·····            lances, in a wedge
//!     ··
//! ```

use std::f32::consts::TAU;

use bevy::prelude::*;
use keshik_run::{Corps, Order};

/// The distance between neighbours, on the ground.
const GAP: f32 = 84.0;
/// The clear ground around a player, and between two wings.
const CLEARING: f32 = 190.0;

/// The shape that a wing rides in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Array {
    Wedge,
    Crescent,
    Column,
    Line,
    Ring,
}

impl Array {
    pub(crate) fn of(corps: Corps, order: Order) -> Self {
        match (corps, order) {
            (Corps::Lances, _) | (_, Order::Charge(_)) => Self::Wedge,
            (Corps::Bows, Order::Harass(_) | Order::Feint(_)) => Self::Column,
            (Corps::Bows, _) => Self::Crescent,
            (_, Order::Follow) => Self::Ring,
            _ => Self::Line,
        }
    }

    fn files(self, count: u16) -> u16 {
        let breadth = match self {
            Self::Column => 0.4,
            Self::Wedge => 2.0,
            _ => 2.6,
        };
        ((f32::from(count) * breadth).sqrt() as u16).max(1)
    }

    /// The depth and the width of so many. That of a ring is its radius.
    pub(crate) fn size(self, count: u16) -> Vec2 {
        match self {
            Self::Ring => Vec2::splat(self.place(count.saturating_sub(1), count).length()),
            Self::Wedge => Vec2::new(0.85, 1.1) * f32::from(self.files(count)) * GAP,
            _ => Vec2::new(count.div_ceil(self.files(count)).into(), self.files(count).into()) * GAP,
        }
    }

    /// The place of one of so many, with x ahead of the banner.
    pub(crate) fn place(self, mut rider: u16, count: u16) -> Vec2 {
        match self {
            Self::Wedge => {
                let rank = ((8 * rider + 1).isqrt() - 1) / 2;
                Vec2::new(
                    -0.85 * f32::from(rank),
                    1.1 * (f32::from(rider - rank * (rank + 1) / 2) - f32::from(rank) / 2.0),
                ) * GAP
            }
            Self::Ring => {
                let (mut radius, mut left) = (CLEARING + 30.0, count);
                loop {
                    let room = ((radius * TAU / GAP) as u16).min(left).max(1);
                    if rider < room {
                        return Vec2::from_angle((f32::from(rider) + 0.5) / f32::from(room) * TAU) * radius;
                    }
                    (rider, left, radius) = (rider - room, left.saturating_sub(room), radius + GAP);
                }
            }
            _ => {
                let (files, file) = (self.files(count), rider % self.files(count));
                // From the middle outward, left and right in turn.
                let aside = f32::from(file.div_ceil(2)) * if file % 2 == 0 { 1.0 } else { -1.0 };
                let horn = if self == Self::Crescent { aside * aside / f32::from(files) * 0.8 } else { 0.0 };
                Vec2::new(horn - f32::from(rider / files), aside) * GAP
            }
        }
    }
}

/// Where the banner of a wing that follows is, with x ahead of the player. `counts` are those of each wing that does.
pub(crate) fn station(corps: Corps, counts: [u16; 3]) -> Vec2 {
    let [bows, lances, guards] =
        Corps::WINGS.map(|wing| Array::of(wing, Order::Follow).size(counts[wing as usize]));
    let (behind, paired) =
        (-(guards.x + GAP).max(CLEARING + 40.0), f32::from(counts[0] > 0 && counts[1] > 0));
    match corps {
        Corps::Bows => Vec2::new(behind - bows.y * 0.18, -(bows.y + CLEARING) / 2.0 * paired),
        Corps::Lances => Vec2::new(behind, (lances.y + CLEARING) / 2.0 * paired),
        _ => Vec2::ZERO,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_is_ground_between_any_two_riders_and_round_the_player() {
        for counts in [[20, 0, 0], [9, 8, 3], [150, 100, 50]] {
            let wing = |corps: Corps| {
                let count = counts[corps as usize];
                (0..count).map(move |rider| {
                    station(corps, counts) + Array::of(corps, Order::Follow).place(rider, count)
                })
            };
            let places: Vec<_> = Corps::WINGS.into_iter().flat_map(wing).collect();
            for (index, place) in places.iter().enumerate() {
                assert!(
                    place.length() > CLEARING
                        && places[..index].iter().all(|other| other.distance(*place) > 70.0),
                    "{counts:?} {index}"
                );
            }
        }
    }
}
