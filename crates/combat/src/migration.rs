//! Brings this crate's part of an older snapshot up to date.

use keshik_core::{Player, Snapshot, give_to_first_player};

use crate::{Build, Experience, Guard, Missiles, Tally, wielding::Charges};

/// Version 1 kept these English words where there are now keys.
const REASONS: [(&str, &str); 6] = [
    ("Enemies felled", "kills"),
    ("Bosses", "bosses"),
    ("Fine riding", "riding"),
    ("Camps freed", "objectives"),
    ("Victory", "victory"),
    ("Haste", "haste"),
];

/// What was in the air or burning is lost, and each weapon charges afresh. Both last only seconds.
pub(crate) fn from_version_1(snapshot: &mut Snapshot) -> Result<(), String> {
    let mut tally: Tally = snapshot.read("tally")?;
    for (reason, _) in &mut tally.points {
        if let Some((_, key)) = REASONS.iter().find(|(words, _)| words == reason) {
            *reason = (*key).to_owned();
        }
    }
    tally.dealt = tally.damage.iter().map(|(by, damage)| ((Player::FIRST, *by), *damage)).collect();
    snapshot.write("tally", &tally);
    snapshot.write("chests", &crate::Chests::default());
    snapshot.write("missiles", &Missiles::default());
    snapshot.write("charges", &Charges::default());
    give_to_first_player::<Charges>(snapshot, "charges")?;
    give_to_first_player::<Build>(snapshot, "kit")?;
    give_to_first_player::<Experience>(snapshot, "experience")?;
    give_to_first_player::<Guard>(snapshot, "guard")
}
