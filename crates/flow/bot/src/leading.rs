//! How the skilled bot leads: it charges a regiment that is exposed and has no pikes beyond it, and shoots volleys at any other.
//! When it is hurt or pressed, it draws the circle round itself between one order and the next.

use bevy::prelude::*;
use keshik_run::{Body, Health, PerPlayer, PlayerInput};
use keshik_warband::{Order, Warband, WarbandFormation};

use super::errand::Signs;
use crate::Seen;

/// It charges from this near, with at least this many.
const CHARGE: (f32, usize) = (420.0, 8);
/// It wants an escort below this share of its health, or with an enemy this near.
const ESCORT: (f32, f32) = (0.75, 240.0);

pub(super) fn lead(
    mut players: Query<(&Body, &Health, &PerPlayer<Warband>, &mut PerPlayer<PlayerInput>)>,
    (signs, crowd): (Signs, Res<Seen>),
) {
    for (body, health, warband, mut input) in &mut players {
        let pikes = |way: Vec2| {
            let in_the_way = |offset: Vec2| {
                offset.dot(way) > 0.0 && offset.perp_dot(way.normalize_or_zero()).abs() < 450.0
            };
            crowd.nearest(body.place, 1500.0, |offset, foe| foe.bars(way) && in_the_way(offset)).is_some()
        };
        let exposed = signs.regiment(body.place, CHARGE.0).filter(|regiment| {
            let behind = body.offset_to(regiment.place()).normalize_or_zero().dot(regiment.facing()) > -0.2;
            warband.count() >= CHARGE.1
                && (behind || !regiment.is_firm())
                && !pikes(body.offset_to(regiment.place()))
        });
        let pressed = crowd.nearest(body.place, ESCORT.1, |_, foe| !foe.fleeing).is_some();
        let formation = match exposed {
            _ if (pressed || health.share() < ESCORT.0) && warband.readiness() < 0.9 => {
                WarbandFormation::Circle
            }
            Some(_) => WarbandFormation::Wedge,
            None => WarbandFormation::Crescent,
        };
        let ready = warband.order() == Order::Follow && warband.readiness() >= 1.0;
        input.reform = warband.order() == Order::Follow && warband.formation() != formation;
        let prey = || {
            crowd
                .nearest(body.place, 1100.0, |_, foe| !foe.fleeing && (foe.captain || foe.boss || foe.quarry))
        };
        let mark = exposed.map(|regiment| body.offset_to(regiment.place())).or(prey().map(|(way, _)| way));
        input.order = ready && !input.reform && mark.is_some();
        let aim = mark.filter(|_| input.order);
        input.point(aim);
    }
}
