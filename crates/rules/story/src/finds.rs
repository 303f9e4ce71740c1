//! What lies off the road. One comes into sight every so far along it, to one side, so that it costs a detour.

use bevy::{math::DVec2, prelude::*};
use keshik_enemies::{Duty, RegimentQueue, Regiments};
use keshik_run::{
    Boosts, Circumstances, Clock, Party, PerPlayer, Prompt, Requests, Reward, Rewards, SeededRng, Stat,
};
use keshik_terrain::{Locomotion, Terrain};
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
pub struct Placed {
    /// Its index in the rules.
    pub find: u8,
    pub place: DVec2,
    pub guarded: bool,
    pub taken: bool,
}

/// The finds that are about.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Finds {
    /// Those along the present road.
    pub placed: Vec<Placed>,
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
pub struct Taken(pub DVec2);

pub(crate) fn scatter(
    (config, rules, quest, party, terrain, clock): (
        Res<keshik_run::RunConfig>,
        Res<StoryRules>,
        Res<Quest>,
        Res<Party>,
        Res<Terrain>,
        Res<Clock>,
    ),
    (mut finds, mut regiment_queue, mut rewards, mut rng): (
        ResMut<Finds>,
        ResMut<RegimentQueue>,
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
    if finds.ridden
        < if finds.taken == 0 && quest.objectives_won == 0 { EVERY / 2.0 } else { EVERY - AHEAD / 2.0 }
    {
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
        Locomotion::Foot,
    );
    if let Some(guard) = &find.guard {
        regiment_queue.raise(guard.spawn(
            rules.chapter(quest.objectives_won).men.into(),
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
    (players, regiment_queue): (Query<&PerPlayer<Boosts>>, Res<RegimentQueue>),
    (mut finds, mut rewards): (ResMut<Finds>, ResMut<Rewards>),
    mut requests: ResMut<Requests>,
    mut takings: MessageWriter<Taken>,
) {
    let (Finds { placed, taken, .. }, now) = (&mut *finds, Circumstances::at(clock.seconds(), party.level()));
    for placed in placed.iter_mut().filter(|placed| !placed.taken) {
        let keeps = |guard: &keshik_enemies::Regiment| {
            guard.stands() && guard.duty() == Duty::Guard && guard.place().distance(placed.place) < 1100.0
        };
        placed.guarded &= !regiment_queue.is_empty() || regiments.iter().any(keeps);
        let taker = party.standing().find(|member| member.body.offset_to(placed.place).length() < REACH);
        let (Some(taker), Some(find)) =
            (taker.filter(|_| !placed.guarded), rules.finds.get(usize::from(placed.find)))
        else {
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
            party.iter().for_each(|member| requests.bank(member.player, Prompt::Shop));
        }
        (placed.taken, *taken) = (true, *taken + 1);
        takings.write(Taken(placed.place));
    }
}
