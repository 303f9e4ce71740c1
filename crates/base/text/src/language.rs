//! A language's messages, and which language is in use.

use std::{
    cell::RefCell,
    sync::{LazyLock, PoisonError, RwLock},
};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use keshik_content::{Content, Source};

const ENGLISH: [&str; 11] = [
    include_str!("../english/achievements.ftl"),
    include_str!("../english/campaign.ftl"),
    include_str!("../english/cards.ftl"),
    include_str!("../english/relics.ftl"),
    include_str!("../english/content.ftl"),
    include_str!("../english/editor.ftl"),
    include_str!("../english/files.ftl"),
    include_str!("../english/menus.ftl"),
    include_str!("../english/online.ftl"),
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
    /// Its own messages, and then those that stand in for any that it lacks, down to the built-in English.
    bundles: Vec<FluentBundle<FluentResource>>,
}

fn bundle(code: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // The game's fonts have no glyphs for the marks that would isolate a variable.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(crate::numbers::in_message));
    bundle.add_builtins().expect("a new bundle has no functions");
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
    pub fn load(content: &Content) -> Self {
        Self::load_in(content, &crate::code())
    }

    /// The messages of each `lang/CODE.ftl` that serves this tag, the best first, then those of `lang/en.ftl`, and then
    /// the built-in English. A line that cannot be read is left out, and is one of the content's slips.
    pub fn load_in(content: &Content, tag: &str) -> Self {
        let (mut language, mut codes) = (Self::default(), crate::tags::serving(tag, Self::codes(content)));
        language.code = codes.first().copied().unwrap_or("en").to_owned();
        // Another region is no stand-in for the language itself.
        codes
            .truncate(codes.iter().position(|code| !code.contains('-')).map_or(codes.len(), |bare| bare + 1));
        for code in codes.into_iter().filter(|code| *code != "en").chain(["en"]).rev() {
            // A mod's English is laid over a copy of the game's, so that it can refer to it.
            let mut own = if code == "en" { Self::default().bundles.remove(0) } else { bundle(code) };
            parts(content, code).iter().for_each(|part| own.add_resource_overriding(parse(part)));
            language.bundles.insert(0, own);
        }
        language
    }

    fn codes(content: &Content) -> impl Iterator<Item = &str> {
        ["en"].into_iter().chain(content.names("lang", "ftl").filter(|code| *code != "en"))
    }

    /// The code of each language that the content has, English first, with its name for itself.
    pub fn all(content: &Content) -> Vec<(String, String)> {
        let named = |code: &str| {
            let parts = parts(content, code);
            let line = parts
                .iter()
                .rev()
                .flat_map(|source| source.text().lines())
                .find_map(|line| line.strip_prefix("language-name")?.split_once('='));
            (code.to_owned(), line.map_or(code, |(_, name)| name.trim()).to_owned())
        };
        [("en".into(), "English".into())]
            .into_iter()
            .chain(content.names("lang", "ftl").filter(|code| *code != "en").map(named))
            .collect()
    }

    /// The code of the language that best serves a tag such as `pt-BR` or `de_AT.UTF-8`, if the content has one.
    pub fn serving(content: &Content, tag: &str) -> Option<String> {
        crate::tags::serving(tag, Self::codes(content)).first().map(|code| (*code).to_owned())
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
        self.bundles.iter().enumerate().find_map(|(index, bundle)| {
            let pattern = match key.split_once('.') {
                Some((key, attribute)) => bundle.get_message(key)?.get_attribute(attribute)?.value(),
                None => bundle.get_message(key)?.value()?,
            };
            let mut errors = Vec::new();
            let words = bundle.format_pattern(pattern, Some(variables), &mut errors).into_owned();
            // A message that goes wrong gives way to the next language's.
            (errors.is_empty() || index + 1 == self.bundles.len()).then_some(words)
        })
    }
}

/// A language's file, and each mod's addition to it.
pub(crate) fn parts(content: &Content, code: &str) -> Vec<Source> {
    let path = format!("lang/{code}.ftl");
    if content.has(&path) { content.parts(&path) } else { Vec::new() }
}

/// All that can be read of a file. The rest is noted as slips.
pub(crate) fn parse(source: &Source) -> FluentResource {
    let (mut depth, mut text) = (0usize, source.text());
    for (offset, sign) in source.text().char_indices() {
        match sign {
            '{' => depth += 1,
            '(' if depth > 0 => depth += 1,
            '}' | ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > DEEPEST {
            source.slip_at(
                offset,
                format!("brackets are nested more than {DEEPEST} deep, so the rest is left out"),
            );
            text = &text[..offset];
            break;
        }
    }
    FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, errors)| {
        errors.iter().take(200).for_each(|error| source.slip_at(error.pos.start, &error.kind));
        rest
    })
}

#[cfg(test)]
pub(crate) mod tests {
    use keshik_content::ModFiles;

    use super::*;

    pub(crate) fn with(files: &[(&str, &str)]) -> Content {
        let (mut content, mut all) = (Content::default(), ModFiles::default());
        for (code, text) in files {
            all.add(&format!("lang/{code}.ftl"), format!("mod/{code}.ftl"), text.as_bytes()).unwrap();
        }
        content.merge(all);
        content
    }

    #[test]
    fn a_message_that_is_missing_or_goes_wrong_comes_from_the_language_and_then_from_english() {
        let content = with(&[
            ("pt_PT", "\u{feff}back = Regressar\r\non =\r\noff = { $nada }\r\nsettings = Definições"),
            ("pt", "back = Voltar\non = Ligado\noff = Desligado"),
            ("en", "codex = Book"),
        ]);
        Language::load_in(&content, "pt_PT.UTF-8").confine();
        let said = ["back", "on", "off", "settings", "codex", "title-ride"].map(|key| crate::tr!(key));
        assert_eq!(said, ["Regressar", "Ligado", "Desligado", "Definições", "Book", "Ride"]);
    }

    #[test]
    fn numbers_are_written_as_the_language_writes_them() {
        let content = with(&[(
            "de",
            "percent = { NUMBER($amount, minimumFractionDigits: 2) } %\nlevel = Stufe { $level }",
        )]);
        Language::load_in(&content, "de").confine();
        assert_eq!(
            [crate::tr!("percent", amount = 1234.5), crate::tr!("level", level = 0.1f32)],
            ["1.234,50 %", "Stufe 0,1"]
        );
        assert_eq!(
            [crate::grouped(12_345u32), crate::decimal(1.25, 2), crate::signed(0.5)],
            ["12.345", "1,25", "+0,5"]
        );
    }

    #[test]
    fn endless_brackets_are_refused() {
        let content = with(&[("en", &format!("back = {}", "{".repeat(100_000)))]);
        Language::load(&content);
        assert!(content.slips(&content)[0].to_string().contains("nested more than 32 deep"));
    }
}
