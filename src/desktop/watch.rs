//! Does something again whenever a user's file is saved.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::prelude::*;
use keshik_content::ContentError;
use keshik_save::Notice;
use notify::{RecursiveMode, Watcher};

use crate::failure::Failure;

/// Seconds of quiet to wait for, since an editor saves in several steps.
const SETTLE: f32 = 0.15;

/// Calls `reload` after each change to `path`, a file or a folder. If it fails the player is told, and the
/// game carries on as it was.
pub(crate) fn on_change(
    app: &mut App,
    path: &Path,
    reload: impl Fn(&mut World) -> Result<(), Failure> + Send + Sync + 'static,
) -> Result<(), ContentError> {
    let fault = |error: &dyn ToString| ContentError::new(path.display(), error.to_string());
    let target = path.canonicalize().map_err(|error| fault(&error))?;
    // Editors replace a file instead of writing into it, so it is the folder that must be watched.
    let (folder, depth) = match target.parent().filter(|_| target.is_file()) {
        Some(folder) => (folder.to_owned(), RecursiveMode::NonRecursive),
        None => (target.clone(), RecursiveMode::Recursive),
    };
    let changed = Arc::new(AtomicBool::new(false));
    let flag = changed.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        if event.is_ok_and(|event| {
            !event.kind.is_access() && event.paths.iter().any(|path| path.starts_with(&target))
        }) {
            flag.store(true, Ordering::Relaxed);
        }
    })
    .map_err(|error| fault(&error))?;
    watcher.watch(&folder, depth).map_err(|error| fault(&error))?;

    app.add_message::<Notice>().add_systems(First, move |world: &mut World, mut due: Local<Option<f32>>| {
        let _kept_alive = &watcher;
        let now = world.resource::<Time<Real>>().elapsed_secs();
        if changed.swap(false, Ordering::Relaxed) {
            *due = Some(now + SETTLE);
        } else if due.take_if(|due| *due <= now).is_some()
            && let Err(failure) = reload(world)
        {
            world.write_message(Notice(failure.to_string()));
        }
    });
    Ok(())
}
