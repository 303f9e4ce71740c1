//! Brings this crate's part of an older snapshot up to date.

use keshik_core::{Id, Snapshot};

use crate::statuses::Statuses;

/// A boss's English title is left behind as it is read: it now comes from its kind.
pub(crate) fn from_version_1(snapshot: &mut Snapshot) -> Result<(), String> {
    snapshot.write("statuses", &Vec::<(Id, Statuses)>::new());
    Ok(())
}
