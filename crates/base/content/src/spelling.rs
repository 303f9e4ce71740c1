//! Guesses what a misspelt name was meant to be.

/// Names that are less alike than this, from 0 to 1, are not taken for each other.
const ALIKE: f64 = 0.6;

fn likeness(a: &str, b: &str) -> f64 {
    // The measure is quadratic, and no real name is long.
    if a.len().max(b.len()) > 100 {
        0.0
    } else {
        strsim::normalized_damerau_levenshtein(&a.to_lowercase(), &b.to_lowercase())
    }
}

fn best<'a>(known: impl Iterator<Item = &'a str>, score: impl Fn(&str) -> f64) -> Option<&'a str> {
    let scored = known.map(|name| (score(name), name)).filter(|(score, _)| *score >= ALIKE);
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

/// `; did you mean …?`, or nothing.
pub fn hint<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    best(known, |known| likeness(name, known))
        .map(|likely| format!("; did you mean `{likely}`?"))
        .unwrap_or_default()
}

/// The same for serde's ``unknown field `a`, expected one of `b`, `c` ``, and its unknown variants.
pub(crate) fn with_hint(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let name = quoted.next().filter(|_| message.starts_with("unknown "));
    format!("{message}{}", name.map(|name| hint(name, quoted)).unwrap_or_default())
}

/// A file may be misspelt, in the wrong folder, or have the second ending that Windows hides.
pub(crate) fn likely_path<'a>(path: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let name = |path: &str| path.rsplit('/').next().unwrap_or_default().to_owned();
    best(known, |known| likeness(&name(path), &name(known)) + likeness(path, known) / 100.0)
}
