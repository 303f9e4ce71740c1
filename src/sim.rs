//! `keshik sim`: a run with no window, played by a bot as fast as it will go.

use std::time::{Duration, Instant};

use bevy::{
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use clap::value_parser;
use keshik_combat::Tally;
use keshik_core::{Clock, Mode, Outcome, Setup, content::Content, state_hash};
use keshik_enemies::{Enemy, overlap};
use serde::Serialize;

use crate::{assets::Loaded, bench::median_ms, bot::Bot, cli::print, failure::Failure, game};

#[derive(clap::Args)]
pub(crate) struct SimArgs {
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Stop after this many sixtieths of a second [default: when the run ends; 3600 in horde mode]
    #[arg(long)]
    ticks: Option<u32>,
    #[arg(long, value_enum, default_value_t = Bot::Skilled)]
    bot: Bot,
    #[arg(long, value_enum, default_value_t = ModeName::Endless)]
    mode: ModeName,
    /// The size of the horde, in horde mode
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(..=1_000_000))]
    enemies: u32,
    /// [default: one for each core]
    #[arg(long, value_parser = value_parser!(u8).range(1..))]
    threads: Option<u8>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ModeName {
    Endless,
    Horde,
}

impl SimArgs {
    pub(crate) fn run(self, content: &Content) -> Result<(), Failure> {
        let (mode, ticks) = match self.mode {
            ModeName::Endless => (Mode::Endless, u32::MAX),
            ModeName::Horde => (Mode::Horde(self.enemies), 3600),
        };
        let mut sim =
            Sim::new(Loaded::read(content)?, Setup::new(self.seed, mode), self.threads.map(usize::from));
        self.bot.build(&mut sim.app);
        print(&sim.play(self.ticks.unwrap_or(ticks)))
    }
}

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
    warband: usize,
    pub(crate) overlap: f32,
    pub(crate) hash: String,
    tick_ms: f64,
}

/// The simulation alone. Each `update` is one tick.
pub(crate) struct Sim {
    pub(crate) app: App,
    peak: usize,
    times: Vec<Duration>,
}

impl Sim {
    pub(crate) fn new(loaded: Loaded, setup: Setup, threads: Option<usize>) -> Self {
        let mut pools = TaskPoolOptions::default();
        pools.compute.min_threads = threads.unwrap_or_else(bevy::tasks::available_parallelism);
        pools.compute.max_threads = pools.compute.min_threads;
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin { task_pool_options: pools }, TimePlugin, game::simulation))
            .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        loaded.install(app.world_mut());
        // The first update only starts the clock.
        app.update();
        setup.apply(app.world_mut());
        Self { app, peak: 0, times: Vec::new() }
    }

    fn enemies(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query_filtered::<(), With<Enemy>>().query(world).count()
    }

    /// Plays until the run ends or its clock reads `ticks`.
    #[expect(clippy::disallowed_methods, reason = "the stopwatch is outside the simulation")]
    pub(crate) fn play(&mut self, ticks: u32) -> Report {
        while self.app.world().resource::<Clock>().tick() < ticks
            && *self.app.world().resource::<Outcome>() == Outcome::Running
        {
            let start = Instant::now();
            self.app.update();
            self.times.push(start.elapsed());
            self.peak = self.peak.max(self.enemies());
        }
        let (enemies, world) = (self.enemies(), self.app.world_mut());
        Report {
            seed: world.resource::<Setup>().seed,
            ticks: world.resource::<Clock>().tick(),
            outcome: *world.resource::<Outcome>(),
            score: world.resource::<Tally>().score,
            kills: world.resource::<Tally>().kills,
            enemies,
            enemies_peak: self.peak,
            warband: 0,
            overlap: overlap(world),
            hash: format!("{:016x}", state_hash(world)),
            tick_ms: median_ms(self.times.iter().copied()),
        }
    }
}
