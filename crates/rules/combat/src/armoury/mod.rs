//! The weapons, passives and riders, as the data files describe them.

mod load;

use std::sync::Arc;

use bevy::prelude::*;
use keshik_content as content;
use keshik_run::{Boosts, Curve, Stat};
use serde::Deserialize;
use toml::Spanned;

use crate::{
    migration::Style,
    recipe::{Change, Look, RecipeId, Recipes, Sort},
};

/// The contents of `combat.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    #[serde(deserialize_with = "content::share")]
    pub(crate) armour: f32,
    #[serde(deserialize_with = "content::seconds")]
    pub(crate) respite: f32,
    pub(crate) trample: Curve,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) over_the_tail: f32,
    #[serde(deserialize_with = "content::seconds")]
    pub(crate) shield_wait: f32,
    pub(crate) weapon_slots: u8,
    pub(crate) passive_slots: u8,
    pub(crate) rerolls: u8,
    #[serde(default = "one")]
    pub(crate) levels_a_pick: u8,
    #[serde(default)]
    pub(crate) banishes: u8,
    /// The men who must be routed for each great chest, by how many routs have left one.
    #[serde(default)]
    pub(crate) routed_for_chest: Vec<u32>,
    pub(crate) experience: Curve,
    #[serde(deserialize_with = "content::distance")]
    pub(crate) magnet: f32,
    #[serde(deserialize_with = "content::share")]
    pub(crate) left_behind: f32,
    pub(crate) ingots: Curve,
    pub(crate) flasks: Curve,
    pub(crate) ingot: u16,
    #[serde(deserialize_with = "content::not_negative")]
    pub(crate) flask: f32,
}

/// A recipe's numbers at one level.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Numbers {
    #[serde(deserialize_with = "content::positive")]
    pub(crate) damage: f32,
    #[serde(deserialize_with = "content::seconds")]
    pub(crate) seconds: f32,
    pub(crate) count: u8,
    #[serde(deserialize_with = "content::distance")]
    pub(crate) reach: f32,
}

/// A recipe as it stands in a file, to be read by a [`RecipeReader`](crate::recipe::RecipeReader).
type RecipeData = Spanned<toml::Value>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Evolution {
    #[serde(default)]
    pub(crate) name: String,
    #[serde(default)]
    pub(crate) about: String,
    pub(crate) needs: Spanned<String>,
    pub(crate) numbers: Numbers,
    /// What it becomes, if more than its numbers change.
    recipe: Option<RecipeData>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WeaponRules {
    #[serde(default)]
    pub(crate) name: String,
    pub(crate) icon: Spanned<String>,
    #[serde(default)]
    pub(crate) about: String,
    style: Option<Style>,
    recipe: Option<RecipeData>,
    /// What `count` counts.
    #[serde(default)]
    pub(crate) counts: String,
    pub(crate) levels: [Numbers; WeaponRules::TOP as usize],
    pub(crate) evolution: Evolution,
    /// Before the evolution, and after, each with the names of all its parts.
    #[serde(skip)]
    recipes: Vec<(RecipeId, Vec<String>)>,
}

impl WeaponRules {
    /// The last level before the evolution.
    pub(crate) const TOP: u8 = 5;

    fn at(&self, level: u8) -> Numbers {
        self.levels.get(usize::from(level.saturating_sub(1))).copied().unwrap_or(self.evolution.numbers)
    }

    pub(crate) fn name_at(&self, level: u8) -> &str {
        if level > Self::TOP { &self.evolution.name } else { &self.name }
    }

    pub(crate) fn recipe_at(&self, level: u8) -> RecipeId {
        self.recipes[usize::from(level > Self::TOP)].0
    }

    pub(crate) fn parts_at(&self, level: u8) -> &[String] {
        &self.recipes[usize::from(level > Self::TOP)].1
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct TriggerData {
    numbers: Numbers,
    recipe: RecipeData,
}

/// How seldom a relic turns up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is its name")]
pub enum Rarity {
    Common,
    Rare,
    Legendary,
}

impl Rarity {
    pub(crate) fn weight(self) -> f32 {
        [6.0, 3.0, 1.3][self as usize]
    }

    /// What the first trader asks.
    pub fn price(self) -> u16 {
        [100, 150, 220][self as usize]
    }
}

fn one() -> u8 {
    1
}

/// A passive or a relic.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Passive {
    #[serde(default)]
    pub(crate) name: String,
    pub(crate) icon: Spanned<String>,
    #[serde(default)]
    pub(crate) about: String,
    #[serde(default = "one")]
    pub(crate) levels: u8,
    /// A relic with none is never found: it is a rider's own.
    pub(crate) rarity: Option<Rarity>,
    /// It is offered only to a build that has one of these parts. Without this, they are those that it changes.
    #[serde(default)]
    pub(crate) with: Vec<String>,
    /// The names of all its own parts.
    #[serde(skip)]
    pub(crate) parts: Vec<String>,
    /// What each level gives.
    #[serde(default)]
    pub(crate) boosts: Boosts,
    #[serde(default, rename = "changes")]
    change_data: Vec<RecipeData>,
    #[serde(default, rename = "triggers")]
    trigger_data: Vec<TriggerData>,
    #[serde(skip)]
    pub(crate) changes: Arc<Vec<Change>>,
    /// Recipes that charge and strike as weapons do. Each level adds their damage once more.
    #[serde(skip)]
    pub(crate) triggers: Vec<(RecipeId, Numbers)>,
}

/// Someone to ride as.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RiderRules {
    /// What they are called.
    #[serde(default)]
    pub name: String,
    /// How they play.
    #[serde(default)]
    pub about: String,
    /// What sets them apart.
    #[serde(default)]
    pub boosts: Boosts,
    pub(crate) weapon: Spanned<String>,
    /// The rule that is theirs alone.
    pub(crate) relic: Option<Spanned<String>>,
    /// Their art, where that is not `archer`, `horse` and their weapon's icon.
    pub figure: Option<Spanned<String>>,
    /// The key in `mounts.toml` of what he rides.
    pub mount: Option<Spanned<String>>,
    portrait: Option<Spanned<String>>,
}

/// The contents of `combat.toml`, `riders.toml`, `weapons.toml`, `passives.toml` and `relics.toml`.
#[derive(Resource, Clone, Debug)]
pub struct Armoury {
    pub(crate) rules: Rules,
    pub(crate) recipes: Recipes,
    pub(crate) weapons: Vec<(String, WeaponRules)>,
    pub(crate) passives: Vec<(String, Passive)>,
    pub(crate) relics: Vec<(String, Passive)>,
    riders: Vec<(String, RiderRules)>,
}

fn keys<T>(list: &[(String, T)]) -> impl Iterator<Item = &str> + Clone {
    list.iter().map(|(key, _)| key.as_str())
}

fn find<'a, T>(list: &'a [(String, T)], key: &str) -> Option<&'a T> {
    list.iter().find(|(known, _)| known.eq_ignore_ascii_case(key)).map(|(_, found)| found)
}

