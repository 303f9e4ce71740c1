//! The command line. Results go to standard output, one JSON object a line, and all else to standard error.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use bevy::prelude::*;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use keshik_core::{Mode, Setup};
use keshik_save::Home;
use keshik_screens::Seeds;
use serde::Serialize;

use crate::{
    assets::{Loaded, content_with},
    bench,
    bot::Bot,
    failure::Failure,
    game, machine, shot,
    sim::Sim,
    watch,
};

/// Ride the steppe as a horse archer. With no command, plays the game.
#[derive(Parser)]
#[command(name = "keshik", version)]
struct Cli {
    /// Start every run from this seed
    #[arg(long)]
    seed: Option<u64>,
    /// Use the files in this folder in place of the embedded ones, and reload them when they change
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Job>,
}

#[derive(Subcommand)]
enum Job {
    /// Play a run with a bot, with no window, as fast as possible
    Sim(SimArgs),
    /// Save a picture of the game, with no window
    Shot {
        scene: shot::Scene,
        /// The PNG file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        #[arg(long, default_value_t = 7)]
        seed: u64,
        /// The moment to show, in sixtieths of a second
        #[arg(long, value_parser = value_parser!(u32).range(..=216_000))]
        tick: Option<u32>,
        #[arg(long, default_value = "1280x720", value_name = "WxH", value_parser = picture_size)]
        size: UVec2,
    },
    /// Time the renderer, with no window
    #[command(subcommand)]
    Bench(Workload),
    /// List the faults in the embedded assets, or in a folder of overrides
    Check { dir: Option<PathBuf> },
}

#[derive(Args)]
struct SimArgs {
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

#[derive(Clone, Copy, ValueEnum)]
enum ModeName {
    Endless,
    Horde,
}

#[derive(Subcommand)]
enum Workload {
    /// Galloping riders, all on screen
    Horde {
        #[arg(long, value_enum, default_value_t = bench::horde::Engine::Cache)]
        engine: bench::horde::Engine,
        #[arg(long, default_value_t = 5000, value_parser = value_parser!(u32).range(..=1_000_000))]
        count: u32,
        #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
        frames: u32,
    },
}

fn picture_size(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (16..=8192).contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or("give a width and height from 16 to 8192, such as 1280x720")
}

/// Runs the `keshik` command with this process's arguments.
pub fn run() -> ExitCode {
    match obey(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Print(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            failure.to_string().lines().for_each(|line| eprintln!("keshik: {line}"));
            ExitCode::FAILURE
        }
    }
}

fn print(result: &impl Serialize) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(result).map_err(io::Error::from)?)?)
}

fn obey(cli: Cli) -> Result<(), Failure> {
    let load = |overrides: Option<&PathBuf>| Loaded::read(&content_with(overrides.map(PathBuf::as_path))?);
    let assets = cli.assets.as_ref();
    match cli.command {
        None => {
            let (loaded, mut app) = (load(assets)?, machine::window()?);
            loaded.install(app.world_mut());
            let seeds = cli.seed.map_or_else(|| Seeds::From(RandomState::new().hash_one(())), Seeds::Fixed);
            app.insert_resource(Home::of_player())
                .insert_resource(seeds)
                .add_plugins((game::simulation, game::presentation));
            if let Some(folder) = cli.assets {
                watch::on_change(&mut app, &folder.clone(), move |world| {
                    load(Some(&folder)).map(|loaded| loaded.install(world))
                })?;
            }
            if app.run().is_error() { Err(Failure::Drawing) } else { Ok(()) }
        }
        Some(Job::Sim(args)) => {
            let (mode, ticks) = match args.mode {
                ModeName::Endless => (Mode::Endless, u32::MAX),
                ModeName::Horde => (Mode::Horde(args.enemies), 3600),
            };
            let mut sim = Sim::new(load(assets)?, Setup::new(args.seed, mode), args.threads.map(usize::from));
            args.bot.build(&mut sim.app);
            print(&sim.play(args.ticks.unwrap_or(ticks)))
        }
        Some(Job::Shot { scene, output, seed, tick, size }) => {
            shot::save(&shot::take(load(assets)?, scene, seed, tick, size)?, &output)
        }
        Some(Job::Bench(Workload::Horde { engine, count, frames })) => {
            print(&bench::horde::run(load(assets)?, engine, count, frames)?)
        }
        Some(Job::Check { dir }) => load(dir.as_ref().or(assets)).map(|_| eprintln!("No faults.")),
    }
}
