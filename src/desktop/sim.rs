//! `keshik sim`: a run played by a bot, as fast as it will go.

use std::path::PathBuf;

use clap::value_parser;
use keshik_bot::Bot;
use keshik_combat::Armoury;
use keshik_content::Content;
use keshik_enemies::Bestiary;
use keshik_net::Invite;
use keshik_replay::Recorder;
use keshik_run::{Battle, Difficulty, Mode, RunConfig};
use keshik_save::SaveDir;
use serde_json::{Value, json};

use crate::{
    assets::Loaded,
    desktop::print,
    failure::{Failure, write},
    sim::Sim,
};

#[derive(clap::Args)]
pub(crate) struct SimArgs {
    /// [default: 0]
    #[arg(long)]
    pub(super) seed: Option<u64>,
    /// Stop after this many sixtieths of a second [default: when the run ends; 3600 in horde mode]
    #[arg(long)]
    ticks: Option<u32>,
    #[arg(long, value_enum, default_value_t = Bot::Skilled)]
    bot: Bot,
    #[arg(long, default_value = "story", value_parser = ["story", "endless", "horde", "battle"])]
    mode: String,
    #[arg(long, default_value = "normal", value_parser = ["easy", "normal", "hard"])]
    difficulty: String,
    /// A rank above Normal
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u8).range(..=10))]
    rank: u8,
    /// A key in riders.toml [default: the first]
    #[arg(long)]
    rider: Option<String>,
    /// The size of the horde, or of the enemy's army in a battle [default: 1000]
    #[arg(long, value_parser = value_parser!(u32).range(..=1_000_000))]
    enemies: Option<u32>,
    /// The size of the players' army in a battle [default: as many as the enemy]
    #[arg(long, value_parser = value_parser!(u32).range(..=i64::from(Battle::LARGEST)))]
    allies: Option<u32>,
    /// The set battle, a key in battles.toml [default: the first]
    #[arg(long)]
    field: Option<String>,
    /// How many play, each with this bot
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=4))]
    players: u8,
    /// Take up the ride that is saved in KESHIK_HOME, under its own rules, and write nothing there
    #[arg(long = "continue", conflicts_with_all = ["seed", "mode", "difficulty", "rank", "rider", "enemies", "allies", "field", "players"])]
    resume: bool,
    /// [default: one for each core]
    #[arg(long, value_parser = value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Write the run's replay to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Open a room on this relay, print its invite, and play in real time
    #[arg(long, value_name = "ADDR", value_parser = invite, conflicts_with_all = ["resume", "players"])]
    host: Option<Invite>,
    /// Wait until this many players are in the room
    #[arg(long, default_value_t = 1, requires = "host", value_parser = value_parser!(u8).range(1..=4))]
    wait_for: u8,
    /// Join a room. The same KESHIK_HOME gets its old seat back
    #[arg(long, value_name = "INVITE", value_parser = invite, conflicts_with_all = ["resume", "players", "host"])]
    join: Option<Invite>,
}

fn invite(text: &str) -> Result<Invite, &'static str> {
    Invite::parse(text).ok_or("give a relay's address, such as ws://127.0.0.1:7341, or an invite")
}

impl SimArgs {
    pub(crate) fn run(self, content: &Content) -> Result<(), Failure> {
        self.record.as_deref().map_or(Ok(()), crate::failure::check_writable)?;
        let (mut sim, report) = if self.resume {
            let mut sim = self.saved(content)?;
            let report = json!(sim.play(self.ticks.unwrap_or(u32::MAX)));
            (sim, report)
        } else {
            self.fresh(content)?
        };
        if let Some(path) = self.record {
            write(&path, &Recorder::so_far(sim.app.world_mut(), false).to_bytes())?;
        }
        print(&report)
    }

    fn saved(&self, content: &Content) -> Result<Sim, Failure> {
        let folder = SaveDir::of_player();
        let file = folder.folder().map(|folder| folder.join("ride.json")).unwrap_or_default();
        let refuse = |cause: String| Failure::Unmet(format!("{}: {cause}", file.display()));
        let ride = keshik_career::saved_run_in(&folder).map_err(|notice| Failure::Unmet(notice.0))?;
        let (ride, tail) = ride.ok_or_else(|| refuse("no ride is saved".into()))?;
        let mut sim =
            Sim::new(crate::replay::rules_for(&ride, content)?, self.threads.map(usize::from), true);
        Recorder::resume(sim.saddle(self.bot).app.world_mut(), ride, Some(&tail)).map_err(refuse)?;
        Ok(sim)
    }

