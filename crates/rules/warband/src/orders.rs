//! The one order button. What it orders depends on the formation: the wedge charges, the crescent shoots a volley,
//! and the circle waits where it is until the button is pressed again, and then springs.

use bevy::{math::DVec2, prelude::*};
use keshik_riding::HorseRules;
use keshik_run::{
    Body, Boosts, Crowd, Fallen, Obstacles, PerPlayer, PlayerInput, Stat, Stride, TICKS_PER_SECOND,
};
use keshik_terrain::{Locomotion, Terrain, Wildfire};
use serde::{Deserialize, Serialize};

use crate::{Warband, WarbandFormation};

/// The ticks from one order to the next.
pub(crate) const REST: u16 = 300;
/// The ticks that a charge lasts, and its share of a player's top speed.
const CHARGE: (u16, f32) = (150, 1.3);
/// The ticks over which a volley leaves the bows, and how far it carries.
pub(crate) const VOLLEY: (u16, f32) = (24, 1150.0);
/// Those who wait spring on an enemy this near, and give up on a player who has gone this far.
const SPRING: f32 = 1500.0;
const FORSAKEN: f32 = 3600.0;
/// A place this near to a trunk is in a wood.
const WOOD: f32 = 170.0;

/// What a warband is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// Riding with its player.
    #[default]
    Follow,
    /// Galloping in a wedge.
    Charge {
        /// Ticks left.
        left: u16,
        /// Whether it has sprung from hiding.
        ambush: bool,
    },
    /// Standing where it was left.
    Wait {
        /// Whether it is in tall grass or a wood. It then holds its fire, and enemies pass it by.
        hidden: bool,
    },
    /// Shooting at one spot.
    Volley {
        /// Ticks left.
        left: u16,
        /// Where.
        spot: DVec2,
    },
}

/// The middle of the enemies around the nearest who lies about this way from a place.
fn mark(crowd: &Crowd, from: DVec2, way: Option<Vec2>, range: f32) -> Option<DVec2> {
    let in_line = |offset: Vec2| way.is_none_or(|way| offset.dot(way) > offset.length() * 0.8);
    // A regiment is worth more than a stray.
    let (offset, _) = crowd
        .nearest(from, range, |offset, foe| in_line(offset) && !foe.fleeing && (foe.captain || foe.boss))
        .or_else(|| crowd.nearest(from, range, |offset, foe| in_line(offset) && !foe.fleeing))?;
    let (near, mut sum) = (from + offset.as_dvec2(), Vec3::ZERO);
    crowd.visit(near, 300.0, |offset, _, foe| sum += (offset + foe.velocity * 45.0).extend(1.0));
    Some(near + (sum.xy() / sum.z.max(1.0)).as_dvec2())
}

fn charge(warband: &mut Warband, from: Body, way: Vec2, ambush: bool, horse: &HorseRules) {
    let course = (way * Vec2::new(1.0, 2.0)).normalize_or(Vec2::X);
    warband.standard = from;
    warband.standard.velocity = course * Vec2::new(1.0, 0.5) * horse.top_speed * CHARGE.1 / TICKS_PER_SECOND;
    (warband.heading, warband.rest) = (course.to_angle(), REST);
    warband.order = Order::Charge { left: CHARGE.0, ambush };
}

pub(crate) fn obey(
    mut players: Query<(
        &Body,
        &Stride,
        &PerPlayer<PlayerInput>,
        &PerPlayer<Boosts>,
        &mut PerPlayer<Warband>,
        Has<Fallen>,
    )>,
    (crowd, horse, obstacles): (Res<Crowd>, Res<HorseRules>, Res<Obstacles>),
    (terrain, fire): (Res<Terrain>, Res<Wildfire>),
) {
    for (leader, gait, input, boosts, mut warband, fallen) in &mut players {
        let (warband, ordered) = (&mut warband.0, input.order && !fallen);
        warband.rest = warband.rest.saturating_sub(boosts.factor(Stat::Orders).round().max(1.0) as u16);
        if input.reform {
            warband.formation = warband.formation.next();
        }
        let ahead =
            input.aim().or(leader.velocity.try_normalize()).unwrap_or(Vec2::X * gait.facing().signum());
        let post = warband.standard.place;
        match warband.order {
            Order::Charge { left: 0, .. } | Order::Volley { left: 0, .. } => warband.order = Order::Follow,
            Order::Charge { ref mut left, .. } => {
                *left -= 1;
                warband.standard.coast();
                terrain.at(post).turn_back(&mut warband.standard, Locomotion::Horse);
            }
            Order::Volley { ref mut left, .. } => *left -= 1,
            Order::Wait { hidden } if ordered => match mark(&crowd, post, None, SPRING) {
                Some(prey) => charge(warband, Body::at(post), (prey - post).as_vec2(), hidden, &horse),
                None => warband.order = Order::Follow,
            },
            Order::Wait { .. } if input.reform || leader.offset_to(post).length() > FORSAKEN => {
                warband.order = Order::Follow
            }
            Order::Wait { ref mut hidden } => {
                *hidden = fire.hides(&terrain, post) || obstacles.way_out(post, WOOD).is_some()
            }
            Order::Follow if ordered && warband.rest == 0 && warband.count() > 0 => match warband.formation {
                WarbandFormation::Wedge => charge(warband, *leader, ahead, false, &horse),
                WarbandFormation::Crescent => {
                    let spot = mark(&crowd, leader.place, input.aim(), VOLLEY.1)
                        .unwrap_or(leader.place + (ahead * 650.0).as_dvec2());
                    (warband.order, warband.rest) = (Order::Volley { left: VOLLEY.0, spot }, REST);
                }
                WarbandFormation::Circle => {
                    (warband.order, warband.standard) =
                        (Order::Wait { hidden: false }, Body::at(leader.place))
                }
            },
            Order::Follow => {}
        }
    }
}
