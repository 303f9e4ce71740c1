//! The command line. Results go to standard output, one JSON object a line, and all else to standard error.

pub(crate) mod art;
mod balance;
pub(crate) mod bench;
pub(crate) mod bot;
mod cards;
mod catalogue;
pub(crate) mod crash;
mod machine;
mod moments;
pub(crate) mod offscreen;
pub(crate) mod scroller;
pub(crate) mod shot;
mod sim;
mod town;
mod watch;

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use bevy::prelude::*;
use clap::{Parser, Subcommand};
use keshik_core::content::{Content, ContentError, read_file};
use keshik_replay::Replay;
use keshik_save::SaveDir;
use keshik_screens::{Screen, Seeds};
use serde::Serialize;

use crate::{
    assets::{self, Loaded, content_with},
    failure::Failure,
    game, replay,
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
    /// Show a bob scroller
    Scroller {
        /// A TOML script, which is reloaded when it is saved
        script: Option<PathBuf>,
        #[command(subcommand)]
        job: Option<ScrollerJob>,
    },
    /// Play the scratch-card word game
    Cards {
        #[command(flatten)]
        deck: cards::DeckArgs,
        #[command(subcommand)]
        job: Option<CardsJob>,
    },
    /// Open your town
    Town {
        #[command(subcommand)]
        job: Option<TownJob>,
    },
    /// Edit vector art
    Editor {
        /// A .ron, .kart or .svg file, or a picture to trace
        file: Option<PathBuf>,
    },
    /// Work on art files
    #[command(subcommand)]
    Art(ArtJob),
    /// Play a run with a bot, with no window, as fast as possible
    Sim(sim::SimArgs),
    /// Watch a recorded run, or check it
    Replay {
        file: PathBuf,
        /// Play it with no window, and fail unless every hash matches
        #[arg(long)]
        verify: bool,
    },
    /// Play story runs with both bots, and print how they went
    Balance(balance::BalanceArgs),
    /// List the weapons, relics, riders and all other content, and what a new player has yet to unlock
    Catalogue,
    /// Save a picture of the game, with no window
    Shot(shot::ShotArgs),
    /// Time the renderer, with no window
    #[command(subcommand)]
    Bench(bench::Workload),
    /// List the faults in the embedded assets, or in a folder of overrides
    Check { dir: Option<PathBuf> },
}

#[derive(Subcommand)]
enum ScrollerJob {
    /// Print the bobs of some frames of a script's front layer
    Bobs(scroller::BobsArgs),
}

#[derive(Subcommand)]
enum CardsJob {
    /// Print the playable cards
    List,
}

#[derive(Subcommand)]
enum TownJob {
    /// Write the town as text
    Export(town::ExportArgs),
}

#[derive(Subcommand)]
enum ArtJob {
    /// Convert between .svg, the editable .ron and the packed .kart, or to a .png sprite sheet
    Convert { input: PathBuf, output: PathBuf },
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

pub(crate) fn print(result: &impl Serialize) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(result).map_err(io::Error::from)?)?)
}

fn obey(Cli { seed, assets, command }: Cli) -> Result<(), Failure> {
    let content = content_with(assets.as_deref())?;
    let chance = RandomState::new().hash_one(());
    let whole_game = |app: &mut App| {
        game::whole(app, seed.map_or(Seeds::From(chance), Seeds::Fixed), seed.unwrap_or(chance))
    };
    let recording = |file: &Path| {
        Replay::from_bytes(&read_file(file)?).map_err(|cause| ContentError::new(file.display(), cause))
    };
    match command {
        None => in_window(false, &content, assets.as_deref(), |app| {
            whole_game(app);
            Ok(())
        }),
        Some(Job::Replay { file, verify: true }) => {
            print(&replay::verify(recording(&file)?, content, file.display())?)
        }
        Some(Job::Replay { file, verify: false }) => {
            let replay = recording(&file)?;
            in_window(false, &content, None, |app| {
                whole_game(app);
                app.add_systems(
                    Update,
                    (move |world: &mut World| keshik_screens::watch(world, replay.clone())).run_if(run_once),
                );
                Ok(())
            })
        }
        Some(Job::Town { job: Some(TownJob::Export(args)) }) => args.run(&content),
        Some(Job::Town { job: None }) => in_window(false, &content, assets.as_deref(), |app| {
            whole_game(app);
            app.insert_state(Screen::Town);
            Ok(())
        }),
        Some(Job::Art(ArtJob::Convert { input, output })) => art::convert(&input, &output),
        Some(Job::Editor { file }) => in_window(true, &content, None, |app| {
            art::edit(app);
            Ok(file.map_or(Ok(()), |file| keshik_editor::open(app.world_mut(), &file))?)
        }),
        Some(Job::Balance(args)) => args.run(&content),
        Some(Job::Scroller { job: Some(ScrollerJob::Bobs(args)), .. }) => {
            scroller::print_bobs(args, &content)
        }
        Some(Job::Scroller { script: path, job: None }) => {
            let script = scroller::script(path.as_deref(), &content)?;
            in_window(false, &content, assets.as_deref(), |app| {
                scroller::show(app, script);
                path.map_or(Ok(()), |path| scroller::follow(app, path))
            })
        }
        Some(Job::Cards { deck, job: Some(CardsJob::List) }) => deck.list(&content),
        Some(Job::Cards { deck, job: None }) => {
            let dealer = deck.dealer(&content, seed.unwrap_or(chance))?;
            in_window(false, &content, assets.as_deref(), |app| {
                cards::show(app.insert_resource(dealer));
                Ok(())
            })
        }
        Some(Job::Catalogue) => catalogue::list(&content),
        Some(Job::Sim(args)) => args.run(&content),
        Some(Job::Shot(args)) => args.run(&content),
        Some(Job::Bench(workload)) => print(&workload.run(&content)?),
        Some(Job::Check { dir }) => {
            assets::check(&content_with(dir.or(assets).as_deref())?).map(|()| eprintln!("No faults."))
        }
    }
}

/// Opens the window, lets `build` fill it, and runs until it closes.
fn in_window(
    asks: bool,
    content: &Content,
    overrides: Option<&Path>,
    build: impl FnOnce(&mut App) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (loaded, mut app) = (Loaded::read(content)?, machine::window(asks)?);
    loaded.install(app.world_mut());
    let home = SaveDir::of_player();
    home.folder().into_iter().for_each(|folder| crash::report_in(&mut app, folder.to_owned()));
    build(app.insert_resource(home))?;
    if let Some(folder) = overrides.map(Path::to_owned) {
        watch::on_change(&mut app, &folder.clone(), move |world| {
            Loaded::read(&content_with(Some(&folder))?).map(|loaded| loaded.install(world))
        })?;
    }
    if app.add_plugins(keshik_core::SerialPlugin).run().is_error() { Err(Failure::Drawing) } else { Ok(()) }
}
