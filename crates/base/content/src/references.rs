//! Names in one file of things that its reader does not know, such as the pictures that the rules name.

use toml::Spanned;

use crate::{ContentError, Source, spelling};

/// Names, each with its place, for whoever has the things to check.
#[derive(Debug, Default)]
pub struct References(Vec<(String, Option<&'static str>, ContentError)>);

impl References {
    /// Notes that a file names something.
    pub fn note(&mut self, source: &Source, name: &Spanned<String>) {
        self.note_with(source, name, None);
    }

    /// The same, for a thing that must have a part of this name.
    pub fn note_with(&mut self, source: &Source, name: &Spanned<String>, part: Option<&'static str>) {
        self.0.push((name.get_ref().trim().to_owned(), part, source.fault_at(name.span().start, "")));
    }

    /// Each name, with the part that its thing must have.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.0.iter().map(|(name, part, _)| (name.as_str(), *part))
    }

    /// A fault for each name that `check` gives a cause for.
    pub fn faults(&self, check: impl Fn(&str, Option<&str>) -> Result<(), String>) -> Vec<ContentError> {
        self.0
            .iter()
            .filter_map(|(name, part, place)| Some(place.because(check(name, *part).err()?)))
            .collect()
    }

    /// The index of `name` among `known`, ignoring case and the spaces around it.
    ///
    /// # Errors
    /// Says that there is no such `what`, and lists those that there are.
    pub fn find<'a>(
        name: &str,
        what: &str,
        known: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<usize, String> {
        known.clone().position(|known| known.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let (hint, known) = (spelling::hint(name, known.clone()), known.collect::<Vec<_>>().join(", "));
            format!("there is no {what} `{name}`; choose from {known}{hint}")
        })
    }
}
