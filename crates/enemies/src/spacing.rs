//! Keeps enemies out of each other and out of the trees, at a cost linear in their number.

use bevy::{
    prelude::*,
    tasks::{ComputeTaskPool, ParallelSliceMut},
};
use keshik_core::{Body, Circumstances, Clock, Crowd, Foe, Grid, Health, Hero, Id, Obstacles};

use crate::{Bestiary, Enemy, pursuit::BATCH};

/// Each enemy up to this radius finds its own neighbours. A larger one pushes its neighbours for them, so
/// that a few giants do not widen every search.
const COMMON_RADIUS: f32 = 28.0;
/// The share of an overlap that each of two enemies gives up in a tick.
const YIELD: f32 = 0.4;
/// The share of that move that is also kept as velocity.
const REBOUND: f32 = 0.12;
/// The furthest that one tick pushes an enemy.
const HARDEST_PUSH: f32 = 12.0;

/// How far `foe` must move to get clear of `other`, which is at `offset` from it.
#[inline]
fn clearance(foe: &Foe, other: &Foe, offset: Vec2) -> Vec2 {
    let distance = offset.length();
    let depth = (foe.radius + other.radius - distance).max(0.0);
    if distance > 0.01 {
        offset * (-depth / distance)
    } else {
        Vec2::X * depth * foe.id.cmp(&other.id) as i8 as f32
    }
}

pub(crate) fn keep_apart(
    hero: Single<&Body, With<Hero>>,
    mut enemies: Query<(Entity, &Id, &Enemy, &mut Body, &Health), Without<Hero>>,
    bestiary: Res<Bestiary>,
    obstacles: Res<Obstacles>,
    clock: Res<Clock>,
    mut crowd: ResMut<Crowd>,
    mut pushes: Local<Vec<Vec2>>,
    mut giants: Local<Vec<(Id, usize)>>,
) {
    let foes = enemies.iter().map(|(entity, &id, enemy, body, health)| {
        let (kind, mut now) = (bestiary.kind(enemy), Circumstances::at(clock.seconds(), 1));
        (now.speed, now.health) = (body.ground_speed(), health.share());
        (
            body.place,
            Foe { entity, id, radius: kind.radius, velocity: body.velocity, harm: kind.harm.value(&now) },
        )
    });
    crowd.rebuild(hero.place, 2.0 * COMMON_RADIUS, foes, |foe| foe.id.0);
    crowd.widest = bestiary.kinds.iter().map(|kind| kind.radius).fold(0.0, f32::max);

    pushes.resize(crowd.count(), Vec2::ZERO);
    pushes.par_chunk_map_mut(ComputeTaskPool::get(), BATCH, |batch, pushes| {
        for (index, push) in (batch * BATCH..).zip(pushes) {
            let (place, foe) = crowd.get(index);
            *push = Vec2::ZERO;
            if foe.radius <= COMMON_RADIUS {
                crowd.visit(place, foe.radius + COMMON_RADIUS, |offset, _, other| {
                    if other.radius <= COMMON_RADIUS {
                        *push += clearance(foe, other, offset) * YIELD;
                    }
                });
            }
        }
    });

    giants.clear();
    let numbered = (0..crowd.count()).map(|index| (crowd.get(index).1, index));
    giants.extend(numbered.filter(|(foe, _)| foe.radius > COMMON_RADIUS).map(|(foe, index)| (foe.id, index)));
    giants.sort_unstable();
    for &(_, index) in &giants {
        let (place, giant) = crowd.get(index);
        crowd.visit(place, giant.radius + crowd.widest, |offset, index, other| {
            let share = if other.radius > COMMON_RADIUS { YIELD } else { 2.0 * YIELD };
            pushes[index] += clearance(other, giant, -offset) * share;
        });
    }

    for ((_, _, enemy, mut body, _), push) in enemies.iter_mut().zip(&pushes) {
        let push = push.clamp_length_max(HARDEST_PUSH);
        body.shift(push);
        body.velocity += push * REBOUND;
        obstacles.deflect(&mut body, bestiary.kind(enemy).radius);
    }
}

/// The share of enemies whose centre lies within 20 units of another's.
pub fn overlap(world: &mut World) -> f32 {
    let places: Vec<_> =
        world.query_filtered::<&Body, With<Enemy>>().iter(world).map(|body| body.place).collect();
    let mut grid = Grid::default();
    grid.rebuild(
        places.first().copied().unwrap_or_default(),
        40.0,
        places.iter().copied().zip(0..),
        |index| *index,
    );
    let crowded = |(place, index): &(_, u32)| grid.nearest(*place, 20.0, |_, other| other != index).is_some();
    places.iter().copied().zip(0..).filter(crowded).count() as f32 / places.len().max(1) as f32
}

#[cfg(test)]
mod tests {
    use bevy::math::DVec2;

    use super::*;

    #[test]
    fn overlap_counts_each_enemy_that_has_a_neighbour_within_20() {
        let mut world = World::new();
        world
            .spawn_batch([0.0, 19.0, 100.0, 121.0].map(|x| (Enemy::default(), Body::at(DVec2::new(x, 5.0)))));
        assert_eq!(overlap(&mut world), 0.5);
    }
}
