//! `keshik assets` and `keshik saves`: the game's own files and the player's, written out.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use clap::Subcommand;
use keshik_core::content::{Content, read_file};
use keshik_save::{Notice, SaveDir};
use keshik_screens::ImportWanted;
use keshik_text::{Language, tr};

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
}

impl SavesJob {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let mut saves = SaveDir::of_player();
        match self {
            Self::Export { file } => {
                write(&file, &saves.export().map_err(|notice| Failure::Unmet(notice.0))?)
            }
            Self::Import { file } => import(&mut saves, &file).map_err(|notice| Failure::Unmet(notice.0)),
        }
    }
}

fn import(saves: &mut SaveDir, file: &Path) -> Result<(), Notice> {
    saves.import(&file.display().to_string(), &read_file(file).map_err(|fault| Notice(fault.to_string()))?)
}

/// Imports the saves that are dropped on the window while Settings is open.
pub(crate) fn take_dropped_saves(app: &mut App) {
    let take = |mut drops: MessageReader<FileDragAndDrop>,
                mut saves: ResMut<SaveDir>,
                mut notices: MessageWriter<Notice>| {
        for drop in drops.read() {
            if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
                notices.write(
                    import(&mut saves, path_buf).err().unwrap_or_else(|| Notice(tr!("saves-imported"))),
                );
            }
        }
    };
    app.add_systems(Update, take.run_if(in_state(keshik_screens::Screen::Settings))).add_observer(
        |_: On<ImportWanted>, mut notices: MessageWriter<Notice>| {
            _ = notices.write(Notice(tr!("saves-import-how")))
        },
    );
}
