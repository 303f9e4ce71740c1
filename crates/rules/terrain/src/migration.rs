//! Brings this crate's part of an older snapshot up to date.

use keshik_run::Snapshot;

use crate::{Land, LandWanted, Paths, Tents, Wildfire, Wind};

pub(crate) fn from_version_1(snapshot: &mut Snapshot) -> Result<(), String> {
    snapshot.write("one land", &(true,));
    snapshot.write("tents", &Tents::default());
    snapshot.write("paths", &Paths::default());
    snapshot.write("wildfire", &Wildfire::default());
    snapshot.write("wind", &Wind::default());
    Ok(())
}

pub(crate) fn from_version_2(snapshot: &mut Snapshot) -> Result<(), String> {
    let ((land,), (everywhere,)): ((u32,), (bool,)) = (snapshot.read("land")?, snapshot.read("one land")?);
    snapshot.write("land", &Land { index: land, everywhere });
    snapshot.write("walls", &crate::Walls::default());
    snapshot.write("land wanted", &LandWanted::default());
    Ok(())
}
