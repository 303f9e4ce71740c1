//! The story, as `story.toml` tells it.

use bevy::prelude::*;
use keshik_content as content;
use keshik_content::{Content, ContentError, References};
use keshik_enemies::{Bestiary, Unit};
use keshik_run::{Boosts, Curve};
use keshik_text::fill;
use serde::{Deserialize, Serialize};
use toml::Spanned;

/// One camp, and the way there.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    #[serde(default)]
    key: String,
    /// The camp's name.
    #[serde(default)]
    pub name: String,
    /// What is told when it is freed.
    #[serde(default)]
    pub lines: String,
    /// The name of a captive who joins as a companion.
    pub companion: Option<String>,
    #[serde(default)]
    pub(crate) land: u8,
    pub(crate) riders: u16,
    pub(crate) prize: u16,
    #[serde(default)]
    pub(crate) garrison: Vec<(Spanned<String>, u8)>,
    pub(crate) boss: Option<Spanned<String>>,
    /// The regiments of its objective, and the usual size of each.
    #[serde(default)]
    pub(crate) army: Vec<Unit>,
    #[serde(default)]
    pub(crate) men: u16,
}

/// What wins an objective.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Break the garrison.
    Camp,
    /// Stop every wagon.
    Caravan,
    /// Lead the horses to their pen.
    Herd,
    /// Break each wave that comes over the river.
    Ford,
    /// Catch each messenger, or break the army that he brings.
    Messenger,
    /// Fetch a torch, and burn every engine.
    Engines,
}

fn whole() -> f32 {
    1.0
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    pub(crate) key: String,
    pub(crate) goal: Goal,
    pub(crate) icon: Spanned<String>,
    pub(crate) quarry: Option<Spanned<String>>,
    #[serde(default)]
    pub(crate) count: u8,
    #[serde(default = "whole", deserialize_with = "content::positive")]
    pub(crate) guards: f32,
}

/// What a road's objective brings.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Prize {
    #[serde(default)]
    pub(crate) key: String,
    pub(crate) icon: Spanned<String>,
    #[serde(default)]
    pub(crate) troop: String,
    #[serde(default = "whole", deserialize_with = "content::not_negative")]
    pub(crate) troops: f32,
    #[serde(default)]
    pub(crate) levels: u8,
    #[serde(default)]
    pub(crate) silver: u16,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Find {
    pub(crate) key: String,
    pub art: Spanned<String>,
    pub(crate) icon: Spanned<String>,
    #[serde(default = "usual")]
    pub(crate) share: Curve,
    pub(crate) guard: Option<Unit>,
    #[serde(default)]
    pub(crate) health: i16,
    #[serde(default)]
    pub(crate) boosts: Boosts,
    #[serde(default)]
    pub(crate) levels: u8,
    #[serde(default)]
    pub(crate) chests: u8,
    #[serde(default)]
    pub(crate) troop: String,
    #[serde(default)]
    pub(crate) troops: Curve,
    #[serde(default)]
    pub(crate) horses: Curve,
    #[serde(default)]
    pub(crate) trader: bool,
    #[serde(default)]
    pub(crate) silver: u16,
}

fn usual() -> Curve {
    whole().into()
}

/// Something that a trader sells.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ware {
    #[serde(default)]
    pub(crate) key: String,
    #[serde(default)]
    pub(crate) name: String,
    pub(crate) icon: Spanned<String>,
    pub(crate) price: u16,
    /// Whether every trader has it.
    #[serde(default)]
    pub(crate) staple: bool,
    #[serde(default)]
    pub(crate) health: u16,
    #[serde(default)]
    pub(crate) riders: u8,
    #[serde(default)]
    pub(crate) troop: String,
    #[serde(default)]
    pub(crate) levels: u8,
    #[serde(default)]
    pub(crate) boosts: Boosts,
}

/// The contents of `story.toml`.
#[derive(Resource, Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryRules {
    /// What is told as the story begins.
    #[serde(default)]
    pub opening: String,
    /// What is told when it is won.
    #[serde(default)]
    pub ending: String,
    /// The camps, in order. There is at least one.
    #[serde(rename = "camp")]
    pub chapters: Vec<Chapter>,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) distance: f32,
    /// The radius of the ground that an objective is won on.
    #[serde(deserialize_with = "content::distance")]
    pub ring: f32,
    #[serde(deserialize_with = "content::seconds")]
    pub(crate) siege: f32,
    #[serde(deserialize_with = "content::seconds")]
    pub(crate) par: f32,
    pub(crate) camp_points: u32,
    pub(crate) victory_points: u32,
    pub(crate) victory_silver: u16,
    pub(crate) warlord: Spanned<String>,
    #[serde(default, rename = "ware")]
    pub(crate) wares: Vec<Ware>,
    /// Each kind of objective.
    #[serde(default, rename = "objective")]
    pub objectives: Vec<Objective>,
    #[serde(default, rename = "prize")]
    pub(crate) prizes: Vec<Prize>,
    /// Each kind of thing that lies along the road.
    #[serde(default, rename = "find")]
    pub finds: Vec<Find>,
    /// For each land, the boss of its most dangerous roads.
    #[serde(default)]
    pub(crate) champions: Vec<Spanned<String>>,
}

