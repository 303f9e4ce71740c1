//! Brings this crate's part of an older snapshot up to date.

use keshik_run::{Id, Snapshot};

use crate::{Ally, Enemy, RegimentQueue, Regiments, Soldier, horde::HordeState};

/// A boss's English title is left behind as it is read: it now comes from its kind. A horde's columns become a loose mob.
pub(crate) fn from_version_1(snapshot: &mut Snapshot) -> Result<(), String> {
    for component in ["statuses", "allies", "quarries"] {
        snapshot.write(component, &Vec::<(Id, ())>::new());
    }
    snapshot.write("regiments", &Regiments::default());
    snapshot.write("levies", &RegimentQueue::default());
    snapshot.write("host", &HordeState { mustered: true, vacant: Vec::new() });
    Ok(())
}

/// Version 2 kept each side's men as a component of their own.
pub(crate) fn from_version_2(snapshot: &mut Snapshot) -> Result<(), String> {
    let (mut soldiers, allies): (Vec<(Id, Soldier)>, Vec<(Id, (Soldier,))>) =
        (snapshot.read("enemies")?, snapshot.read("allies")?);
    snapshot.write("enemies", &soldiers.iter().map(|(id, _)| (id, Enemy)).collect::<Vec<_>>());
    snapshot.write("allies", &allies.iter().map(|(id, _)| (id, Ally)).collect::<Vec<_>>());
    soldiers.extend(allies.into_iter().map(|(id, (soldier,))| (id, soldier)));
    snapshot.write("soldiers", &soldiers);
    snapshot.write("siege", &crate::Siege::default());
    Ok(())
}
