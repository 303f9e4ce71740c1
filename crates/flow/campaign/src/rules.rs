//! The contents of `campaign.toml`.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use keshik_content::{self as content, Content, ContentError};
use keshik_run::{Boosts, Corps, HashRng, Leadership};
use serde::Deserialize;
use toml::Spanned;

use crate::{ACTS, Council};

/// How an officer carries out orders.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trait {
    /// The posts that it suits.
    pub(crate) leads: Vec<Corps>,
    pub(crate) effect: Leadership,
}

/// Those who hold a stretch of the shore.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct People {
    pub(crate) act: u8,
    /// Their regiments, from the front line back, in equal shares.
    pub(crate) army: Vec<Spanned<String>>,
    /// What their beaten men and their clans serve as.
    pub(crate) foot: Vec<Spanned<String>>,
    pub(crate) riders: Spanned<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct General {
    pub(crate) act: u8,
    pub(crate) habit: Spanned<String>,
    /// His trait, if he comes over.
    #[serde(rename = "trait")]
    pub(crate) gift: Spanned<String>,
}

/// The enemy's men for each of the army's, where a rider counts for two.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Odds {
    #[serde(deserialize_with = "content::positive")]
    pub(crate) field: f32,
    /// The same in the last act, where men on foot are most of the army.
    #[serde(deserialize_with = "content::positive")]
    pub(crate) late_field: f32,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) town: f32,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) host: f32,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) act: f32,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) last: f32,
    /// The size of each later column, against the first.
    #[serde(deserialize_with = "content::positive")]
    pub(crate) column: f32,
}

/// All that campaigns are made from.
#[derive(Resource, Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampaignRules {
    pub(crate) riders: BTreeMap<String, u8>,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) growth: f32,
    pub(crate) odds: Odds,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) health: f32,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) enemy_resolve: f32,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) allied_resolve: f32,
    pub(crate) boosts: Boosts,
    pub(crate) men: Vec<String>,
    pub(crate) women: Vec<String>,
    /// Each name, with the number of its land.
    #[serde(rename = "place")]
    pub(crate) places: BTreeMap<String, u8>,
    #[serde(rename = "trait")]
    pub(crate) traits: BTreeMap<String, Trait>,
    #[serde(rename = "people")]
    pub(crate) peoples: BTreeMap<String, People>,
    #[serde(rename = "general")]
    pub(crate) generals: BTreeMap<String, General>,
    #[serde(rename = "council")]
    pub(crate) councils: BTreeMap<String, Council>,
}

impl CampaignRules {
    /// Reads the file, and notes each name in it that stands for nothing.
    ///
    /// # Errors
    /// When it is wrong, or leaves an act with no people or no general.
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        let source = content.source("campaign.toml")?;
        let rules: Self = source.toml()?;
        let kinds = content.source("enemies.toml")?.keys().unwrap_or_default();
        let troops = keshik_warband::WarbandRules::load(content, &mut default()).ok();
        let habits = keshik_enemies::General::ALL.map(|general| general.key());
        let refer = |name: &Spanned<String>, what: &str, known: Vec<&str>| {
            let stray = source.is_users(name.span().start) && !known.contains(&name.get_ref().as_str());
            if stray {
                source.slip_at(
                    name.span().start,
                    format!("there is no {what} `{name}`; choose from {}", known.join(", ")),
                );
            }
        };
        for people in rules.peoples.values() {
            for kind in people.army.iter().chain(&people.foot) {
                refer(kind, "kind", kinds.iter().map(String::as_str).collect());
            }
            troops.iter().for_each(|troops| refer(&people.riders, "troop", troops.troops().collect()));
        }
        for general in rules.generals.values() {
            refer(&general.habit, "habit", habits.iter().map(String::as_str).collect());
            refer(&general.gift, "trait", rules.traits.keys().map(String::as_str).collect());
        }
        for sequel in rules.councils.values().flat_map(Council::sequels) {
            refer(sequel, "council", rules.councils.keys().map(String::as_str).collect());
        }
        let served = |act: u8| {
            rules.peoples.values().any(|people| people.act == act)
                && rules.generals.values().any(|general| general.act == act)
        };
        let armed = rules.peoples.values().all(|people| !people.army.is_empty() && !people.foot.is_empty());
        if !(1..=ACTS).all(served) || !armed {
            Err(source.fault("each act from 1 to 3 needs a general, and a people with an `army` and `foot`"))
        } else if rules.men.is_empty()
            || rules.places.is_empty()
            || rules.riders.values().all(|men| *men == 0)
        {
            Err(source.fault("`men`, `place` and `riders` may not be empty"))
        } else if rules.growth > 1.6 {
            Err(source.fault("`growth` may be at most 1.6"))
        } else {
            Ok(rules)
        }
    }

    /// The council of this key.
    pub fn council(&self, key: &str) -> Option<&Council> {
        self.councils.get(key)
    }

    /// The keys of the councils that only follow from others.
    pub(crate) fn sequels(&self) -> BTreeSet<&str> {
        self.councils.values().flat_map(Council::sequels).map(|key| key.get_ref().as_str()).collect()
    }

    /// Whether the council of this key is a turning point, or follows from another.
    pub fn is_fateful(&self, key: &str) -> bool {
        self.council(key).is_some_and(|council| council.turning) || self.sequels().contains(key)
    }

    /// The key of each council, each trait and each people, as it is in the keys of messages.
    pub fn keys(&self) -> impl Iterator<Item = String> {
        let councils = self.councils.keys().map(|key| format!("council-{key}"));
        councils
            .chain(self.traits.keys().map(|key| format!("trait-{key}")))
            .chain(self.peoples.keys().map(|key| format!("people-{key}")))
    }

    /// The people of this key, or any if a mod that had them is gone.
    pub(crate) fn people(&self, key: &str) -> &People {
        self.peoples.get(key).or(self.peoples.values().next()).expect("`load` refuses rules with no people")
    }
}

/// One of these, if there are any.
pub(crate) fn pick<T>(dice: &mut HashRng, all: impl IntoIterator<Item = T>) -> Option<T> {
    let mut all: Vec<_> = all.into_iter().collect();
    (!all.is_empty()).then(|| all.swap_remove(dice.below(all.len())))
}
