//! The command line. Results go to standard output, one JSON object a line, and all else to standard error.

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when nobody is reading.
macro_rules! say {
($($words:tt)*) => { _ = std::io::Write::write_fmt(&mut std::io::stderr(), format_args!("{}\n", format_args!($($words)*))) };
}

pub(crate) mod art;
mod balance;
pub(crate) mod bench;

pub(crate) mod campaign;
mod cards;
mod catalogue;
pub(crate) mod check;
pub(crate) mod crash;
mod files;
mod gaits;
mod machine;
mod moments;
pub(crate) mod offscreen;
mod online;
pub(crate) mod scenes;
pub(crate) mod scroller;
mod shot;
mod sim;
pub(crate) mod sound;
mod town;
pub(crate) mod values;
mod watch;

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use bevy::prelude::*;
use clap::{Parser, Subcommand};
use keshik_career::Seeds;
use keshik_content::{Content, ContentError, read_file};
use keshik_replay::Replay;
use keshik_save::SaveDir;
use keshik_screens::{ContentWanted, Screen};
use keshik_text::Language;
use serde::Serialize;

use crate::{
    assets::Loaded,
    failure::Failure,
    game,
    reloading::{Sources, speak},
    replay,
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
    /// Add a mod, a folder or a zip, to the game's files by key. Give it once for each mod: a later one wins
    #[arg(long = "mod", global = true, value_name = "PATH")]
    mods: Vec<PathBuf>,
    /// Speak this language, such as de or zh [default: in a window, the one in Settings or else the system's]
    #[arg(long, global = true, value_name = "CODE")]
    lang: Option<String>,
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
    /// Serve rooms for online play, and the browser build
    Relay(keshik_relay::Options),
    /// Work on campaigns
    #[command(subcommand)]
    Campaign(campaign::CampaignJob),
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
    /// Render a tune or an effect to a WAV file
    Sound(sound::SoundArgs),
    /// List all that would go wrong or do nothing in a folder of overrides, and in each --mod
    Check { dir: Option<PathBuf> },
    /// Write out the game's own files, or the names that a mod can use
    #[command(subcommand)]
    Assets(files::AssetsJob),
    /// Move your saves between machines and browsers
    #[command(subcommand)]
    Saves(files::SavesJob),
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
            failure.to_string().lines().for_each(|line| say!("keshik: {line}"));
            ExitCode::FAILURE
        }
    }
}

pub(crate) fn print(result: &impl Serialize) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(result).map_err(io::Error::from)?)?)
}

/// Warns that an argument does nothing here.
fn unused(argument: &str, here: &str) {
    say!("keshik: warning: {argument} does nothing {here}");
}

impl Job {
    /// Whether it opens the player's own game, with the language and the mods of their settings.
    fn is_players(&self) -> bool {
        matches!(
            self,
            Self::Town { job: None }
                | Self::Cards { job: None, .. }
                | Self::Editor { .. }
                | Self::Replay { verify: false, .. }
        )
    }

    /// Takes a seed that was given before the command's name.
    fn take_seed(&mut self, seed: u64) {
        match self {
            Self::Sim(args) => _ = args.seed.get_or_insert(seed),
            Self::Campaign(campaign::CampaignJob::Sim(args)) => _ = args.seed.get_or_insert(seed),
            Self::Shot(args) => _ = args.seed.get_or_insert(seed),
            Self::Town { job: None } | Self::Cards { job: None, .. } => {}
            _ => unused("--seed", "before this command"),
        }
    }
}

/// Reads the content, and speaks its language. A mod of the player's settings that is faulty is left out.
fn prepare(sources: &mut Sources, lang: Option<&str>, players: bool) -> Result<Content, Failure> {
    let home = SaveDir::of_player();
    let wanted = if players { ContentWanted::saved_in(&home) } else { ContentWanted::default() };
    (sources.folder, sources.chosen) = (home.folder().map(|folder| folder.join("mods")), wanted.mods);
    sources
        .leave_out_faulty()
        .iter()
        .for_each(|fault| say!("keshik: warning: a mod of your settings is left out: {fault}"));
    let (content, clashes) = sources.read()?;
    clashes.iter().for_each(|clash| say!("keshik: warning: {clash}"));
    if let Some(lang) = lang.filter(|lang| Language::serving(&content, lang).is_none()) {
        let codes: Vec<_> = Language::all(&content).into_iter().map(|(code, _)| code).collect();
        return Err(Failure::Unmet(format!(
            "there is no language `{lang}`; choose from {}",
            codes.join(", ")
        )));
    }
    // What is printed for a program to read is English unless another language is asked for.
    if players || lang.is_some() {
        speak(&content, lang.or(wanted.language.as_deref()));
    }
    Ok(content)
}

