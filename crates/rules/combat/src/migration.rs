//! Brings this crate's part of an older snapshot up to date, and reads the weapon styles of older mods.

use std::collections::BTreeMap;

use keshik_run::{Id, Player, Prompt, Snapshot, Striker, give_to_first_player};
use serde::Deserialize;

use crate::{Build, Experience, Guard, Missiles, Offer, Tally, wielding::Charges};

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
    #[derive(Deserialize)]
    struct Damage {
        damage: BTreeMap<Striker, f64>,
    }
    let Damage { damage } = snapshot.read("tally")?;
    tally.dealt = damage.into_iter().map(|(by, damage)| ((Player::FIRST, by), damage)).collect();
    snapshot.write("tally", &tally);
    snapshot.write("chests", &crate::Chests::default());
    snapshot.write("missiles", &Missiles::default());
    snapshot.write("charges", &Charges::default());
    give_to_first_player::<Charges>(snapshot, "charges")?;
    give_to_first_player::<Build>(snapshot, "kit")?;
    give_to_first_player::<Experience>(snapshot, "experience")?;
    give_to_first_player::<Guard>(snapshot, "guard")
}

/// Version 2 asked for a relic as it did for a level. It follows `keshik_run`'s, which has made the choices.
pub(crate) fn from_version_2(snapshot: &mut Snapshot) -> Result<(), String> {
    snapshot.write("drawn shots", &Vec::<(keshik_run::Id, crate::DrawnShot)>::new());
    let mut choices: Vec<(Id, (Vec<Prompt>,))> = snapshot.read("choices")?;
    for ((_, (prompts,)), (_, experience)) in
        choices.iter_mut().zip(snapshot.read::<Vec<(Id, Experience)>>("experience")?)
    {
        if *prompts == [Prompt::LevelUp] && matches!(experience.offers.first(), Some(Offer::Relic(_))) {
            *prompts = vec![Prompt::Relics];
        }
    }
    snapshot.write("choices", &choices);
    // It counted a chest as opened as soon as its card was up.
    let mut chests: crate::Chests = snapshot.read("chests")?;
    let finder = keshik_run::waiting_in_version_2(snapshot)?
        .filter(|_| choices.iter().any(|(_, (prompts,))| *prompts == [Prompt::Chest]));
    chests.waiting.extend(finder.map(|(player, _)| player));
    snapshot.write("chests", &chests);
    Ok(())
}

/// One of the eight weapons of version 1. A weapon with a `style` has that weapon's recipe.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Style {
    Bow,
    Lance,
    Sabre,
    Lasso,
    Fire,
    Falcon,
    Caltrops,
    Whistle,
}

impl Style {
    pub(crate) fn recipe(self) -> toml::Value {
        let styles: toml::Table = include_str!("styles.toml").parse().expect("the styles are TOML");
        styles[&format!("{self:?}").to_lowercase()].clone()
    }
}
