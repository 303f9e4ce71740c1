//! An objective under way: what it sets out when the players come near, and what wins it.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use keshik_enemies::{
    Boss, Duty, General, ObjectiveTarget, RegimentQueue, Regiments, SpawnPattern, SpawnQueue,
};
use keshik_run::{
    Affliction, Afflictions, Body, Boosts, Clock, Crowd, Health, Id, Party, PerPlayer, Player, SeededRng,
    Stat, Status, Striker, Telegraph, ticks,
};
use keshik_terrain::{Crossroads, Locomotion, Paths, Tents, Terrain};
use serde::{Deserialize, Serialize};

use crate::{Goal, Quest, StoryRules, herd::Herd, route::Road};

/// What stands in a camp, and where, as shares of its ring.
pub const TENTS: [(&str, Vec2); 9] = [
    ("camp/ger", Vec2::new(-0.28, -0.42)),
    ("camp/ger", Vec2::new(0.36, -0.3)),
    ("camp/hut", Vec2::new(0.04, -0.56)),
    ("camp/hut", Vec2::new(-0.52, 0.02)),
    ("camp/hut", Vec2::new(0.2, 0.52)),
    ("camp/hut", Vec2::new(0.6, 0.1)),
    ("camp/cart", Vec2::new(-0.3, 0.42)),
    ("camp/cart", Vec2::new(0.55, -0.55)),
    ("camp/ger", Vec2::new(-0.62, -0.36)),
];
/// Seconds between one wave at a ford and the next, or one messenger and the next, unless the field is clear sooner.
const WAVES: f32 = 14.0;
/// The warlord's army comes in this many stages after the first, at least this many seconds apart. He comes with the last.
pub(crate) const STAGES: (u8, f32) = (3, 30.0);

/// Seconds for which a torch burns, and how near one must pass to take it or to use it.
pub const TORCH: (f32, f32) = (13.0, 170.0);

/// An objective that has been taken on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mission {
    /// The road that leads to it.
    pub road: Road,
    /// What it asks for.
    pub goal: Goal,
    /// Where the herd is to be driven, or the fire that lights a torch, or where the messengers are riding.
    pub other: DVec2,
    /// Its horses, if it has any.
    pub herd: Herd,
    /// Who carries the torch, and the ticks that it has left.
    pub torch: Option<(Player, u32)>,
    /// How many waves, messengers or stages of the last fight are still to come, and the tick at which the last did.
    pub(crate) waiting: u8,
    pub(crate) last: u32,
    /// The most work that there has been to do, by which progress is measured.
    most: f32,
    /// Where to ride now.
    pub(crate) focus: DVec2,
    pub(crate) done: bool,
}

#[derive(SystemParam)]
pub(crate) struct MissionParams<'w, 's> {
    pub(crate) rules: Res<'w, StoryRules>,
    pub(crate) party: Res<'w, Party>,
    pub(crate) terrain: Res<'w, Terrain>,
    pub(crate) clock: Res<'w, Clock>,
    pub(crate) rng: Res<'w, SeededRng>,
    pub(crate) regiment_queue: ResMut<'w, RegimentQueue>,
    pub(crate) tents: ResMut<'w, Tents>,
    pub(crate) summons: ResMut<'w, SpawnQueue>,
    boosts: Query<'w, 's, &'static PerPlayer<Boosts>>,
}

