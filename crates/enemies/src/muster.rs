//! Brings troops in from beyond the view, as many as the waves call for.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{
    Body, Circumstances, Clock, Gait, Health, Hero, Ids, Mode, Scatter, SeededRng, Setup, TICKS_PER_SECOND,
};
use serde::{Deserialize, Serialize};

use crate::{Bestiary, Enemy, pursuit::room};

/// The half axes of the ring on which troops appear. It follows the hero, not the window.
const RING: Vec2 = Vec2::new(1450.0, 850.0);
/// No wave may keep more than this many alive.
const MOST_ALIVE: f32 = 200_000.0;

/// The enemies that may arrive, saved up from tick to tick.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Muster {
    allowance: f32,
}

/// A place on the ring, mostly ahead of a hero who is moving, and up to `depth` beyond it.
pub(crate) fn horizon(hero: &Body, depth: f32, dice: &mut Scatter) -> DVec2 {
    let way = (dice.direction() + hero.velocity.clamp_length_max(6.0) / 6.0).normalize_or(Vec2::X);
    hero.place + (way * (RING + depth * dice.unit().sqrt())).as_dvec2()
}

pub(crate) fn muster(
    hero: Single<&Body, With<Hero>>,
    enemies: Query<(), With<Enemy>>,
    bestiary: Res<Bestiary>,
    setup: Res<Setup>,
    clock: Res<Clock>,
    mut muster: ResMut<Muster>,
    mut rng: ResMut<SeededRng>,
    mut ids: ResMut<Ids>,
    mut commands: Commands,
) {
    let mut now = Circumstances::at(clock.seconds(), 1);
    let (wanted, depth) = if let Mode::Horde(count) = setup.mode {
        // A horde is there in full from the start, and of the mix that an endless ride has later on.
        (now.time, muster.allowance) = (now.time + 120.0, count as f32);
        (count as usize, room(count as usize) * 0.7)
    } else {
        let rate = bestiary.waves.arrivals.value(&now);
        muster.allowance = (muster.allowance + rate / TICKS_PER_SECOND).min(rate);
        (bestiary.waves.alive.value(&now).min(MOST_ALIVE) as usize, 200.0)
    };

    let mut missing = wanted.saturating_sub(enemies.count());
    let mut arrivals = Vec::new();
    while missing > 0 && muster.allowance > 0.0 {
        let mut dice = rng.draw("muster");
        let Some(index) = dice.weighted(bestiary.kinds.iter().map(|kind| kind.share.value(&now))) else {
            break;
        };
        let (kind, middle) = (&bestiary.kinds[index], horizon(&hero, depth, &mut dice));
        let count = missing.min(kind.troop.get().into());
        for rank in 0..count {
            let spiral = Vec2::from_angle(rank as f32 * 2.4) * (rank as f32).sqrt() * kind.radius * 1.5;
            let place = middle + spiral.as_dvec2();
            let enemy = Enemy { kind: index as u16, goal: place, arrived: clock.tick(), ..default() };
            let health = Health::new(kind.health.value(&now).max(1.0));
            arrivals.push((ids.fresh(), enemy, Body::at(place), Gait::new(dice.unit()), health));
        }
        missing -= count;
        muster.allowance -= count as f32;
    }
    if !arrivals.is_empty() {
        commands.spawn_batch(arrivals);
    }
}
