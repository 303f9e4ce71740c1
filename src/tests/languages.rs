//! The translations: their keys, variables, glyphs and fit, and that they change no run.

use std::collections::{BTreeMap, BTreeSet};

use keshik_bot::Bot;
use keshik_run::{Mode, RunConfig};
use keshik_text::Language;
use keshik_theme::Theme;

use super::{loaded, player::Player};
use crate::sim::Sim;

/// The variables of each message and attribute. One that only chooses a plural form ends in `->`.
fn messages(text: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (mut all, mut message, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "", String::new());
    for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        let name = line.split('=').next().unwrap().trim();
        if line.starts_with(char::is_alphabetic) {
            (message, key) = (name, name.to_owned());
        } else if name.starts_with('.') {
            key = format!("{message}{name}");
        }
        let variable = |after: &str| {
            let name =
                after.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').next().unwrap();
            format!("{name}{}", if after[name.len()..].trim_start().starts_with("->") { "->" } else { "" })
        };
        all.entry(key.clone()).or_default().extend(line.split('$').skip(1).map(variable));
    }
    all
}

pub(super) fn speak(code: &str) {
    Language::load_in(&crate::content(), code).confine();
}

#[test]
fn each_translation_has_every_key_with_its_variables_and_every_glyph() {
    let (content, english) = (crate::content(), messages(&Language::english()));
    let (theme, codes): (_, Vec<_>) =
        (Theme::load(&content).unwrap(), content.names("lang", "ftl").collect());
    assert_eq!(codes, ["de", "es", "fr", "ja", "ko", "mn", "pt", "ru", "zh"]);
    for code in codes {
        let source = content.source(&format!("lang/{code}.ftl")).unwrap();
        let own = messages(source.text());
        // A language may do without plural forms, or have them where English has none.
        let known = |variable: &str, english: &BTreeSet<String>| {
            english.iter().any(|known| known.trim_end_matches("->") == variable.trim_end_matches("->"))
        };
        let agree = |(english, own): (&BTreeSet<String>, &BTreeSet<String>)| {
            english.difference(own).all(|variable| variable.ends_with("->"))
                && own.iter().all(|variable| known(variable, english))
        };
        let wrong: Vec<_> = english
            .keys()
            .chain(own.keys())
            .filter(|key| !english.get(*key).zip(own.get(*key)).is_some_and(agree))
            .collect();
        assert!(wrong.is_empty(), "{code}: {wrong:?}");
        assert_eq!(
            source.text().lines().filter(|line| !line.starts_with('#')).find_map(|line| theme.lacks(line)),
            None,
            "{code}"
        );
    }
}

#[test]
fn a_system_tag_finds_its_language() {
    let served = ["pt-BR", "de_AT.UTF-8", "zh-Hans-CN", "EN_us", "fi-FI"]
        .map(|tag| Language::serving(&crate::content(), tag).unwrap_or_default());
    assert_eq!(served, ["pt", "de", "zh", "en", ""]);
}

#[test]
fn the_language_changes_no_hash() {
    let [english, japanese] = ["en", "ja"].map(|code| {
        speak(code);
        Sim::new(loaded(), None, false).start(RunConfig::new(7, Mode::Story), Bot::Skilled).play(9000).hash
    });
    assert_eq!((keshik_text::code(), english), ("ja".into(), japanese));
}

#[test]
fn settings_changes_the_language_at_once_and_keeps_it() {
    speak("en");
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(Some(home.path()), 20);
    for button in ["Settings", "English", "Deutsch"] {
        player.press(button);
    }
    assert!(player.words().contains("Optionen"), "{}", player.words());
    drop(player);
    let wanted = keshik_screens::ContentWanted::saved_in(&keshik_save::SaveDir::at(home.path()));
    assert_eq!(wanted.language.as_deref(), Some("de"));
}
