//! Where troops come from: the start, rewards, and loose horses that are rounded up.

use bevy::prelude::*;
use keshik_run::{
    Ability, Body, Boosts, Falls, Mode, Momentum, Newcomer, Party, PerPlayer, Player, Reward, Rewards,
    RunConfig, SeededRng, Stat, Stride,
};
use keshik_terrain::{Locomotion, Terrain};
use serde::{Deserialize, Serialize};

use crate::{Warband, WarbandRules, band::MOST, fighting::Unhorsed, riding::TILT};

const MOST_STRAYS: usize = 40;
/// A loose horse shies from a rider this near, is caught from this near, and is forgotten from this far.
const SHY: f32 = 330.0;
const CAUGHT: f32 = 135.0;
const FORGOTTEN: f32 = 4500.0;

/// Horses with no riders. Each that is rounded up brings a recruit.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Strays(pub Vec<(Body, Stride)>);

impl Strays {
    /// Where each is.
    pub fn places(&self) -> impl Iterator<Item = bevy::math::DVec2> {
        self.0.iter().map(|(body, _)| body.place)
    }

    fn add(&mut self, body: Body) {
        if self.0.len() < MOST_STRAYS {
            self.0.push((body, Stride::new(self.0.len() as f32 * 0.37 % 1.0)));
        }
    }
}

pub(crate) fn muster(
    (rules, config): (Res<WarbandRules>, Res<RunConfig>),
    mut newcomers: Query<(&Player, &Body, &PerPlayer<Boosts>, &mut PerPlayer<Warband>), With<Newcomer>>,
) {
    for (player, leader, boosts, mut warband) in &mut newcomers {
        let (count, kinds) = match config.mode {
            _ if config.engagement.is_some() => (0, 1),
            Mode::Battle(battle) => {
                ((battle.sizes().1 / 25).clamp(40, MOST as u32), rules.troops.len() as u32)
            }
            mode if mode.rules().grows => (u32::from(rules.riders) + boosts.count(Stat::Riders), 1),
            _ => (MOST as u32, rules.troops.len() as u32),
        };
        // Half are of the first kind.
        (1..kinds).for_each(|kind| warband.enlist(kind as u8, count / 2 / (kinds - 1), leader.place));
        let rest = count - warband.count() as u32;
        warband.recruit(rest, leader.place);
        for levy in config.engagement.iter().flat_map(|engagement| &engagement.riders) {
            // Players who set out together share the wings.
            let kind = rules.troops().position(|known| known == levy.kind).unwrap_or(0) as u8;
            if rules.troop(kind).corps() as usize % config.players().count() == player.index() {
                warband.enlist(kind, levy.men, leader.place);
                let own = warband.riders.iter_mut().filter(|rider| rider.kind == kind);
                own.take(levy.veterans as usize).for_each(|rider| rider.veteran = true);
            }
        }
        let (counts, mut placed) = (warband.counts(&rules), [0; 3]);
        let Warband { riders, wings, .. } = &mut warband.0;
        for trooper in riders {
            let (corps, at) = (rules.troop(trooper.kind).corps(), |offset: Vec2| {
                Body::at(leader.place + (offset * TILT).as_dvec2())
            });
            let (index, station) = (corps as usize, crate::formation::station(corps, counts));
            trooper.body =
                at(station
                    + crate::formation::Array::of(corps, default()).place(placed[index], counts[index]));
            (wings[index].standard, placed[index]) = (at(station), placed[index] + 1);
        }
    }
}

pub(crate) fn round_up(
    (falls, party, rules, terrain): (Res<Falls>, Res<Party>, Res<WarbandRules>, Res<Terrain>),
    (mut warbands, boosts): (Query<&mut PerPlayer<Warband>>, Query<&PerPlayer<Boosts>>),
    (mut strays, mut rng): (ResMut<Strays>, ResMut<SeededRng>),
) {
    let chance = rules.strays + boosts.iter().map(|boosts| boosts.of(Ability::Catching)).fold(0.0, f32::max);
    for fall in falls
        .iter()
        .filter(|fall| fall.horse && chance > 0.0 && party.centre().offset_to(fall.place).length() < 1200.0)
    {
        if rng.draw("strays").unit() < chance {
            let mut horse = Body::at(fall.place);
            horse.velocity = fall.hit.shove;
            strays.add(horse);
        }
    }
    strays.0.retain_mut(|(horse, gait)| {
        let away = -horse.offset_to(party.target(horse.place).place);
        horse.ride(if away.length() < SHY { away } else { Vec2::ZERO }, Momentum::new(270.0, 0.96));
        terrain.at(horse.place).turn_back(horse, Locomotion::Horse);
        gait.follow(horse, 218.0);
        for member in party.standing() {
            let Ok(mut warband) = warbands.get_mut(member.entity) else { continue };
            let scouts = warband
                .riders
                .iter()
                .filter(|rider| rules.troop(rider.kind).scouts)
                .map(|rider| rider.body.place);
            if scouts.chain([member.body.place]).any(|catcher| horse.offset_to(catcher).length() < CAUGHT)
                && warband.count() < MOST
            {
                warband.recruit(1, horse.place);
                return false;
            }
        }
        away.length() < FORGOTTEN
    });
}

/// The troops of a player who leaves stay with the first who does not.
pub(crate) fn hand_over(party: Res<Party>, mut warbands: Query<&mut PerPlayer<Warband>>) {
    let Some(leaver) = party.leaving() else { return };
    if let Some(heir) = party.iter().find(|member| member.player != leaver.player)
        && let Ok([mut left, mut heir]) = warbands.get_many_mut([leaver.entity, heir.entity])
    {
        heir.inherit(std::mem::take(&mut left.riders));
    }
}

pub(crate) fn hand_out(
    (rewards, party, rules): (Res<Rewards>, Res<Party>, Res<WarbandRules>),
    mut warbands: Query<&mut PerPlayer<Warband>>,
    mut strays: ResMut<Strays>,
    mut unhorsed: MessageWriter<Unhorsed>,
) {
    for reward in rewards.iter() {
        let owner = if let Reward::Troops(player, ..)
        | Reward::Companion(player, _)
        | Reward::Sacrifice(player, _) = reward
        {
            party.entity(*player)
        } else {
            None
        };
        match (reward, owner.and_then(|owner| warbands.get_mut(owner).ok())) {
            (Reward::Troops(_, key, count, place), Some(mut warband)) => {
                warband.enlist(
                    rules.troops().position(|known| known == key).unwrap_or(0) as u8,
                    *count,
                    *place,
                );
            }
            (Reward::Companion(_, place), Some(mut warband)) => warband.befriend(*place),
            (Reward::Sacrifice(_, count), Some(mut warband)) => {
                let left = warband.count().saturating_sub(*count as usize);
                warband.lost +=
                    unhorsed.write_batch(warband.riders.drain(left..).map(Unhorsed)).count() as u32;
            }
            (Reward::Horses(count, place), _) => {
                let spiral = (0..*count)
                    .take(MOST_STRAYS)
                    .map(|rank| Vec2::from_angle(rank as f32 * 2.4) * (rank as f32).sqrt() * TILT * 85.0);
                spiral.for_each(|offset| strays.add(Body::at(*place + offset.as_dvec2())));
            }
            _ => {}
        }
    }
}
