//! The hero's weapons. Each charges, and then strikes as soon as the riding gives it the chance.

mod close;
mod ranged;

use bevy::prelude::*;
use keshik_core::{
    Aim, Body, Boosts, Crowd, Gait, Hero, Hits, Outcome, PlayerInput, HashRng, SeededRng, Stat, Striker,
    TICKS_PER_SECOND,
};
use keshik_horse::HorseRules;
use serde::{Deserialize, Serialize};

use crate::{
    Armoury, Build, Missiles, Style,
    armoury::{Numbers, Weapon},
    feedback::Feedback,
    patches::Patches,
};

/// The sine of the angle that a horse turns through in a tick, when it is wheeling hard.
const HARD_WHEEL: f32 = 0.018;

/// How ready each slot's weapon is, from 0 to 1, and the course on the tick before.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Readiness {
    charges: Vec<f32>,
    course: Vec2,
}

/// A weapon's numbers with the hero's boosts counted in.
pub(crate) fn boosted(weapon: &Weapon, level: u8, boosts: &Boosts) -> Numbers {
    let plain = weapon.at(level);
    let volley = if matches!(weapon.style, Style::Lance | Style::Sabre | Style::Lasso) {
        0
    } else {
        boosts.count(Stat::Volley)
    };
    Numbers {
        damage: plain.damage * boosts.factor(Stat::Might),
        seconds: plain.seconds / boosts.factor(Stat::Haste),
        count: plain.count.saturating_add(volley.min(20) as u8),
        reach: plain.reach * boosts.factor(Stat::Reach).min(4.0),
    }
}

/// All that one use of a weapon needs. Each use tells whether it struck.
struct Swing<'a, 'w> {
    body: &'a Body,
    /// The way that the horse is going on screen, of length 1.
    ahead: Vec2,
    gallop: f32,
    /// From −1, wheeling hard one way, to 1.
    wheel: f32,
    aim: Option<Vec2>,
    numbers: Numbers,
    by: Striker,
    over_the_tail: f32,
    boosts: &'a Boosts,
    crowd: &'a Crowd,
    dice: HashRng,
    hits: &'a mut Hits,
    missiles: &'a mut Missiles,
    patches: &'a mut Patches,
    feedback_out: &'a mut MessageWriter<'w, Feedback>,
}

pub(crate) fn wield(
    hero: Single<(&Body, &Gait, &mut Aim), With<Hero>>,
    (armoury, build, boosts, horse_rules): (Res<Armoury>, Res<Build>, Res<Boosts>, Res<HorseRules>),
    (input, crowd, outcome): (Res<PlayerInput>, Res<Crowd>, Res<Outcome>),
    (mut hits, mut missiles, mut patches): (ResMut<Hits>, ResMut<Missiles>, ResMut<Patches>),
    mut readiness: ResMut<Readiness>,
    mut rng: ResMut<SeededRng>,
    mut feedback_out: MessageWriter<Feedback>,
) {
    let (body, gait, mut aim) = hero.into_inner();
    *aim = Aim { direction: None, draw: 0.4 };
    if *outcome != Outcome::Running {
        return;
    }
    let (gallop, course) = (horse_rules.gallop(body), body.course().normalize_or_zero());
    let wheel =
        (std::mem::replace(&mut readiness.course, course).perp_dot(course) / HARD_WHEEL).clamp(-1.0, 1.0);
    let dice = rng.draw("weapons");
    readiness.charges.resize(build.weapons.len(), 0.0);
    for ((slot, held), charge) in (0..=u8::MAX).zip(&build.weapons).zip(&mut readiness.charges) {
        let Some(weapon) = armoury.weapon(&held.key) else { continue };
        let mut swing = Swing {
            body,
            ahead: body.velocity.normalize_or(Vec2::X * gait.facing().signum()),
            gallop,
            wheel,
            aim: input.aim(),
            numbers: boosted(weapon, held.level, &boosts),
            by: Striker::Weapon(slot),
            over_the_tail: armoury.rules.over_the_tail + boosts.of(Stat::Tail),
            boosts: &boosts,
            crowd: &crowd,
            dice: dice.keyed(slot.into()),
            hits: &mut hits,
            missiles: &mut missiles,
            patches: &mut patches,
            feedback_out: &mut feedback_out,
        };
        let effort = match weapon.style {
            Style::Lasso => wheel.abs() * (gallop * 3.0).min(1.0),
            Style::Caltrops => gallop,
            _ => 1.0,
        };
        *charge = (*charge + effort / (swing.numbers.seconds * TICKS_PER_SECOND)).min(1.0);
        if weapon.style == Style::Bow
            && let Some(mark) = swing.mark()
        {
            *aim = Aim { direction: mark.try_normalize(), draw: *charge };
        }
        let struck = *charge >= 1.0
            && match weapon.style {
                Style::Lance => swing.lance(),
                Style::Sabre => swing.sabre(),
                Style::Lasso => swing.lasso(),
                Style::Caltrops => swing.caltrops(),
                _ if input.cease_fire => false,
                Style::Bow => swing.bow(),
                Style::Fire => swing.fire(),
                Style::Falcon => swing.falcon(),
                Style::Whistle => swing.whistle(),
            };
        if struck {
            *charge = 0.0;
            feedback_out.write(Feedback::Used(weapon.style));
        }
    }
}
