//! Brings this crate's part of an older snapshot up to date.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Boosts, Choices, Fallen, Hero, Id, Levels, Player, Prompt, Snapshot};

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
    snapshot.write("chooser", &(Player::FIRST,));
    give_to_first_player::<Boosts>(snapshot, "boosts")?;
    give_to_first_player::<Levels>(snapshot, "levels")
}

/// Versions 1 and 2 stopped the whole run for one player's choice.
#[derive(Deserialize)]
enum Halt {
    Riding,
    LevelUp,
    Card,
    Shop,
}

/// For a migration from version 2: whom the run was waiting for, and for what. Any card counts as a camp's.
///
/// # Errors
/// When that cannot be read.
pub fn waiting_in_version_2(snapshot: &Snapshot) -> Result<Option<(Player, Prompt)>, String> {
    let (chooser,): (Player,) = snapshot.read("chooser")?;
    Ok(match snapshot.read("halt")? {
        Halt::Riding => None,
        Halt::LevelUp => Some((chooser, Prompt::LevelUp)),
        Halt::Card => Some((chooser, Prompt::Camp)),
        Halt::Shop => Some((chooser, Prompt::Shop)),
    })
}

pub(crate) fn from_version_2(snapshot: &mut Snapshot) -> Result<(), String> {
    #[derive(Deserialize)]
    struct Chests {
        open: bool,
    }
    let (waiting, chest) =
        (waiting_in_version_2(snapshot)?, snapshot.read("chests").is_ok_and(|Chests { open }| open));
    snapshot.write("rhythm", &crate::Rhythm::default());
    snapshot.write("detachments", &crate::Detachments::default());
    let choices = |(id, player): (Id, Player)| {
        let prompt = match waiting {
            Some((whose, Prompt::Camp)) if whose == player && chest => Some(Prompt::Chest),
            // The players came to a trader in turn.
            Some((whose, prompt)) => {
                (whose == player || prompt == Prompt::Shop && whose < player).then_some(prompt)
            }
            None => None,
        };
        (id, Choices(prompt.into_iter().collect()))
    };
    snapshot
        .write("choices", &snapshot.read::<Vec<_>>("players")?.into_iter().map(choices).collect::<Vec<_>>());
    Ok(())
}
