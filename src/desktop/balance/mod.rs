//! `keshik balance`: many story runs by the bots, with everything unlocked and no perks, and what they show.

mod bots;
mod builds;
mod career;
mod ranks;

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use indicatif::ProgressBar;
use keshik_bot::Bot;
use keshik_content::Content;
use keshik_run::{Mode, Outcome, RunConfig};

use crate::{
    assets::Loaded,
    failure::Failure,
    sim::{Report, Sim},
};

/// A run that has not ended after half an hour counts as lost.
const PATIENCE: u32 = 30 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Study {
    /// The straight, solo and skilled bots on each seed
    Bots,
    /// The skilled bot as each rider in turn, on twice as many seeds
    Builds,
    /// The skilled bot at ranks 3, 6 and 10
    Ranks,
    /// What a new player's first 25 rides unlock
    Career,
}

#[derive(clap::Args)]
pub(crate) struct BalanceArgs {
    /// Play the seeds from 1 to this
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    seeds: u64,
    /// Make only this study
    #[arg(long, value_enum)]
    only: Option<Study>,
}

impl BalanceArgs {
    pub(crate) fn run(self, content: &Content) -> Result<(), Failure> {
        let studies: [(Study, fn(&Content, u64) -> Result<(), Failure>); 4] = [
            (Study::Bots, bots::study),
            (Study::Builds, builds::study),
            (Study::Ranks, ranks::study),
            (Study::Career, career::study),
        ];
        let mut wanted = studies.into_iter().filter(|(study, _)| self.only.is_none_or(|only| only == *study));
        wanted.try_for_each(|(_, study)| study(content, self.seeds))
    }
}

fn story(seed: u64) -> RunConfig {
    RunConfig::new(seed, Mode::Story)
}

/// Plays these runs on all cores, and reports them in their order.
fn play_all(content: &Content, runs: &[(RunConfig, Bot)]) -> Result<Vec<Report>, Failure> {
    let (next, progress, mut reports) =
        (AtomicUsize::new(0), ProgressBar::new(runs.len() as u64), Vec::new());
    let parallel: Vec<_> =
        (0..bevy::tasks::available_parallelism()).map(|_| Loaded::read(content)).collect::<Result<_, _>>()?;
    let work = |loaded: Loaded| {
        let mut sim = Sim::new(loaded, None, false);
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .map_while(|turn| Some((turn, runs.get(turn)?)));
        turns
            .map(|(turn, (config, bot))| (turn, sim.start(config.clone(), *bot).play(PATIENCE)))
            .inspect(|_| progress.inc(1))
            .collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        let workers: Vec<_> = parallel.into_iter().map(|loaded| scope.spawn(|| work(loaded))).collect();
        reports.extend(
            workers
                .into_iter()
                .flat_map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
        );
    });
    progress.finish_and_clear();
    reports.sort_by_key(|(turn, _)| *turn);
    Ok(reports.into_iter().map(|(_, report)| report).collect())
}

fn wins(runs: &[Report]) -> impl Iterator<Item = &Report> + Clone {
    runs.iter().filter(|run| run.outcome == Outcome::Won)
}

fn clock(ticks: u32) -> String {
    format!("{}:{:02}", ticks / 3600, ticks / 60 % 60)
}

fn ending(run: &Report) -> String {
    format!("{:?} {}", run.outcome, clock(run.ticks)).to_lowercase()
}

/// The deaths in each third of the story: before the fourth objective is won, before the eighth, and after.
fn deaths(runs: &[Report]) -> [usize; 3] {
    let died = runs.iter().filter(|run| run.outcome == Outcome::Died);
    [0..4, 4..8, 8..u32::MAX].map(|third| died.clone().filter(|run| third.contains(&run.camps)).count())
}
