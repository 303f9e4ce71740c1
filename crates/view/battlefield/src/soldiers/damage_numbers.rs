//! Damage numbers. Hits that land near each other within a moment add up to one.

use bevy::{math::DVec2, prelude::*};
use keshik_enemies::Wounded;
use keshik_run::Striker;
use keshik_stage::{Accessibility, Placement, PoseCache, Stage, StageLayer};

/// A hit joins a number that is within this many units, and younger than this many seconds.
const MERGE: (f64, f32) = (170.0, 0.4);
const LIFE: f32 = 0.85;
const MOST: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Number {
    place: DVec2,
    damage: f32,
    critical: bool,
    age: f32,
}

#[derive(Default)]
pub(crate) struct Numbers(Vec<Number>);

impl Numbers {
    fn add(&mut self, place: DVec2, damage: f32, critical: bool) {
        let room = self.0.len() < MOST;
        match self.0.iter_mut().find(|number| number.age < MERGE.1 && number.place.distance(place) < MERGE.0)
        {
            Some(number) => {
                (number.damage, number.critical) = (number.damage + damage, number.critical | critical)
            }
            None if room => self.0.push(Number { place, damage, critical, age: 0.0 }),
            None => {}
        }
    }
}

pub(crate) fn draw(
    mut wounded: MessageReader<Wounded>,
    (cache, accessibility, time): (Res<PoseCache>, Res<Accessibility>, Res<Time>),
    mut numbers: Local<Numbers>,
    mut stage: ResMut<Stage>,
) {
    for hit in wounded.read().filter(|hit| {
        matches!(hit.by, Striker::Weapon(_) | Striker::Hooves)
            && accessibility.numbers
            && stage.sees(hit.place, 0.0)
    }) {
        numbers.add(hit.place, hit.damage, hit.critical);
    }
    let digits = cache.figure("digits");
    numbers.0.retain_mut(|Number { place, damage, critical, age }| {
        let text = (damage.ceil() as u32).to_string();
        let size = (0.75 + text.len() as f32 * 0.13) * (1.0 + (0.12 - *age).max(0.0) * 4.0);
        let tint = if *critical { Srgba::rgb(1.0, 0.82, 0.3) } else { Srgba::WHITE }
            .with_alpha(((LIFE - *age) * 5.0).min(1.0));
        for (index, digit) in (0u8..).zip(text.bytes()) {
            let lift = Vec2::new(
                (f32::from(index) - text.len() as f32 / 2.0 + 0.5) * 15.0 * size,
                -75.0 - age.sqrt() * 45.0,
            );
            stage.draw(
                StageLayer::Air,
                digits.pose((digit - b'0').into()),
                &Placement { lift, scale: Vec2::splat(size), tint, ..Placement::at(*place) },
            );
        }
        *age += time.delta_secs();
        *age < LIFE
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_hits_add_up_and_far_or_late_ones_do_not() {
        let mut numbers = Numbers::default();
        [0.0, 60.0, 900.0].into_iter().for_each(|x| numbers.add(DVec2::X * x, 10.0, false));
        numbers.0[0].age = 0.5;
        numbers.add(DVec2::ZERO, 7.0, true);
        assert_eq!(numbers.0.iter().map(|number| number.damage).collect::<Vec<_>>(), [20.0, 10.0, 7.0]);
    }
}