fn obey(Cli { seed, assets, mods, lang, mut command }: Cli) -> Result<(), Failure> {
    if let Some((job, seed)) = command.as_mut().zip(seed) {
        job.take_seed(seed);
    }
    let mut sources = Sources { overrides: assets, named: mods, ..default() };
    let content = prepare(&mut sources, lang.as_deref(), command.as_ref().is_none_or(Job::is_players))?;
    if !matches!(command, Some(Job::Check { .. } | Job::Editor { .. })) {
        check::warn(&content);
    }
    let chance = RandomState::new().hash_one(());
    let whole_game = |app: &mut App| {
        game::whole(app, seed.map_or(Seeds::From(chance), Seeds::Fixed), seed.unwrap_or(chance));
        files::move_saves(app);
    };
    let recording = |file: &Path| {
        Replay::from_bytes(&read_file(file)?).map_err(|cause| ContentError::new(file.display(), cause))
    };
    match command {
        None => in_window(false, &content, &sources, |app| {
            whole_game(app);
            Ok(())
        }),
        Some(Job::Replay { file, verify: true }) => {
            print(&replay::verify(recording(&file)?, content, file.display())?)
        }
        Some(Job::Replay { file, verify: false }) => {
            let replay = recording(&file)?;
            replay::rules_for(&replay, &content)?;
            in_window(false, &content, &sources, |app| {
                whole_game(app);
                app.add_systems(
                    Update,
                    (move |world: &mut World| keshik_screens::watch(world, replay.clone())).run_if(run_once),
                );
                Ok(())
            })
        }
        Some(Job::Town { job: Some(TownJob::Export(args)) }) => args.run(&content),
        Some(Job::Town { job: None }) => in_window(false, &content, &sources, |app| {
            whole_game(app);
            app.insert_state(Screen::Town);
            Ok(())
        }),
        Some(Job::Art(ArtJob::Convert { input, output })) => art::convert(&input, &output),
        Some(Job::Editor { file }) => in_window(true, &content, &sources, |app| {
            art::edit(app);
            Ok(file.map_or(Ok(()), |file| keshik_editor::open(app.world_mut(), &file))?)
        }),
        Some(Job::Balance(args)) => args.run(&content),
        Some(Job::Scroller { job: Some(ScrollerJob::Bobs(mut args)), script }) => {
            if let Some(outer) = script {
                if args.script.is_some() {
                    unused(&outer.display().to_string(), "beside --script");
                }
                args.script.get_or_insert(outer);
            }
            scroller::print_bobs(args, &content)
        }
        Some(Job::Scroller { script: path, job: None }) => {
            let script = scroller::script(path.as_deref(), &content)?;
            in_window(false, &content, &sources, |app| {
                scroller::show(app, script);
                path.map_or(Ok(()), |path| scroller::follow(app, path))
            })
        }
        Some(Job::Cards { deck, job: Some(CardsJob::List) }) => deck.list(&content),
        Some(Job::Cards { deck, job: None }) => {
            let dealer = deck.dealer(&content, seed.unwrap_or(chance))?;
            in_window(false, &content, &sources, |app| {
                cards::show(app.insert_resource(dealer));
                // Whatever was learnt here would be thrown away.
                if app.world().resource::<SaveDir>().is_waiting() {
                    Err(Failure::Unmet(keshik_text::tr!("files-already-running")))
                } else {
                    Ok(())
                }
            })
        }
        Some(Job::Relay(options)) => {
            keshik_relay::run(&options).map_err(|cause| Failure::Unmet(cause.to_string()))
        }
        Some(Job::Catalogue) => catalogue::list(&content),
        Some(Job::Sim(args)) => args.run(&content),
        Some(Job::Campaign(campaign::CampaignJob::Sim(args))) => args.run(&content),
        Some(Job::Shot(args)) => args.run(&content),
        Some(Job::Bench(workload)) => workload.run(&content),
        Some(Job::Sound(args)) => args.run(&content),
        Some(Job::Assets(job)) => job.run(&content),
        Some(Job::Saves(job)) => job.run(),
        Some(Job::Check { dir }) => {
            let mut content = content;
            if let Some(dir) = dir {
                if sources.overrides.is_some() {
                    check::check(&content)?;
                }
                content = Sources { overrides: Some(dir), ..sources }.read()?.0;
            }
            check::check(&content).map(|()| say!("No faults."))
        }
    }
}

/// Opens the window, lets `build` fill it, and runs until it closes.
fn in_window(
    asks: bool,
    content: &Content,
    sources: &Sources,
    build: impl FnOnce(&mut App) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (loaded, mut app) = (Loaded::read(content)?, machine::window(asks)?);
    loaded.install(app.world_mut());
    let home = SaveDir::of_player();
    home.folder().into_iter().for_each(|folder| crash::report_in(&mut app, folder.to_owned()));
    build(app.insert_resource(home).insert_resource(sources.clone()))?;
    for path in sources.overrides.iter().chain(&sources.named) {
        watch::on_change(&mut app, path, |world| {
            Loaded::read(&world.resource::<Sources>().read()?.0).map(|loaded| loaded.install(world))
        })?;
    }
    if app.add_plugins(keshik_features::SerialPlugin).run().is_error() {
        Err(Failure::Drawing)
    } else {
        Ok(())
    }
}
