//! Keeps resources in files, so that nothing a player has earned is lost.
//!
//! A file is JSON with a version. It is written atomically, and the one before it is kept. A damaged file
//! is set aside and the last good one used; a file from a newer Keshik is left alone. Each of these, and
//! any failure to write, is told to the player through a [`Notice`].

mod home;

use bevy::prelude::*;
pub use home::{Home, Stored, write_atomically};

/// Something about their files that the player should be told.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct Notice(pub String);

/// Loads the resource `T` from the [`Home`] at start-up, and saves it whenever it changes.
pub fn keep<T: Stored + Resource>(app: &mut App) {
    let (value, notices) = app.world_mut().resource_mut::<Home>().load::<T>();
    app.add_message::<Notice>().insert_resource(value.unwrap_or_default()).add_systems(Last, save::<T>);
    app.world_mut().write_message_batch(notices);
}

fn save<T: Stored + Resource>(value: Res<T>, home: Res<Home>, mut notices: MessageWriter<Notice>) {
    if value.is_changed() && !value.is_added() {
        notices.write_batch(home.save(&*value).err());
    }
}
