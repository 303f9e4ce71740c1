//! A language's messages, and which language is in use.

use std::{
    cell::RefCell,
    sync::{LazyLock, PoisonError, RwLock},
};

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

thread_local! {
    static CONFINED: RefCell<Option<Language>> = const { RefCell::new(None) };
}

pub(crate) fn with_active<T>(read: impl FnOnce(&Language) -> T) -> T {
    CONFINED.with_borrow(|own| match own {
        Some(own) => read(own),
        None => read(&ACTIVE.read().unwrap_or_else(PoisonError::into_inner)),
    })
}

/// A set of messages. The default is the built-in English.
pub struct Language {
    pub(crate) code: String,
    /// Its own messages, and then the English that stands in for any that it lacks.
    bundles: Vec<FluentBundle<FluentResource>>,
}

fn bundle(code: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // The game's fonts have no glyphs for the marks that would isolate a variable.
    bundle.set_use_isolating(false);
    bundle
}

impl Default for Language {
    fn default() -> Self {
        let mut english = bundle("en");
        for text in ENGLISH {
            let resource = FluentResource::try_new(text.to_owned()).expect("the built-in English parses");
            english.add_resource(resource).expect("no built-in key is used twice");
        }
        Self { code: "en".into(), bundles: vec![english] }
    }
}

impl Language {
    /// The language that is in use, read again from this content.
    ///
    /// # Errors
    /// As for [`load_in`](Self::load_in).
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        Self::load_in(content, &crate::code())
    }

    /// The messages of `lang/CODE.ftl`, if the content has that file, over those of `lang/en.ftl`, over the built-in English.
    ///
    /// # Errors
    /// At the first mistake in a file.
    pub fn load_in(content: &Content, code: &str) -> Result<Self, ContentError> {
        let add = |bundle: &mut FluentBundle<FluentResource>, code: &str| {
            let (path, mut parts) = (format!("lang/{code}.ftl"), Vec::new());
            if content.has(&path) {
                parts.extend(content.source(&path)?.parts());
            }
            parts
                .iter()
                .try_for_each(|part| parse(part).map(|messages| bundle.add_resource_overriding(messages)))
        };
        let mut language = Self::default();
        add(&mut language.bundles[0], "en")?;
        if code != "en" && content.has(&format!("lang/{code}.ftl")) {
            language.bundles.insert(0, bundle(code));
            language.code = code.to_owned();
            add(&mut language.bundles[0], code)?;
        }
        Ok(language)
    }

    /// The code of each language that the content has, English first, with its name for itself.
    pub fn all(content: &Content) -> Vec<(String, String)> {
        let named = |code: &str| {
            let source = content.source(&format!("lang/{code}.ftl")).ok();
            let line = source
                .iter()
                .flat_map(|source| source.text().lines())
                .find_map(|line| line.strip_prefix("language-name")?.split_once('='));
            (code.to_owned(), line.map_or(code, |(_, name)| name.trim()).to_owned())
        };
        [("en".into(), "English".into())]
            .into_iter()
            .chain(content.names("lang", "ftl").filter(|code| *code != "en").map(named))
            .collect()
    }

    /// The code of the language that serves a tag such as `pt-BR` or `de_AT.UTF-8`, if the content has one.
    pub fn serving(content: &Content, tag: &str) -> Option<String> {
        let tag = tag.trim().split(['.', '@']).next()?.to_lowercase().replace('_', "-");
        [&*tag, tag.split('-').next()?]
            .into_iter()
            .find(|code| *code == "en" || content.has(&format!("lang/{code}.ftl")))
            .map(str::to_owned)
    }

    /// The built-in English, as a file to translate.
    pub fn english() -> String {
        ENGLISH.join("\n")
    }

    /// Makes it the language of the whole process, or of this thread if that has been [confined](Self::confine).
    pub fn activate(self) {
        CONFINED.with_borrow_mut(|own| match own {
            Some(own) => *own = self,
            None => *ACTIVE.write().unwrap_or_else(PoisonError::into_inner) = self,
        });
    }

    /// Makes it the language of this thread alone, from now on, so that apps on other threads keep theirs.
    pub fn confine(self) {
        CONFINED.set(Some(self));
    }

    pub(crate) fn format(&self, key: &str, variables: &FluentArgs) -> Option<String> {
        self.bundles.iter().find_map(|bundle| {
            let pattern = match key.split_once('.') {
                Some((key, attribute)) => bundle.get_message(key)?.get_attribute(attribute)?.value(),
                None => bundle.get_message(key)?.value()?,
            };
            Some(bundle.format_pattern(pattern, Some(variables), &mut Vec::new()).into_owned())
        })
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
