//! Keeps enemies out of each other, at a cost linear in their number.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bevy::{ecs::change_detection::ContiguousMut, math::FloatOrd, prelude::*};
use keshik_run::{Body, Foe, Grid, batch, share_out};

use crate::Enemy;

/// Each enemy up to this radius finds its own neighbours. A larger one pushes its neighbours for them, so
/// that a few giants do not widen every search.
const COMMON_RADIUS: f32 = 28.0;
pub(crate) const CELL: f32 = 2.0 * COMMON_RADIUS;
/// The share of an overlap that each of two enemies gives up in a tick.
const YIELD: f32 = 0.45;
/// The share of that move that is also kept as velocity.
const REBOUND: f32 = 0.12;
/// The room that common enemies leave around a boss.
const AWE: f32 = 170.0;
/// The furthest that one tick pushes an enemy.
const HARDEST_PUSH: f32 = 12.0;

/// An enemy's push, which any thread may set.
#[derive(Default)]
struct Push(AtomicU64);

impl Push {
    fn get(&self) -> Vec2 {
        let bits = self.0.load(Relaxed);
        Vec2::new(f32::from_bits(bits as u32), f32::from_bits((bits >> 32) as u32))
    }

    fn set(&self, push: Vec2) {
        self.0.store(u64::from(push.x.to_bits()) | u64::from(push.y.to_bits()) << 32, Relaxed);
    }
}

/// A push for each of the crowd.
#[derive(Default)]
pub(crate) struct Pushes {
    pushes: Vec<Push>,
    /// Whether each stands where his formation keeps him clear, or is only keeping going. He then need not look for
    /// neighbours, though they give way to him.
    pub(crate) dressed: Vec<bool>,
}

impl Pushes {
    /// `tables` are the bodies of the crowd, in the order that they were fed to it.
    pub(crate) fn keep_apart<'a>(
        &mut self,
        crowd: &Grid<Foe>,
        tables: impl Iterator<Item = ContiguousMut<'a, Body>>,
    ) {
        let (count, size) = (crowd.count(), batch(crowd.count()));
        self.pushes.resize_with(count, default);
        let (mut pushes, dressed) = (&self.pushes[..], &self.dressed[..]);
        let jobs = (0..count).step_by(size).map(|first| {
            move || {
                for position in first..(first + size).min(count) {
                    let index = crowd.index_at(position);
                    let push =
                        if dressed[index] { Vec2::ZERO } else { crowd.clearance(position, COMMON_RADIUS).1 };
                    pushes[index].set(push * YIELD);
                }
            }
        });
        share_out(jobs);

        for (place, _, giant) in crowd.wider_than(COMMON_RADIUS) {
            let radius = giant.radius + if giant.boss { AWE } else { 0.0 };
            crowd.visit(place, radius + giant.radius, |offset, index, other| {
                let depth = (radius + other.radius - offset.length()).max(0.0);
                let share = if other.radius > COMMON_RADIUS { YIELD / 4.0 } else { YIELD };
                pushes[index].set(pushes[index].get() + offset.normalize_or_zero() * depth * share);
            });
        }

        for mut bodies in tables {
            let bodies = bodies.bypass_change_detection();
            let Some(pushes) = pushes.split_off(..bodies.len()) else { break };
            let jobs = bodies.chunks_mut(size).zip(pushes.chunks(size)).map(|(bodies, pushes)| {
                move || {
                    for (body, push) in
                        bodies.iter_mut().zip(pushes).filter(|(_, push)| push.get() != Vec2::ZERO)
                    {
                        let push = push.get().clamp(Vec2::splat(-HARDEST_PUSH), Vec2::splat(HARDEST_PUSH));
                        body.shift(push);
                        body.velocity += push * REBOUND;
                    }
                }
            });
            share_out(jobs);
        }
    }
}

/// The share of enemies whose centre lies within 20 units of another's.
///
/// It sorts them along strips that are 20 high, which takes a tenth of a grid's memory.
pub fn overlap(world: &mut World) -> f32 {
    const NEAR: f32 = 20.0;
    let mut bodies = world.query_filtered::<&Body, With<Enemy>>();
    let Some(first) = bodies.iter(world).next() else { return 0.0 };
    let mut points: Vec<_> = bodies.iter(world).map(|body| first.offset_to(body.place)).collect();
    let key = |point: Vec2| ((point.y / NEAR).floor() as i32, FloatOrd(point.x));
    points.sort_unstable_by_key(|point| key(*point));
    let crowded = points.iter().filter(|own| {
        let strip = |step: i32| {
            let [from, to] =
                [-NEAR, NEAR].map(|aside| (key(**own).0.saturating_add(step), FloatOrd(own.x + aside)));
            let rest = &points[points.partition_point(|point| key(*point) < from)..];
            rest.iter().take_while(move |point| key(**point) <= to)
        };
        // The first that is near may be itself.
        (-1..=1).flat_map(strip).filter(|other| other.distance(**own) <= NEAR).nth(1).is_some()
    });
    crowded.count() as f32 / points.len() as f32
}

#[cfg(test)]
mod tests {
    use bevy::math::DVec2;

    use super::*;

    #[test]
    fn overlap_counts_each_enemy_that_has_a_neighbour_within_20() {
        let mut world = World::new();
        world.spawn_batch([0.0, 19.0, 100.0, 121.0].map(|x| (Enemy, Body::at(DVec2::new(x, 5.0)))));
        assert_eq!(overlap(&mut world), 0.5);
    }

    #[test]
    fn overlap_agrees_with_looking_at_every_pair() {
        let (mut world, mut dice) = (World::new(), keshik_run::HashRng::default());
        let places: Vec<_> = (0..800).map(|_| (dice.square() * 1200.0).as_dvec2()).collect();
        world.spawn_batch(places.iter().map(|place| (Enemy, Body::at(*place))));
        let near = |own: &&DVec2| places.iter().filter(|other| other.distance(**own) <= 20.0).count() > 1;
        assert_eq!(overlap(&mut world), places.iter().filter(near).count() as f32 / 800.0);
    }
}
