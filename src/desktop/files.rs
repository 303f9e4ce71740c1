//! `keshik assets` and `keshik saves`: the game's own files and the player's, written out.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use clap::Subcommand;
use keshik_content::{Content, read_at_most};
use keshik_save::{Bundle, Notice, SaveDir};
use keshik_screens::{ExportWanted, ImportWanted, offer_import};
use keshik_text::{Language, tr};
use keshik_theme::{FileRequest, ask_for_file};

use crate::failure::{Failure, write};

#[derive(Subcommand)]
pub(crate) enum AssetsJob {
    /// Write the game's own files into a new or empty folder, to copy from
    Export { folder: PathBuf },
    /// Print every name that a mod can refer to, as Markdown
    Values,
}

impl AssetsJob {
    pub(crate) fn run(self, content: &Content) -> Result<(), Failure> {
        match self {
            Self::Export { folder } => export(&folder),
            Self::Values => Ok(io::stdout().write_all(super::values::page(content)?.as_bytes())?),
        }
    }
}

fn export(folder: &Path) -> Result<(), Failure> {
    if folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Failure::Unmet(format!("{}: the folder is not empty; name a new one", folder.display())));
    }
    let (content, english) = (crate::content(), Language::english());
    for (name, bytes) in content.files().chain([("lang/en.ftl", english.as_bytes())]) {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .map_err(|source| Failure::Write { path: path.clone(), source })?;
        write(&path, bytes)?;
    }
    Ok(())
}

#[derive(Subcommand)]
pub(crate) enum SavesJob {
    /// Write your saves as one file, for another desktop or a browser
    Export { file: PathBuf },
    /// Take up exported saves. Those that they replace are kept beside them
    Import { file: PathBuf },
    /// Put back the saves that the latest import replaced
    Undo,
}

impl SavesJob {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let (mut home, formats, unmet) =
            (SaveDir::of_player(), crate::game::formats(), |notice: Notice| Failure::Unmet(notice.0));
        match self {
            Self::Export { file } => write(&file, &keshik_career::export(&home, &formats).map_err(unmet)?),
            Self::Import { file } => {
                let bundle = Bundle::from_bytes(
                    &file.display().to_string(),
                    &read_at_most(&file, Bundle::LARGEST)?,
                    &formats,
                );
                bundle.and_then(|bundle| keshik_career::import(&mut home, bundle)).map_err(unmet)
            }
            Self::Undo => home.undo_import(&formats).map_err(unmet),
        }
    }
}

fn offer_file(world: &mut World, file: PathBuf) {
    match read_at_most(&file, Bundle::LARGEST) {
        Ok(bytes) => offer_import(world, &file.display().to_string(), &bytes),
        Err(fault) => _ = world.write_message(Notice(fault.to_string())),
    }
}

/// Lets Settings export to the player's folder, and import a file that is picked or dropped on the window.
pub(crate) fn move_saves(app: &mut App) {
    let take_drops = |mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands| {
        for drop in drops.read() {
            if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
                commands.queue(|world: &mut World| offer_file(world, path_buf));
            }
        }
    };
    let pick = |_: On<ImportWanted>, home: Res<SaveDir>, mut commands: Commands| {
        let request = FileRequest {
            title: tr!("saves-import"),
            folder: home.folder().map(Path::to_owned).unwrap_or_default(),
            save_as: None,
        };
        commands.queue(|world: &mut World| _ = ask_for_file(world, request, offer_file));
    };
    let export = |wanted: On<ExportWanted>, home: Res<SaveDir>, mut notices: MessageWriter<Notice>| {
        // An earlier export of the same day may be the only copy of what an import has replaced since.
        let names = (2..).map(|number: u32| wanted.name.replacen('.', &format!("-{number}."), 1));
        let name = [wanted.name.clone()]
            .into_iter()
            .chain(names)
            .find(|name| home.get(name).is_err())
            .unwrap_or_default();
        let path = home.folder().map(|folder| folder.join(&name).display().to_string()).unwrap_or_default();
        notices.write(
            home.put(&name, &wanted.bytes)
                .err()
                .unwrap_or_else(|| Notice(tr!("saves-exported", path = path))),
        );
    };
    app.add_systems(Update, take_drops.run_if(in_state(keshik_screens::Screen::Settings)))
        .add_observer(pick)
        .add_observer(export);
}
