//! A loose mob has goals behind the nearest player, so that enemies pass through and wheel instead of piling up.
//!
//! With more than a few hundred all aiming through one hero, no pushing can keep them apart. So only the
//! nearest keep their kind's own leash and spread, and the rest get room that grows with their number.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Body, Crowd, HashRng, Id, Party, Status, TICKS_PER_SECOND};
use keshik_terrain::{Paths, Terrain};
use serde::{Deserialize, Serialize};

use crate::{Soldier, bestiary::Kind, spawning::horizon, waves::Pressure};

/// An enemy this near to its goal picks another.
const ARRIVED: f32 = 100.0;
/// The width of the rings around the hero in which enemies are counted, and their number.
const BAND: f32 = 64.0;
const BANDS: usize = 24;
/// An enemy left this far beyond its room is brought round ahead of the hero.
const LOST: f32 = 1400.0;
/// A mob finds a hidden player from this near.
const SCENT: f32 = 260.0;

/// The distance from the hero within which enemies press.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct FrontLine(pub(crate) f32);

/// The leash and spread that a crowd of this size needs.
pub(crate) fn room(count: usize) -> f32 {
    (count as f32).sqrt() * 52.0
}

/// A new goal, if the enemy has reached its own or is beyond its leash.
fn next_goal(
    body: &Body,
    goal: DVec2,
    hero: DVec2,
    leash: f32,
    spread: f32,
    dice: impl FnOnce() -> HashRng,
) -> Option<DVec2> {
    let to_hero = body.offset_to(hero);
    let due =
        body.offset_to(goal).length_squared() < ARRIVED * ARRIVED || to_hero.length_squared() > leash * leash;
    due.then(|| hero + (to_hero + dice().square() * spread).as_dvec2())
}

/// The inner edge of the band in which the count of enemies passes `pressing`.
fn front_line(bands: [u32; BANDS], pressing: u32) -> f32 {
    let mut within = 0;
    let full = bands.iter().position(|count| {
        within += count;
        within > pressing
    });
    full.map_or(f32::MAX, |band| band as f32 * BAND)
}

pub(crate) fn find_front_line(crowd: Res<Crowd>, pressure: Pressure, mut line: ResMut<FrontLine>) {
    if pressure.clock.every(0.1, 0) {
        let (mut bands, reach) = ([0; BANDS], BAND * BANDS as f32);
        for hero in pressure.party.standing() {
            crowd.visit(hero.body.place, reach, |offset, _, _| {
                bands[((offset.length() / BAND) as usize).min(BANDS - 1)] += 1
            });
        }
        let pressing =
            pressure.bestiary.waves.pressing.value(&pressure.now()) as u32 * pressure.party.len() as u32;
        line.0 = front_line(bands, pressing).min(reach);
    }
}

/// What the goals of a loose mob depend on in this tick.
pub(crate) struct Hunt<'a> {
    pub(crate) party: &'a Party,
    pub(crate) terrain: &'a Terrain,
    pub(crate) paths: &'a Paths,
    pub(crate) tick: u32,
    pub(crate) front_line: f32,
    pub(crate) room: f32,
    pub(crate) routed: bool,
    /// Whether every player is lying low in tall grass.
    pub(crate) lost_sight: bool,
    pub(crate) dice: HashRng,
}

impl Hunt<'_> {
    /// Sets the enemy's goal, and gives its urge towards it.
    pub(crate) fn steer(&self, id: Id, kind: &Kind, enemy: &mut Soldier, body: &mut Body) -> Vec2 {
        let target = self.party.target(body.place);
        let (to_hero, dice) = (body.offset_to(target.place), || self.dice.keyed(id.0.into()));
        let pressing = to_hero.length_squared() < self.front_line * self.front_line || kind.is_boss();
        if self.routed || enemy.statuses.has(Status::Afraid) {
            return -to_hero;
        } else if enemy.rush > 0 {
            enemy.rush -= 1;
            return body.offset_to(enemy.goal);
        } else if self.lost_sight
            && !kind.flies
            && !kind.is_boss()
            && to_hero.length_squared() > SCENT * SCENT
        {
            // It goes on to where it was going, and casts about there.
            if body.offset_to(enemy.goal).length_squared() < ARRIVED * ARRIVED {
                enemy.goal += (dice().square() * 700.0).as_dvec2();
            }
            return body.offset_to(enemy.goal).clamp_length_max(0.5);
        }
        let room = if pressing { 0.0 } else { self.room };
        let lost = room.max(LOST) * 0.8 + LOST;
        if to_hero.length_squared() > lost * lost {
            *body = Body::at(
                self.terrain
                    .open_near(horizon(self.party.centre(), room * 0.15, &mut dice()), kind.locomotion()),
            );
            (enemy.goal, enemy.arrived) = (body.place, self.tick);
        }
        let hero = target.place + (target.velocity * kind.lead * TICKS_PER_SECOND).as_dvec2();
        if kind.standoff > 0.0 && pressing {
            let turn = Vec2::new(0.8, if id.0.is_multiple_of(2) { 0.6 } else { -0.6 });
            let tilt = Vec2::new(1.0, 0.65);
            enemy.goal = hero
                + (turn.rotate((-to_hero / tilt).normalize_or(Vec2::X)) * kind.standoff * tilt).as_dvec2();
        } else if let Some(goal) =
            next_goal(body, enemy.goal, hero, kind.leash.max(room), kind.spread.max(room), dice)
        {
            // A goal that it cannot stand on would keep it at the bank.
            enemy.goal = if !kind.flies && self.terrain.at(goal).ground.blocks(kind.locomotion()) {
                hero
            } else {
                goal
            };
        }
        let detour = self.paths.detour(body.place, kind.locomotion()).filter(|_| !kind.flies);
        detour.map_or(body.offset_to(enemy.goal), |way| way * Vec2::new(1.0, 2.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERO: DVec2 = DVec2::new(1000.0, 200.0);

    fn goal_from(place: DVec2, goal: DVec2) -> Option<DVec2> {
        next_goal(&Body::at(place), goal, HERO, 500.0, 200.0, HashRng::default)
    }

    #[test]
    fn a_goal_stands_until_it_is_reached_or_the_leash_is_passed() {
        let place = HERO - DVec2::new(499.0, 0.0);
        assert_eq!(goal_from(place, place + DVec2::new(101.0, 0.0)), None);
        assert!(goal_from(place, place + DVec2::new(99.0, 0.0)).is_some());
        assert!(goal_from(place - DVec2::new(2.0, 0.0), HERO).is_some());
    }

    #[test]
    fn a_new_goal_follows_the_formula() {
        let (place, mut dice) = (DVec2::new(100.0, 50.0), HashRng::default());
        let random = DVec2::new(dice.unit().into(), dice.unit().into());
        let expected = HERO + (HERO - place) + (random - 0.5) * 200.0;
        assert!(goal_from(place, HERO).unwrap().abs_diff_eq(expected, 1e-3));
    }

    #[test]
    fn a_small_crowd_all_presses_and_a_large_one_only_at_the_front() {
        assert_eq!(front_line([5; BANDS], 160), f32::MAX);
        assert_eq!(front_line([50; BANDS], 160), 3.0 * BAND);
    }
}
