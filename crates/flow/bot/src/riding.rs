//! How the bots ride. The skilled one imagines each of sixteen ways for most of a second, and takes the best.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};
use keshik_combat::{Armoury, Build, Loot};
use keshik_riding::{HorseRules, Spur};
use keshik_run::{
    Body, Boosts, Health, Momentum, Obstacles, PerPlayer, PlayerInput, Stat, Telegraph, Telegraphs,
};
use keshik_terrain::{Locomotion, Terrain, Wildfire};

use super::{
    errand::{Errand, Signs},
    wayfinding::waypoint,
};
use crate::Seen;

const WAYS: u8 = 16;
/// It looks this many ticks ahead, in steps of this many.
const FORESIGHT: u32 = 48;
const STEP: u32 = 6;

#[derive(SystemParam)]
pub(super) struct Surroundings<'w> {
    horse_rules: Res<'w, HorseRules>,
    crowd: Res<'w, Seen>,
    obstacles: Res<'w, Obstacles>,
    telegraphs: Res<'w, Telegraphs>,
    loot: Res<'w, Loot>,
    terrain: Res<'w, Terrain>,
    fire: Res<'w, Wildfire>,
}

impl Surroundings<'_> {
    /// The harm that riding one way would risk, and where it would end.
    fn foresee(&self, mut body: Body, boosts: &Boosts, urge: Vec2) -> (f32, Body) {
        let brake = 1.0 - (1.0 - self.horse_rules.brake) * boosts.factor(Stat::Turning);
        let (top_speed, mut risk) = (self.horse_rules.top_speed * boosts.factor(Stat::Speed), 0.0);
        for tick in (STEP..=FORESIGHT).step_by(STEP as usize) {
            let going = self.terrain.at(body.place).going_with(body.velocity, boosts);
            let momentum = Momentum::new(top_speed * going.speed, 1.0 - (1.0 - brake) * going.grip);
            for _ in 0..STEP {
                let cell = self.terrain.at(body.place);
                body.ride(urge, momentum);
                cell.turn_back(&mut body, Locomotion::Horse);
            }
            body.avoid(&self.obstacles, self.horse_rules.radius);
            self.crowd.visit(body.place, 130.0 + tick as f32 * 4.0, |offset, _, foe| {
                let gap =
                    (offset + foe.velocity * tick as f32).length() - foe.radius - self.horse_rules.radius;
                let harm = foe.harm * if foe.bars(offset) { 3.0 } else { f32::from(!foe.fleeing) };
                risk += harm * (1.0 - gap / 45.0).clamp(0.0, 1.0) * STEP as f32 / (6 + tick) as f32;
            });
            let due = |telegraph: &&Telegraph| {
                (telegraph.fuse.saturating_sub(STEP)..=telegraph.fuse + telegraph.lasts + STEP)
                    .contains(&(telegraph.age + tick))
            };
            let threats = self.telegraphs.iter().filter(due).filter(|telegraph| telegraph.covers(body.place));
            risk += threats.map(|telegraph| telegraph.harm / 2.0).sum::<f32>();
            risk += f32::from(self.fire.burns(body.place)) * 2.0;
        }
        (risk, body)
    }

    /// How poor a place is to end up in, apart from the danger on the way.
    fn distaste(&self, end: &Body, range: f32, errand: Option<Errand>) -> f32 {
        let nearest =
            self.crowd.nearest(end.place, 700.0, |_, _| true).map_or(700.0, |(offset, _)| offset.length());
        let beads =
            self.loot.places().filter(|place| end.offset_to(*place).length_squared() < 170.0 * 170.0).count();
        let astray =
            errand.map_or(0.0, |errand| (end.offset_to(errand.place).length() - errand.distance).abs());
        astray / 60.0 + (nearest - range).abs() / 300.0
            - self.horse_rules.gallop(end) * 1.5
            - (beads as f32).sqrt() * 0.7
    }
}

pub(super) fn ride(
    mut players: Query<(
        &Body,
        &Spur,
        &Health,
        &PerPlayer<Boosts>,
        &PerPlayer<Build>,
        &mut PerPlayer<PlayerInput>,
    )>,
    (sight, signs, armoury): (Surroundings, Signs, Res<Armoury>),
) {
    for (body, spur, health, boosts, build, mut input) in &mut players {
        let best = build.weapons(&armoury).max_by_key(|weapon| weapon.level);
        let range = if best.is_some_and(|weapon| weapon.close) { 110.0 } else { 220.0 };
        let errand = signs.errand(body.place, health, range).map(|errand| {
            let place = waypoint(&sight.terrain, body.place, errand.place);
            if place == errand.place { errand } else { Errand { place, distance: 0.0 } }
        });
        let options = (0..WAYS).map(|way| {
            let urge = Vec2::from_angle(f32::from(way) / f32::from(WAYS) * TAU);
            let (risk, end) = sight.foresee(*body, boosts, urge);
            (risk * (1.3 - health.share()) + sight.distaste(&end, range, errand), risk, urge)
        });
        if let Some((_, risk, urge)) = options.min_by(|a, b| a.0.total_cmp(&b.0)) {
            input.steer(urge);
            input.spur = risk > 9.0 && spur.readiness() >= 1.0;
        }
    }
}

/// Rides for the pointer, and round and round once it is there.
pub(super) fn ride_straight(mut players: Query<(&Body, &mut PerPlayer<PlayerInput>)>, signs: Signs) {
    for (body, mut input) in &mut players {
        let way = signs.nearest_objective(body.place).map_or(Vec2::X, |place| body.offset_to(place));
        let way = if way.length() < 150.0 { way.perp() } else { way };
        input.steer((way * Vec2::new(1.0, 2.0)).normalize_or(Vec2::X));
    }
}
