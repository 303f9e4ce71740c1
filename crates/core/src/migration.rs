//! Brings this crate's part of an older snapshot up to date.

use serde::{Serialize, de::DeserializeOwned};

use crate::{Boosts, Chooser, Fallen, Hero, Id, Levels, Player, Snapshot};

fn first_player(snapshot: &Snapshot) -> Result<Id, String> {
    Ok(snapshot.read::<Vec<(Id, Hero)>>("hero")?.first().ok_or("the saved ride has no hero")?.0)
}

/// For a migration from version 1, which had one player: turns a resource into that player's component.
///
/// # Errors
/// When the part is missing, or is not a `T`.
pub fn give_to_first_player<T: Serialize + DeserializeOwned>(
    snapshot: &mut Snapshot,
    name: &str,
) -> Result<(), String> {
    snapshot.write(name, &vec![(first_player(snapshot)?, snapshot.read::<T>(name)?)]);
    Ok(())
}

pub(crate) fn from_version_1(snapshot: &mut Snapshot) -> Result<(), String> {
    snapshot.write("players", &vec![(first_player(snapshot)?, Player::FIRST)]);
    snapshot.write("fallen", &Vec::<(Id, Fallen)>::new());
    snapshot.write("chooser", &Chooser(Player::FIRST));
    give_to_first_player::<Boosts>(snapshot, "boosts")?;
    give_to_first_player::<Levels>(snapshot, "levels")
}
