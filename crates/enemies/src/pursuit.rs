//! Goals behind the hero, so that enemies pass through and wheel instead of piling up.
//!
//! With more than a few hundred all aiming through one hero, no pushing can keep them apart. So only the
//! nearest keep their kind's own leash and spread, and the rest get room that grows with their number.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{
    Body, Circumstances, Crowd, Foe, Gait, HashRng, Health, Hero, Id, Momentum, Obstacles, Outcome, Party,
    SeededRng, Status, TICKS_PER_SECOND, batch, share_out,
};
use serde::{Deserialize, Serialize};

use crate::{
    Bestiary, Enemy,
    bestiary::Kind,
    host::{Columns, Host},
    spacing::{CELL, Pushes},
    spawning::horizon,
    waves::Pressure,
};

/// An enemy this near to its goal picks another.
const ARRIVED: f32 = 100.0;
/// The width of the rings around the hero in which enemies are counted, and their number.
const BAND: f32 = 64.0;
const BANDS: usize = 24;
/// An enemy left this far beyond its room is brought round ahead of the hero.
const LOST: f32 = 1400.0;
/// An enemy looks where its post has moved to once in this many ticks.
const DRESSING: u32 = 32;
/// A rush multiplies the top speed by this.
const RUSH: f32 = 1.25;

/// The distance from the hero within which enemies press.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub(crate) struct FrontLine(f32);

/// The leash and spread that a crowd of this size needs.
fn room(count: usize) -> f32 {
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

/// What every enemy's move depends on in this tick.
struct Field<'a> {
    party: &'a Party,
    bestiary: &'a Bestiary,
    obstacles: &'a Obstacles,
    columns: &'a Columns,
    host: &'a Host,
    /// For each kind, its top speed and harm, where all of that kind have the same.
    settled: &'a [[Option<f32>; 2]],
    now: Circumstances,
    tick: u32,
    harm: f32,
    front_line: f32,
    room: f32,
    routed: bool,
    dice: HashRng,
}

impl Field<'_> {
    /// Sets the enemy's goal, and gives its urge towards it.
    #[inline]
    fn steer(&self, id: Id, kind: &Kind, enemy: &mut Enemy, body: &mut Body) -> Vec2 {
        let target = self.party.target(body.place);
        let to_hero = body.offset_to(target.place);
        let dice = || self.dice.keyed(id.0.into());
        let pressing = to_hero.length_squared() < self.front_line * self.front_line || kind.is_boss();
        if self.routed || enemy.statuses.has(Status::Afraid) {
            return -to_hero;
        } else if enemy.rush > 0 {
            enemy.rush -= 1;
            return body.offset_to(enemy.goal);
        } else if let Some(post) = enemy.post().filter(|_| !pressing) {
            if self.tick.wrapping_add(post / 16).is_multiple_of(DRESSING)
                && let Some((_, place)) = self.columns.post(self.host, post, self.tick + DRESSING * 2)
            {
                enemy.goal = place;
            }
            // It slows as it nears its post, and so keeps pace with it.
            return body.offset_to(enemy.goal) * Vec2::new(1.0, 2.0) / 150.0;
        }

        let room = if pressing { 0.0 } else { self.room };
        let lost = room.max(LOST) * 0.8 + LOST;
        if to_hero.length_squared() > lost * lost {
            *body = Body::at(horizon(self.party.centre(), room * 0.15, &mut dice()));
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
            enemy.goal = goal;
        }
        body.offset_to(enemy.goal)
    }

    #[inline]
    fn advance(&self, id: Id, enemy: &mut Enemy, body: &mut Body, gait: &mut Gait, health: &Health) -> Foe {
        let index = self.bestiary.index(enemy.kind);
        let (kind, [top_speed, harm]) = (&self.bestiary.kinds[index], self.settled[index]);
        let own = |body: &Body| {
            let mut own = self.now;
            (own.speed, own.health) = (body.ground_speed(), health.share());
            own
        };
        let top_speed = top_speed.unwrap_or_else(|| kind.top_speed.value(&own(body)));
        let top_speed = if enemy.statuses.has(Status::Chilled) { top_speed / 2.0 } else { top_speed };
        let urge = self.steer(id, kind, enemy, body);
        if enemy.wait > 0 || enemy.statuses.has(Status::Tangled) {
            enemy.wait = enemy.wait.saturating_sub(1);
            body.ride(Vec2::ZERO, Momentum::new(0.0, 0.85));
        } else if enemy.rush > 0 {
            body.ride(urge, Momentum::new(top_speed.max(600.0) * RUSH, 0.9));
        } else {
            body.ride(urge, Momentum::new(top_speed, kind.brake));
        }
        if !kind.flies {
            self.obstacles.deflect(body, kind.radius);
        }
        gait.follow(body, kind.stride * kind.size);
        enemy.smarting = enemy.smarting.saturating_sub(1);

        let mut foe = Foe::default();
        (foe.id, foe.kind, foe.radius, foe.velocity, foe.braced) =
            (id, enemy.kind, kind.radius, body.velocity, kind.braced);
        (foe.boss, foe.statuses) = (kind.is_boss(), enemy.statuses);
        foe.harm = harm.unwrap_or_else(|| kind.harm.value(&own(body)))
            * self.harm
            * f32::from(!enemy.statuses.has(Status::Afraid));
        foe
    }
}

