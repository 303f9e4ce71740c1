//! What the player knows, in each language.

use std::collections::BTreeMap;

use bevy::prelude::*;
use keshik_save::Stored;
use serde::{Deserialize, Serialize};

/// The weight of a word that has not been asked. One right answer makes it learnt, and one wrong makes it due.
const UNSEEN: u8 = 2;
const HEAVIEST: u8 = 64;

#[derive(Resource, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The language last chosen.
    pub(crate) language: String,
    /// By a language's code, or by `own/` and a file's name.
    pub(crate) decks: BTreeMap<String, Knowledge>,
}

impl Stored for Progress {
    const NAME: &'static str = "cards";
    const VERSION: u32 = 1;
}

impl Progress {
    pub(crate) fn of(&self, deck: &str) -> &Knowledge {
        static NOTHING: Knowledge = Knowledge { weights: BTreeMap::new(), best: BTreeMap::new() };
        self.decks.get(deck).unwrap_or(&NOTHING)
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Knowledge {
    /// How likely each emoji is to be drawn.
    weights: BTreeMap<String, u8>,
    /// The best score for each topic. The mix is the empty one.
    pub(crate) best: BTreeMap<String, u32>,
}

impl Knowledge {
    pub(crate) fn weight(&self, emoji: &str) -> u8 {
        self.weights.get(emoji).map_or(UNSEEN, |weight| (*weight).clamp(1, HEAVIEST))
    }

    pub(crate) fn note(&mut self, emoji: &str, right: bool) {
        let weight = if right { self.weight(emoji) / 2 } else { self.weight(emoji) * 2 };
        self.weights.insert(emoji.to_owned(), weight.clamp(1, HEAVIEST));
    }

    pub(crate) fn is_learnt(&self, emoji: &str) -> bool {
        self.weight(emoji) < UNSEEN
    }

    /// Whether it has been missed, and not yet learnt since.
    pub(crate) fn is_due(&self, emoji: &str) -> bool {
        self.weights.contains_key(emoji) && !self.is_learnt(emoji)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_doubles_to_64_and_halves_to_1() {
        let mut knowledge = Knowledge::default();
        let mut answer = |right| {
            knowledge.note("🐴", right);
            knowledge.weight("🐴")
        };
        assert_eq!([false; 6].map(&mut answer), [4, 8, 16, 32, 64, 64]);
        assert_eq!([true; 7].map(&mut answer), [32, 16, 8, 4, 2, 1, 1]);
    }

    #[test]
    fn the_version_1_sample_opens_whole() {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("cards.json"), include_str!("../samples/cards-v1.json")).unwrap();
        let progress: Progress = keshik_save::SaveDir::at(home.path()).load().0.unwrap();
        let german = progress.of(&progress.language);
        assert_eq!(
            (german.weight("🐴"), german.is_learnt("🍎"), german.best[""], german.best["fruit"]),
            (16, true, 71, 40)
        );
    }
}
