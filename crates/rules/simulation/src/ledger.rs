//! The list of everything that is simulation state, so that it can be reset, hashed, saved and restored.
//!
//! Entities are listed by [`Id`], so no result depends on `Entity` values or on query order.

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use bevy::{platform::collections::HashMap, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

use keshik_shared::HashRng;

use crate::{Id, Migration, batch, part::Part, share_out};

/// Declares simulation state. Anything that one tick leaves for the next must be declared, and a snapshot that
/// lacks any of it is refused.
pub trait SavedState {
    /// Adds the resource, and resets it to its default as each run starts.
    fn saved_resource<R: Resource + Clone + Default + Serialize + DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> &mut Self;

    /// Declares a component of entities that have an [`Id`]. It must be stored in tables, as is the default.
    fn saved_component<C: Component + Clone + Serialize + DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> &mut Self;

    /// Adds a step that takes a snapshot from this version to the next.
    fn migration(&mut self, from: u32, migrate: Migration) -> &mut Self;
}

pub(crate) type Entities = HashMap<Id, Entity>;

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) reset: fn(&mut World),
    pub(crate) hash: fn(&mut World) -> u64,
    pub(crate) copy: fn(&mut World) -> Part,
    pub(crate) restore: fn(&mut World, &mut Entities, &str) -> ron::error::SpannedResult<()>,
}

#[derive(Clone, Default)]
pub(crate) struct Ledger {
    pub(crate) entries: BTreeMap<&'static str, Entry>,
    /// In the order of the versions that they start from.
    pub(crate) migrations: Vec<(u32, Migration)>,
}

#[derive(Resource, Default)]
struct SharedLedger(Arc<Ledger>);

pub(crate) const PLAIN_DATA: &str = "simulation state is plain data";

impl Entry {
    pub(crate) fn resource<R: Resource + Clone + Default + Serialize + DeserializeOwned>() -> Self {
        Self {
            reset: |world| world.insert_resource(R::default()),
            hash: |world| hash(world.resource::<R>()),
            copy: |world| {
                let value = world.resource::<R>().clone();
                Part::later(move || ron::to_string(&value).expect(PLAIN_DATA))
            },
            restore: |world, _, text| ron::from_str::<R>(text).map(|value| world.insert_resource(value)),
        }
    }

    pub(crate) fn component<C: Component + Clone + Serialize + DeserializeOwned>() -> Self {
        Self {
            reset: |_| {},
            hash: hash_rows::<C>,
            copy: copy_rows::<C>,
            restore: |world, entities, text| {
                for (id, component) in ron::from_str::<Vec<(Id, C)>>(text)? {
                    let entity = *entities.entry(id).or_insert_with(|| world.spawn(id).id());
                    world.entity_mut(entity).insert(component);
                }
                Ok(())
            },
        }
    }
}

impl SavedState for App {
    fn saved_resource<R: Resource + Clone + Default + Serialize + DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> &mut Self {
        enter(self.init_resource::<R>(), name, Entry::resource::<R>())
    }

    fn saved_component<C: Component + Clone + Serialize + DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> &mut Self {
        enter(self, name, Entry::component::<C>())
    }

    fn migration(&mut self, from: u32, migrate: Migration) -> &mut Self {
        let migrations = &mut ledger_mut(self).migrations;
        migrations.insert(migrations.partition_point(|(earlier, _)| *earlier <= from), (from, migrate));
        self
    }
}

fn ledger_mut(app: &mut App) -> &mut Ledger {
    Arc::make_mut(&mut app.world_mut().get_resource_or_init::<SharedLedger>().into_inner().0)
}

fn enter<'a>(app: &'a mut App, name: &'static str, entry: Entry) -> &'a mut App {
    assert!(ledger_mut(app).entries.insert(name, entry).is_none(), "two kinds of state are named `{name}`");
    app
}

/// Hashes the bytes that postcard would write, without keeping them.
struct Hasher(u64);

impl postcard::ser_flavors::Flavor for Hasher {
    type Output = u64;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        for chunk in bytes.chunks(8) {
            let word = chunk.iter().fold(1, |word: u64, byte| word.rotate_left(8) ^ u64::from(*byte));
            self.0 = (self.0.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        Ok(())
    }

    fn finalize(self) -> postcard::Result<u64> {
        Ok(HashRng::default().keyed(self.0.cast_signed()).bits())
    }
}

fn hash(value: &impl Serialize) -> u64 {
    postcard::serialize_with_flavor(value, Hasher(0)).expect(PLAIN_DATA)
}

/// A sum is the same in any order, so nothing needs sorting, and a horde can be shared over the cores.
fn hash_rows<C: Component + Serialize>(world: &mut World) -> u64 {
    let (mut query, sum) = (world.query::<(&Id, &C)>(), &AtomicU64::new(0));
    for (ids, components) in query.contiguous_iter(world).expect("state is stored in tables") {
        let size = batch(ids.len());
        share_out(ids.chunks(size).zip(components.chunks(size)).map(|(ids, components)| {
            let hashes = ids.iter().zip(components).map(|row| hash(&row));
            move || _ = sum.fetch_add(hashes.fold(0, u64::wrapping_add), Relaxed)
        }));
    }
    sum.load(Relaxed)
}

fn copy_rows<C: Component + Clone + Serialize>(world: &mut World) -> Part {
    let mut rows: Vec<_> =
        world.query::<(&Id, &C)>().iter(world).map(|(id, own)| (*id, own.clone())).collect();
    Part::later(move || {
        rows.sort_unstable_by_key(|(id, _)| *id);
        ron::to_string(&rows).expect(PLAIN_DATA)
    })
}

pub(crate) fn ledger(world: &World) -> Arc<Ledger> {
    world.resource::<SharedLedger>().0.clone()
}

/// Despawns every entity that has an [`Id`], and puts every saved resource back to its default.
pub fn reset_state(world: &mut World) {
    let entities: Vec<_> = world.query_filtered::<Entity, With<Id>>().iter(world).collect();
    for entity in entities {
        world.despawn(entity);
    }
    for entry in ledger(world).entries.values() {
        (entry.reset)(world);
    }
}

/// A hash of the whole simulation state, the same on every platform.
pub fn state_hash(world: &mut World) -> u64 {
    ledger(world).entries.values().fold(0, |hash, entry| hash.rotate_left(7) ^ (entry.hash)(world))
}
