//! What there is to achieve, as `achievements.toml` describes it.

use bevy::prelude::*;
use keshik_combat::Armoury;
use keshik_content::{Content, ContentError};
use serde::Deserialize;
use toml::Spanned;

use crate::Feat;

/// Something to achieve.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    /// Its name in files.
    #[serde(skip)]
    pub key: String,
    /// What it teaches, if it unlocks nothing.
    #[serde(default)]
    pub trick: String,
    /// Its name for the player.
    #[serde(default)]
    pub name: String,
    /// What it asks for, in words.
    #[serde(default)]
    pub about: String,
    pub(crate) feat: Feat,
    /// The count that earns it.
    pub goal: std::num::NonZeroU64,
    /// Whether all rides count together, and not only the best.
    #[serde(default)]
    pub(crate) in_all: bool,
    /// The rider whose rides alone count.
    #[serde(rename = "as")]
    pub(crate) only: Option<String>,
    /// The achievement that must be earned first.
    pub after: Option<Spanned<String>>,
    rider: Option<Spanned<String>>,
    unlocks: Option<Spanned<String>>,
}

impl Achievement {
    /// What it unlocks, as a kind and a key.
    pub fn prize(&self) -> Option<String> {
        let rider = self.rider.as_ref().map(|rider| format!("rider/{}", rider.get_ref()));
        rider.or(self.unlocks.as_ref().map(|thing| thing.get_ref().clone()))
    }
}

/// The contents of `achievements.toml`.
#[derive(Resource, Clone, Debug)]
pub struct Achievements(pub Vec<Achievement>);

impl Achievements {
    /// Reads the file.
    ///
    /// # Errors
    /// When it is wrong, or names a rider, a weapon, a relic or an achievement that there is not.
    pub fn load(content: &Content, armoury: &Armoury) -> Result<Self, ContentError> {
        let source = content.source("achievements.toml")?;
        let list: Vec<(String, Achievement)> = source.listed()?;
        let keys: Vec<_> = list.iter().map(|(key, _)| key.clone()).collect();
        let riders: Vec<_> = armoury.riders().iter().map(|(key, _)| key.clone()).collect();
        let weapons = armoury.weapons().map(|(key, _)| format!("weapon/{key}"));
        let things: Vec<_> = weapons.chain(armoury.relics().map(|key| format!("relic/{key}"))).collect();
        let mut all = Vec::new();
        for (key, mut achievement) in list {
            let Achievement { name, about, trick, rider, unlocks, after, goal, .. } = &mut achievement;
            keshik_text::fill(name, &format!("achievement-{key}"), &key);
            let message = format!("achievement-{key}.about");
            if about.is_empty() && keshik_text::lookup(&message).is_some() {
                *about = keshik_text::tr!(message, goal = keshik_text::grouped(goal.get()));
            }
            keshik_text::fill(trick, &format!("achievement-{key}.trick"), "");
            for (reference, what, known) in [
                (rider, "rider", &riders),
                (unlocks, "weapon or relic", &things),
                (after, "achievement", &keys),
            ] {
                let Some(name) = reference else { continue };
                match source.refer(name, what, known.iter().map(String::as_str)) {
                    Ok(index) => name.get_mut().clone_from(&known[index]),
                    Err(fault) if source.is_users(name.span().start) => return Err(fault),
                    // A mod need not have all that the game's own achievements unlock.
                    Err(_) => *reference = None,
                }
            }
            all.push(Achievement { key, ..achievement });
        }
        Ok(Self(all))
    }

    /// The key of each.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|achievement| achievement.key.as_str())
    }
}
