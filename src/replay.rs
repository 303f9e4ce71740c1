//! The rules that a recording carries: how they are gathered, put in place again, and checked against its hashes.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use keshik_career::Rules;
use keshik_content::{Content, ContentError, ModFiles, References};
use keshik_replay::{Playback, Replay, Rulebook, SIMULATION};
use keshik_vector::Art;

use crate::{
    assets::{Installed, Loaded, read_art},
    failure::Failure,
    sim::{Report, Sim},
};

/// The rules, and the file of the mounts that riders name.
fn carried() -> impl Iterator<Item = &'static str> {
    Rules::FILES.into_iter().chain(["mounts.toml"])
}

fn rule_texts(content: &Content) -> Result<BTreeMap<String, String>, ContentError> {
    carried().map(|path| Ok((path.to_owned(), content.source(path)?.merged()?))).collect()
}

/// What a recording must carry: the rules, and any art that they name and the game lacks. And whether they are modded.
pub(crate) fn rulebook(content: &Content, art: &References) -> Result<(Rulebook, bool), ContentError> {
    let mut files = rule_texts(content)?;
    if !content.is_modded() {
        return Ok((Rulebook(files), false));
    }
    let plain = crate::content();
    let (modded, (own, _)) = (files != rule_texts(&plain)?, read_art(&plain)?);
    let lacking = art.iter().filter(|(name, tag)| own.check(name, *tag).is_err());
    for sheet in
        lacking.filter_map(|(name, _)| name.split('/').next()).map(str::to_lowercase).collect::<BTreeSet<_>>()
    {
        let [text, packed] = ["ron", "kart"].map(|ending| format!("art/{sheet}.{ending}"));
        if content.has(&packed) {
            files.insert(text, content.decode(&packed, Art::unpack)?.to_ron());
        } else if content.has(&text) {
            files.insert(text.clone(), content.source(&text)?.text().to_owned());
        }
    }
    Ok((Rulebook(files), modded))
}

/// The player's own files, while a recording's rules are in their place.
#[derive(Resource)]
struct Usual(Content);

/// The game's `RuleLoader`.
pub(crate) fn change_rules(world: &mut World, replay: Option<&Replay>) -> Result<(), String> {
    let usual = world.get_resource::<Usual>().map(|usual| usual.0.clone());
    let (loaded, usual) = match (replay, usual) {
        (None, None) => return Ok(()),
        (Some(replay), _) if *replay.content() == world.resource::<Rulebook>().0 => return Ok(()),
        (None, Some(usual)) => (Loaded::read(&usual), None),
        (Some(replay), usual) => {
            let usual = usual.unwrap_or_else(|| world.resource::<Installed>().0.clone());
            (rules_for(replay, &usual), Some(usual))
        }
    };
    loaded.map_err(|failure| failure.to_string())?.install(world);
    world.remove_resource::<Usual>();
    usual.into_iter().for_each(|usual| world.insert_resource(Usual(usual)));
    Ok(())
}

/// What to play a recording with: its own rules, with the player's art, sounds and words.
pub(crate) fn rules_for(replay: &Replay, content: &Content) -> Result<Loaded, Failure> {
    let (mut own, plain, mut files) = (content.clone(), crate::content(), ModFiles::default());
    carried().for_each(|path| own.reset(path, &plain));
    for (path, text) in replay.content() {
        files.add(path, path.clone(), text.as_bytes())?;
        path.strip_suffix(".ron").inspect(|name| own.reset(&format!("{name}.kart"), &Content::default()));
    }
    own.replace(files);
    Loaded::read_under(&own, Some((Rulebook(replay.content().clone()), replay.is_modded())))
}

pub(crate) fn verify(replay: Replay, content: Content, name: impl ToString) -> Result<Report, Failure> {
    let (whole, simulation, ticks) = (replay.is_whole(), replay.simulation(), replay.ticks());
    let mut sim = Sim::new(rules_for(&replay, &content)?, None, true);
    Playback::start(sim.app.world_mut(), replay);
    let report = sim.play_while(|world| world.resource::<Playback>().parted_at().is_none());
    let playback = sim.app.world().resource::<Playback>();
    let cause = match playback.parted_at() {
        Some(tick) if simulation != SIMULATION => {
            format!(
                "it is from simulation {simulation} and this is {SIMULATION}, so from tick {tick} it is only approximate"
            )
        }
        Some(tick) => format!("the run's hash is not the recorded one at tick {tick}"),
        None if !whole => format!("the file is cut short or damaged after tick {ticks}"),
        None if !playback.is_over() => {
            format!("the run ends at tick {}, before the recording does", report.ticks)
        }
        None => return Ok(report),
    };
    Err(ContentError::new(name, cause).into())
}
