//! Brings this crate's part of an older snapshot up to date.

use keshik_core::{Boosts, Id, Snapshot};

use crate::trader::Terms;

/// It follows `keshik_core`'s, which has given the boosts to the first player.
pub(crate) fn from_version_1(snapshot: &mut Snapshot) -> Result<(), String> {
    let boosts = snapshot.read::<Vec<(Id, Boosts)>>("boosts")?.pop().unwrap_or_default().1;
    snapshot.write("finds", &crate::Finds::default());
    snapshot.write("terms", &Terms(boosts));
    Ok(())
}
