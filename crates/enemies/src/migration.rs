//! Brings this crate's part of an older snapshot up to date.

use keshik_core::{Id, Snapshot};

use crate::{Levies, Regiments, host::Host};

/// A boss's English title is left behind as it is read: it now comes from its kind. A horde's columns become a loose mob.
pub(crate) fn from_version_1(snapshot: &mut Snapshot) -> Result<(), String> {
    for component in ["statuses", "allies", "quarries"] {
        snapshot.write(component, &Vec::<(Id, ())>::new());
    }
    snapshot.write("regiments", &Regiments::default());
    snapshot.write("levies", &Levies::default());
    snapshot.write("host", &Host { mustered: true, vacant: Vec::new() });
    Ok(())
}
