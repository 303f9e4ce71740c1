//! Bob counts: one engine at a given count, or the most that the CPU and the GPU each allow at a frame rate.

use std::io::{self, IsTerminal, Write};

use clap::{
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    value_parser,
};
use keshik_swarm::{BobPicture, Engine, Swarm, SwarmPlugin, Workload};
use keshik_text::grouped;
use serde::Serialize;

use super::{Report, measure, stand};
use crate::{
    desktop::{offscreen::Offscreen, print},
    failure::Failure,
};

/// The most bobs that a layer holds on any GPU with 8192-pixel textures.
pub(crate) const MOST: u32 = 16_000_000;
/// Bevy's sprites are entities, and more than this many take minutes to spawn.
const MOST_SPRITES: u32 = 1_000_000;
/// No count is tried whose frame would take longer than this many milliseconds. Past it the CPU's count is extrapolated.
const PATIENCE: f64 = 600.0;
/// The search ends when it knows the count to one part in this many.
const PRECISION: u32 = 50;

pub(crate) fn swarm_stand(engine: Engine, picture: BobPicture) -> Result<Offscreen, Failure> {
    stand(engine != Engine::Sprites, |app| _ = app.insert_resource(picture).add_plugins(SwarmPlugin))
}

#[derive(clap::Args)]
#[command(after_help = "\
cpu_ms    From the start of a frame until its commands are submitted: moving the bobs and uploading them.
frame_ms  Until the frame has been drawn. Each frame finishes before the next begins; both are medians.
With no --count, `cpu_count` is the most bobs whose cpu_ms holds the frame rate, `gpu_count` the most whose
frame_ms less cpu_ms does, and `limit` says which is fewer. `count` is the most whose whole frame does.
A terminal gets a table, and anything else a line of JSON for each result.")]
pub(crate) struct BobsArgs {
    /// What draws them [default: in a terminal all that can, and otherwise the first]
    #[arg(long, value_parser = engines())]
    engine: Option<Engine>,
    /// How they move [default: swarm; with no arguments in a terminal, both]
    #[arg(long, value_parser = workloads())]
    workload: Option<Workload>,
    /// Time this many [default: find the most that hold the frame rate]
    #[arg(long, value_parser = value_parser!(u32).range(..=i64::from(MOST)))]
    count: Option<u32>,
    /// The frame rate to hold
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u16).range(1..=1000))]
    fps: u16,
    /// The frames that each time is the median of [default: 30, or 5 in a search]
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    frames: Option<u32>,
    /// Your own picture, in place of the balls
    #[arg(long, value_name = "PNG")]
    image: Option<std::path::PathBuf>,
    /// The side of a bob, in pixels. A picture is scaled to it
    #[arg(long, default_value_t = 8, value_name = "N", value_parser = value_parser!(u32).range(1..=512))]
    size: u32,
}

fn engines() -> impl TypedValueParser<Value = Engine> {
    let about = |engine: Engine| match engine {
        Engine::Blitter => "Keshik's Bobs: whole-pixel tiles that the program moves",
        Engine::BlitterGpu => "Keshik's SwayingBobs: the same, moved by the vertex shader",
        Engine::Quads => "Keshik's Quads: general sprites, which the game draws with",
        _ => "One Bevy Sprite for each bob",
    };
    let values = Engine::ALL.iter().map(|engine| PossibleValue::new(engine.name()).help(about(*engine)));
    PossibleValuesParser::new(values)
        .map(|name| Engine::ALL.iter().copied().find(|engine| engine.name() == name).unwrap_or_default())
}

fn workloads() -> impl TypedValueParser<Value = Workload> {
    let values = [
        ("swarm", "They sway by whole pixels"),
        ("bounce", "Each is moved, turned and faded, between pixels"),
    ];
    PossibleValuesParser::new(values.map(|(name, about)| PossibleValue::new(name).help(about)))
        .map(|name| if name == "swarm" { Workload::Swarm } else { Workload::Bounce })
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    report: Report,
    workload: &'static str,
    #[serde(flatten)]
    limits: Option<Limits>,
}

#[derive(Serialize)]
struct Limits {
    fps: u16,
    cpu_count: u32,
    /// Whether the GPU was too slow for that many to be tried.
    cpu_count_extrapolated: bool,
    gpu_count: u32,
    limit: &'static str,
}

