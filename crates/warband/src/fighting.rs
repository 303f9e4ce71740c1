//! How the riders shoot, charge and fall.

use bevy::prelude::*;
use keshik_combat::{Missiles, recipe::Mark};
use keshik_core::{
    Boosts, Circumstances, Clock, Crowd, Escort, Hits, Outcome, Party, PerPlayer, PlayerInput, RunConfig,
    Stat, Striker, TICKS_PER_SECOND, Telegraphs,
};
use keshik_horse::HorseRules;

use crate::{Trooper, Warband, WarbandRules, riding::RADIUS};

/// A rider trades blows once in this many seconds, and looks for a mark once in this many.
const CLASH: f32 = 0.25;
const GLANCE: f32 = 0.2;
/// This many riders make a whole ring around the hero.
const RING: f32 = 12.0;

/// A rider as he was when he fell.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Unhorsed(pub(crate) Trooper);

pub(crate) fn shoot(
    (rules, party, outcome): (Res<WarbandRules>, Res<Party>, Res<Outcome>),
    (crowd, clock): (Res<Crowd>, Res<Clock>),
    mut players: Query<(&mut PerPlayer<Warband>, &PerPlayer<Boosts>, &PerPlayer<PlayerInput>)>,
    mut missiles: ResMut<Missiles>,
) {
    for member in party.iter() {
        let Ok((mut warband, boosts, input)) = players.get_mut(member.entity) else { continue };
        let tactics = rules.tactics(warband.formation);
        let damage = rules.damage.value(&Circumstances::at(clock.seconds(), party.level()))
            * boosts.factor(Stat::Drums)
            * tactics.arrows;
        let free = !input.cease_fire && *outcome == Outcome::Running;
        for (rider, rank) in warband.riders.iter_mut().zip(0..) {
            let skill = if rider.companion { rules.companion } else { 1.0 };
            rider.aim.draw = (rider.aim.draw + skill / (rules.seconds * TICKS_PER_SECOND)).min(1.0);
            if rider.aim.draw < 1.0 || !clock.every(GLANCE, rank) {
                continue;
            }
            let mark = crowd.nearest(rider.body.place, tactics.range, |_, _| free);
            let shot = mark.map(|(offset, foe)| {
                missiles.shoot(
                    (member.player, Striker::Warband),
                    damage * skill,
                    rider.body.place,
                    Mark { offset, velocity: foe.velocity },
                )
            });
            rider.aim.direction = shot.and_then(Vec2::try_normalize);
            rider.aim.draw = if shot.is_some() { 0.0 } else { 1.0 };
        }
    }
}

pub(crate) fn clash(
    (rules, party, horse, config): (Res<WarbandRules>, Res<Party>, Res<HorseRules>, Res<RunConfig>),
    (crowd, telegraphs, clock): (Res<Crowd>, Res<Telegraphs>, Res<Clock>),
    mut players: Query<(&mut PerPlayer<Warband>, &PerPlayer<Boosts>, &mut Escort)>,
    mut hits: ResMut<Hits>,
    mut unhorsed: MessageWriter<Unhorsed>,
) {
    for member in party.iter() {
        let Ok((mut warband, boosts, mut escort)) = players.get_mut(member.entity) else { continue };
        let (tactics, now) =
            (rules.tactics(warband.formation), Circumstances::at(clock.seconds(), party.level()));
        let damage = rules.damage.value(&now) * boosts.factor(Stat::Drums) * tactics.lances;
        let health = (rules.health.value(&now) * boosts.factor(Stat::Mettle)).max(1.0);
        let striking = telegraphs.iter().any(|telegraph| telegraph.strikes());
        escort.0 = tactics.escort * (warband.count() as f32 / RING).min(1.0);

        // The last rider takes the place of one who falls, so that the rest keep theirs.
        for rank in (0..warband.count()).rev() {
            let rider = &mut warband.riders[rank];
            let mut harm = if striking { telegraphs.harm_at(rider.body.place) } else { 0.0 };
            if clock.every(CLASH, rank as u32) {
                let gallop = horse.gallop(&rider.body);
                crowd.touching(rider.body.place, RADIUS, |offset, foe| {
                    harm = harm.max(foe.harm * if foe.braced { 1.0 } else { 1.0 - gallop / 2.0 });
                    hits.add(
                        foe.entity,
                        (member.player, Striker::Warband),
                        damage * gallop,
                        offset.normalize_or_zero() * 7.0,
                    );
                });
            }
            rider.wounds = (rider.wounds + harm * tactics.losses / health
                - 1.0 / (rules.mending * TICKS_PER_SECOND))
                .max(0.0);
            if rider.companion || !config.mode.rules().mortal {
                rider.wounds = 0.0;
            } else if rider.wounds >= 1.0 {
                unhorsed.write(Unhorsed(warband.riders.swap_remove(rank)));
            }
        }
    }
}
