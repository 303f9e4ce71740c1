//! Asks for a file in the system's own dialog.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    tasks::{BoxedFuture, IoTaskPool, Task, futures::check_ready},
};

use crate::{colours, heading, screen};

/// What a file is wanted for.
#[derive(Clone, Debug, Default)]
pub struct FileRequest {
    /// The dialog's title.
    pub title: String,
    /// Where it starts.
    pub folder: PathBuf,
    /// The name to suggest, if the file is to be written. The dialog then asks before one is replaced.
    pub save_as: Option<String>,
}

/// What asks. The default is the system's dialog: on Linux, the desktop's portal or else `zenity`.
#[derive(Resource)]
pub struct FilePicker(pub Box<dyn Fn(FileRequest) -> BoxedFuture<'static, Option<PathBuf>> + Send + Sync>);

impl Default for FilePicker {
    fn default() -> Self {
        Self(Box::new(|FileRequest { title, folder, save_as }| {
            Box::pin(async move {
                let dialog = rfd::AsyncFileDialog::new().set_title(title).set_directory(folder);
                let file = match save_as {
                    Some(name) => dialog.set_file_name(name).save_file().await,
                    None => dialog.pick_file().await,
                };
                file.map(PathBuf::from)
            })
        }))
    }
}

#[derive(Component)]
struct Picking(Task<Option<PathBuf>>, Option<Box<dyn FnOnce(&mut World, PathBuf) + Send + Sync>>);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<FilePicker>().add_systems(PreUpdate, finish);
}

/// Asks for a file, and covers the window meanwhile. It gives that cover.
pub fn ask_for_file(
    world: &mut World,
    request: FileRequest,
    then: impl FnOnce(&mut World, PathBuf) + Send + Sync + 'static,
) -> Entity {
    let title = heading(request.title.clone(), 28.0, colours::FELT);
    let task = IoTaskPool::get().spawn(world.resource::<FilePicker>().0(request));
    let cover = (screen(), BackgroundColor(colours::INK.with_alpha(0.8)), GlobalZIndex(3));
    world.spawn((Picking(task, Some(Box::new(then))), cover, children![title])).id()
}

fn finish(mut pickings: Query<(Entity, &mut Picking)>, mut commands: Commands) {
    for (cover, mut picking) in &mut pickings {
        let Some(answer) = check_ready(&mut picking.0) else { continue };
        commands.entity(cover).despawn();
        if let Some((path, then)) = answer.zip(picking.1.take()) {
            commands.queue(move |world: &mut World| then(world, path));
        }
    }
}
