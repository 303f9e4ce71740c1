//! The decks that come with the game, and the pictures that must not be confused.

use bevy::{platform::collections::HashSet, prelude::*};
use keshik_content::{Content, ContentError, Source};
use serde::Deserialize;

use crate::{Deck, picture::Emoji};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Language {
    pub(crate) code: String,
    pub(crate) voice: String,
    pub(crate) name: String,
}

/// The contents of `cards/`. A deck is parsed and probed when it is first wanted.
#[derive(Resource, Clone, Debug)]
pub struct Library {
    pub(crate) shelves: Vec<(Language, Source)>,
    alike: HashSet<(&'static str, &'static str)>,
}

/// The built-in decks.
pub fn files() -> Content {
    static FILES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");
    Content::from(&FILES)
}

impl Default for Library {
    fn default() -> Self {
        Self::load(&Content::default()).expect("the built-in decks are sound")
    }
}

impl Library {
    /// Reads `cards/languages.toml` and `cards/alike.txt`, and finds each language's deck. The built-in
    /// files stand in for any that is missing.
    ///
    /// # Errors
    /// When a file is missing or wrong.
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        #[derive(Deserialize)]
        struct Languages {
            languages: Vec<Language>,
        }
        let content = &content.or(files());
        let source = content.source("cards/languages.toml")?;
        let shelve = |language: Language| {
            content.source(&format!("cards/{}.csv", language.code)).map(|deck| (language, deck))
        };
        let shelves: Vec<_> =
            source.toml::<Languages>()?.languages.into_iter().map(shelve).collect::<Result<_, _>>()?;
        if shelves.is_empty() {
            return Err(source.fault("there must be at least one language"));
        }

        let (source, mut alike) = (content.source("cards/alike.txt")?, HashSet::new());
        for (line, text) in (1..)
            .zip(source.text().lines())
            .filter(|(_, text)| !text.trim_start().starts_with("# ") && text.trim() != "#")
        {
            let known = |word| {
                Emoji::find(word).ok_or_else(|| source.fault(format!("`{word}` is not an emoji")).at(line, 1))
            };
            let mut group: Vec<_> = text
                .split_whitespace()
                .map(|word| Ok(known(word)?.text))
                .collect::<Result<_, ContentError>>()?;
            group.sort_unstable();
            group.dedup();
            alike.extend(group.iter().flat_map(|a| group.iter().map(|b| (*a, *b))));
        }
        Ok(Self { shelves, alike })
    }

    /// The languages' codes, the default first.
    pub fn codes(&self) -> impl Iterator<Item = &str> {
        self.shelves.iter().map(|(language, _)| language.code.as_str())
    }

    /// The deck of a language, given as `de`, `DE` or `de-AT`.
    ///
    /// # Errors
    /// When there is none, or its file is wrong.
    pub fn deck(&self, code: &str) -> Result<Deck, ContentError> {
        let codes = || self.codes().collect::<Vec<_>>().join(", ");
        let unknown =
            || ContentError::new(code, format!("there is no deck in this language; choose from {}", codes()));
        Deck::parse(&self.shelf(code).ok_or_else(unknown)?.1)
    }

    pub(crate) fn shelf(&self, code: &str) -> Option<&(Language, Source)> {
        let named =
            |code: &str| self.shelves.iter().find(|(language, _)| language.code.eq_ignore_ascii_case(code));
        named(code).or_else(|| named(code.split(['-', '_']).next()?))
    }

    /// Whether the word for one might fairly be taken for the other's.
    pub(crate) fn alike(&self, a: &'static str, b: &'static str) -> bool {
        self.alike.contains(&(a, b))
    }
}
