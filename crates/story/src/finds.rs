//! What lies off the road. One comes into sight every so far along it, to one side, so that it costs a detour.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{
    Boosts, Chooser, Circumstances, Clock, Party, PerPlayer, Player, Reward, Rewards, RunState, SeededRng,
    Stat,
};
use keshik_enemies::{Duty, Levies, Regiments};
use keshik_terrain::{Gear, Terrain};
use serde::{Deserialize, Serialize};

use crate::{Quest, StoryRules, Task};

/// The distance ridden between finds, and how far ahead and aside each lies.
const EVERY: f32 = 7000.0;
const AHEAD: f32 = 2500.0;
const ASIDE: f32 = 560.0;
/// A find is taken from this near, and is gone from this far.
const REACH: f32 = 170.0;
const FORGOTTEN: f32 = 4200.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Placed {
    /// Its index in the rules.
    pub(crate) find: u8,
    pub(crate) place: DVec2,
    pub(crate) guarded: bool,
    pub(crate) taken: bool,
}

/// The finds that are about.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub struct Finds {
    pub(crate) placed: Vec<Placed>,
    ridden: f32,
    taken: u32,
}

impl Finds {
    /// How many have been taken in this run.
    pub fn taken(&self) -> u32 {
        self.taken
    }
}

/// A find has been taken at this place, for the view to mark.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Taken(pub(crate) DVec2);

pub(crate) fn scatter(
    (config, rules, quest, party, terrain, clock): (
        Res<keshik_core::RunConfig>,
        Res<StoryRules>,
        Res<Quest>,
        Res<Party>,
        Res<Terrain>,
        Res<Clock>,
    ),
    (mut finds, mut levies, mut rewards, mut rng): (
        ResMut<Finds>,
        ResMut<Levies>,
        ResMut<Rewards>,
        ResMut<SeededRng>,
    ),
) {
    let hero = party.centre();
    finds.placed.retain(|placed| hero.offset_to(placed.place).length() < FORGOTTEN);
    let way = hero.offset_to(quest.camp);
    if quest.task != Task::Journey || way.length() < AHEAD + 3000.0 {
        return;
    }
    finds.ridden += hero.velocity.dot(way.normalize()).max(0.0);
    if finds.ridden < if finds.taken == 0 && quest.freed == 0 { EVERY / 2.0 } else { EVERY - AHEAD / 2.0 } {
        return;
    }
    let (mut dice, now) = (rng.draw("finds"), Circumstances::at(clock.seconds(), party.level()));
    finds.ridden = 0.0;
    let shares = rules
        .finds
        .iter()
        .map(|find| find.share.value(&now) * f32::from(!config.is_locked("find", &find.key)));
    let Some(index) = dice.weighted(shares) else { return };
    let (find, ahead) =
        (&rules.finds[index], (way.normalize() + hero.velocity.normalize_or_zero()).normalize_or(Vec2::X));
    let place = terrain.open_near(
        hero.place + (ahead * AHEAD + ahead.perp() * ASIDE.copysign(dice.unit() - 0.5)).as_dvec2(),
        Gear::Foot,
    );
    if let Some(guard) = &find.guard {
        levies.raise(guard.levy(
            rules.chapter(quest.freed).men.into(),
            Duty::Guard,
            place - (ahead * 330.0).as_dvec2(),
            -ahead,
        ));
    }
    rewards.push(Reward::Horses(find.horses.value(&now) as u32, place));
    finds.placed.push(Placed { find: index as u8, place, guarded: find.guard.is_some(), taken: false });
}

pub(crate) fn take(
    (rules, party, regiments, clock): (Res<StoryRules>, Res<Party>, Res<Regiments>, Res<Clock>),
    (players, levies): (Query<&PerPlayer<Boosts>>, Res<Levies>),
    (mut finds, mut rewards): (ResMut<Finds>, ResMut<Rewards>),
    (mut state, mut chooser): (ResMut<RunState>, ResMut<Chooser>),
    mut takings: MessageWriter<Taken>,
) {
    let (Finds { placed, taken, .. }, now) = (&mut *finds, Circumstances::at(clock.seconds(), party.level()));
    for placed in placed.iter_mut().filter(|placed| !placed.taken) {
        let keeps = |guard: &keshik_enemies::Regiment| {
            guard.stands() && guard.duty() == Duty::Guard && guard.place().distance(placed.place) < 1100.0
        };
        placed.guarded &= !levies.is_empty() || regiments.iter().any(keeps);
        let taker = party.standing().find(|member| member.body.offset_to(placed.place).length() < REACH);
        let (Some(taker), Some(find)) = (
            taker.filter(|_| !placed.guarded && *state == RunState::Riding),
            rules.finds.get(usize::from(placed.find)),
        ) else {
            continue;
        };
        let (player, recruits) =
            (taker.player, players.get(taker.entity).map_or(1.0, |boosts| boosts.factor(Stat::Recruits)));
        rewards.extend([
            Reward::Health(player, find.health.into()),
            Reward::Boosts(player, find.boosts.clone()),
            Reward::Levels(player, find.levels.into()),
            Reward::Silver(find.silver.into()),
            Reward::Troops(
                player,
                find.troop.clone(),
                (find.troops.value(&now) * recruits) as u32,
                placed.place,
            ),
        ]);
        rewards.extend(
            (0..find.chests)
                .map(|chest| Reward::Chest(placed.place + DVec2::new(f64::from(chest) * 70.0, 40.0))),
        );
        if find.trader {
            (*state, chooser.0) = (RunState::Shop, Player::FIRST);
        }
        (placed.taken, *taken) = (true, *taken + 1);
        takings.write(Taken(placed.place));
    }
}
