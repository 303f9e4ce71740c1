//! How a regiment as a whole moves and turns, and what that does to its order.

use bevy::prelude::*;
use keshik_run::{Body, Leadership, Obstacles, RankRule, TICKS_PER_SECOND};
use keshik_terrain::{Ground, Locomotion, Paths, Terrain};

use crate::{
    Formation, Regiments, Shape,
    regiment::{Regiment, Stance},
    waves::Pressure,
};

/// The order that each of these costs or gives in a second.
const CHASING: f32 = -0.115;
const WADING: f32 = -0.2;
const WOODS: f32 = -0.06;
const DRESSING: f32 = 0.035;
const REFORMING: f32 = 0.16;

/// A regiment in a melee gives ground below this much morale, if its opponent has more, at this share of its men's top speed.
const GIVING_GROUND: (f32, f32) = (0.6, 0.1);

/// The share of its men's top speed that it goes at.
fn pace(regiment: &Regiment) -> f32 {
    let pace = match regiment.stance {
        Stance::Hold | Stance::Brace | Stance::Reform | Stance::Rout => 0.0,
        Stance::March | Stance::Advance | Stance::Shoot => 0.8,
        Stance::Flank | Stance::Feign => 1.0,
        Stance::Chase => 1.3,
    };
    // Men who are trading blows do not walk through each other.
    pace * if regiment.is_in_melee() {
        0.12
    } else if regiment.shape.formation == Formation::Square {
        0.35
    } else {
        1.0
    }
}

fn advance(
    regiment: &mut Regiment,
    (speed, wheeling, radius, locomotion): (f32, f32, f32, Locomotion),
    losing: bool,
    terrain: &Terrain,
    paths: &Paths,
) -> Ground {
    let gap = terrain.walls().waypoint(regiment.place, regiment.goal);
    let (cell, to_goal) =
        (terrain.at(regiment.place), (gap.unwrap_or(regiment.goal) - regiment.place).as_vec2());
    let hunts = gap.is_none()
        && regiment.opponent == 0
        && !regiment.after_wing
        && matches!(regiment.stance, Stance::Advance | Stance::Chase | Stance::Flank | Stance::Shoot);
    let detour = paths.detour(regiment.place, locomotion).filter(|_| hunts);
    // It closes until its front rank is there, and not its middle.
    let short =
        if regiment.stance == Stance::Advance && gap.is_none() { regiment.shape.half().x } else { 0.0 };
    let way = detour.unwrap_or_else(|| {
        to_goal.normalize_or_zero() * ((to_goal.length() - short) / 120.0).clamp(0.0, 1.0)
    });
    let going = speed * cell.going(regiment.velocity).speed;
    let way_on = if losing { -regiment.facing * GIVING_GROUND.1 } else { way * pace(regiment) };
    let passing = terrain
        .walls()
        .openings()
        .find(|(way, _)| way.distance(regiment.place) < f64::from(regiment.radius() + 300.0));
    // Regiments that made room for each other at a gate would never get through it.
    let elbow = if passing.is_some() && gap.is_some() { 0.1 } else { 0.7 };
    let wanted = (way_on + regiment.elbow * elbow) * going * Vec2::new(1.0, 0.55);

    let mut body = Body::at(regiment.place);
    body.velocity = regiment.velocity.lerp(wanted, 0.06);
    body.coast();
    if let Some(out) = cell.turn_back(&mut body, locomotion) {
        // It follows a bank until it finds a ford.
        body.velocity =
            out.perp() * (going * 0.5).copysign(out.perp().dot(regiment.velocity + regiment.facing * 0.1));
    }
    (regiment.place, regiment.velocity) = (body.place, body.velocity);
    if let Some((way, _)) = passing {
        regiment.ford = way;
    } else if cell.ground == Ground::Shallows {
        regiment.ford = regiment.place;
    }

    let on_the_move = matches!(regiment.stance, Stance::March | Stance::Flank | Stance::Feign)
        || detour.is_some()
        || gap.is_some_and(|gap| gap != regiment.place) && to_goal.length() > 30.0;
    let front = if on_the_move {
        Some(way)
    } else {
        regiment.threat.map(|threat| (threat - regiment.place).as_vec2())
    };
    // It wheels no faster than its outermost man can walk.
    let most = (speed * 0.5 / regiment.shape.half().y.max(1.0)).clamp(0.0025, 0.03) * wheeling;
    if let Some(front) = front.and_then(Vec2::try_normalize) {
        let turn = regiment.facing.perp_dot(front);
        let turn =
            if regiment.facing.dot(front) < 0.0 { most.copysign(turn) } else { turn.clamp(-most, most) };
        regiment.facing = Vec2::new(1.0, turn).rotate(regiment.facing).normalize_or(Vec2::X);
    }
    let narrow = cell.ground == Ground::Shallows
        || passing.is_some() && gap.is_some()
        || regiment.stance == Stance::March
            && !matches!(regiment.duty, crate::Duty::Host | crate::Duty::Battle)
            && to_goal.length() > 900.0;
    let formation = if narrow { Formation::Column } else { regiment.formation };
    if formation != regiment.shape.formation && regiment.since.is_multiple_of(64) {
        regiment.shape = Shape::new(formation, regiment.slots, radius);
    }
    cell.ground
}

pub(crate) fn manoeuvre(
    pressure: Pressure,
    (terrain, paths, obstacles): (Res<Terrain>, Res<Paths>, Res<Obstacles>),
    mut regiments: ResMut<Regiments>,
) {
    let now = pressure.now();
    for index in 0..regiments.all.len() {
        let own = &regiments.all[index];
        let losing = own.is_in_melee()
            && regiments
                .get(own.opponent)
                .is_some_and(|other| own.morale < other.morale.min(GIVING_GROUND.0));
        let Some(regiment) = regiments.all.get_mut(index).filter(|regiment| regiment.men > 0) else {
            continue;
        };
        (regiment.calm, regiment.since) = (regiment.calm.saturating_add(1), regiment.since.wrapping_add(1));
        if regiment.stance == Stance::Rout {
            continue;
        }
        let kind = pressure.bestiary.kind(regiment.kind);
        let (allied, config) = (regiment.allied, &pressure.config);
        let hard = |rule| !allied && config.has(rule);
        let leader = regiment.division.map(|division| config.leader(division)).unwrap_or_default();
        let ground = advance(
            regiment,
            (
                kind.top_speed.value(&now) / TICKS_PER_SECOND * Leadership::factor(leader.pace),
                if hard(RankRule::Drill) { 2.0 } else { 1.0 },
                kind.radius,
                kind.locomotion(),
            ),
            losing,
            &terrain,
            &paths,
        );
        let moving = regiment.velocity.length() > 0.4;
        let change = match regiment.stance {
            _ if ground.is_wet() => WADING,
            Stance::Chase if regiment.duty == crate::Duty::Patrol && hard(RankRule::Discipline) => 0.0,
            Stance::Chase => CHASING,
            _ if moving
                && obstacles.way_out(regiment.place, 39.0 + regiment.shape.half().x.min(160.0)).is_some() =>
            {
                WOODS
            }
            _ if regiment.calm < 60 || !regiment.banner => 0.0,
            Stance::Reform => REFORMING * Leadership::factor(leader.recovery),
            _ => DRESSING * Leadership::factor(leader.recovery),
        };
        regiment.order = (regiment.order + change / TICKS_PER_SECOND).clamp(0.0, 1.0);
    }
}
