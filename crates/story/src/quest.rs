//! The way from objective to objective, what each brings, and the warlord at the end.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{
    Boosts, Chooser, Land, Member, Outcome, PerPlayer, Reward, Rewards, RunConfig, RunState, Stat,
    TICKS_PER_SECOND,
};
use keshik_enemies::{Boss, Duty, Regiments, SpawnPattern, Summons};
use keshik_terrain::{Crossroads, OneLand};
use serde::{Deserialize, Serialize};

use crate::{
    Goal, StoryRules,
    mission::{Mission, Stagehands},
    route::{Road, fork},
    siege,
};

/// The garrison turns out when a player is this near.
const ALARM: f32 = 1700.0;
/// An objective is set out, out of sight, when a player is this near. That is the choice of its road.
const CHOSEN: f32 = 2700.0;
/// Points for each second under par.
const HASTE_POINTS: f32 = 100.0;

/// What the players have to do now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Task {
    /// Nothing: the run has no story.
    #[default]
    Roam,
    /// Reach an objective.
    Journey,
    /// Win it, and beat its boss.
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
    pub(crate) since: u32,
    #[serde(default)]
    pub(crate) roads: Vec<Road>,
    #[serde(default)]
    pub(crate) mission: Option<Mission>,
    #[serde(default)]
    route: Vec<String>,
    /// Whether the road that is open leads to the warlord.
    #[serde(default)]
    pub(crate) last_road: bool,
}

impl Quest {
    /// What the players have to do now.
    pub fn task(&self) -> Task {
        self.task
    }

    /// How many objectives have been won.
    pub fn freed(&self) -> u32 {
        self.freed
    }

    /// Where the objective that is nearest, or under way, is.
    pub fn camp(&self) -> Option<DVec2> {
        matches!(self.task, Task::Journey | Task::Siege).then_some(self.camp)
    }

    /// How far the objective has come, from 0 to 1.
    pub fn siege(&self) -> f32 {
        self.siege
    }

    /// What wins the objective that is under way, unless that is riding within its ring.
    pub fn goal(&self) -> Option<Goal> {
        self.mission.as_ref().map(|mission| mission.goal)
    }

    /// The key of each objective that has been taken on, in order.
    pub fn route(&self) -> &[String] {
        &self.route
    }

    fn set_out(&mut self, from: Crossroads, hands: &Stagehands) {
        (self.task, self.siege, self.mission) = (Task::Journey, 0.0, None);
        if hands.rules.objectives.is_empty() {
            return self.place_camp(&hands.rules, &hands.rng, &hands.terrain);
        }
        let only = self.freed == 0 || self.last_road;
        self.roads = fork(from, only, self.route.last(), &hands.rules, hands.terrain.geography(), &hands.rng);
        self.camp = self.roads[0].place;
    }
}

pub(crate) fn begin(
    config: Res<RunConfig>,
    hands: Stagehands,
    mut quest: ResMut<Quest>,
    (mut land, mut one): (ResMut<Land>, ResMut<OneLand>),
) {
    if config.mode.rules().objectives {
        quest.set_out(default(), &hands);
        if hands.rules.objectives.is_empty() {
            (land.0, one.0) = (hands.rules.chapter(0).land.into(), true);
        }
    }
}

/// What an objective brings each player.
fn spoils(
    road: Option<Road>,
    freed: u32,
    rules: &StoryRules,
    (member, recruits): (&Member, f32),
) -> impl Iterator<Item = Reward> {
    let (prize, stakes) = (
        road.and_then(|road| rules.prizes.get(usize::from(road.prize))),
        road.map_or(1.0, |road| road.stakes()),
    );
    let troops =
        f32::from(rules.chapter(freed).riders) * recruits * stakes * prize.map_or(1.0, |prize| prize.troops);
    let kind = prize.map_or(String::new(), |prize| prize.troop.clone());
    let (levels, silver) = prize.map_or((0, 0), |prize| (prize.levels, prize.silver));
    [
        Reward::Troops(member.player, kind, troops.round() as u32, member.body.place),
        Reward::Levels(member.player, (f32::from(levels) * stakes).round() as u32),
        Reward::Silver((f32::from(silver) * stakes) as u32 * u32::from(member.player.index() == 0)),
    ]
    .into_iter()
}

