//! The whole state as text, and how that of an older version is brought up to date.

use std::{borrow::Cow, collections::BTreeMap};

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    ledger::{Entities, PLAIN_DATA, ledger, reset_state},
    part::Part,
};

/// Version 1 had no part of this name.
const VERSION_PART: &str = "version";

/// Rewrites the parts of a snapshot that one crate owns, from one version to the next.
pub type Migration = fn(&mut Snapshot) -> Result<(), String>;

/// The whole simulation state between two ticks, as named parts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot(BTreeMap<String, Part>);

impl Snapshot {
    /// Raise it, and add a [`Migration`], with any change to what is saved.
    pub const VERSION: u32 = 3;

    /// Copies the state out of the world.
    pub fn take(world: &mut World) -> Self {
        let ledger = ledger(world);
        let parts = ledger.entries.iter().map(|(name, entry)| ((*name).to_owned(), (entry.copy)(world)));
        let mut snapshot = Self(parts.collect());
        snapshot.write(VERSION_PART, &Self::VERSION);
        snapshot
    }

    /// Replaces the world's state, after migrating a snapshot of an older version.
    ///
    /// # Errors
    /// Names the part that is missing or cannot be read. The world is then left with no run.
    pub fn restore(&self, world: &mut World) -> Result<(), String> {
        reset_state(world);
        self.load(world).inspect_err(|_| reset_state(world))
    }

    fn load(&self, world: &mut World) -> Result<(), String> {
        let (ledger, mut snapshot) = (ledger(world), Cow::Borrowed(self));
        let version = if self.0.contains_key(VERSION_PART) { self.read(VERSION_PART)? } else { 1 };
        if version > Self::VERSION {
            return Err(format!("the saved state is of version {version}, from a newer Keshik"));
        }
        for (_, migrate) in ledger.migrations.iter().filter(|(from, _)| *from >= version) {
            migrate(snapshot.to_mut())?;
        }
        let mut entities = Entities::default();
        for (name, entry) in &ledger.entries {
            (entry.restore)(world, &mut entities, snapshot.text(name)?)
                .map_err(|error| unreadable(name, &error))?;
        }
        Ok(())
    }

    fn text(&self, name: &str) -> Result<&str, String> {
        self.0.get(name).map(Part::text).ok_or_else(|| format!("the saved {name} is missing"))
    }

    /// Reads one part. That of a component is a `Vec<(Id, C)>`.
    ///
    /// # Errors
    /// When it is missing, or is not a `T`.
    pub fn read<T: DeserializeOwned>(&self, name: &str) -> Result<T, String> {
        ron::from_str(self.text(name)?).map_err(|error| unreadable(name, &error))
    }

    /// The name of each part that is not the same in another.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = String> + 'a {
        self.0
            .iter()
            .filter(|(name, text)| other.0.get(*name) != Some(text))
            .map(|(name, _)| name.to_string())
    }

    /// Adds or replaces one part.
    pub fn write(&mut self, name: &str, value: &impl Serialize) {
        self.0.insert(name.to_owned(), ron::to_string(value).expect(PLAIN_DATA).into());
    }
}

fn unreadable(name: &str, error: &ron::error::SpannedError) -> String {
    format!("the saved {name} cannot be read: {}", error.code)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SavedState;

    #[derive(Resource, Clone, Default, Serialize, Deserialize)]
    struct Silver(u32);

    fn restore(parts: &[(&str, &str)]) -> Result<u32, String> {
        let mut app = App::new();
        app.saved_resource::<Silver>("silver").migration(1, |snapshot| {
            let ingots: u32 = snapshot.read("ingots")?;
            snapshot.write("silver", &Silver(ingots * 5));
            Ok(())
        });
        Snapshot(parts.iter().map(|(name, text)| ((*name).into(), (*text).to_owned().into())).collect())
            .restore(app.world_mut())?;
        Ok(app.world().resource::<Silver>().0)
    }

    #[test]
    fn only_an_older_snapshot_is_migrated() {
        assert_eq!(restore(&[("ingots", "3")]), Ok(15));
        assert_eq!(restore(&[("version", "2"), ("ingots", "3"), ("silver", "(4)")]), Ok(4));
    }

    #[test]
    fn a_snapshot_keeps_the_state_of_its_moment_however_late_it_is_read() {
        let mut app = App::new();
        app.saved_resource::<Silver>("silver").insert_resource(Silver(3));
        let snapshot = Snapshot::take(app.world_mut());
        app.insert_resource(Silver(9));
        assert_eq!(snapshot.read("silver").map(|Silver(silver)| silver), Ok(3));
    }

    #[test]
    fn missing_state_and_a_newer_version_are_errors() {
        assert_eq!(restore(&[("version", "2")]), Err("the saved silver is missing".into()));
        assert_eq!(restore(&[]), Err("the saved ingots is missing".into()));
        assert!(
            restore(&[("version", &(Snapshot::VERSION + 1).to_string()), ("silver", "(4)")])
                .unwrap_err()
                .contains("newer Keshik")
        );
    }
}