impl BobsArgs {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let (terminal, mut rows) = (io::stdout().is_terminal(), Vec::new());
        let read = |path: &std::path::PathBuf| {
            let decoded = image::ImageReader::open(path)
                .and_then(image::ImageReader::with_guessed_format)
                .map_err(Into::into)
                .and_then(image::ImageReader::decode);
            decoded
                .map(image::DynamicImage::into_rgba8)
                .map_err(|cause| Failure::Unmet(format!("{}: {cause}", path.display())))
        };
        let picture = BobPicture { size: self.size, image: self.image.as_ref().map(read).transpose()? };
        let both = terminal && self.engine.is_none() && self.count.is_none() && self.workload.is_none();
        for &workload in
            Workload::ALL.iter().filter(|workload| both || **workload == self.workload.unwrap_or_default())
        {
            let able = workload.engines();
            if let Some(engine) = self.engine.filter(|engine| !able.contains(engine)) {
                return Err(Failure::Unmet(format!(
                    "{} cannot turn or fade its bobs; choose quads or sprites",
                    engine.name()
                )));
            }
            let wanted = able.iter().filter(|engine| self.engine.is_none_or(|chosen| chosen == **engine));
            for &engine in wanted.take(if terminal { able.len() } else { 1 }) {
                rows.push(self.row(engine, workload, &picture)?);
            }
        }
        if terminal { Ok(table(&rows, self.size)?) } else { rows.iter().try_for_each(print) }
    }

    fn row(&self, engine: Engine, workload: Workload, picture: &BobPicture) -> Result<Row, Failure> {
        let (mut stand, mut tried) = (swarm_stand(engine, picture.clone())?, Vec::<Report>::new());
        let mut time = |count: u32, frames: u32| {
            if let Some(known) = tried.iter().find(|report| report.count == count) {
                return Ok(known.clone());
            }
            let mut swarm = stand.app.world_mut().resource_mut::<Swarm>();
            (swarm.engine, swarm.workload, swarm.count) = (engine, workload, count);
            measure(&mut stand, engine.name(), count, self.frames.unwrap_or(frames))
                .inspect(|report| tried.push(report.clone()))
        };
        if let Some(count) = self.count {
            return Ok(Row { report: time(count, 30)?, workload: workload.name(), limits: None });
        }
        let (budget, most) =
            (1000.0 / f64::from(self.fps), if engine == Engine::Sprites { MOST_SPRITES } else { MOST });
        let mut search = |spent: fn(&Report) -> f64| {
            most_that_holds(|count| {
                Ok(if count > most {
                    None
                } else {
                    Some(time(count, 5)?).filter(|report| spent(report) <= budget)
                })
            })
        };
        let (whole, gpu) =
            (search(|report| report.frame_ms)?, search(|report| report.frame_ms - report.cpu_ms)?);
        let (empty, mut last) = (time(0, 5)?, time(1000, 5)?);
        while last.cpu_ms <= budget && last.count < most && last.frame_ms * 2.0 < PATIENCE.max(budget * 4.0) {
            last = time((last.count * 2).min(most), 5)?;
        }
        let each = ((last.cpu_ms - empty.cpu_ms) / f64::from(last.count)).max(f64::MIN_POSITIVE);
        let (cpu_count, gpu_count) =
            ((((budget - empty.cpu_ms) / each) as u32).min(most), gpu.map_or(0, |report| report.count));
        let limit = if cpu_count < gpu_count { "cpu" } else { "gpu" };
        let limits = Limits {
            fps: self.fps,
            cpu_count,
            cpu_count_extrapolated: cpu_count > last.count,
            gpu_count,
            limit,
        };
        Ok(Row { report: whole.unwrap_or(empty), workload: workload.name(), limits: Some(limits) })
    }
}

fn table(rows: &[Row], size: u32) -> io::Result<()> {
    let (mut out, Some(first)) = (io::stdout(), rows.first()) else { return Ok(()) };
    writeln!(out, "Bobs of {size} × {size} at 1280 × 720, on {}\n", first.report.adapter)?;
    let heads = if first.limits.is_some() {
        ["CPU allows", "GPU allows", "limit"]
    } else {
        ["count", "cpu_ms", "frame_ms"]
    };
    let mut line = |[workload, engine]: [&str; 2], [a, b, c]: [String; 3]| {
        writeln!(out, "{workload:<10}{engine:<13}{a:>13}{b:>13}{c:>10}")
    };
    line(["workload", "engine"], heads.map(String::from))?;
    for Row { report, workload, limits } in rows {
        let cells = match limits {
            Some(limits) => {
                let about = if limits.cpu_count_extrapolated { "~" } else { "" };
                [
                    format!("{about}{}", grouped(limits.cpu_count)),
                    grouped(limits.gpu_count),
                    limits.limit.to_uppercase(),
                ]
            }
            None => {
                [grouped(report.count), format!("{:.2}", report.cpu_ms), format!("{:.1}", report.frame_ms)]
            }
        };
        line([workload, report.engine], cells)?;
    }
    let Some(Limits { fps, .. }) = first.limits else { return Ok(()) };
    writeln!(out, "\nThe most bobs at {fps} frames a second; --fps sets another rate.")?;
    if rows.iter().flat_map(|row| &row.limits).any(|limits| limits.cpu_count_extrapolated) {
        writeln!(out, "~ is extrapolated from fewer bobs, since this GPU would take too long over so many.")?;
    }
    Ok(())
}

/// Doubles the count until `trial` fails, and then halves the gap. Gives the last trial that held.
fn most_that_holds<T>(
    mut trial: impl FnMut(u32) -> Result<Option<T>, Failure>,
) -> Result<Option<T>, Failure> {
    let (mut held, mut low, mut high) = (None, 0, MOST + 1);
    while high - low > (low / PRECISION).max(1) {
        let count = (low * 2).max(1000).min(low.midpoint(high));
        match trial(count)? {
            Some(result) => (held, low) = (Some(result), count),
            None => high = count,
        }
    }
    Ok(held)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_ends_within_a_fiftieth_below_the_limit() {
        for limit in [0, 1, 999, 7777, 3_000_000, MOST] {
            let found = most_that_holds(|count| Ok((count <= limit).then_some(count))).unwrap().unwrap_or(0);
            assert!(found <= limit && found >= limit - limit / 50, "{found} for {limit}");
        }
    }
}
