//! Which of the languages that there are serve a tag such as `pt-BR`, `zh-Hant-TW` or `de_AT.UTF-8`.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

/// Those of these codes that serve the tag, the best first.
pub(crate) fn serving<'a>(tag: &str, codes: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let Some(mut wanted) =
        tag.trim().split(['.', '@']).next().and_then(|tag| tag.parse::<LanguageIdentifier>().ok())
    else {
        return Vec::new();
    };
    // A bare language means the file of that name, where there is one. Any other tag is compared in full.
    let known: Vec<_> =
        codes.filter_map(|code| Some((code, code.parse::<LanguageIdentifier>().ok()?))).collect();
    let exact = known.iter().find(|(_, known)| *known == wanted).map(|(code, _)| *code);
    wanted.maximize();
    let full: Vec<_> = known
        .iter()
        .map(|(_, known)| {
            let mut full = known.clone();
            full.maximize();
            full
        })
        .collect();
    let language = LanguageIdentifier::from_parts(wanted.language, None, None, &[]);
    let best = negotiate_languages(&[&wanted, &language], &full, None, NegotiationStrategy::Filtering);
    let best = best
        .into_iter()
        .filter_map(|best| Some(known[full.iter().position(|full| std::ptr::eq(full, best))?].clone()));
    // A region that no file is for falls back on its language, before any other region.
    let mut best: Vec<_> = best.collect();
    best.sort_by_key(|(code, known)| {
        let mut full = known.clone();
        full.maximize();
        (
            Some(*code) != exact,
            full.script != wanted.script,
            known.region != wanted.region,
            known.region.is_some(),
        )
    });
    best.into_iter().map(|(code, _)| code).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_takes_its_own_region_and_script_and_then_its_language() {
        let codes = ["en", "pt", "pt-pt", "zh", "zh-tw", "de"];
        for (tag, expected) in [
            ("pt_PT.UTF-8", &["pt-pt", "pt"][..]),
            ("pt", &["pt", "pt-pt"]),
            ("pt-BR", &["pt", "pt-pt"]),
            ("zh-Hant-TW", &["zh-tw", "zh"]),
            ("zh-HK", &["zh-tw", "zh"]),
            ("zh-Hans-SG", &["zh"]),
            ("DE_at@euro", &["de"]),
            ("it", &[]),
            ("?", &[]),
        ] {
            assert_eq!(serving(tag, codes.into_iter()), expected, "{tag}");
        }
    }
}
