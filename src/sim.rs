//! `keshik sim`: a run with no window, played by a bot as fast as it will go.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use clap::value_parser;
use keshik_combat::{Armoury, Tally};
use keshik_core::{Clock, Difficulty, Levels, Mode, Outcome, Setup, content::Content, state_hash};
use keshik_enemies::{Enemy, overlap};
use keshik_replay::{Playback, Recorder, ReplayPlugin};
use keshik_story::Quest;
use keshik_warband::Warband;
use serde::Serialize;

use crate::{
    assets::Loaded,
    bench::{median_ms, quantile_ms},
    bot::Bot,
    cli::print,
    failure::{Failure, write},
    game,
};

#[derive(clap::Args)]
pub(crate) struct SimArgs {
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Stop after this many sixtieths of a second [default: when the run ends; 3600 in horde mode]
    #[arg(long)]
    ticks: Option<u32>,
    #[arg(long, value_enum, default_value_t = Bot::Skilled)]
    bot: Bot,
    #[arg(long, default_value = "story", value_parser = ["story", "endless", "horde"])]
    mode: String,
    #[arg(long, default_value = "normal", value_parser = ["easy", "normal", "hard"])]
    difficulty: String,
    /// A key in riders.toml [default: the first]
    #[arg(long)]
    rider: Option<String>,
    /// The size of the horde, in horde mode
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(..=1_000_000))]
    enemies: u32,
    /// [default: one for each core]
    #[arg(long, value_parser = value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Write the run's replay to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl SimArgs {
    pub(crate) fn run(self, content: &Content) -> Result<(), Failure> {
        let (mode, ticks) = match &*self.mode {
            "endless" => (Mode::Endless, u32::MAX),
            "horde" => (Mode::Horde(self.enemies), 3600),
            _ => (Mode::Story, u32::MAX),
        };
        let mut setup = Setup::new(self.seed, mode);
        setup.difficulty = match &*self.difficulty {
            "easy" => Difficulty::Easy,
            "hard" => Difficulty::Hard,
            _ => Difficulty::Normal,
        };
        let mut sim = Sim::new(Loaded::read(content)?, self.threads.map(usize::from), self.record.is_some());
        if let Some(rider) = self.rider {
            let keys: Vec<_> =
                sim.app.world().resource::<Armoury>().riders().iter().map(|(key, _)| key.as_str()).collect();
            if !keys.iter().any(|key| key.eq_ignore_ascii_case(&rider)) {
                return Err(Failure::Unmet(format!(
                    "there is no rider `{rider}`; choose from {}",
                    keys.join(", ")
                )));
            }
            setup.rider = rider;
        }
        let report = sim.start(setup, self.bot).play(self.ticks.unwrap_or(ticks));
        if let Some(path) = self.record {
            write(&path, &Recorder::so_far(sim.app.world_mut(), false).to_bytes())?;
        }
        print(&report)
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
    pub(crate) warband: usize,
    pub(crate) level: u32,
    pub(crate) camps: u32,
    pub(crate) silver: u32,
    pub(crate) overlap: f32,
    pub(crate) hash: String,
    tick_ms: f64,
    /// The slowest tick in a thousand.
    slow_tick_ms: f64,
}

/// The simulation alone. Each `update` is one tick.
pub(crate) struct Sim {
    pub(crate) app: App,
    peak: usize,
    times: Vec<Duration>,
}

impl Sim {
    pub(crate) fn new(loaded: Loaded, threads: Option<usize>, replays: bool) -> Self {
        let mut pools = TaskPoolOptions::default();
        pools.compute.min_threads = threads.unwrap_or_else(bevy::tasks::available_parallelism);
        pools.compute.max_threads = pools.compute.min_threads;
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin { task_pool_options: pools }, TimePlugin, game::simulation))
            .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        if replays {
            app.add_plugins(ReplayPlugin);
        }
        loaded.install(app.add_plugins((crate::bot::plugin, keshik_core::SerialPlugin)).world_mut());
        app.finish();
        // The first update only starts the clock.
        app.update();
        Self { app, peak: 0, times: Vec::new() }
    }

    pub(crate) fn start(&mut self, setup: Setup, bot: Bot) -> &mut Self {
        setup.apply(self.app.insert_resource(bot).world_mut());
        (self.peak, self.times) = default();
        self
    }

    fn enemies(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query_filtered::<(), With<Enemy>>().query(world).count()
    }

    /// Plays until the run or its recording ends, or its clock reads `ticks`.
    #[expect(clippy::disallowed_methods, reason = "the stopwatch is outside the simulation")]
    pub(crate) fn play(&mut self, ticks: u32) -> Report {
        while self.app.world().resource::<Clock>().tick() < ticks
            && *self.app.world().resource::<Outcome>() == Outcome::Running
            && self.app.world().get_resource::<Playback>().is_none_or(|playback| !playback.is_over())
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
            score: world.resource::<Tally>().score(),
            kills: world.resource::<Tally>().kills,
            enemies,
            enemies_peak: self.peak,
            warband: world.resource::<Warband>().count(),
            level: world.resource::<Levels>().0 + 1,
            camps: world.resource::<Quest>().freed(),
            silver: world.resource::<Tally>().silver(),
            overlap: overlap(world),
            hash: format!("{:016x}", state_hash(world)),
            tick_ms: median_ms(self.times.iter().copied()),
            slow_tick_ms: quantile_ms(self.times.iter().copied(), 0.999),
        }
    }
}
