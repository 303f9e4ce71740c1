//! The simulation with no window, and what is reported of a run.

use std::{collections::BTreeMap, time::Duration};

use bevy::{
    platform::time::Instant,
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use keshik_combat::{Armoury, Build, Tally};
use keshik_enemies::{Enemy, Regiment, Regiments, overlap};
use keshik_replay::{Playback, ReplayPlugin};
use keshik_run::{Clock, Outcome, Party, PerPlayer, RunConfig, Striker, state_hash};
use keshik_story::{Finds, Quest};
use keshik_warband::Warband;
use serde::Serialize;

use crate::{
    assets::Loaded,
    timing::{median_ms, quantile_ms},
};

/// What `sim` prints.
#[derive(Debug, Serialize)]
pub(crate) struct Report {
    seed: u64,
    pub(crate) ticks: u32,
    pub(crate) outcome: Outcome,
    score: u64,
    pub(crate) kills: u32,
    pub(crate) enemies: usize,
    pub(crate) enemies_peak: usize,
    pub(crate) warband: usize,
    pub(crate) level: u32,
    pub(crate) camps: u32,
    pub(crate) silver: u32,
    /// Enemies who have fled the field.
    pub(crate) routed: u32,
    /// How often play stopped for a choice, or for several in a row.
    pub(crate) stops: u32,
    /// Enemy regiments routed, and those of them that broke within ten seconds of an order or a timed blow striking them.
    pub(crate) routs: u32,
    pub(crate) routs_earned: u32,
    /// How long the last fight took.
    pub(crate) finale_ticks: u32,
    /// The keys of the objectives that were taken on, in order.
    pub(crate) route: Vec<String>,
    pub(crate) finds: u32,
    pub(crate) allies: u32,
    /// Riders of the warband who have fallen.
    lost: u32,
    /// For each player, the level of each thing that they hold.
    pub(crate) build: Vec<BTreeMap<String, u8>>,
    /// By weapon, or else by what dealt it.
    pub(crate) damage: BTreeMap<String, u64>,
    pub(crate) overlap: f32,
    pub(crate) hash: String,
    tick_ms: f64,
    /// Over the last three minutes: the median tick, and the slowest in a thousand.
    late_tick_ms: f64,
    slow_tick_ms: f64,
}

fn each_player<T: Send + Sync + 'static>(world: &World) -> impl Iterator<Item = &T> {
    world.resource::<Party>().iter().filter_map(|member| Some(&world.get::<PerPlayer<T>>(member.entity)?.0))
}

fn builds(world: &World) -> Vec<BTreeMap<String, u8>> {
    let armoury = world.resource::<Armoury>();
    let held = |build: &Build| {
        build
            .weapons(armoury)
            .chain(build.passives(armoury))
            .chain(build.relics(armoury).filter(|relic| armoury.rarity(relic.key).is_some()))
            .map(|held| (held.key.to_owned(), held.level.max(1)))
            .collect()
    };
    each_player(world).map(held).collect()
}

fn damage(world: &World) -> BTreeMap<String, u64> {
    let mut totals = BTreeMap::from(["warband", "hooves"].map(|source| (source.to_owned(), 0)));
    for (&(player, by), dealt) in &world.resource::<Tally>().dealt {
        let weapon = |slot: u8| {
            each_player::<Build>(world).nth(player.index())?.weapons(world.resource()).nth(slot.into())
        };
        let source = match by {
            Striker::Weapon(slot) => weapon(slot).map(|weapon| weapon.key.to_owned()).unwrap_or_default(),
            _ => format!("{by:?}").to_lowercase(),
        };
        *totals.entry(source).or_default() += *dealt as u64;
    }
    totals
}

/// The simulation alone. Each `update` is one tick.
pub(crate) struct Sim {
    pub(crate) app: App,
    enemies: QueryState<(), With<Enemy>>,
    peak: usize,
    /// The seconds that each step took.
    times: Vec<f32>,
}

impl Sim {
    pub(crate) fn new(loaded: Loaded, threads: Option<usize>, replays: bool) -> Self {
        let mut pools = TaskPoolOptions::default();
        pools.compute.min_threads = threads.unwrap_or_else(bevy::tasks::available_parallelism);
        pools.compute.max_threads = pools.compute.min_threads;
        let mut app = App::new();
        app.add_plugins((
            TaskPoolPlugin { task_pool_options: pools },
            TimePlugin,
            keshik_career::RulesPlugin,
        ))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        if replays {
            app.add_plugins(ReplayPlugin);
        }
        loaded.install(app.add_plugins(keshik_features::SerialPlugin).world_mut());
        app.finish();
        // The first update only starts the clock.
        app.update();
        Self { enemies: app.world_mut().query_filtered(), app, peak: 0, times: Vec::new() }
    }

    pub(crate) fn begin(&mut self, config: RunConfig) -> &mut Self {
        config.apply(self.app.world_mut());
        (self.peak, self.times) = default();
        self
    }

    fn enemies(&mut self) -> usize {
        self.enemies.query(self.app.world()).count()
    }

    /// Plays until the run or its recording ends, or its clock reads `ticks`.
    pub(crate) fn play(&mut self, ticks: u32) -> Report {
        self.play_while(|world| world.resource::<Clock>().tick() < ticks)
    }

    /// Plays until the run or its recording ends, or it is no longer `wanted`.
    #[expect(clippy::disallowed_methods, reason = "the stopwatch is outside the simulation")]
    pub(crate) fn play_while(&mut self, wanted: impl Fn(&World) -> bool) -> Report {
        while wanted(self.app.world())
            && *self.app.world().resource::<Outcome>() == Outcome::Running
            && self.app.world().get_resource::<Playback>().is_none_or(|playback| !playback.is_over())
        {
            let start = Instant::now();
            self.app.update();
            self.times.push(start.elapsed().as_secs_f32());
            self.peak = self.peak.max(self.enemies());
        }
        // A frame with no tick, so that what is derived from the state is up to date.
        self.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(0)).update();
        self.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        let (enemies, world) = (self.enemies(), self.app.world_mut());
        let times = |from: usize| self.times[from..].iter().copied().map(Duration::from_secs_f32);
        let late = self.times.len().saturating_sub(10_800);
        Report {
            seed: world.resource::<RunConfig>().seed,
            ticks: world.resource::<Clock>().tick(),
            outcome: *world.resource::<Outcome>(),
            score: world.resource::<Tally>().score(),
            kills: world.resource::<Tally>().kills,
            enemies,
            enemies_peak: self.peak,
            warband: each_player(world).map(Warband::count).sum(),
            level: world.resource::<Party>().level(),
            camps: world.resource::<Quest>().objectives_won(),
            silver: world.resource::<Tally>().silver(),
            routed: world.resource::<Regiments>().fled(),
            stops: world.resource::<keshik_run::Rhythm>().stops(),
            routs: world.resource::<Regiments>().broken,
            routs_earned: world.resource::<Regiments>().earned,
            finale_ticks: world.resource::<Quest>().finale,
            route: world.resource::<Quest>().route().to_vec(),
            finds: world.resource::<Finds>().taken(),
            allies: world
                .resource::<Regiments>()
                .iter()
                .filter(|regiment| regiment.is_allied())
                .map(Regiment::men)
                .sum(),
            lost: each_player(world).map(Warband::lost).sum(),
            build: builds(world),
            damage: damage(world),
            overlap: overlap(world),
            hash: format!("{:016x}", state_hash(world)),
            tick_ms: median_ms(times(0)),
            late_tick_ms: median_ms(times(late)),
            slow_tick_ms: quantile_ms(times(late), 0.999),
        }
    }
}