/// Moves every enemy, on all cores, indexes them in the [`Crowd`], and pushes them apart.
pub(crate) fn pursue(
    mut enemies: Query<(Entity, &Id, &mut Enemy, &mut Body, &mut Gait, &Health), Without<Hero>>,
    pressure: Pressure,
    (obstacles, columns, host): (Res<Obstacles>, Res<Columns>, Res<Host>),
    (front_line, outcome): (Res<FrontLine>, Res<Outcome>),
    mut rng: ResMut<SeededRng>,
    mut crowd: ResMut<Crowd>,
    mut pushes: Local<Pushes>,
    mut settled: Local<Vec<[Option<f32>; 2]>>,
) -> Result {
    let (count, now) = (enemies.count(), pressure.now());
    settled.clear();
    settled.extend(
        pressure
            .bestiary
            .kinds
            .iter()
            .map(|kind| [&kind.top_speed, &kind.harm].map(|value| value.settled(&now))),
    );
    let field = &Field {
        party: &pressure.party,
        bestiary: &pressure.bestiary,
        obstacles: &obstacles,
        columns: &columns,
        host: &host,
        settled: &settled,
        now,
        tick: pressure.clock.tick(),
        harm: pressure.odds().harm,
        front_line: front_line.0,
        room: if count as f32 > pressure.bestiary.waves.pressing.value(&now) { room(count) } else { 0.0 },
        routed: *outcome == Outcome::Won,
        dice: rng.draw("goals"),
    };
    let tables = enemies.contiguous_iter_mut()?;
    let origin = pressure.party.centre().place;
    crowd.rebuild_with(origin, CELL, |foes| {
        foes.resize(count, default());
        let mut foes = &mut foes[..];
        for (entities, ids, mut enemies, mut bodies, mut gaits, healths) in tables {
            let Some(foes) = foes.split_off_mut(..ids.len()) else { break };
            let size = batch(ids.len());
            let batches = (enemies.bypass_change_detection().chunks_mut(size))
                .zip(bodies.bypass_change_detection().chunks_mut(size))
                .zip(gaits.bypass_change_detection().chunks_mut(size))
                .zip(foes.chunks_mut(size))
                .zip((0..).step_by(size));
            let jobs = batches.map(|((((enemies, bodies), gaits), foes), first)| {
                move || {
                    for ((((enemy, body), gait), slot), row) in
                        enemies.iter_mut().zip(bodies).zip(gaits).zip(foes).zip(first..)
                    {
                        let mut foe = field.advance(ids[row], enemy, body, gait, &healths[row]);
                        foe.entity = entities[row];
                        *slot = ((body.place - origin).as_vec2(), foe);
                    }
                }
            });
            share_out(jobs);
        }
    });
    // The same query gives the same rows in the same order, so they are the crowd's indices.
    pushes.keep_apart(&crowd, enemies.contiguous_iter_mut()?.map(|(_, _, _, bodies, ..)| bodies));
    Ok(())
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
