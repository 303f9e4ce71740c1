//! Which riders, weapons and builds win.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
};

use bevy::prelude::World;
use keshik_bot::Bot;
use keshik_combat::Armoury;
use keshik_content::Content;
use keshik_run::Outcome;

use super::{deaths, ending, play_all, story};
use crate::{assets::Loaded, failure::Failure};

fn listed(counts: &BTreeMap<&str, u32>) -> String {
    counts.iter().map(|(key, count)| format!("{key} {count}")).collect::<Vec<_>>().join(", ")
}

pub(super) fn study(content: &Content, seeds: u64) -> Result<(), Failure> {
    let mut world = World::new();
    Loaded::read(content)?.install(&mut world);
    let armoury = world.resource::<Armoury>();
    let (riders, weapons) = (armoury.riders(), armoury.weapons().map(|(key, _)| key).collect::<Vec<_>>());
    // The bot's seed picks the weapon that it builds round, and each time round the weapons the riders move on by three.
    let rider = |seed: u64| &riders[(seed as usize + seed as usize / weapons.len() * 3) % riders.len()].0;
    let run = |seed| {
        let mut config = story(seed);
        config.rider.clone_from(rider(seed));
        (config, Bot::Skilled)
    };
    let (runs, mut out) = (play_all(content, &(1..=seeds * 2).map(run).collect::<Vec<_>>())?, io::stdout());
    let mut leads: BTreeMap<_, _> = weapons.iter().map(|key| (*key, 0)).collect();
    let mut winners: BTreeMap<_, _> = riders.iter().map(|(key, _)| (key.as_str(), 0)).collect();
    let mut builds = BTreeSet::new();
    writeln!(out, "| seed | rider | end | weapons, by damage |\n|{}", " --- |".repeat(4))?;
    for (seed, run) in (1..).zip(&runs) {
        let mut held: Vec<_> =
            weapons.iter().copied().filter(|key| run.build[0].contains_key(*key)).collect();
        held.sort_by_key(|key| std::cmp::Reverse(run.damage.get(*key)));
        writeln!(out, "| {seed} | {} | {} | {} |", rider(seed), ending(run), held.join(", "))?;
        if run.outcome == Outcome::Won {
            *leads.entry(held[0]).or_default() += 1;
            *winners.entry(rider(seed)).or_default() += 1;
            builds.insert(held.into_iter().collect::<BTreeSet<_>>());
        }
    }
    writeln!(
        out,
        "\nWon {} of {}, with {} different sets of weapons.",
        winners.values().sum::<u32>(),
        runs.len(),
        builds.len()
    )?;
    writeln!(out, "Deaths in each third of the story: {:?}.", deaths(&runs))?;
    Ok(writeln!(
        out,
        "Wins by the weapon that led them: {}.\nWins by rider: {}.\n",
        listed(&leads),
        listed(&winners)
    )?)
}
