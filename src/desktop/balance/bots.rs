//! What riding and leading are worth: three bots on the same seeds.

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use keshik_bot::Bot;
use keshik_content::Content;
use keshik_run::Outcome;

use super::{clock, deaths, ending, play_all, story, wins};
use crate::{failure::Failure, sim::Report};

pub(super) fn study(content: &Content, seeds: u64) -> Result<(), Failure> {
    let play = |bot| play_all(content, &(1..=seeds).map(|seed| (story(seed), bot)).collect::<Vec<_>>());
    let (straight, solo, skilled, mut out) =
        (play(Bot::Straight)?, play(Bot::Solo)?, play(Bot::Skilled)?, io::stdout());
    writeln!(
        out,
        "| seed | straight | solo | skilled | objectives | finds | level | riders | most alive | silver |\n|{}",
        " --- |".repeat(10)
    )?;
    for (seed, ((straight, solo), skilled)) in (1..).zip(straight.iter().zip(&solo).zip(&skilled)) {
        let ([straight, solo, end], Report { camps, finds, level, warband, enemies_peak, silver, .. }) =
            ([straight, solo, skilled].map(ending), skilled);
        writeln!(
            out,
            "| {seed} | {straight} | {solo} | {end} | {camps} | {finds} | {level} | {warband} | {enemies_peak} | {silver} |"
        )?;
    }
    let won = wins(&skilled).count();
    let mean = wins(&skilled).map(|run| u64::from(run.ticks)).sum::<u64>() / won.max(1) as u64;
    writeln!(
        out,
        "\nThe skilled bot won {won} of {seeds}, in {} on average. The solo bot won {}.",
        clock(mean as u32),
        wins(&solo).count()
    )?;
    writeln!(out, "The skilled bot's deaths in each third of the story: {:?}.", deaths(&skilled))?;
    let early = straight.iter().filter(|run| run.outcome == Outcome::Died && run.route.len() < 4).count();
    writeln!(
        out,
        "The straight bot won {}, and fell before its fourth objective in {early}.",
        wins(&straight).count()
    )?;
    let routes: BTreeSet<_> = skilled.iter().map(|run| &run.route).collect();
    let stalls = skilled.iter().filter(|run| run.outcome == Outcome::Running).count();
    writeln!(out, "The skilled bot took {} routes, and ran out of time in {stalls}.", routes.len())?;
    let (routs, earned) =
        skilled.iter().fold((0, 0), |(routs, earned), run| (routs + run.routs, earned + run.routs_earned));
    let stops = skilled
        .iter()
        .map(|run| f64::from(run.stops) * 3600.0 / f64::from(run.ticks.max(1)))
        .fold(0.0, f64::max);
    let finale = wins(&skilled).map(|run| run.finale_ticks).min().unwrap_or(0);
    writeln!(
        out,
        "It earned {earned} of its {routs} routs, and stopped at most {stops:.2} times a minute. Its shortest last fight took {}.",
        clock(finale)
    )?;
    let share = |part: fn(&Report) -> (u64, u64)| {
        wins(&skilled).map(part).map(|(part, all)| part as f64 / all.max(1) as f64).sum::<f64>()
            / won.max(1) as f64
            * 100.0
    };
    Ok(writeln!(
        out,
        "In its wins the warband and hooves dealt {:.0}% of the damage, and {:.0}% of the enemies who left the field fled.\n",
        share(|run| (run.damage["warband"] + run.damage["hooves"], run.damage.values().sum())),
        share(|run| (run.routed.into(), u64::from(run.routed + run.kills)))
    )?)
}