pub(crate) fn advance(
    players: Query<&PerPlayer<Boosts>>,
    bosses: Query<(), With<Boss>>,
    (config, regiments, mut hands): (Res<RunConfig>, Res<Regiments>, Stagehands),
    (mut quest, mut summons, mut rewards): (ResMut<Quest>, ResMut<Summons>, ResMut<Rewards>),
    (mut state, mut chooser, mut outcome, mut land): (
        ResMut<RunState>,
        ResMut<Chooser>,
        ResMut<Outcome>,
        ResMut<Land>,
    ),
) {
    let factor = |member: &Member, stat| players.get(member.entity).map_or(1.0, |boosts| boosts.factor(stat));
    let gap = |place: DVec2, hands: &Stagehands| hands.party.target(place).offset_to(place).length();
    let road =
        quest.roads.iter().copied().min_by(|a, b| gap(a.place, &hands).total_cmp(&gap(b.place, &hands)));
    quest.camp = road.map_or(quest.camp, |road| road.place);
    let (camp, freed, tick) = (quest.camp, quest.freed, hands.clock.tick());
    // Whoever was summoned needs a tick to arrive.
    let beaten = bosses.is_empty() && tick > quest.since + 2 && *state == RunState::Riding;
    let from = quest.mission.as_ref().map(|mission| mission.road);
    match (quest.task, road) {
        (Task::Journey, Some(road)) if gap(camp, &hands) < CHOSEN => {
            // The warlord has the army of the last chapter.
            quest.mission = Some(hands.begin(road, freed - u32::from(quest.last_road)));
            quest.roads.clear();
            (quest.task, quest.since) = (if quest.last_road { Task::Warlord } else { Task::Siege }, tick);
            let (rules, land) = (&hands.rules, hands.terrain.geography().blend(camp).main());
            let guarded = road.threat >= if config.has(keshik_core::Hardship::Champions) { 2 } else { 3 };
            let champion =
                rules.champions.get(land).filter(|_| guarded && rules.chapter(freed).boss.is_none());
            if quest.last_road {
                summons.call(rules.warlord.get_ref(), 1, SpawnPattern::Knot, camp, Vec2::X);
            } else {
                quest.route.push(rules.objective(road.objective).key.clone());
                siege::turn_out(rules.chapter(freed), camp, rules.ring, &mut summons);
                champion.inspect(|kind| summons.call(kind.get_ref(), 1, SpawnPattern::Knot, camp, Vec2::X));
            }
        }
        (Task::Journey, None) if gap(camp, &hands) < ALARM => {
            siege::turn_out(hands.rules.chapter(freed), camp, hands.rules.ring, &mut summons);
            quest.route.push("camp".into());
            (quest.task, quest.since) = (Task::Siege, tick);
        }
        (Task::Siege, _)
            if beaten && quest.mission.as_ref().map_or(quest.siege >= 1.0, |mission| mission.done) =>
        {
            let (rules, party) = (&hands.rules, &hands.party);
            for member in party.iter() {
                rewards.extend(spoils(
                    from,
                    freed,
                    rules,
                    (member, factor(member, Stat::Recruits) / (party.len() as f32).sqrt()),
                ));
            }
            chooser.0 = party[freed as usize % party.len()].player;
            if rules.chapter(freed).companion.is_some() && (freed as usize) < rules.chapters.len() {
                rewards.push(Reward::Companion(chooser.0, party.centre().place));
            }
            rewards.extend([
                Reward::Points("objectives", u64::from(rules.camp_points) * u64::from(freed + 1)),
                Reward::GatherLoot,
            ]);
            quest.behind = quest.goal().is_none_or(|goal| goal == Goal::Camp).then_some(camp);
            (quest.freed, *state) = (freed + 1, RunState::Card);
            let last = (quest.freed as usize).is_multiple_of(rules.chapters.len());
            quest.last_road = last && from.is_some();
            quest.set_out(from.map_or(default(), |road| road.to), &hands);
            if last && from.is_none() {
                summons.call(
                    rules.warlord.get_ref(),
                    1,
                    SpawnPattern::Knot,
                    party.centre().place + DVec2::new(900.0, -200.0),
                    Vec2::X,
                );
                (quest.task, quest.since) = (Task::Warlord, tick);
            }
        }
        (Task::Siege, _) if from.is_none() => {
            let within =
                hands.party.standing().filter(|member| quest.encloses(member.body.place, &hands.rules));
            let pace = within.map(|member| factor(member, Stat::Storming)).fold(0.0, f32::max);
            quest.siege = (quest.siege + pace / (hands.rules.siege * TICKS_PER_SECOND)).min(1.0);
        }
        (Task::Warlord, _) if beaten && config.mode.rules().loops => match from {
            Some(road) => {
                quest.last_road = false;
                quest.set_out(road.to, &hands);
            }
            None => {
                quest.task = Task::Journey;
                land.set_if_neq(Land(hands.rules.chapter(freed).land.into()));
            }
        },
        (Task::Warlord, _) if beaten => {
            let rules = &hands.rules;
            let haste = ((rules.par - hands.clock.seconds()) * HASTE_POINTS) as u64;
            rewards.extend([
                Reward::Points("victory", rules.victory_points.into()),
                Reward::Points("haste", haste),
            ]);
            rewards.extend([Reward::Silver(rules.victory_silver.into()), Reward::BankLoot]);
            (quest.task, *outcome) = (Task::Roam, Outcome::Won);
        }
        _ => {}
    }
    // The regiments of an objective that is over have nothing left to keep.
    if quest.mission.is_none() && regiments.standing(Duty::Garrison) + regiments.standing(Duty::Assault) > 0 {
        hands.levies.release();
    }
}
