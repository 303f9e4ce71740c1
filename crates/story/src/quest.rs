//! The way from camp to camp, each siege, and the warlord at the end.

use bevy::{math::DVec2, prelude::*};
use keshik_combat::{Armoury, Loot, Tally};
use keshik_core::{
    Body, Boosts, Clock, RunState, Hero, Land, Mode, Outcome, Telegraph, SeededRng, RunConfig, Stat, TICKS_PER_SECOND,
};
use keshik_enemies::{SpawnPattern, Boss, Summons};
use keshik_warband::Warband;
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
#[serde(default)]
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
    pub fn encloses(&self, place: DVec2, story_rules: &StoryRules) -> bool {
        ((place - self.camp).as_vec2() / Vec2::new(1.0, Telegraph::TILT)).length() < story_rules.ring
    }

    /// Places the next camp. The road runs mostly east or west, which is the way that a horse is fastest.
    fn set_out(&mut self, story_rules: &StoryRules, rng: &SeededRng) {
        let east = 1f32.copysign(rng.fixed("road").unit() - 0.3);
        let way = Vec2::from_angle(rng.fixed("road").keyed(self.freed.into()).within(-0.8..0.8))
            * Vec2::new(east, 0.5);
        // The first is nearer, so that a new player soon sees what the ride is for.
        let distance = story_rules.distance * if self.freed == 0 { 0.55 } else { 1.0 };
        (self.camp, self.task, self.siege) = (self.camp + (way * distance).as_dvec2(), Task::Journey, 0.0);
    }
}

pub(crate) fn begin(
    config: Res<RunConfig>,
    story_rules: Res<StoryRules>,
    rng: Res<SeededRng>,
    mut quest: ResMut<Quest>,
    mut land: ResMut<Land>,
) {
    if config.mode.horde().is_none() {
        quest.set_out(&story_rules, &rng);
        land.0 = story_rules.chapter(0).land.into();
    }
}

pub(crate) fn advance(
    hero: Single<&Body, With<Hero>>,
    bosses: Query<(), With<Boss>>,
    (story_rules, config, boosts, clock, rng): (Res<StoryRules>, Res<RunConfig>, Res<Boosts>, Res<Clock>, Res<SeededRng>),
    (mut quest, mut summons, mut warband): (ResMut<Quest>, ResMut<Summons>, ResMut<Warband>),
    (mut tally, mut loot, armoury): (ResMut<Tally>, ResMut<Loot>, Res<Armoury>),
    (mut run_state, mut outcome, mut land): (ResMut<RunState>, ResMut<Outcome>, ResMut<Land>),
) {
    let (chapter, camp) = (story_rules.chapter(quest.freed), quest.camp);
    // Whoever was summoned needs a tick to arrive.
    let beaten = bosses.is_empty() && clock.tick() > quest.since + 2 && *run_state == RunState::Riding;
    match quest.task {
        Task::Journey if hero.offset_to(camp).length() < ALARM => {
            let garrison = chapter.garrison.iter().map(|(kind, count)| (kind, *count));
            for ((kind, count), side) in
                garrison.chain(chapter.boss.iter().map(|boss| (boss, 1))).zip(0u8..=u8::MAX)
            {
                let place = camp
                    + (Vec2::from_angle(f32::from(side) * 2.4) * Vec2::new(0.5, 0.3) * story_rules.ring).as_dvec2();
                summons.call(kind.get_ref(), count.into(), SpawnPattern::Knot, place, Vec2::X);
            }
            (quest.task, quest.since) = (Task::Siege, clock.tick());
        }
        Task::Siege if quest.siege >= 1.0 && beaten => {
            warband.recruit((f32::from(chapter.riders) * boosts.factor(Stat::Recruits)) as u32, camp);
            if chapter.companion.is_some() && (quest.freed as usize) < story_rules.chapters.len() {
                warband.befriend(camp);
            }
            (quest.freed, quest.behind, *run_state) = (quest.freed + 1, Some(camp), RunState::Card);
            tally.award("Camps freed", u64::from(story_rules.camp_points) * u64::from(quest.freed));
            loot.gather();
            quest.set_out(&story_rules, &rng);
            if (quest.freed as usize).is_multiple_of(story_rules.chapters.len()) {
                let place = hero.place + DVec2::new(900.0, -200.0);
                summons.call(story_rules.warlord.get_ref(), 1, SpawnPattern::Knot, place, Vec2::X);
                (quest.task, quest.since) = (Task::Warlord, clock.tick());
            }
        }
        Task::Siege if quest.encloses(hero.place, &story_rules) => {
            quest.siege =
                (quest.siege + boosts.factor(Stat::Storming) / (story_rules.siege * TICKS_PER_SECOND)).min(1.0);
        }
        Task::Warlord if beaten && config.mode == Mode::Endless => {
            quest.task = Task::Journey;
            land.set_if_neq(Land(chapter.land.into()));
        }
        Task::Warlord if beaten => {
            tally.award("Victory", story_rules.victory_points.into());
            tally.award("Haste", ((story_rules.par - clock.seconds()) * HASTE_POINTS) as u64);
            tally.earn(story_rules.victory_silver.into());
            loot.bank(&armoury, &mut tally);
            (quest.task, *outcome) = (Task::Roam, Outcome::Won);
        }
        _ => {}
    }
}
