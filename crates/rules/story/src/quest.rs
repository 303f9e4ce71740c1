//! The way from objective to objective, what each brings, and the warlord at the end.

use bevy::{math::DVec2, prelude::*};
use keshik_enemies::{Boss, Duty, ObjectiveTarget, Regiments, SpawnPattern};
use keshik_run::{
    Boosts, Member, Outcome, PerPlayer, Prompt, Requests, Reward, Rewards, RunConfig, Stat, TICKS_PER_SECOND,
};
use keshik_run::{Id, Incident, News};
use keshik_terrain::{Crossroads, LandWanted};
use serde::{Deserialize, Serialize};

use crate::{
    Goal, StoryRules,
    mission::{Mission, MissionParams, STAGES},
    route::{Road, fork},
    siege,
};

/// The garrison turns out when a player is this near.
const ALARM: f32 = 1700.0;
/// An objective is set out, out of sight, when a player is this near. That is the choice of its road.
const CHOSEN: f32 = 2700.0;
/// An objective is given up by riding this far from it.
const GIVEN_UP: f32 = 5500.0;

/// Points for each second under par.
const HASTE_POINTS: f32 = 100.0;

/// What the players have to do now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Quest {
    /// What is to be done now.
    pub task: Task,
    #[serde(rename = "freed")]
    pub(crate) objectives_won: u32,
    /// Where the objective is.
    pub camp: DVec2,
    /// The camp before, which now flies the clan's banner.
    pub behind: Option<DVec2>,
    /// How much of it is done, from 0 to 1.
    pub siege: f32,
    /// The tick at which the task began.
    pub(crate) since: u32,
    #[serde(default)]
    pub(crate) roads: Vec<Road>,
    /// The objective that has been taken on.
    #[serde(default)]
    pub mission: Option<Mission>,
    #[serde(default)]
    route: Vec<String>,
    /// Whether the road that is open leads to the warlord.
    #[serde(default)]
    pub(crate) last_road: bool,
    /// The ticks that the last fight has taken.
    #[serde(default)]
    pub finale: u32,
}

impl Quest {
    /// What the players have to do now.
    pub fn task(&self) -> Task {
        self.task
    }

