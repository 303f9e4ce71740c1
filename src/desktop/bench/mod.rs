//! `keshik bench`: draws a workload off screen and times its frames.

pub(crate) mod bobs;
mod cover;
pub(crate) mod horde;
mod ride;
pub(crate) mod town;

use std::io::{self, IsTerminal, Write};

use bevy::prelude::*;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use clap::value_parser;
use keshik_content::Content;

use crate::{
    assets::Loaded,
    desktop::{offscreen::Offscreen, print},
    failure::Failure,
    timing::{median_ms, quantile_ms},
};

const SIZE: UVec2 = UVec2::new(1280, 720);

#[derive(clap::Subcommand)]
pub(crate) enum Workload {
    /// Small balls that all move
    Bobs(bobs::BobsArgs),
    /// Whole frames of the eleventh minute of a story, through the game's own systems
    Ride(ride::RideArgs),
    /// A town, seen from its middle
    Town {
        /// Its tiles on each side
        #[arg(long, default_value_t = 32, value_parser = value_parser!(u8).range(24..))]
        size: u8,
        /// Up to 2,000 [default: as many as live there]
        #[arg(long)]
        walkers: Option<usize>,
        #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
        frames: u32,
    },
    /// Galloping riders, all on screen
    Horde {
        #[arg(long, value_enum, default_value_t = horde::Engine::Cache)]
        engine: horde::Engine,
        #[arg(long, default_value_t = 5000, value_parser = value_parser!(u32).range(..=1_000_000))]
        count: u32,
        #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
        frames: u32,
    },
}

impl Workload {
    pub(crate) fn run(self, content: &Content) -> Result<(), Failure> {
        let report = match self {
            Self::Bobs(args) => return args.run(),
            Self::Ride(args) => args.run(content)?,
            Self::Town { size, walkers, frames } => town::run(Loaded::read(content)?, size, walkers, frames)?,
            Self::Horde { engine, count, frames } => {
                horde::run(Loaded::read(content)?, engine, count, frames)?
            }
        };
        if !io::stdout().is_terminal() {
            return print(&report);
        }
        let Report { engine, count, cpu_ms, frame_ms, draw_calls, adapter, .. } = report;
        writeln!(
            io::stdout(),
            "{:<10}{:>10}{:>10}{:>10}{:>12}  adapter",
            "engine",
            "count",
            "cpu_ms",
            "frame_ms",
            "draw calls"
        )?;
        Ok(writeln!(
            io::stdout(),
            "{engine:<10}{count:>10}{cpu_ms:>10.2}{frame_ms:>10.1}{draw_calls:>12}  {adapter}"
        )?)
    }
}

/// What `bench` prints. Times are medians.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Report {
    engine: &'static str,
    count: u32,
    cpu_ms: f64,
    /// The 99th percentile.
    cpu_p99_ms: f64,
    frame_ms: f64,
    pub(crate) draw_calls: usize,
    adapter: String,
    /// The chunks of a town's ground that were drawn again while it was timed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ground_redrawn: Option<usize>,
    /// The share of a ride's last frame that the interface covers.
    #[serde(skip_serializing_if = "Option::is_none")]
    hud_share: Option<f64>,
}

/// A view with one sample a pixel. Keshik's own engines run `serial`, as the game does, and Bevy's own are
/// left on Bevy's own scheduler.
fn stand(serial: bool, build: impl FnOnce(&mut App)) -> Result<Offscreen, Failure> {
    let mut stand = Offscreen::new(SIZE, Offscreen::plugins(), |app| {
        build(app);
        if serial {
            app.add_plugins(keshik_features::SerialPlugin);
        }
    })?;
    stand.app.world_mut().entity_mut(stand.camera).insert(Msaa::Off);
    Ok(stand)
}

fn measure(stand: &mut Offscreen, engine: &'static str, count: u32, frames: u32) -> Result<Report, Failure> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let progress =
        ProgressBar::new(frames.into()).with_style(style).with_message(format!("{engine} × {count}"));
    progress.tick();
    stand.settle()?;
    let times: Vec<_> = progress.wrap_iter(0..frames).map(|_| stand.frame()).collect::<Result<_, _>>()?;
    progress.finish_and_clear();
    Ok(Report {
        engine,
        count,
        cpu_ms: median_ms(times.iter().map(|time| time.cpu)),
        cpu_p99_ms: quantile_ms(times.iter().map(|time| time.cpu), 0.99),
        frame_ms: median_ms(times.iter().map(|time| time.whole)),
        draw_calls: stand.draw_calls(),
        adapter: stand.adapter(),
        ground_redrawn: None,
        hud_share: None,
    })
}
