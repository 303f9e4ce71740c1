//! The embedded files, and what the plugins make of them.

use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use keshik_battlefield::Mounts;
use keshik_career::Rules;
use keshik_content::{Content, ContentError, References};
use keshik_replay::{Modded, Rulebook};
use keshik_stage::Gallery;
use keshik_town::Plans;

use crate::failure::Failure;

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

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

/// The files that the installed resources were read from.
#[derive(Resource, Clone)]
pub(crate) struct Installed(pub(crate) Content);

pub(crate) fn read_art(content: &Content) -> Result<(Gallery, Mounts), ContentError> {
    let mut gallery = Gallery::load(content)?;
    Mounts::load(content, &mut gallery).map(|mounts| (gallery, mounts))
}

/// Every resource that comes from a file, each known to be sound.
#[derive(Default)]
pub(crate) struct Loaded {
    installs: Vec<Box<dyn FnOnce(&mut World) + Send>>,
    pub(crate) faults: Vec<ContentError>,
}

impl Loaded {
    /// Reads all the content, and lists a fault for each part that has one.
    pub(crate) fn read(content: &Content) -> Result<Self, Failure> {
        Self::read_under(content, None)
    }

    /// The same, for content that holds the rules of a recording: its rulebook, and whether that is modded. A picture
    /// that is not there is then left out, since it changes nothing in the run.
    pub(crate) fn read_under(content: &Content, recorded: Option<(Rulebook, bool)>) -> Result<Self, Failure> {
        // Names are looked up as the rules are read.
        keshik_text::Language::load(content).activate();
        let ((gallery, mounts), mut art) = (read_art(content)?, References::default());
        let (rules, mut loaded) = (Rules::load(content, &mut art), Self::default());
        loaded.faults.extend(rules.as_ref().err().into_iter().flatten().cloned());
        loaded.faults.extend(
            art.faults(|name, tag| gallery.check(name, tag)).into_iter().filter(|_| recorded.is_none()),
        );
        loaded.add_the_rest(content);
        let (Ok(rules), []) = (rules, &loaded.faults[..]) else { return Err(Failure::Faults(loaded.faults)) };
        let (rulebook, modded) = recorded.map_or_else(|| crate::replay::rulebook(content, &art), Ok)?;
        let installed = Installed(content.clone());
        loaded.installs.push(Box::new(move |world| {
            rules.install(world);
            world.insert_resource(rulebook);
            world.insert_resource(gallery);
            world.insert_resource(mounts);
            world.insert_resource(installed);
            if modded {
                world.insert_resource(Modded)
            } else {
                world.remove_resource::<Modded>();
            }
        }));
        Ok(loaded)
    }

    /// Adds all that is neither rules nor vector art.
    pub(crate) fn add_the_rest(&mut self, content: &Content) {
        let plans = Plans::load(content);
        if let Ok(plans) = &plans {
            self.add(Ok(keshik_buildings::Buildings::clone(plans)));
        }
        self.add(plans);
        self.add(keshik_campaign::CampaignRules::load(content));
        self.add(keshik_theme::Theme::load(content));
        self.add(keshik_scroller::BobArt::load(content));
        self.add(keshik_screens::Credits::load(content));
        self.add(keshik_scratch::Library::load(content));
        self.add(keshik_sound::Songbook::load(content));
    }

    fn add<R: Resource>(&mut self, resource: Result<R, ContentError>) {
        match resource {
            Ok(resource) => self.installs.push(Box::new(|world| world.insert_resource(resource))),
            Err(fault) => self.faults.push(fault),
        }
    }

    pub(crate) fn install(self, world: &mut World) {
        self.installs.into_iter().for_each(|install| install(world));
    }
}
