//! `keshik check`: all in a mod that would go wrong or do nothing.

use bevy::prelude::*;
use keshik_combat::Armoury;
use keshik_core::content::{Content, ContentError};
use keshik_scratch::Library;
use keshik_scroller::Script;
use keshik_sound::Songbook;
use keshik_story::StoryRules;
use keshik_text::Language;
use keshik_town::Plans;

use crate::{assets::Loaded, desktop::catalogue, failure::Failure};

/// Every fault and every slip, even in the files that the game reads only when it needs them.
pub(crate) fn check(content: &Content) -> Result<(), Failure> {
    let plain = crate::content();
    let mut all = content.all_faults(&plain, faults);
    let slips: Vec<_> = content.slips(&plain).into_iter().filter(|slip| !all.contains(slip)).collect();
    all.extend(slips);
    if all.is_empty() { Ok(()) } else { Err(Failure::Faults(all)) }
}

/// The first fault in each part.
fn faults(content: &Content) -> Vec<ContentError> {
    let mut faults = match Loaded::read(content) {
        Ok(loaded) => dead_references(loaded, content),
        Err(Failure::Faults(faults)) => faults,
        Err(_) => Vec::new(),
    };
    faults.extend(
        content.source("scroller/demo.toml").and_then(|source| Script::parse(&source, &default())).err(),
    );
    faults
        .extend(Language::all(content).iter().filter_map(|(code, _)| Language::load_in(content, code).err()));
    if let Ok(library) = Library::load(content) {
        for deck in library.codes().map(|code| library.deck(code)) {
            faults.extend(deck.map_or_else(|fault| vec![fault], |deck| deck.warnings().to_vec()));
        }
    }
    faults
}

/// Names in one file of things that another file lacks. The game plays on without them.
fn dead_references(loaded: Loaded, content: &Content) -> Vec<ContentError> {
    let mut world = World::new();
    loaded.install(&mut world);
    let (songbook, kinds) = (world.resource::<Songbook>(), catalogue::kinds(&world));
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
    if content.files().any(|(path, _)| content.is_overridden(path))
        && Loaded::read(content).is_ok()
        && let Err(failure) = check(content)
    {
        failure.to_string().lines().for_each(|line| eprintln!("keshik: warning: {line}"));
    }
}