impl MissionParams<'_, '_> {
    /// Raises the chapter's regiments of these numbers, each at an offset from a place that `at` gives.
    fn raise(
        &mut self,
        (road, objectives_won): (&Road, u32),
        numbers: impl Iterator<Item = usize>,
        duty: Duty,
        at: impl Fn(usize) -> (DVec2, DVec2),
    ) {
        let (chapter, objective) = (self.rules.chapter(objectives_won), self.rules.objective(road.objective));
        let rounds = 1.0 + (objectives_won as usize / self.rules.chapters.len()) as f32 * 3.0;
        // A camp is freed sooner for having fewer men in it, down to half.
        let storming = self.boosts.iter().map(|boosts| boosts.factor(Stat::Storming)).fold(1.0, f32::max);
        let thinned = if objective.goal == Goal::Camp { storming.min(2.0) } else { 1.0 };
        let men = f32::from(chapter.men) / thinned
            * objective.guards
            * road.stakes()
            * (self.party.len() as f32 * rounds).sqrt();
        for (number, unit) in
            numbers.filter_map(|number| Some((number, chapter.army.get(number % chapter.army.len().max(1))?)))
        {
            let (place, post) = at(number);
            let mut spawn = unit.spawn(men, duty, place, (self.party.centre().place - place).as_vec2());
            spawn.post = post;
            self.regiment_queue.raise(spawn);
        }
    }

    /// Sets an objective out.
    pub(crate) fn begin(&mut self, road: Road, objectives_won: u32) -> Mission {
        let (objective, place) = (self.rules.objective(road.objective).clone(), road.place);
        let (army, ring) = (
            self.rules.chapter(objectives_won).army.len(),
            Vec2::new(1.0, Telegraph::TILT) * self.rules.ring,
        );
        let along = |east: f64| {
            let geography = self.terrain.geography();
            let next =
                geography.crossroads(Crossroads { column: road.to.column.saturating_add(1), ..road.to });
            self.terrain.open_near(place.lerp(next, east / (next.x - place.x).max(1.0)), Locomotion::Foot)
        };
        let aside = if road.to.lane % 2 == 0 { 1.0 } else { -1.0 };
        let other = match objective.goal {
            Goal::Herd => along(4300.0),
            Goal::Engines => {
                self.terrain.open_near(place + DVec2::new(-950.0, 420.0 * aside), Locomotion::Foot)
            }
            _ => along(5200.0),
        };
        // The first regiment faces the road, and the rest stand round behind it.
        let around = |number: usize| {
            let turn = number.div_ceil(2) as f32 * if number.is_multiple_of(2) { 1.0 } else { -1.0 } * 5.2
                / army.max(4) as f32;
            place
                + (Vec2::from_angle(turn) * ring * Vec2::new(-1.15, 1.6) * (0.8 + army as f32 * 0.06))
                    .as_dvec2()
        };
        let (quarry, count) = (objective.quarry.as_ref().map_or("", |kind| kind.get_ref()), objective.count);
        self.tents.clear();
        // The first army is the simplest, and then no general comes twice running.
        let general = if objectives_won == 0 {
            0
        } else {
            self.rng.fixed("generals").below(3) + objectives_won as usize
        };
        self.regiment_queue.appoint(General::ALL[general % General::ALL.len()]);
        match objective.goal {
            Goal::Camp => {
                self.tents.extend(TENTS.map(|(_, share)| (place + (share * ring).as_dvec2(), 44.0)));
                self.raise((&road, objectives_won), 0..army, Duty::Garrison, |number| {
                    (around(number), around(number))
                });
            }
            Goal::Caravan => {
                for file in (0..count).map(|wagon| DVec2::new(f64::from(wagon) * 330.0, 0.0)) {
                    self.regiment_queue.send(quarry, place + file, other + file);
                }
                self.raise((&road, objectives_won), 0..army, Duty::Garrison, |number| {
                    (around(number), around(number) - place + other)
                });
            }
            Goal::Herd => self.raise((&road, objectives_won), 0..army, Duty::Garrison, |number| {
                let place = around(number) + (other - place) * (number as f64 / army as f64 * 0.7);
                (place, place)
            }),
            Goal::Engines => {
                for engine in 0..count {
                    let stands = place
                        + (Vec2::from_angle(f32::from(engine) * 2.4)
                            * (f32::from(engine) + 0.4).sqrt()
                            * ring
                            * 0.55)
                            .as_dvec2();
                    self.regiment_queue.send(quarry, stands, stands);
                }
                self.raise((&road, objectives_won), 0..army, Duty::Garrison, |number| {
                    (around(number) + DVec2::X * 350.0, around(number) + DVec2::X * 350.0)
                });
            }
            Goal::Messenger => {
                self.raise((&road, objectives_won), 0..army.div_ceil(2), Duty::Garrison, |number| {
                    (around(number), around(number))
                })
            }
            Goal::Ford => {}
        }
        let herd = if objective.goal == Goal::Herd { Herd::at(place) } else { default() };
        let waiting = if matches!(objective.goal, Goal::Ford | Goal::Messenger) { count } else { 0 };
        Mission {
            road,
            goal: objective.goal,
            other,
            herd,
            torch: None,
            waiting,
            last: 0,
            most: 1.0,
            focus: place,
            done: false,
        }
    }
}