impl Armoury {
    /// Every rider, with the key that a `RunConfig` names them by.
    pub fn riders(&self) -> &[(String, RiderRules)] {
        &self.riders
    }

    /// The name of the icon of a rider's first weapon.
    pub fn icon_of(&self, rider: &RiderRules) -> &str {
        self.weapon(rider.weapon.get_ref()).map_or("", |weapon| weapon.icon.get_ref())
    }

    /// The name of a rider's portrait.
    pub fn portrait_of<'a>(&'a self, rider: &'a RiderRules) -> &'a str {
        rider.portrait.as_ref().map_or(self.icon_of(rider), |portrait| portrait.get_ref())
    }

    /// The rule that is a rider's alone, in words.
    pub fn rule_of(&self, rider: &RiderRules) -> &str {
        rider.relic.as_ref().and_then(|key| self.relic(key.get_ref())).map_or("", |relic| &relic.about)
    }

    /// How many weapons and how many passives a player with these boosts can carry.
    pub fn slots(&self, boosts: &Boosts) -> [usize; 2] {
        [
            usize::from(self.rules.weapon_slots) + boosts.count(keshik_run::Stat::Slots) as usize,
            self.rules.passive_slots.into(),
        ]
    }

    /// How a recipe looks and sounds.
    pub fn look(&self, recipe: RecipeId) -> Option<&Look> {
        self.recipes.get(recipe).map(|recipe| &recipe.look)
    }

    /// The name of each sound that a recipe makes.
    pub fn sounds(&self) -> impl Iterator<Item = &str> {
        self.recipes.all().filter_map(|recipe| recipe.look.sound.as_deref())
    }

    /// The key of every relic that can be found.
    pub fn relics(&self) -> impl Iterator<Item = &str> {
        keys(&self.relics).filter(|key| self.rarity(key).is_some())
    }

    /// How rare the relic of this key is.
    pub fn rarity(&self, key: &str) -> Option<Rarity> {
        self.relic(key)?.rarity
    }

    pub(crate) fn relic(&self, key: &str) -> Option<&Passive> {
        find(&self.relics, key)
    }

    /// Every weapon's key, and that of the passive which evolves it.
    pub fn weapons(&self) -> impl Iterator<Item = (&str, &str)> {
        self.weapons.iter().map(|(key, weapon)| (key.as_str(), weapon.evolution.needs.get_ref().as_str()))
    }

    /// Every passive's key.
    pub fn passives(&self) -> impl Iterator<Item = &str> {
        keys(&self.passives)
    }

    /// The key of the rider that this word chooses.
    pub fn rider_key(&self, word: &str) -> &str {
        keys(&self.riders).find(|key| key.eq_ignore_ascii_case(word)).unwrap_or(&self.riders[0].0)
    }

    /// The rider of this key, or else the first.
    pub fn rider(&self, key: &str) -> &RiderRules {
        find(&self.riders, key).unwrap_or(&self.riders[0].1)
    }

    pub(crate) fn weapon(&self, key: &str) -> Option<&WeaponRules> {
        find(&self.weapons, key)
    }

    pub(crate) fn passive(&self, key: &str) -> Option<&Passive> {
        find(&self.passives, key)
    }

    pub(crate) fn sort(&self, recipe: RecipeId) -> Option<Sort> {
        self.recipes.get(recipe).map(|recipe| recipe.deliver.sort())
    }

    /// A weapon's numbers with a player's boosts counted in.
    pub(crate) fn boosted(&self, weapon: &WeaponRules, level: u8, boosts: &Boosts) -> Numbers {
        self.boost(weapon.recipe_at(level), weapon.at(level), boosts)
    }

    pub(crate) fn boost(&self, recipe: RecipeId, plain: Numbers, boosts: &Boosts) -> Numbers {
        let volley = if self.sort(recipe) == Some(Sort::Melee) { 0 } else { boosts.count(Stat::Volley) };
        Numbers {
            damage: plain.damage * boosts.factor(Stat::Might),
            seconds: plain.seconds / boosts.factor(Stat::Haste),
            count: plain.count.saturating_add(volley.min(20) as u8),
            reach: plain.reach * boosts.factor(Stat::Reach).min(4.0),
        }
    }
}
