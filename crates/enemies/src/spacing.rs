//! Keeps enemies out of each other, at a cost linear in their number.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bevy::{prelude::*, tasks::ComputeTaskPool};
use keshik_core::{Body, Crowd, Gait, Grid, Health, Hero, Id};

use crate::{Enemy, pursuit::share_out};

/// Each enemy up to this radius finds its own neighbours. A larger one pushes its neighbours for them, so
/// that a few giants do not widen every search.
const COMMON_RADIUS: f32 = 28.0;
pub(crate) const CELL: f32 = 2.0 * COMMON_RADIUS;
/// The share of an overlap that each of two enemies gives up in a tick.
const YIELD: f32 = 0.45;
/// The share of that move that is also kept as velocity.
const REBOUND: f32 = 0.12;
/// The furthest that one tick pushes an enemy.
const HARDEST_PUSH: f32 = 12.0;

/// How many enemies go in one job. Fewer than 6,000 are not worth waking another thread for.
pub(crate) fn batch(count: usize) -> usize {
    if count < 6000 { count.max(1) } else { count.div_ceil(ComputeTaskPool::get().thread_num().max(1) * 3) }
}

/// An enemy's push, which any thread may set.
#[derive(Default)]
pub(crate) struct Push(AtomicU64);

impl Push {
    fn get(&self) -> Vec2 {
        let bits = self.0.load(Relaxed);
        Vec2::new(f32::from_bits(bits as u32), f32::from_bits((bits >> 32) as u32))
    }

    fn set(&self, push: Vec2) {
        self.0.store(u64::from(push.x.to_bits()) | u64::from(push.y.to_bits()) << 32, Relaxed);
    }
}

pub(crate) fn keep_apart(
    // It matches the same tables as `pursue`, so its rows are the crowd's indices.
    mut bodies: Query<&mut Body, (With<Id>, With<Enemy>, With<Gait>, With<Health>, Without<Hero>)>,
    crowd: Res<Crowd>,
    mut pushes: Local<Vec<Push>>,
) -> Result {
    let (count, size) = (crowd.count(), batch(crowd.count()));
    pushes.resize_with(count, default);
    let (crowd, mut pushes) = (&**crowd, &pushes[..]);
    let jobs = (0..count).step_by(size).map(|first| {
        move || {
            for position in first..(first + size).min(count) {
                let (index, push) = crowd.clearance(position, COMMON_RADIUS);
                pushes[index].set(push * YIELD);
            }
        }
    });
    share_out(jobs, count > size);

    for (place, _, giant) in crowd.wider_than(COMMON_RADIUS) {
        crowd.visit(place, giant.radius + COMMON_RADIUS, |offset, index, other| {
            let depth = (giant.radius + other.radius - offset.length()).max(0.0);
            let share = if other.radius > COMMON_RADIUS { YIELD / 4.0 } else { YIELD };
            pushes[index].set(pushes[index].get() + offset.normalize_or_zero() * depth * share);
        });
    }

    for mut bodies in bodies.contiguous_iter_mut()? {
        let bodies = bodies.bypass_change_detection();
        let Some(pushes) = pushes.split_off(..bodies.len()) else { break };
        let jobs = bodies.chunks_mut(size).zip(pushes.chunks(size)).map(|(bodies, pushes)| {
            move || {
                for (body, push) in bodies.iter_mut().zip(pushes) {
                    let push = push.get().clamp(Vec2::splat(-HARDEST_PUSH), Vec2::splat(HARDEST_PUSH));
                    body.shift(push);
                    body.velocity += push * REBOUND;
                }
            }
        });
        share_out(jobs, pushes.len() > size);
    }
    Ok(())
}

/// The share of enemies whose centre lies within 20 units of another's.
pub fn overlap(world: &mut World) -> f32 {
    let places: Vec<_> =
        world.query_filtered::<&Body, With<Enemy>>().iter(world).map(|body| body.place).collect();
    let numbered = || places.iter().zip(0..).map(|(place, index)| (*place, (index, 0.0)));
    let mut grid = Grid::default();
    grid.rebuild(places.first().copied().unwrap_or_default(), 40.0, numbered());
    let crowded =
        numbered().filter(|(place, own)| grid.nearest(*place, 20.0, |_, other| other != own).is_some());
    crowded.count() as f32 / places.len().max(1) as f32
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
