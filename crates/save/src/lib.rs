//! Keeps resources in files, so that nothing a player has earned is lost.
//!
//! A file is JSON with a version. It is written atomically, and the one before it is kept. A damaged file
//! is set aside and the last good one used; a file from a newer Keshik, or one that another running copy
//! holds, is left alone. Each of these, and any failure to write, is told to the player through a [`Notice`].

mod bundle;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
mod medium;
mod released;
mod save_dir;

use bevy::prelude::*;
pub use medium::write_atomically;
pub use released::*;
pub use save_dir::{SaveDir, Stored};

/// A save that has failed is tried again after this many seconds, and as the app exits.
const RETRY: f32 = 10.0;

/// Something about their files that the player should be told.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct Notice(pub String);

/// Loads the resource `T` from the [`SaveDir`] at start-up, and saves it whenever it changes.
pub fn keep<T: Stored + Resource>(app: &mut App) {
    let mut home = app.world_mut().resource_mut::<SaveDir>();
    let (shared, (value, notices)) = (home.claim::<T>(), home.load::<T>());
    app.add_message::<Notice>().insert_resource(value.unwrap_or_default()).add_systems(Last, save::<T>);
    app.world_mut().write_message_batch(notices.into_iter().chain(shared));
}

fn save<T: Stored + Resource>(
    (value, home, time): (Res<T>, Res<SaveDir>, Res<Time<Real>>),
    exits: MessageReader<AppExit>,
    mut begun: Local<bool>,
    mut retry: Local<Option<f32>>,
    mut notices: MessageWriter<Notice>,
) {
    // `is_added` will not do to pass over the first frame, since `resource_scope` adds a resource again.
    let changed = std::mem::replace(&mut *begun, true) && value.is_changed();
    if changed || retry.is_some_and(|due| due <= time.elapsed_secs() || !exits.is_empty()) {
        let failure = home.save(&*value).err();
        *retry = failure.as_ref().map(|_| time.elapsed_secs() + RETRY);
        notices.write_batch(
            failure
                .or(home.is_shared().then(|| Notice(keshik_text::tr!("files-already-running"))))
                .filter(|_| changed),
        );
    }
    if !exits.is_empty() {
        home.finish_writing();
    }
    notices.write_batch(home.late_failure());
}