impl StoryRules {
    /// Reads the file, and notes the art that it names.
    ///
    /// # Errors
    /// When it is wrong, has no camp, or names an enemy that there is not.
    pub fn load(content: &Content, art: &mut References, bestiary: &Bestiary) -> Result<Self, ContentError> {
        let source = content.source("story.toml")?;
        let mut rules: Self = source.toml()?;
        rules.fill_words();
        if rules.chapters.is_empty() {
            return Err(source.fault("the story needs at least one [[camp]]"));
        }
        bestiary.check_boss(&source, &rules.warlord)?;
        let lands = content
            .source("landscapes.toml")
            .and_then(|lands| lands.toml::<toml::Table>())
            .map_or(usize::MAX, |lands| lands.len());
        for chapter in &rules.chapters {
            if chapter.land as usize >= lands && content.is_overridden("story.toml") {
                let at = chapter.garrison.first().map_or(0, |(kind, _)| kind.span().start);
                source.slip_at(
                    at,
                    format!(
                        "this camp's land is {}, and landscapes.toml has only 0 to {}",
                        chapter.land,
                        lands.saturating_sub(1)
                    ),
                );
            }
            chapter.garrison.iter().try_for_each(|(kind, _)| bestiary.check(&source, kind))?;
            chapter.boss.iter().try_for_each(|kind| bestiary.check_boss(&source, kind))?;
        }
        rules.champions.iter().try_for_each(|kind| bestiary.check_boss(&source, kind))?;
        let units = rules
            .chapters
            .iter()
            .flat_map(|chapter| &chapter.army)
            .chain(rules.finds.iter().flat_map(|find| &find.guard));
        units.into_iter().try_for_each(|unit| unit.check(&source, bestiary))?;
        rules
            .objectives
            .iter()
            .flat_map(|objective| &objective.quarry)
            .try_for_each(|kind| bestiary.check(&source, kind))?;
        if rules.objectives.len().max(rules.prizes.len()).max(rules.finds.len()) > 200 {
            return Err(source.fault("there may be at most 200 objectives, prizes and finds"));
        }
        let icons = rules
            .wares
            .iter()
            .map(|ware| &ware.icon)
            .chain(rules.objectives.iter().map(|objective| &objective.icon));
        let icons = icons
            .chain(rules.prizes.iter().map(|prize| &prize.icon))
            .chain(rules.finds.iter().flat_map(|find| [&find.icon, &find.art]));
        icons.for_each(|icon| art.note(&source, icon));
        Ok(rules)
    }

    fn fill_words(&mut self) {
        fill(&mut self.opening, "story-opening", "");
        fill(&mut self.ending, "story-ending", "");
        for Chapter { key, name, lines, companion, .. } in &mut self.chapters {
            fill(name, &format!("camp-{key}"), key);
            fill(lines, &format!("camp-{key}.lines"), "");
            companion.iter_mut().for_each(|name| fill(name, &format!("camp-{key}.companion"), key));
        }
        self.wares.iter_mut().for_each(|ware| fill(&mut ware.name, &format!("ware-{}", ware.key), &ware.key));
    }

    /// The key of each objective.
    pub fn objectives(&self) -> impl Iterator<Item = &str> {
        self.objectives.iter().map(|objective| objective.key.as_str())
    }

    /// The key of each find.
    pub fn finds(&self) -> impl Iterator<Item = &str> {
        self.finds.iter().map(|find| find.key.as_str())
    }

    /// The key of each ware that a trader may have.
    pub fn wares(&self) -> impl Iterator<Item = &str> {
        self.wares.iter().map(|ware| ware.key.as_str())
    }

    /// The name and the picture of the `find` or the `ware` of this key.
    pub fn card(&self, kind: &str, key: &str) -> Option<(String, &str)> {
        let find = self.finds.iter().find(|find| kind == "find" && find.key == key);
        let ware = self.wares.iter().find(|ware| kind == "ware" && ware.key == key);
        let find = find.map(|find| {
            (keshik_text::lookup(&format!("find-{key}")).unwrap_or_else(|| key.to_owned()), &find.icon)
        });
        find.or(ware.map(|ware| (ware.name.clone(), &ware.icon)))
            .map(|(name, icon)| (name, icon.get_ref().as_str()))
    }

    /// A saved index may outlive its objective, if the files are reloaded.
    pub(crate) fn objective(&self, index: u8) -> &Objective {
        static CAMP: std::sync::LazyLock<Objective> = std::sync::LazyLock::new(|| Objective {
            key: "camp".into(),
            goal: Goal::Camp,
            icon: Spanned::new(0..0, "signs/camp".into()),
            quarry: None,
            count: 0,
            guards: 1.0,
        });
        self.objectives.get(usize::from(index)).unwrap_or(&CAMP)
    }

    /// The camp that follows this many freed. An endless ride goes round them again.
    pub fn chapter(&self, objectives_won: u32) -> &Chapter {
        &self.chapters[objectives_won as usize % self.chapters.len()]
    }
}
