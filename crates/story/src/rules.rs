//! The story, as `story.toml` tells it.

use bevy::prelude::*;
use keshik_core::{
    Boosts,
    content::{self, Content, ContentError},
};
use keshik_enemies::Bestiary;
use keshik_stage::Gallery;
use keshik_text::fill;
use serde::Deserialize;
use toml::Spanned;

/// One camp, and the way there.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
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
    pub(crate) land: u8,
    pub(crate) riders: u16,
    pub(crate) prize: u16,
    #[serde(default)]
    pub(crate) garrison: Vec<(Spanned<String>, u8)>,
    pub(crate) boss: Option<Spanned<String>>,
}

/// Something that a trader sells.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ware {
    #[serde(default)]
    key: String,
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
    pub(crate) levels: u8,
    #[serde(default)]
    pub(crate) boosts: Boosts,
}

/// The contents of `story.toml`.
#[derive(Resource, Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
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
    #[serde(deserialize_with = "content::distance")]
    pub(crate) ring: f32,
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
}

impl StoryRules {
    /// Reads the file.
    ///
    /// # Errors
    /// When it is wrong, has no camp, or names an enemy or an icon that there is not.
    pub fn load(content: &Content, gallery: &Gallery, bestiary: &Bestiary) -> Result<Self, ContentError> {
        let source = content.source("story.toml")?;
        let mut rules: Self = source.toml()?;
        rules.fill_words();
        if rules.chapters.is_empty() {
            return Err(source.fault("the story needs at least one [[camp]]"));
        }
        bestiary.check_boss(&source, &rules.warlord)?;
        for chapter in &rules.chapters {
            chapter.garrison.iter().try_for_each(|(kind, _)| bestiary.check(&source, kind))?;
            chapter.boss.iter().try_for_each(|kind| bestiary.check_boss(&source, kind))?;
        }
        rules.wares.iter().try_for_each(|ware| gallery.check(&source, &ware.icon))?;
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

    /// The camp that follows this many freed. An endless ride goes round them again.
    pub fn chapter(&self, freed: u32) -> &Chapter {
        &self.chapters[freed as usize % self.chapters.len()]
    }
}
