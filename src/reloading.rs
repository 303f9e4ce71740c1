//! Which files and language the game uses, and reading them again when that changes.

use std::path::PathBuf;

use bevy::prelude::*;
use keshik_core::content::{Content, ContentError};
use keshik_save::Notice;
use keshik_screens::{ContentOffered, ContentWanted};
use keshik_text::Language;

use crate::{
    assets::{Installed, Loaded, content_with},
    failure::Failure,
};

/// Where the content comes from, beyond the embedded files.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct Sources {
    /// A folder whose files replace the embedded ones.
    pub(crate) overrides: Option<PathBuf>,
    /// The mods on the command line.
    pub(crate) named: Vec<PathBuf>,
    /// The player's mods folder, and those in it that are switched on.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) chosen: Vec<String>,
}

impl Sources {
    /// The content, and a warning for each thing that two mods set.
    pub(crate) fn read(&self) -> Result<(Content, Vec<ContentError>), ContentError> {
        let (mut content, mut warnings) = (content_with(self.overrides.as_deref())?, Vec::new());
        let chosen = self.available().into_iter().filter(|name| self.chosen.contains(name));
        for path in chosen.filter_map(|name| Some(self.folder.as_ref()?.join(name))).chain(self.named.clone())
        {
            warnings.extend(content.merge(crate::mods::open(&path)?));
        }
        Ok((content, warnings))
    }

    fn available(&self) -> Vec<String> {
        self.folder.as_deref().map(crate::mods::names).unwrap_or_default()
    }
}

/// Speaks the language that serves this tag, or with none the system's, or else English.
pub(crate) fn speak(content: &Content, tag: Option<&str>) -> Result<(), ContentError> {
    let mut tags = tag.map(str::to_owned).into_iter().chain(crate::locale::preferred());
    let code = tags.find_map(|tag| Language::serving(content, &tag));
    Language::load_in(content, code.as_deref().unwrap_or("en")).map(Language::activate)
}

pub(crate) fn plugin(app: &mut App) {
    let offer = |installed: Res<Installed>, sources: Res<Sources>, mut offered: ResMut<ContentOffered>| {
        offered.languages = Language::all(&installed.0);
        (offered.mods, offered.mods_folder) = (sources.available(), sources.folder.clone());
    };
    app.init_resource::<Sources>().add_systems(OnExit(keshik_screens::Screen::Title), offer).add_observer(
        |wanted: On<ContentWanted>, mut commands: Commands| {
            let wanted = wanted.event().clone();
            commands.queue(move |world: &mut World| {
                if let Err(failure) = change(world, wanted) {
                    world.write_message(Notice(failure.to_string()));
                }
            });
        },
    );
}

fn change(world: &mut World, wanted: ContentWanted) -> Result<(), Failure> {
    let (usual, mut content) = (world.resource::<Sources>(), world.resource::<Installed>().0.clone());
    let sources = Sources { chosen: wanted.mods, ..usual.clone() };
    if sources.chosen != usual.chosen {
        let warnings;
        (content, warnings) = sources.read()?;
        world.write_message_batch(warnings.iter().take(3).map(|warning| Notice(warning.to_string())));
    }
    speak(&content, wanted.language.as_deref())?;
    Loaded::read(&content)?.install(world);
    world.resource_mut::<ContentOffered>().languages = Language::all(&content);
    world.insert_resource(sources);
    Ok(())
}
