//! `keshik sim`: a run played by a bot, as fast as it will go.

use std::path::PathBuf;

use clap::value_parser;
use keshik_combat::Armoury;
use keshik_core::{Difficulty, Mode, RunConfig, content::Content};
use keshik_replay::Recorder;

use crate::{
    assets::Loaded,
    desktop::{
        bot::{self, Bot},
        print,
    },
    failure::{Failure, write},
    sim::Sim,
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
        let mut config = RunConfig::new(self.seed, mode);
        config.difficulty = match &*self.difficulty {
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
            config.rider = rider;
        }
        let report = sim.start(config, self.bot).play(self.ticks.unwrap_or(ticks));
        if let Some(path) = self.record {
            write(&path, &Recorder::so_far(sim.app.world_mut(), false).to_bytes())?;
        }
        print(&report)
    }
}

impl Sim {
    /// Starts a run with a bot in the saddle.
    pub(crate) fn start(&mut self, config: RunConfig, bot: Bot) -> &mut Self {
        if !self.app.world().contains_resource::<Bot>() {
            bot::plugin(&mut self.app);
        }
        self.app.insert_resource(bot);
        self.begin(config)
    }
}
