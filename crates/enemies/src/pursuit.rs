//! Goals behind the hero, so that enemies pass through and wheel instead of piling up.
//!
//! With more than a few hundred all aiming through one hero, no pushing can keep them apart. So only the
//! nearest keep their kind's own leash and spread, and the rest get room that grows with their number.

use bevy::{ecs::batching::BatchingStrategy, math::DVec2, prelude::*};
use keshik_core::{Body, Circumstances, Clock, Gait, Health, Hero, Id, Momentum, Scatter, SeededRng};

use crate::{Bestiary, Enemy, muster::horizon};

/// An enemy this near to its goal picks another.
const ARRIVED: f32 = 100.0;
/// This many of the nearest enemies press the hero.
const PRESSING: u32 = 160;
/// The width of the rings around the hero in which enemies are counted.
const BAND: f32 = 32.0;
/// An enemy left this far beyond its room is brought round ahead of the hero.
const LOST: f32 = 1300.0;
/// Fewer enemies than this are not worth handing to another thread.
pub(crate) const BATCH: usize = 2048;

/// The leash and spread that a crowd of this size needs.
pub(crate) fn room(count: usize) -> f32 {
    let root = (count as f32).sqrt();
    root * (60.0 + (root / 8.0).min(40.0))
}

/// A new goal, if the enemy has reached its own or is beyond its leash.
fn next_goal(
    body: &Body,
    goal: DVec2,
    hero: DVec2,
    leash: f32,
    spread: f32,
    dice: impl FnOnce() -> Scatter,
) -> Option<DVec2> {
    let to_hero = body.offset_to(hero);
    let due =
        body.offset_to(goal).length_squared() < ARRIVED * ARRIVED || to_hero.length_squared() > leash * leash;
    due.then(|| hero + (to_hero + dice().square() * spread).as_dvec2())
}

/// The distance from the hero within which enemies press.
fn front_line(distances: impl Iterator<Item = f32>) -> f32 {
    let mut bands = [0; 129];
    distances.for_each(|distance| bands[((distance / BAND) as usize).min(128)] += 1);
    let mut within = 0;
    let full = bands.iter().position(|count| {
        within += count;
        within > PRESSING
    });
    full.map_or(f32::INFINITY, |band| band as f32 * BAND)
}

pub(crate) fn pursue(
    hero: Single<&Body, With<Hero>>,
    mut enemies: Query<(&Id, &mut Enemy, &mut Body, &mut Gait, &Health), Without<Hero>>,
    bestiary: Res<Bestiary>,
    clock: Res<Clock>,
    mut rng: ResMut<SeededRng>,
) {
    let hero = **hero;
    let front_line = front_line(enemies.iter().map(|(_, _, body, ..)| body.offset_to(hero.place).length()));
    let room = room(enemies.count());
    let lost = room.max(LOST) * 1.3 + LOST;
    let dice = rng.draw("goals");

    let batches = BatchingStrategy::new().min_batch_size(BATCH);
    enemies.par_iter_mut().batching_strategy(batches).for_each(
        |(id, mut enemy, mut body, mut gait, health)| {
            let kind = bestiary.kind(&enemy);
            let dice = || dice.keyed(id.0.into());
            let distance = body.offset_to(hero.place).length();
            if distance > lost {
                *body = Body::at(horizon(&hero, room * 0.3, &mut dice()));
                (enemy.goal, enemy.arrived) = (body.place, clock.tick());
            }
            let room = if distance < front_line { 0.0 } else { room };
            if let Some(goal) =
                next_goal(&body, enemy.goal, hero.place, kind.leash.max(room), kind.spread.max(room), dice)
            {
                enemy.goal = goal;
            }

            let mut now = Circumstances::at(clock.seconds(), 1);
            (now.speed, now.health) = (body.ground_speed(), health.share());
            let urge = body.offset_to(enemy.goal);
            body.ride(urge, Momentum::new(kind.top_speed.value(&now), kind.brake));
            gait.follow(&body, kind.stride);
            enemy.smarting = enemy.smarting.saturating_sub(1);
        },
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERO: DVec2 = DVec2::new(1000.0, 200.0);

    fn goal_from(place: DVec2, goal: DVec2) -> Option<DVec2> {
        next_goal(&Body::at(place), goal, HERO, 500.0, 200.0, Scatter::default)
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
        let (place, mut dice) = (DVec2::new(100.0, 50.0), Scatter::default());
        let random = DVec2::new(dice.unit().into(), dice.unit().into());
        let expected = HERO + (HERO - place) + (random - 0.5) * 200.0;
        assert!(goal_from(place, HERO).unwrap().abs_diff_eq(expected, 1e-3));
    }

    #[test]
    fn a_small_crowd_all_presses_and_a_large_one_only_at_the_front() {
        assert_eq!(front_line((0..PRESSING).map(|i| i as f32 * 100.0)), f32::INFINITY);
        assert_eq!(front_line((0..5000).map(|i| i as f32)), PRESSING as f32);
    }
}
