//! `keshik check`: all in a mod that would go wrong or do nothing.

use bevy::prelude::*;
use keshik_career::Rules;
use keshik_combat::Armoury;
use keshik_content::{Content, ContentError, References};
use keshik_scratch::Library;
use keshik_scroller::Script;
use keshik_sound::Songbook;
use keshik_story::StoryRules;
use keshik_text::Language;
use keshik_town::Plans;

use crate::{
    assets::{Loaded, read_art},
    desktop::catalogue,
    failure::Failure,
};

/// Every fault and every slip, even in the files that the game reads only when it needs them.
pub(crate) fn check(content: &Content) -> Result<(), Failure> {
    // Each pass takes its faults out of the content, so that the next finds only its own.
    let (plain, mut content) = (crate::content(), content.clone());
    let mut all = content.take_faults(&plain, |content| read_art(content).err().into_iter().collect());
    if let Ok((gallery, _)) = read_art(&content) {
        all.extend(content.take_faults(&plain, |content| {
            let mut art = References::default();
            let faults = Rules::load(content, &mut art).err().unwrap_or_default();
            [faults, art.faults(|name, tag| gallery.check(name, tag))].concat()
        }));
    }
    all.extend(content.take_faults(&plain, other_faults));
    if let Ok(loaded) = Loaded::read(&content) {
        let mut world = World::new();
        loaded.install(&mut world);
        all.extend(dead_references(&world, &content));
        Language::check(&content, |key| is_shown(key, &content, &catalogue::kinds(&world)));
    }
    let slips: Vec<_> = content.slips(&plain).into_iter().filter(|slip| !all.contains(slip)).collect();
    all.extend(slips);
    if all.is_empty() { Ok(()) } else { Err(Failure::Faults(all)) }
}

/// Whether the data files give rise to a message that the built-in English lacks.
fn is_shown(key: &str, content: &Content, kinds: &[(&str, Vec<String>)]) -> bool {
    let message = key.split('.').next().unwrap_or(key);
    let (family, name) = message.split_once('-').unwrap_or_default();
    let mentions = |file: &str, words: &str| {
        content
            .source(file)
            .and_then(|source| source.merged())
            .is_ok_and(|text| text.contains(&format!("\"{words}\"")))
    };
    match family {
        "key" | "language" => true,
        "camp" | "prize" | "ware" => mentions("story.toml", name),
        "building" => mentions("town.toml", name),
        "battle" => mentions("battles.toml", name),
        "relic" => mentions("relics.toml", name),
        _ => {
            mentions("waves.toml", message)
                || kinds.iter().any(|(kind, keys)| *kind == family && keys.iter().any(|own| own == name))
        }
    }
}

/// The first fault in each part that is neither rules nor vector art.
fn other_faults(content: &Content) -> Vec<ContentError> {
    let mut loaded = Loaded::default();
    loaded.add_the_rest(content);
    let mut faults = loaded.faults;
    faults.extend(
        content.source("scroller/demo.toml").and_then(|source| Script::parse(&source, &default())).err(),
    );

    if let Ok(library) = Library::load(content) {
        for deck in library.codes().map(|code| library.deck(code)) {
            faults.extend(deck.map_or_else(|fault| vec![fault], |deck| deck.warnings().to_vec()));
        }
    }
    faults
}

/// Names in one file of things that another file lacks. The game plays on without them.
fn dead_references(world: &World, content: &Content) -> Vec<ContentError> {
    let (songbook, kinds) = (world.resource::<Songbook>(), catalogue::kinds(world));
    let silent =
        world.resource::<Armoury>().sounds().filter(|name| songbook.sounds().all(|known| known != *name));
    let silent = silent.map(|name| {
        content.fault("sounds.toml", format!("there is no sound `{name}`, which a recipe makes"))
    });
    let exists = |(kind, key): (&str, &str)| {
        (kind == "ware" && world.resource::<StoryRules>().wares().any(|ware| ware == key))
            || kinds.iter().any(|(own, keys)| *own == kind && keys.iter().any(|own| own == key))
    };
    let opened = world
        .resource::<Plans>()
        .buildings()
        .map(|building| building.opens)
        .filter(|opens| !opens.is_empty());
    let unopened = opened.filter(|opens| !opens.split_once('/').is_some_and(exists));
    // A mod that replaces a list may drop what the game's own town opens.
    let unopened = unopened.filter(|_| content.is_overridden("town.toml"));
    silent
        .chain(unopened.map(|opens| content.fault("town.toml", format!("there is no `{opens}` to open"))))
        .collect()
}

/// Tells a player who starts the game of all that `check` would, and plays on.
pub(crate) fn warn(content: &Content) {
    if content.is_modded()
        && Loaded::read(content).is_ok()
        && let Err(failure) = check(content)
    {
        failure.to_string().lines().for_each(|line| say!("keshik: warning: {line}"));
    }
}
