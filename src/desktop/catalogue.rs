//! `keshik catalogue`: a line for each piece of content.

use bevy::prelude::*;
use keshik_career::{Achievements, Records};
use keshik_combat::Armoury;
use keshik_content::Content;
use keshik_enemies::Bestiary;
use keshik_run::RankRule;
use keshik_story::StoryRules;
use keshik_terrain::Landscapes;
use keshik_town::Town;
use keshik_warband::WarbandRules;
use serde_json::json;

use crate::{assets::Loaded, desktop::print, failure::Failure};

/// Each kind of content, with its keys.
pub(super) fn kinds(world: &World) -> Vec<(&'static str, Vec<String>)> {
    let (armoury, story, bestiary) =
        (world.resource::<Armoury>(), world.resource::<StoryRules>(), world.resource::<Bestiary>());
    let (enemies, ranks) = (
        |wanted| bestiary.enemies().filter(move |(_, boss)| *boss == wanted).map(|(key, _)| key),
        RankRule::ALL.map(RankRule::key),
    );
    let kinds: [(&str, Vec<&str>); 12] = [
        ("weapon", armoury.weapons().map(|(key, _)| key).collect()),
        ("passive", armoury.passives().collect()),
        ("relic", armoury.relics().collect()),
        ("rider", armoury.riders().iter().map(|(key, _)| key.as_str()).collect()),
        ("troop", world.resource::<WarbandRules>().troops().collect()),
        ("enemy", enemies(false).collect()),
        ("boss", enemies(true).collect()),
        ("land", world.resource::<Landscapes>().keys().collect()),
        ("objective", story.objectives().collect()),
        ("find", story.finds().collect()),
        ("rank", ranks.iter().map(String::as_str).collect()),
        ("achievement", world.resource::<Achievements>().keys().collect()),
    ];
    kinds.into_iter().map(|(kind, keys)| (kind, keys.into_iter().map(str::to_owned).collect())).collect()
}

pub(crate) fn list(content: &Content) -> Result<(), Failure> {
    let mut world = World::new();
    Loaded::read(content)?.install(&mut world);
    let mut locked = Records::default().locked(world.resource());
    locked.extend(Town::default().unopened(world.resource()));
    for (kind, keys) in kinds(&world) {
        for key in keys {
            // Each rank opens with a win at the one below it.
            let locked = matches!(kind, "rank" | "achievement") || locked.contains(&format!("{kind}/{key}"));
            print(&json!({ "kind": kind, "key": key, "locked": locked }))?;
        }
    }
    Ok(())
}
