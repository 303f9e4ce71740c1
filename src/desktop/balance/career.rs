//! A new player's first rides. The player is the straight bot twice, then the solo bot three times, and then the skilled one.
//!
//! It takes the newest rider, at the highest rank that is open, and after each ride buys the cheapest thing in the town
//! for as long as it can.

use std::io::{self, Write};

use keshik_bot::Bot;
use keshik_career::{Records, RideRecord, RunResult, town_share};
use keshik_combat::Armoury;
use keshik_content::Content;
use keshik_run::Boosts;
use keshik_town::{Plans, Town};

use super::{PATIENCE, ending, story};
use crate::{assets::Loaded, failure::Failure, sim::Sim};

const RIDES: u64 = 25;

pub(super) fn study(content: &Content, _: u64) -> Result<(), Failure> {
    let (mut sim, plans, mut out) =
        (Sim::new(Loaded::read(content)?, None, false), Plans::load(content)?, io::stdout());
    let (mut career, mut silver, mut news) = (Records::default(), Town::default().silver(), Vec::new());
    let unopened = Town::default().unopened(&plans);
    let mut town: Vec<_> = plans
        .buildings()
        .map(|building| (building, u8::from(!unopened.iter().any(|thing| thing == building.opens))))
        .collect();
    let mut rider = sim.app.world().resource::<Armoury>().riders()[0].0.clone();
    writeln!(
        out,
        "| ride and seed | rider | rank | end | achievements | opened by the town | new things |\n|{}",
        " --- |".repeat(7)
    )?;
    for ride in 1..=RIDES {
        let (mut config, before) = (story(ride), career.locked(sim.app.world().resource()));
        (config.rider, config.rank, config.locked, config.perks) =
            (rider.clone(), career.rank(&rider), before.clone(), Boosts::default());
        for (building, level) in &town {
            config.perks.add(building.perk, (*level).into());
            config.locked.extend((*level == 0).then(|| building.opens.to_owned()));
        }
        let (rank, bot) = (
            config.rank,
            if ride < 3 {
                Bot::Straight
            } else if ride < 6 {
                Bot::Solo
            } else {
                Bot::Skilled
            },
        );
        let run = sim.start(config, bot).play(PATIENCE);
        let (result, mut opened) = (RunResult::of(sim.app.world()), Vec::new());
        let earned = career.enter(
            RideRecord::of(&result, String::new(), false),
            &result.feats,
            sim.app.world().resource(),
        );
        let earned: Vec<_> = earned.into_iter().map(|achievement| achievement.key).collect();
        silver += u64::from(town_share(run.silver));
        let price = |(building, level): &(keshik_buildings::Building, u8)| {
            u64::from(building.cost.0) * u64::from(level + 1)
        };
        while let Some(next) = town
            .iter_mut()
            .filter(|site| site.1 < site.0.cost.1 && price(site) <= silver)
            .min_by_key(|site| price(site))
        {
            silver -= price(next);
            opened.extend((next.1 == 0).then_some(next.0.opens));
            next.1 += 1;
        }
        let after = career.locked(sim.app.world().resource());
        let new = before.len() - after.len() + opened.len();
        news.push(new);
        writeln!(
            out,
            "| {ride} | {rider} | {rank} | {} | {} | {} | {new} |",
            ending(&run),
            earned.join(", "),
            opened.join(", ")
        )?;
        rider = before
            .difference(&after)
            .find_map(|thing| thing.strip_prefix("rider/"))
            .map_or(rider, str::to_owned);
    }
    let (fruitful, most) = (news.iter().filter(|new| **new > 0).count(), news.iter().max().unwrap_or(&0));
    Ok(writeln!(
        out,
        "\n{fruitful} of {RIDES} rides unlocked or opened something, and none more than {most} things."
    )?)
}