    /// How many objectives have been won.
    pub fn objectives_won(&self) -> u32 {
        self.objectives_won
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

    fn set_out(&mut self, from: Crossroads, params: &MissionParams) {
        (self.task, self.siege, self.mission) = (Task::Journey, 0.0, None);
        if params.rules.objectives.is_empty() {
            return self.place_camp(&params.rules, &params.rng, &params.terrain);
        }
        let only = self.objectives_won == 0 || self.last_road;
        self.roads =
            fork(from, only, self.route.last(), &params.rules, params.terrain.geography(), &params.rng);
        self.camp = self.roads[0].place;
    }
}

pub(crate) fn begin(
    config: Res<RunConfig>,
    params: MissionParams,
    mut quest: ResMut<Quest>,
    mut land: ResMut<LandWanted>,
) {
    if config.mode.rules().objectives {
        quest.set_out(default(), &params);
        if params.rules.objectives.is_empty() {
            land.0 = Some(params.rules.chapter(0).land.into());
        }
    }
}

/// What an objective brings each player.
fn spoils(
    road: Option<Road>,
    objectives_won: u32,
    rules: &StoryRules,
    (member, recruits): (&Member, f32),
) -> impl Iterator<Item = Reward> {
    let (prize, stakes) = (
        road.and_then(|road| rules.prizes.get(usize::from(road.prize))),
        road.map_or(1.0, |road| road.stakes()),
    );
    let troops = f32::from(rules.chapter(objectives_won).riders)
        * recruits
        * stakes
        * prize.map_or(1.0, |prize| prize.troops);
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
    (bosses, quarries): (Query<(), With<Boss>>, Query<&Id, With<ObjectiveTarget>>),
    (config, regiments, mut params): (Res<RunConfig>, Res<Regiments>, MissionParams),
    (mut quest, mut news, mut rewards): (ResMut<Quest>, MessageWriter<News>, ResMut<Rewards>),
    (mut requests, mut land): (ResMut<Requests>, ResMut<LandWanted>),
) {
    let factor = |member: &Member, stat| players.get(member.entity).map_or(1.0, |boosts| boosts.factor(stat));
    let gap = |place: DVec2, params: &MissionParams| params.party.target(place).offset_to(place).length();
    let road =
        quest.roads.iter().copied().min_by(|a, b| gap(a.place, &params).total_cmp(&gap(b.place, &params)));
    quest.camp = road.map_or(quest.camp, |road| road.place);
    let (camp, objectives_won, tick) = (quest.camp, quest.objectives_won, params.clock.tick());
    // Whoever was summoned needs a tick to arrive.
    let staged =
        |mission: &Mission| quest.task == Task::Warlord && (mission.waiting > 0 || tick <= mission.last + 2);
    let beaten = bosses.is_empty() && tick > quest.since + 2 && !quest.mission.as_ref().is_some_and(staged);
    let left = quest.mission.as_ref().is_some_and(|mission| {
        [mission.road.place, mission.focus].iter().all(|place| gap(*place, &params) > GIVEN_UP)
    });
    quest.finale += u32::from(quest.task == Task::Warlord);
    let from = quest.mission.as_ref().map(|mission| mission.road);
    match (quest.task, road) {
        (Task::Journey, Some(road)) if gap(camp, &params) < CHOSEN => {
            // The warlord has the army of the last chapter.
            quest.mission = Some(params.begin(road, objectives_won - u32::from(quest.last_road)));
            quest.roads.clear();
            (quest.task, quest.since) = (if quest.last_road { Task::Warlord } else { Task::Siege }, tick);
            let (rules, land) = (&params.rules, params.terrain.geography().blend(camp).main());
            let guarded = road.threat >= if config.has(keshik_run::RankRule::Champions) { 2 } else { 3 };
            let champion =
                rules.champions.get(land).filter(|_| guarded && rules.chapter(objectives_won).boss.is_none());
            if quest.last_road {
                quest.mission.iter_mut().for_each(|mission| {
                    (mission.goal, mission.waiting, mission.last) = (Goal::Camp, STAGES.0, tick)
                });
            } else {
                quest.route.push(rules.objective(road.objective).key.clone());
                siege::turn_out(rules.chapter(objectives_won), camp, rules.ring, &mut params.summons);
                champion.inspect(|kind| {
                    params.summons.call(kind.get_ref(), 1, SpawnPattern::Knot, camp, Vec2::X)
                });
            }
        }
        (Task::Journey, None) if gap(camp, &params) < ALARM => {
            siege::turn_out(
                params.rules.chapter(objectives_won),
                camp,
                params.rules.ring,
                &mut params.summons,
            );
            quest.route.push("camp".into());
            (quest.task, quest.since) = (Task::Siege, tick);
        }
        (Task::Siege, _)
            if beaten && quest.mission.as_ref().map_or(quest.siege >= 1.0, |mission| mission.done) =>
        {
            let (rules, party) = (&params.rules, &params.party);
            for member in party.iter() {
                rewards.extend(spoils(
                    from,
                    objectives_won,
                    rules,
                    (member, factor(member, Stat::Recruits) / (party.len() as f32).sqrt()),
                ));
            }
            let host = party[objectives_won as usize % party.len()].player;
            if rules.chapter(objectives_won).companion.is_some()
                && (objectives_won as usize) < rules.chapters.len()
            {
                rewards.push(Reward::Companion(host, party.centre().place));
            }
            rewards.extend([
                Reward::Points("objectives", u64::from(rules.camp_points) * u64::from(objectives_won + 1)),
                Reward::GatherLoot,
            ]);
            quest.behind = quest.goal().is_none_or(|goal| goal == Goal::Camp).then_some(camp);
            quest.objectives_won += 1;
            requests.bank(host, Prompt::Camp);
            // Whoever is left of the army has nothing to fight for.
            if from.is_some() {
                params.regiment_queue.doom();
            }
            let last = (quest.objectives_won as usize).is_multiple_of(rules.chapters.len());
            quest.last_road = last && from.is_some();
            quest.set_out(from.map_or(default(), |road| road.to), &params);
            if last && from.is_none() {
                params.summons.call(
                    rules.warlord.get_ref(),
                    1,
                    SpawnPattern::Knot,
                    party.centre().place + DVec2::new(900.0, -200.0),
                    Vec2::X,
                );
                (quest.task, quest.since) = (Task::Warlord, tick);
            }
        }
        (Task::Siege, _) if left => {
            quarries.iter().sort::<&Id>().for_each(|quarry| params.regiment_queue.recall(*quarry));
            news.write(News(Incident::GivenUp, params.party.centre().place));
            quest.route.pop();
            quest.set_out(from.map_or(default(), |road| road.to), &params);
        }
        (Task::Siege, _) if from.is_none() => {
            let within =
                params.party.standing().filter(|member| quest.encloses(member.body.place, &params.rules));
            let pace = within.map(|member| factor(member, Stat::Storming)).fold(0.0, f32::max);
            quest.siege = (quest.siege + pace / (params.rules.siege * TICKS_PER_SECOND)).min(1.0);
        }
        (Task::Warlord, _) if beaten && regiments.iter().any(|regiment| regiment.stands()) => {
            params.regiment_queue.doom()
        }
        (Task::Warlord, _) if beaten && config.mode.rules().loops => match from {
            Some(road) => {
                quest.last_road = false;
                quest.set_out(road.to, &params);
            }
            None => {
                quest.task = Task::Journey;
                land.0 = Some(params.rules.chapter(objectives_won).land.into());
            }
        },
        (Task::Warlord, _) if beaten => {
            let rules = &params.rules;
            let haste = ((rules.par - params.clock.seconds()) * HASTE_POINTS) as u64;
            rewards.extend([
                Reward::Points("victory", rules.victory_points.into()),
                Reward::Points("haste", haste),
            ]);
            rewards.extend([Reward::Silver(rules.victory_silver.into()), Reward::BankLoot]);
            quest.task = Task::Roam;
            requests.end(Outcome::Won);
        }
        _ => {}
    }
    // The regiments of an objective that is over have nothing left to keep.
    if quest.mission.is_none() && regiments.standing(Duty::Garrison) + regiments.standing(Duty::Assault) > 0 {
        params.regiment_queue.release();
    }
}
