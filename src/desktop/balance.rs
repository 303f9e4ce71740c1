//! `keshik balance`: story runs by each bot on normal difficulty with no perks, as a table.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
    sync::atomic::{AtomicU64, Ordering},
    thread,
};

use indicatif::ProgressBar;
use keshik_combat::Armoury;
use keshik_core::{Mode, Outcome, RunConfig, content::Content};

use crate::{
    assets::Loaded,
    desktop::bot::Bot,
    failure::Failure,
    sim::{Report, Sim},
};

/// A run that has not ended after half an hour counts as lost.
const PATIENCE: u32 = 30 * 60 * 60;

#[derive(clap::Args)]
pub(crate) struct BalanceArgs {
    /// Play the seeds from 1 to this
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
}

struct Row {
    seed: u64,
    straight: Report,
    solo: Report,
    skilled: Report,
    /// Whoever did the most damage, the warband included, and their share of it all.
    top: (String, f64),
}

fn play(sim: &mut Sim, seed: u64) -> Row {
    let [straight, solo, skilled] = [Bot::Straight, Bot::Solo, Bot::Skilled]
        .map(|bot| sim.start(RunConfig::new(seed, Mode::Story), bot).play(PATIENCE));
    let all = skilled.damage.values().sum::<u64>().max(1) as f64;
    let top = skilled
        .damage
        .iter()
        .max_by_key(|(_, dealt)| **dealt)
        .map(|(name, dealt)| (name.clone(), *dealt as f64 / all));
    Row { seed, straight, solo, skilled, top: top.unwrap_or_default() }
}

fn clock(ticks: u32) -> String {
    format!("{}:{:02}", ticks / 3600, ticks / 60 % 60)
}

impl BalanceArgs {
    pub(crate) fn run(self, content: &Content) -> Result<(), Failure> {
        let (next, progress, mut rows) = (AtomicU64::new(1), ProgressBar::new(self.seeds), Vec::new());
        let parallel: Vec<_> = (0..bevy::tasks::available_parallelism())
            .map(|_| Loaded::read(content))
            .collect::<Result<_, _>>()?;
        let work = |loaded: Loaded| {
            let mut sim = Sim::new(loaded, None, false);
            let seeds = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|seed| *seed <= self.seeds);
            seeds.map(|seed| play(&mut sim, seed)).inspect(|_| progress.inc(1)).collect::<Vec<_>>()
        };
        thread::scope(|scope| {
            let workers: Vec<_> = parallel.into_iter().map(|loaded| scope.spawn(|| work(loaded))).collect();
            rows.extend(
                workers.into_iter().flat_map(|worker| {
                    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                }),
            );
        });
        progress.finish_and_clear();
        rows.sort_by_key(|row| row.seed);
        let armoury = Armoury::load(content, &keshik_stage::Gallery::load(content)?)?;
        Ok(table(&rows, armoury.weapons().map(|(key, _)| (key, 0)).collect())?)
    }
}

fn table<'a>(rows: &'a [Row], mut tops: BTreeMap<&'a str, u32>) -> io::Result<()> {
    let mut out = io::stdout();
    writeln!(
        out,
        "| seed | straight | solo | skilled | objectives | finds | level | riders | most alive | silver | top damage |\n|{}",
        " --- |".repeat(11)
    )?;
    for Row { seed, straight, solo, skilled, top: (top, share) } in rows {
        let [straight, solo, end] = [straight, solo, skilled]
            .map(|run| format!("{:?} {}", run.outcome, clock(run.ticks)).to_lowercase());
        let Report { camps, finds, level, warband, enemies_peak, silver, .. } = skilled;
        writeln!(
            out,
            "| {seed} | {straight} | {solo} | {end} | {camps} | {finds} | {level} | {warband} | {enemies_peak} | {silver} | {top} {:.0}% |",
            share * 100.0
        )?;
    }
    let wins: Vec<_> = rows.iter().filter(|row| row.skilled.outcome == Outcome::Won).collect();
    wins.iter().for_each(|row| *tops.entry(&row.top.0).or_default() += 1);
    let mean = wins.iter().map(|row| u64::from(row.skilled.ticks)).sum::<u64>() / wins.len().max(1) as u64;
    writeln!(
        out,
        "\nThe skilled bot won {} of {}, in {} on average.",
        wins.len(),
        rows.len(),
        clock(mean as u32)
    )?;
    let count = |test: fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
    writeln!(out, "The solo bot won {}.", count(|row| row.solo.outcome == Outcome::Won))?;
    writeln!(
        out,
        "The straight bot won {}, and fell before its fourth objective in {}.",
        count(|row| row.straight.outcome == Outcome::Won),
        count(|row| row.straight.outcome == Outcome::Died && row.straight.route.len() < 4)
    )?;
    let routes: BTreeSet<_> = rows.iter().map(|row| &row.skilled.route).collect();
    let stalls = count(|row| row.skilled.outcome == Outcome::Running);
    writeln!(out, "The skilled bot took {} routes, and ran out of time in {stalls}.", routes.len())?;
    let share = |part: fn(&Report) -> (u64, u64)| {
        let shares =
            wins.iter().map(|row| part(&row.skilled)).map(|(part, all)| part as f64 / all.max(1) as f64);
        shares.sum::<f64>() / wins.len().max(1) as f64 * 100.0
    };
    writeln!(
        out,
        "In its wins the warband and hooves dealt {:.0}% of the damage, and {:.0}% of the enemies who left the field fled.",
        share(|run| (run.damage["warband"] + run.damage["hooves"], run.damage.values().sum())),
        share(|run| (run.routed.into(), u64::from(run.routed + run.kills)))
    )?;
    let tops: Vec<_> = tops.iter().map(|(name, wins)| format!("{name} {wins}")).collect();
    writeln!(out, "Wins by top damage dealer: {}.", tops.join(", "))
}
