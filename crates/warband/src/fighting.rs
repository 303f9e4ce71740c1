//! How the riders shoot, charge and fall.

use bevy::prelude::*;
use keshik_combat::{Guard, Missiles};
use keshik_core::{
    Boosts, Circumstances, Clock, Crowd, Hits, Levels, Outcome, Telegraphs, PlayerInput, RunConfig, Stat, Striker,
    TICKS_PER_SECOND,
};
use keshik_horse::HorseRules;

use crate::{WarbandRules, Rider, Warband, riding::RADIUS};

/// A rider trades blows once in this many seconds, and looks for a mark once in this many.
const CLASH: f32 = 0.25;
const GLANCE: f32 = 0.2;
/// This many riders make a whole ring around the hero.
const RING: f32 = 12.0;

/// A rider as he was when he fell.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Unhorsed(pub(crate) Rider);

pub(crate) fn shoot(
    (band_rules, boosts, input, outcome): (Res<WarbandRules>, Res<Boosts>, Res<PlayerInput>, Res<Outcome>),
    (crowd, clock, levels): (Res<Crowd>, Res<Clock>, Res<Levels>),
    mut warband: ResMut<Warband>,
    mut missiles: ResMut<Missiles>,
) {
    let tactics = band_rules.tactics(warband.formation);
    let damage = band_rules.damage.value(&Circumstances::at(clock.seconds(), levels.0 + 1))
        * boosts.factor(Stat::Drums)
        * tactics.arrows;
    let free = !input.cease_fire && *outcome == Outcome::Running;
    for (rider, rank) in warband.riders.iter_mut().zip(0..) {
        let skill = if rider.companion { band_rules.companion } else { 1.0 };
        rider.aim.draw = (rider.aim.draw + skill / (band_rules.seconds * TICKS_PER_SECOND)).min(1.0);
        if rider.aim.draw < 1.0 || !clock.every(GLANCE, rank) {
            continue;
        }
        let mark = crowd.nearest(rider.body.place, tactics.range, |_, _| free);
        let shot = mark.map(|(offset, foe)| {
            missiles.loose(Striker::Warband, damage * skill, rider.body.place, offset, foe.velocity)
        });
        rider.aim.direction = shot.and_then(Vec2::try_normalize);
        rider.aim.draw = if shot.is_some() { 0.0 } else { 1.0 };
    }
}

pub(crate) fn clash(
    (band_rules, boosts, horse_rules, config): (Res<WarbandRules>, Res<Boosts>, Res<HorseRules>, Res<RunConfig>),
    (crowd, telegraphs, clock, levels): (Res<Crowd>, Res<Telegraphs>, Res<Clock>, Res<Levels>),
    (mut warband, mut hits, mut guard): (ResMut<Warband>, ResMut<Hits>, ResMut<Guard>),
    mut unhorsed: MessageWriter<Unhorsed>,
) {
    let (tactics, now) = (band_rules.tactics(warband.formation), Circumstances::at(clock.seconds(), levels.0 + 1));
    let damage = band_rules.damage.value(&now) * boosts.factor(Stat::Drums) * tactics.lances;
    let health = (band_rules.health.value(&now) * boosts.factor(Stat::Mettle)).max(1.0);
    let striking = telegraphs.iter().any(|telegraph| telegraph.strikes());
    guard.escort = tactics.escort * (warband.count() as f32 / RING).min(1.0);

    // The last rider takes the place of one who falls, so that the rest keep theirs.
    for rank in (0..warband.count()).rev() {
        let rider = &mut warband.riders[rank];
        let mut harm = if striking { telegraphs.harm_at(rider.body.place) } else { 0.0 };
        if clock.every(CLASH, rank as u32) {
            let gallop = horse_rules.gallop(&rider.body);
            crowd.touching(rider.body.place, RADIUS, |offset, foe| {
                harm = harm.max(foe.harm * if foe.braced { 1.0 } else { 1.0 - gallop / 2.0 });
                hits.strike(foe, Striker::Warband, damage * gallop, offset.normalize_or_zero() * 7.0);
            });
        }
        rider.wounds = (rider.wounds + harm * tactics.losses / health
            - 1.0 / (band_rules.mending * TICKS_PER_SECOND))
            .max(0.0);
        if rider.companion || config.mode.horde().is_some() {
            rider.wounds = 0.0;
        } else if rider.wounds >= 1.0 {
            unhorsed.write(Unhorsed(warband.riders.swap_remove(rank)));
        }
    }
}