fn nearest(from: DVec2, places: impl Iterator<Item = DVec2>) -> Option<DVec2> {
    places.min_by(|a, b| {
        a.distance_squared(from).total_cmp(&b.distance_squared(from)).then(a.x.total_cmp(&b.x))
    })
}

pub(crate) fn pursue(
    quarries: Query<(&Id, &Body), With<ObjectiveTarget>>,
    bosses: Query<&Body, With<Boss>>,
    (regiments, crowd, paths): (Res<Regiments>, Res<Crowd>, Res<Paths>),
    mut params: MissionParams,
    mut quest: ResMut<Quest>,
) {
    let Quest { mission: Some(mission), objectives_won, siege: progress, since, .. } = &mut *quest else {
        return;
    };
    let (road, hero, tick) = (mission.road, params.party.centre().place, params.clock.tick());
    let foes = regiments
        .iter()
        .filter(|regiment| regiment.stands() && matches!(regiment.duty(), Duty::Garrison | Duty::Assault));
    let (standing, foe) = (
        foes.clone().map(|regiment| regiment.men()).sum::<u32>() as f32,
        nearest(hero, foes.map(|regiment| regiment.place())),
    );
    let quarry = nearest(hero, quarries.iter().map(|(_, body)| body.place));
    let (objective, army) =
        (params.rules.objective(road.objective).clone(), params.rules.chapter(*objectives_won).army.len());
    let clear = if mission.goal == Goal::Ford { standing == 0.0 } else { quarry.is_none() }
        && tick > mission.last + 90;
    let near = hero.distance(road.place) < if mission.goal == Goal::Ford { 3000.0 } else { 1300.0 }
        || mission.last > 0;
    if mission.goal == Goal::Camp {
        if mission.waiting > 0 && tick > mission.last + ticks(STAGES.1) && standing < mission.most * 0.25 {
            (mission.waiting, mission.last) = (mission.waiting - 1, tick);
            let way = Vec2::from_angle(f32::from(mission.waiting) * 0.9 - 0.9) * Vec2::new(1.0, 0.7);
            let (from, stage) = (hero + (way * 2100.0).as_dvec2(), usize::from(mission.waiting) * 2);
            let chapter = objectives_won.saturating_sub(1);
            params.raise((&road, chapter), stage..stage + 3, Duty::Assault, |rank| {
                (from + (way.perp() * ((rank % 3) as f32 - 1.0) * 1100.0).as_dvec2(), hero)
            });
            if mission.waiting == 0 {
                params.summons.call(params.rules.warlord.get_ref(), 1, SpawnPattern::Knot, from, Vec2::X);
            }
        }
    } else if mission.waiting > 0 && near && (clear || tick > mission.last + ticks(WAVES)) {
        (mission.waiting, mission.last) = (mission.waiting - 1, tick);
        let (number, wave) = (usize::from(mission.waiting), army.div_ceil(2));
        if mission.goal == Goal::Ford {
            params.raise(
                (&road, *objectives_won),
                number * wave..(number + 1) * wave,
                Duty::Assault,
                |rank| {
                    (
                        road.place
                            + DVec2::new(
                                1500.0 + (rank % wave / 2) as f64 * 600.0,
                                (rank % 2) as f64 * 800.0 - 400.0,
                            ),
                        road.place - DVec2::X * 900.0,
                    )
                },
            );
        } else {
            // He sets out from wherever the players are, so that he is never out of reach from the start.
            let (kind, way) = (
                objective.quarry.as_ref().map_or("", |kind| kind.get_ref()),
                DVec2::new(1.0 - (number % 2 * 2) as f64, 0.0),
            );
            let from = params
                .terrain
                .open_near(DVec2::new(hero.x, road.place.y.midpoint(hero.y)) + way * 900.0, Locomotion::Foot);
            params.regiment_queue.send(kind, from, from + way * 3800.0);
        }
    }
    // A messenger who is not caught in time has brought help.
    for (id, body) in
        quarries.iter().filter(|_| mission.goal == Goal::Messenger && tick == mission.last + ticks(WAVES) - 1)
    {
        params.regiment_queue.recall(*id);
        params.raise((&road, *objectives_won), 0..army, Duty::Assault, |rank| {
            (body.place + (Vec2::from_angle(rank as f32 * 2.4) * 700.0).as_dvec2(), hero)
        });
    }
    let (left, focus) = match mission.goal {
        Goal::Camp => (standing + f32::from(mission.waiting), foe),
        Goal::Ford => {
            // Those who will not cross have to be fetched.
            let overdue = tick > mission.last + ticks(WAVES * 1.5);
            (
                f32::from(mission.waiting) + standing.min(0.9),
                foe.filter(|foe| overdue || foe.x < road.place.x + 500.0),
            )
        }
        Goal::Caravan => (quarries.count() as f32, quarry),
        Goal::Messenger => {
            let helpers = regiments.standing(Duty::Assault) as f32;
            (
                f32::from(mission.waiting) + quarries.count() as f32 + helpers.min(0.9),
                quarry.or(foe.filter(|_| helpers > 0.0)),
            )
        }
        Goal::Engines => {
            (quarries.count() as f32, if mission.torch.is_some() { quarry } else { Some(mission.other) })
        }
        Goal::Herd => {
            mission.herd.run(mission.other, (&params.party, &crowd), (&params.terrain, &paths));
            let last = mission.herd.straggler(mission.other);
            (
                last.map_or(0.0, |last| last.distance(mission.other) as f32),
                last.map(|last| if Herd::is_called(last, &params.party) { mission.other } else { last }),
            )
        }
    };
    mission.most = mission.most.max(left);
    // Whoever was called for needs a tick to arrive.
    mission.done = left == 0.0 && params.regiment_queue.is_empty() && tick > *since + 2;
    let boss = nearest(hero, bosses.iter().map(|body| body.place));
    mission.focus = focus
        .filter(|_| !mission.done)
        .or(boss)
        .unwrap_or(road.place - DVec2::X * 350.0 * f64::from(mission.goal == Goal::Ford));
    *progress = 1.0 - left / mission.most;
}

/// A player who passes the fire takes a torch, and one who passes an engine with it sets that alight.
pub(crate) fn light_engines(
    engines: Query<(Entity, &Body, &Health), With<ObjectiveTarget>>,
    party: Res<Party>,
    (mut quest, mut afflictions): (ResMut<Quest>, ResMut<Afflictions>),
) {
    let Some(mission) = quest.mission.as_mut().filter(|mission| mission.goal == Goal::Engines) else {
        return;
    };
    let fresh = party.standing().find(|member| member.body.offset_to(mission.other).length() < TORCH.1);
    let burning = mission.torch.and_then(|(player, left)| Some((player, left.checked_sub(1)?)));
    mission.torch = fresh.map(|member| (member.player, ticks(TORCH.0))).or(burning);
    for wielder in
        party.standing().filter(|member| mission.torch.is_some_and(|(player, _)| player == member.player))
    {
        for (target, _, health) in
            engines.iter().filter(|(_, engine, _)| wielder.body.offset_to(engine.place).length() < TORCH.1)
        {
            let by = (wielder.player, Striker::Trigger);
            afflictions.push(Affliction {
                target,
                status: Status::Burning,
                seconds: 4.0,
                damage: health.full / 2.5,
                by,
            });
        }
    }
}
