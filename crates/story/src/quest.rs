//! The way from camp to camp, each siege, and the warlord at the end.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{
    Boosts, Chooser, Clock, Land, Outcome, Party, PerPlayer, Reward, Rewards, RunConfig, RunState, SeededRng,
    Stat, TICKS_PER_SECOND, Telegraph,
};
use keshik_enemies::{Boss, SpawnPattern, Summons};
use serde::{Deserialize, Serialize};

use crate::StoryRules;

/// The garrison turns out when the hero is this near.
const ALARM: f32 = 1700.0;
/// Points for each second under par.
const HASTE_POINTS: f32 = 100.0;

/// What the hero has to do now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Task {
    /// Nothing: the run has no story.
    #[default]
    Roam,
    /// Reach the next camp.
    Journey,
    /// Ride within its ring until it is free, and beat its boss.
    Siege,
    /// Beat the warlord.
    Warlord,
}

/// How far the story has come.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub struct Quest {
    pub(crate) task: Task,
    pub(crate) freed: u32,
    pub(crate) camp: DVec2,
    /// The camp before, which now flies the clan's banner.
    pub(crate) behind: Option<DVec2>,
    pub(crate) siege: f32,
    /// The tick at which the task began.
    since: u32,
}

impl Quest {
    /// What the hero has to do now.
    pub fn task(&self) -> Task {
        self.task
    }

    /// How many camps are free.
    pub fn freed(&self) -> u32 {
        self.freed
    }

    /// Where the camp that is next, or under siege, stands.
    pub fn camp(&self) -> Option<DVec2> {
        matches!(self.task, Task::Journey | Task::Siege).then_some(self.camp)
    }

    /// How far the siege has come, from 0 to 1.
    pub fn siege(&self) -> f32 {
        self.siege
    }

    /// Whether a place is within the camp's ring.
    pub fn encloses(&self, place: DVec2, rules: &StoryRules) -> bool {
        ((place - self.camp).as_vec2() / Vec2::new(1.0, Telegraph::TILT)).length() < rules.ring
    }

    /// Places the next camp. The road runs mostly east or west, which is the way that a horse is fastest.
    fn set_out(&mut self, rules: &StoryRules, rng: &SeededRng) {
        let east = 1f32.copysign(rng.fixed("road").unit() - 0.3);
        let way = Vec2::from_angle(rng.fixed("road").keyed(self.freed.into()).within(-0.8..0.8))
            * Vec2::new(east, 0.5);
        // The first is nearer, so that a new player soon sees what the ride is for.
        let distance = rules.distance * if self.freed == 0 { 0.55 } else { 1.0 };
        (self.camp, self.task, self.siege) = (self.camp + (way * distance).as_dvec2(), Task::Journey, 0.0);
    }
}

pub(crate) fn begin(
    config: Res<RunConfig>,
    rules: Res<StoryRules>,
    rng: Res<SeededRng>,
    mut quest: ResMut<Quest>,
    mut land: ResMut<Land>,
) {
    if config.mode.rules().objectives {
        quest.set_out(&rules, &rng);
        land.0 = rules.chapter(0).land.into();
    }
}

pub(crate) fn advance(
    players: Query<&PerPlayer<Boosts>>,
    bosses: Query<(), With<Boss>>,
    (rules, config, party, clock, rng): (
        Res<StoryRules>,
        Res<RunConfig>,
        Res<Party>,
        Res<Clock>,
        Res<SeededRng>,
    ),
    (mut quest, mut summons, mut rewards): (ResMut<Quest>, ResMut<Summons>, ResMut<Rewards>),
    (mut state, mut chooser, mut outcome, mut land): (
        ResMut<RunState>,
        ResMut<Chooser>,
        ResMut<Outcome>,
        ResMut<Land>,
    ),
) {
    let factor = |member: &keshik_core::Member, stat| {
        players.get(member.entity).map_or(1.0, |boosts| boosts.factor(stat))
    };
    let hero = party.target(quest.camp);
    let (chapter, camp) = (rules.chapter(quest.freed), quest.camp);
    // Whoever was summoned needs a tick to arrive.
    let beaten = bosses.is_empty() && clock.tick() > quest.since + 2 && *state == RunState::Riding;
    match quest.task {
        Task::Journey if hero.offset_to(camp).length() < ALARM => {
            let garrison = chapter.garrison.iter().map(|(kind, count)| (kind, *count));
            for ((kind, count), side) in
                garrison.chain(chapter.boss.iter().map(|boss| (boss, 1))).zip(0u8..=u8::MAX)
            {
                let place = camp
                    + (Vec2::from_angle(f32::from(side) * 2.4) * Vec2::new(0.5, 0.3) * rules.ring).as_dvec2();
                summons.call(kind.get_ref(), count.into(), SpawnPattern::Knot, place, Vec2::X);
            }
            (quest.task, quest.since) = (Task::Siege, clock.tick());
        }
        Task::Siege if quest.siege >= 1.0 && beaten => {
            for member in party.iter() {
                let count =
                    f32::from(chapter.riders) * factor(member, Stat::Recruits) / (party.len() as f32).sqrt();
                rewards.push(Reward::Troops(member.player, String::new(), count as u32, camp));
            }
            chooser.0 = party[quest.freed as usize % party.len()].player;
            if chapter.companion.is_some() && (quest.freed as usize) < rules.chapters.len() {
                rewards.push(Reward::Companion(chooser.0, camp));
            }
            (quest.freed, quest.behind, *state) = (quest.freed + 1, Some(camp), RunState::Card);
            rewards.extend([
                Reward::Points("objectives", u64::from(rules.camp_points) * u64::from(quest.freed)),
                Reward::GatherLoot,
            ]);
            quest.set_out(&rules, &rng);
            if (quest.freed as usize).is_multiple_of(rules.chapters.len()) {
                let place = hero.place + DVec2::new(900.0, -200.0);
                summons.call(rules.warlord.get_ref(), 1, SpawnPattern::Knot, place, Vec2::X);
                (quest.task, quest.since) = (Task::Warlord, clock.tick());
            }
        }
        Task::Siege => {
            let pace = party
                .standing()
                .filter(|member| quest.encloses(member.body.place, &rules))
                .map(|member| factor(member, Stat::Storming))
                .fold(0.0, f32::max);
            quest.siege = (quest.siege + pace / (rules.siege * TICKS_PER_SECOND)).min(1.0);
        }
        Task::Warlord if beaten && config.mode.rules().loops => {
            quest.task = Task::Journey;
            land.set_if_neq(Land(chapter.land.into()));
        }
        Task::Warlord if beaten => {
            rewards.extend([
                Reward::Points("victory", rules.victory_points.into()),
                Reward::Points("haste", ((rules.par - clock.seconds()) * HASTE_POINTS) as u64),
                Reward::Silver(rules.victory_silver.into()),
                Reward::BankLoot,
            ]);
            (quest.task, *outcome) = (Task::Roam, Outcome::Won);
        }
        _ => {}
    }
}
