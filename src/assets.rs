//! The embedded files, and what the plugins make of them.

use std::path::Path;

use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use keshik_combat::Armoury;
use keshik_core::content::{Content, ContentError, Source};
use keshik_decor::Landscapes;
use keshik_enemies::Bestiary;
use keshik_horse::HorseRules;
use keshik_replay::{Modded, Rulebook};
use keshik_scratch::Library;
use keshik_screens::{Achievements, Credits};
use keshik_scroller::BobArt;
use keshik_sound::Songbook;
use keshik_stage::Gallery;
use keshik_story::StoryRules;
use keshik_theme::Theme;
use keshik_vector::Art;
use keshik_warband::WarbandRules;

use crate::failure::Failure;

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
/// The TOML files that decide a run, and the one that depends on them.
const RULES: [&str; 17] = [
    "army",
    "mounts",
    "battles",
    "horse",
    "landscapes",
    "enemies",
    "waves",
    "combat",
    "weapons",
    "passives",
    "relics",
    "riders",
    "more-weapons",
    "more-riders",
    "warband",
    "story",
    "achievements",
];

/// Whether a file adds weapons, passives, relics or riders to those of the main files.
pub(crate) fn is_added_rule(path: &str) -> bool {
    path.ends_with(".toml")
        && ["weapons/", "passives/", "relics/", "riders/"].iter().any(|folder| path.starts_with(folder))
}

/// Whether a file, or what a mod adds to one, decides a run.
pub(crate) fn is_rule(path: &str) -> bool {
    let path = Content::base_of(path);
    is_added_rule(path) || RULES.contains(&path.trim_end_matches(".toml"))
}

/// The game's own files, for the plugins' `load` functions.
pub fn content() -> Content {
    let libraries = [
        keshik_gallop::files,
        keshik_scratch::files,
        keshik_scroller::files,
        keshik_theme::files,
        keshik_vector::files,
    ];
    libraries.into_iter().fold(Content::from(&EMBEDDED), |content, files| content.or(files()))
}

/// The game's files, with those in `overrides` in their place.
pub(crate) fn content_with(overrides: Option<&Path>) -> Result<Content, ContentError> {
    let mut content = content();
    overrides.map_or(Ok(()), |folder| content.override_from(folder))?;
    Ok(content)
}

/// What a recording must carry: the rules, and any art of a modder's, which those may name.
fn rulebook(content: &Content, plain: &Content) -> Rulebook {
    let carried =
        content.files().filter(|(path, _)| is_rule(path) || (path.starts_with("art/") && !plain.has(path)));
    let as_text = |(path, bytes): (&str, &[u8])| match path.strip_suffix(".kart") {
        Some(name) => Some((format!("{name}.ron"), Art::unpack(bytes).ok()?.to_ron())),
        None => Some((path.to_owned(), Source::new(path, bytes).ok()?.text().to_owned())),
    };
    Rulebook(carried.filter_map(as_text).collect())
}

/// The files that the installed resources were read from.
#[derive(Resource, Clone)]
pub(crate) struct Installed(pub(crate) Content);

/// Every resource that comes from a file, each known to be sound.
#[derive(Default)]
pub(crate) struct Loaded {
    resources: Vec<Box<dyn FnOnce(&mut World) + Send>>,
    faults: Vec<ContentError>,
}

impl Loaded {
    /// Reads all the content, and lists a fault for each part that has one.
    pub(crate) fn read(content: &Content) -> Result<Self, Failure> {
        // Names are looked up as the rules are read.
        keshik_text::Language::load(content)?.activate();
        let (mut loaded, mut gallery) = (Self::default(), Gallery::load(content)?);
        loaded.add(HorseRules::load(content, &mut gallery));
        loaded.add(Landscapes::load(content, &gallery));
        let (bestiary, armoury) = (Bestiary::load(content, &gallery), Armoury::load(content, &gallery));
        if let Ok(bestiary) = &bestiary {
            loaded.add(StoryRules::load(content, &gallery, bestiary));
        }
        if let Ok(armoury) = &armoury {
            loaded.add(Achievements::load(content, armoury));
        }
        loaded.add(bestiary);
        loaded.add(armoury);
        loaded.add(WarbandRules::load(content));
        let plain = self::content();
        let rules = rulebook(content, &plain);
        let modded = rules.0 != rulebook(&plain, &plain).0;
        loaded.resources.push(Box::new(move |world| {
            if modded {
                world.insert_resource(Modded)
            } else {
                world.remove_resource::<Modded>();
            }
        }));
        loaded.add(Ok(rules));
        loaded.add(Ok(Installed(content.clone())));
        loaded.add(Theme::load(content));
        loaded.add(BobArt::load(content));
        loaded.add(Credits::load(content));
        loaded.add(keshik_town::Plans::load(content));
        loaded.add(Library::load(content));
        loaded.add(Songbook::load(content));
        loaded.add(Ok(gallery));
        if loaded.faults.is_empty() { Ok(loaded) } else { Err(Failure::Faults(loaded.faults)) }
    }

    fn add<R: Resource>(&mut self, resource: Result<R, ContentError>) {
        match resource {
            Ok(resource) => self.resources.push(Box::new(|world| world.insert_resource(resource))),
            Err(fault) => self.faults.push(fault),
        }
    }

    pub(crate) fn install(self, world: &mut World) {
        self.resources.into_iter().for_each(|insert| insert(world));
    }
}
