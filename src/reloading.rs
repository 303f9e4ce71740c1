//! Which files and language the game uses, and reading them again when that changes.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use keshik_content::{Content, ContentError, ModFiles};
use keshik_save::Notice;
use keshik_screens::{ContentOffered, ContentWanted};
use keshik_text::Language;

use crate::{
    assets::{Installed, Loaded},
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
    /// Those of them that are left out.
    pub(crate) faulty: Vec<String>,
}

impl Sources {
    /// The content, and a warning for each thing that two mods set.
    pub(crate) fn read(&self) -> Result<(Content, Vec<ContentError>), ContentError> {
        let (mut content, mut warnings) = (crate::content(), Vec::new());
        if let Some(folder) = &self.overrides {
            content.replace(ModFiles::of_folder(folder)?);
        }
        let chosen = self
            .available()
            .into_iter()
            .filter(|name| self.chosen.contains(name) && !self.faulty.contains(name));
        for path in chosen.filter_map(|name| Some(self.folder.as_ref()?.join(name))).chain(self.named.clone())
        {
            warnings.extend(content.merge(crate::mods::open(&path)?));
        }
        Ok((content, warnings))
    }

    /// Leaves out each chosen mod that has a fault, and no other. It gives the first fault of each.
    pub(crate) fn leave_out_faulty(&mut self) -> Vec<ContentError> {
        let (folder, mut first_faults) = (self.folder.clone().unwrap_or_default(), Vec::new());
        self.faulty.clear();
        loop {
            let left: Vec<_> = self
                .available()
                .into_iter()
                .filter(|name| self.chosen.contains(name) && !self.faulty.contains(name))
                .collect();
            let Some(last) = left.last() else { return first_faults };
            let Err(Failure::Faults(faults)) =
                self.read().map_err(Failure::from).and_then(|(content, _)| Loaded::read(&content))
            else {
                return first_faults;
            };
            let blames =
                |fault: &ContentError, name: &String| Path::new(fault.file()).starts_with(folder.join(name));
            let blamed =
                faults.iter().find_map(|fault| Some((left.iter().find(|name| blames(fault, name))?, fault)));
            // A mod can also break one of the game's own files. Then it is the one without which all is well.
            let is_well = |name: &&String| {
                let without =
                    Self { faulty: [&self.faulty[..], &[(*name).clone()]].concat(), ..self.clone() };
                without.read().is_ok_and(|(content, _)| Loaded::read(&content).is_ok())
            };
            let (name, fault) =
                blamed.unwrap_or_else(|| (left.iter().rfind(is_well).unwrap_or(last), &faults[0]));
            first_faults.push(fault.clone());
            self.faulty.push(name.clone());
        }
    }

    fn available(&self) -> Vec<String> {
        self.folder.as_deref().map(crate::mods::names).unwrap_or_default()
    }
}

/// Speaks the language that serves this tag, or with none the system's, or else English.
pub(crate) fn speak(content: &Content, tag: Option<&str>) {
    let mut tags = tag.map(str::to_owned).into_iter().chain(crate::locale::preferred());
    let code = tags.find_map(|tag| Language::serving(content, &tag));
    Language::load_in(content, code.as_deref().unwrap_or("en")).activate();
}

pub(crate) fn plugin(app: &mut App) {
    let offer = |installed: Res<Installed>, sources: Res<Sources>, mut offered: ResMut<ContentOffered>| {
        offered.languages = Language::all(&installed.0);
        (offered.mods, offered.mods_folder) = (sources.available(), sources.folder.clone());
        offered.faulty.clone_from(&sources.faulty);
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
    let mut sources = Sources { chosen: wanted.mods, ..usual.clone() };
    if sources.chosen != usual.chosen {
        let (faults, warnings) = (sources.leave_out_faulty(), &mut Vec::new());
        (content, *warnings) = sources.read()?;
        world.write_message_batch(
            faults.iter().chain(&*warnings).take(3).map(|warning| Notice(warning.to_string())),
        );
    }
    speak(&content, wanted.language.as_deref());
    Loaded::read(&content)?.install(world);
    world.resource_mut::<ContentOffered>().languages = Language::all(&content);
    world.resource_mut::<ContentOffered>().faulty.clone_from(&sources.faulty);
    world.insert_resource(sources);
    Ok(())
}
