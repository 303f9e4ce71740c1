//! What the fallen drop, and how it comes to the hero.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{Body, Boosts, Circumstances, Clock, Falls, Health, Hero, Levels, SeededRng, Stat};
use serde::{Deserialize, Serialize};

use crate::{Armoury, Experience, Tally, feedback::Feedback};

/// With this many things about, further beads add their worth to one of those. With twice as many, nothing drops.
const MOST: usize = 320;
/// Beads further than this are left behind. Part of their worth turns up ahead, as one jewel.
const FORSAKEN: f32 = 1900.0;
const JEWEL_SECONDS: f32 = 4.0;
/// Ingots that a boss drops.
const HOARD: u32 = 10;
/// Units a tick that a flying pickup gains on each tick.
const PULL: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Prize {
    Beads(u32),
    Ingot,
    Flask,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Pickup {
    pub(crate) body: Body,
    pub(crate) prize: Prize,
    /// Units a tick towards the hero, once it has been drawn.
    speed: f32,
}

/// Everything that lies on the ground.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Loot {
    pub(crate) pickups: Vec<Pickup>,
    forsaken: u32,
}

impl Loot {
    /// Where each thing lies.
    pub fn places(&self) -> impl Iterator<Item = DVec2> {
        self.pickups.iter().map(|pickup| pickup.body.place)
    }

    /// Sends all of it flying to the hero.
    pub fn gather(&mut self) {
        self.pickups.iter_mut().for_each(|pickup| pickup.speed = pickup.speed.max(PULL));
    }

    /// Gives the hero all the silver that lies about, at once.
    pub fn bank(&mut self, armoury: &Armoury, tally: &mut Tally) {
        let ingots = self.pickups.extract_if(.., |pickup| pickup.prize == Prize::Ingot);
        ingots.for_each(|_| tally.earn(armoury.rules.ingot.into()));
    }

    fn drop(&mut self, place: DVec2, prize: Prize) {
        match prize {
            Prize::Beads(0) => {}
            Prize::Beads(worth) if self.pickups.len() >= MOST => {
                let recent = self
                    .pickups
                    .iter_mut()
                    .rev()
                    .take(MOST / 4)
                    .filter(|pickup| matches!(pickup.prize, Prize::Beads(_)));
                let distance = |pickup: &Pickup| pickup.body.offset_to(place).length_squared();
                match recent.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                    Some(Pickup { prize: Prize::Beads(held), .. }) => *held += worth,
                    _ => self.forsaken += worth,
                }
            }
            _ if self.pickups.len() >= 2 * MOST => {}
            _ => self.pickups.push(Pickup { body: Body::at(place), prize, speed: 0.0 }),
        }
    }
}

pub(crate) fn scatter(
    hero: Single<&Body, With<Hero>>,
    (falls, armoury, boosts, clock): (Res<Falls>, Res<Armoury>, Res<Boosts>, Res<Clock>),
    levels: Res<Levels>,
    mut rng: ResMut<SeededRng>,
    mut loot: ResMut<Loot>,
) {
    let (rules, now, mut dice) =
        (&armoury.rules, Circumstances::at(clock.seconds(), levels.0 + 1), rng.draw("loot"));
    let chances = [(Prize::Ingot, &rules.ingots, Stat::Plunder), (Prize::Flask, &rules.flasks, Stat::Flasks)];
    for fall in falls.iter() {
        loot.drop(fall.place, Prize::Beads(fall.experience));
        for (prize, chance, stat) in chances {
            let lucky = dice.unit() < chance.value(&now) * boosts.factor(stat);
            let count =
                if fall.boss && prize == Prize::Ingot { HOARD } else { u32::from(lucky || fall.boss) };
            (0..count).for_each(|_| {
                loot.drop(fall.place + (dice.square() * (50 + count * 20) as f32).as_dvec2(), prize)
            });
        }
    }
    if clock.every(JEWEL_SECONDS, 0) && loot.pickups.len() < MOST {
        let worth = (std::mem::take(&mut loot.forsaken) as f32 * rules.left_behind) as u32;
        loot.drop(
            hero.place + (hero.velocity * 90.0 + dice.direction() * 110.0).as_dvec2(),
            Prize::Beads(worth),
        );
    }
}

pub(crate) fn gather(
    hero: Single<(&Body, &mut Health), With<Hero>>,
    (armoury, boosts): (Res<Armoury>, Res<Boosts>),
    (mut loot, mut experience, mut tally): (ResMut<Loot>, ResMut<Experience>, ResMut<Tally>),
    mut feedback_out: MessageWriter<Feedback>,
) {
    let ((hero, mut health), rules) = (hero.into_inner(), &armoury.rules);
    let (magnet, Loot { pickups, forsaken }) = (rules.magnet * boosts.factor(Stat::Magnet), &mut *loot);
    pickups.retain_mut(|pickup| {
        let way = pickup.body.offset_to(hero.place);
        if pickup.speed == 0.0 && way.length_squared() > magnet * magnet {
            let kept = way.length_squared() < FORSAKEN * FORSAKEN;
            if let (false, Prize::Beads(worth)) = (kept, pickup.prize) {
                *forsaken += worth;
            }
            return kept;
        }
        pickup.speed += PULL;
        pickup.body.velocity = way.clamp_length_max(pickup.speed);
        pickup.body.coast();
        if way.length() > pickup.speed + 20.0 {
            return true;
        }
        match pickup.prize {
            Prize::Beads(worth) => experience.points += worth as f32 * boosts.factor(Stat::Learning),
            Prize::Ingot => tally.earn(rules.ingot.into()),
            Prize::Flask => health.left = (health.left + rules.flask).min(health.full),
        }
        feedback_out.write(Feedback::Gathered(pickup.prize));
        false
    });
}