    fn enemies(&self) -> u32 {
        self.enemies.unwrap_or(1000)
    }

    fn warn_of_unused(&self) {
        let (horde, battle) = (self.mode == "horde", self.mode == "battle");
        let given = [
            ("--enemies", self.enemies.is_some() && !horde),
            ("--allies", self.allies.is_some()),
            ("--field", self.field.is_some()),
        ];
        for (flag, _) in given.into_iter().filter(|(_, given)| *given && !battle) {
            super::unused(flag, &format!("with --mode {}", self.mode));
        }
    }

    fn battle(&self, bestiary: &Bestiary) -> Result<Battle, Failure> {
        if self.enemies() > Battle::LARGEST {
            return Err(Failure::Unmet(format!("an army has at most {} men", Battle::LARGEST)));
        }
        let keys: Vec<_> = bestiary.battles().iter().map(|(key, _)| key.as_str()).collect();
        let wanted = |key: &&str| self.field.as_ref().is_none_or(|field| field.eq_ignore_ascii_case(key));
        let set = keys.iter().position(wanted).and_then(|set| u8::try_from(set).ok());
        let refuse = || Failure::Unmet(format!("there is no such field; choose from {}", keys.join(", ")));
        let mut battle = Battle::new(self.enemies(), self.allies.unwrap_or(self.enemies()));
        battle.set = Some(set.ok_or_else(refuse)?);
        Ok(battle)
    }

    /// Plays a new run, or that of a room, and gives the report.
    fn fresh(&self, content: &Content) -> Result<(Sim, Value), Failure> {
        self.warn_of_unused();
        let mut sim = Sim::new(
            Loaded::read(content)?,
            self.threads.map(usize::from),
            self.record.is_some() || self.host.is_some() || self.join.is_some(),
        );
        let (mode, ticks) = match &*self.mode {
            "battle" => (Mode::Battle(self.battle(sim.app.world().resource())?), u32::MAX),
            "endless" => (Mode::Endless, u32::MAX),
            "horde" => (Mode::Horde(self.enemies()), 3600),
            _ => (Mode::Story, u32::MAX),
        };
        let mut config = RunConfig::new(self.seed.unwrap_or(0), mode);
        config.rank = self.rank;
        config.difficulty = match &*self.difficulty {
            "easy" => Difficulty::Easy,
            "hard" => Difficulty::Hard,
            _ => Difficulty::Normal,
        };
        if let Some(rider) = self.rider.clone() {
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
        config.partners = vec![config.rider.clone(); usize::from(self.players) - 1];
        let ticks = self.ticks.unwrap_or(ticks);
        if let Some(invite) = &self.join {
            invite.room.ok_or_else(|| {
                Failure::Unmet("that is a relay's address; an invite ends in # and its room".into())
            })?;
            sim.go_online(SaveDir::of_player(), invite.clone(), self.bot);
        } else if let Some(relay) = &self.host {
            sim.go_online(SaveDir::of_player(), Invite { room: None, ..relay.clone() }, self.bot);
            sim.attend_until(|session, _| session.admitted)?;
            print(&json!({ "invite": sim.attend()?.invite.link() }))?;
            sim.attend_until(|session, _| {
                session.roster.seats.iter().filter(|seat| **seat == Some(true)).count()
                    >= self.wait_for.into()
            })?;
            sim.share(config);
        } else {
            let report = json!(sim.start(config, self.bot).play(ticks));
            return Ok((sim, report));
        }
        let report = sim.play_online(ticks)?;
        Ok((sim, report))
    }
}

impl Sim {
    /// Starts a run with a bot in the saddle.
    pub(crate) fn start(&mut self, config: RunConfig, bot: Bot) -> &mut Self {
        self.saddle(bot).begin(config)
    }

    fn saddle(&mut self, bot: Bot) -> &mut Self {
        keshik_bot::plugin(&mut self.app);
        self.app.insert_resource(bot);
        self
    }
}
