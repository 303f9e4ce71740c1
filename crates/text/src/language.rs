//! A language's messages, and which language is in use.

use std::sync::{LazyLock, PoisonError, RwLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use keshik_content::{Content, ContentError, Source};

const ENGLISH: [&str; 9] = [
    include_str!("../english/achievements.ftl"),
    include_str!("../english/cards.ftl"),
    include_str!("../english/relics.ftl"),
    include_str!("../english/content.ftl"),
    include_str!("../english/editor.ftl"),
    include_str!("../english/files.ftl"),
    include_str!("../english/menus.ftl"),
    include_str!("../english/ride.ftl"),
    include_str!("../english/town.ftl"),
];
/// Fluent's parser recurses on each open brace or bracket, so their depth is limited.
const DEEPEST: usize = 32;

static ACTIVE: LazyLock<RwLock<Language>> = LazyLock::new(RwLock::default);

pub(crate) fn with_active<T>(read: impl FnOnce(&Language) -> T) -> T {
    read(&ACTIVE.read().unwrap_or_else(PoisonError::into_inner))
}

/// A set of messages. The default is the built-in English.
pub struct Language(FluentBundle<FluentResource>);

impl Default for Language {
    fn default() -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language code")]);
        // The game's fonts have no glyphs for the marks that would isolate a variable.
        bundle.set_use_isolating(false);
        for text in ENGLISH {
            let resource = FluentResource::try_new(text.to_owned()).expect("the built-in English parses");
            bundle.add_resource(resource).expect("no built-in key is used twice");
        }
        Self(bundle)
    }
}

impl Language {
    /// The built-in English, with the messages of `lang/en.ftl` in their place if the content has that file.
    ///
    /// # Errors
    /// At the first mistake in the file.
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        let mut language = Self::default();
        if content.names("lang", "ftl").any(|name| name == "en") {
            language.0.add_resource_overriding(parse(&content.source("lang/en.ftl")?)?);
        }
        Ok(language)
    }

    /// Makes it the language of the whole process.
    pub fn activate(self) {
        *ACTIVE.write().unwrap_or_else(PoisonError::into_inner) = self;
    }

    pub(crate) fn format(&self, key: &str, variables: &FluentArgs) -> Option<String> {
        let pattern = match key.split_once('.') {
            Some((key, attribute)) => self.0.get_message(key)?.get_attribute(attribute)?.value(),
            None => self.0.get_message(key)?.value()?,
        };
        Some(self.0.format_pattern(pattern, Some(variables), &mut Vec::new()).into_owned())
    }
}

fn parse(source: &Source) -> Result<FluentResource, ContentError> {
    let mut depth = 0usize;
    for (offset, sign) in source.text().char_indices() {
        match sign {
            '{' | '(' => depth += 1,
            '}' | ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > DEEPEST {
            return Err(source.fault_at(offset, format!("brackets are nested more than {DEEPEST} deep")));
        }
    }
    FluentResource::try_new(source.text().to_owned())
        .map_err(|(_, errors)| source.fault_at(errors[0].pos.start, &errors[0].kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(text: &str) -> Result<Language, ContentError> {
        let mut content = Content::default();
        content.insert("lang/en.ftl", text.as_bytes().to_vec());
        Language::load(&content)
    }

    #[test]
    fn a_mod_rewords_one_message_and_leaves_the_rest() {
        let language = with("\u{feff}back = Return\r\n").unwrap();
        let said = ["back", "title-ride"].map(|key| language.format(key, &FluentArgs::new()).unwrap());
        assert_eq!(said, ["Return", "Ride"]);
    }

    #[test]
    fn a_mistake_is_named_at_its_line() {
        let error = |text: &str| with(text).err().unwrap().to_string();
        assert!(error("back = Return\nbroken { line").starts_with("lang/en.ftl:2:"));
        assert!(error(&format!("back = {}", "{".repeat(100_000))).contains("nested more than 32 deep"));
    }
}
