//! Resources that save themselves.

use bevy::{platform::collections::HashSet, prelude::*};
use keshik_text::tr;

use crate::{Notice, SaveDir, Stored, format::encode};

/// A write that has failed, and a lock that another copy holds, are tried again after this many seconds.
const RETRY: f32 = 1.0;

/// The systems in `Last` that queue and write the saves.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Saving;

/// Every kept resource has been loaded again: after an import, or as another running copy has closed.
#[derive(Event, Clone, Copy, Debug)]
pub struct SavesReplaced;

#[derive(Resource, Default)]
struct Kept {
    names: HashSet<&'static str>,
    loaders: Vec<fn(&mut World)>,
    edition: u32,
    /// Whether what has changed in this frame was only loaded.
    fresh: bool,
}

/// Loads the resource `T` from the [`SaveDir`] at start-up, and saves it whenever it changes.
pub fn keep<T: Stored + Resource>(app: &mut App) {
    if !app.world().contains_resource::<Kept>() {
        app.add_message::<Notice>().insert_resource(Kept { fresh: true, ..default() });
        app.add_systems(First, reload).add_systems(Last, write.in_set(Saving));
    }
    let mut kept = app.world_mut().resource_mut::<Kept>();
    if kept.names.insert(T::NAME) {
        kept.loaders.push(load::<T>);
        app.world_mut().resource_mut::<SaveDir>().claim([T::NAME]);
        load::<T>(app.world_mut());
        app.add_systems(Last, queue::<T>.in_set(Saving).before(write));
    }
}

fn load<T: Stored + Resource>(world: &mut World) {
    let (value, notices) = world.resource_mut::<SaveDir>().load::<T>();
    world.insert_resource(value.unwrap_or_default());
    world.write_message_batch(notices);
}

fn reload(world: &mut World) {
    let (edition, mut kept) = (world.resource::<SaveDir>().edition, world.resource_mut::<Kept>());
    if std::mem::replace(&mut kept.edition, edition) != edition {
        kept.fresh = true;
        kept.loaders.clone().into_iter().for_each(|load| load(world));
        world.trigger(SavesReplaced);
    }
}

fn queue<T: Stored + Resource>(value: Res<T>, home: Res<SaveDir>, kept: Res<Kept>) {
    // After an import, what is held is from before it.
    if value.is_changed() && !kept.fresh && kept.edition == home.edition {
        let bytes = encode(&*value);
        home.queue_with::<T>(move || bytes.clone());
    }
}

#[derive(Default)]
struct Trouble {
    retry: f32,
    told: bool,
}

fn write(
    (mut home, mut kept, time): (ResMut<SaveDir>, ResMut<Kept>, Res<Time<Real>>),
    exits: MessageReader<AppExit>,
    mut trouble: Local<Trouble>,
    mut notices: MessageWriter<Notice>,
) {
    kept.fresh = false;
    let (now, result) = (time.elapsed_secs(), home.outbox().collect(false));
    let mut failure = None;
    match result {
        Some(Ok(())) => trouble.told = false,
        Some(Err(notice)) => (trouble.retry, failure) = (now + RETRY, Some(notice)),
        None => {}
    }
    if !exits.is_empty() {
        failure = home.flush().err();
    } else if now >= trouble.retry && home.is_waiting() {
        trouble.retry = now + RETRY;
        home.claim([]);
        home.edition += u32::from(!home.is_waiting());
        failure = home.is_waiting().then(|| Notice(tr!("files-already-running")));
    } else if let Some(folder) = home.folder().filter(|_| now >= trouble.retry) {
        home.outbox().send(folder);
    }
    notices.write_batch(failure.filter(|_| !std::mem::replace(&mut trouble.told, true)));
}
