//! Every word that Keshik shows, from [Fluent](https://projectfluent.org) files.
//!
//! ```
//! assert_eq!(keshik_text::tr!("camp-troops", count = 1), "1 now rides with you.");
//! assert_eq!(keshik_text::tr!("camp-troops", count = 12), "12 now ride with you.");
//! ```
//!
//! A process speaks one [`Language`] at a time, as with gettext. It is English until another is
//! [activated](Language::activate). The simulation holds only keys, so a language never changes a run.

mod checks;
mod language;
mod numbers;
mod tags;

pub use fluent_bundle::FluentArgs;
pub use language::Language;
pub use numbers::{decimal, grouped, signed};

/// The message of this key, with these variables filled in. `key.attribute` names an attribute.
#[macro_export]
macro_rules! tr {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message(&$key, &$crate::FluentArgs::from_iter::<[(&str, $crate::Variable); _]>([
            $((stringify!($name), $value.into())),*
        ]))
    };
}

/// What a variable of [`tr!`] can be: a number or a text.
pub type Variable<'a> = fluent_bundle::FluentValue<'a>;

/// What [`tr!`] calls. A message that is missing shows as its key.
pub fn message(key: &str, variables: &FluentArgs) -> String {
    language::with_active(|language| language.format(key, variables)).unwrap_or_else(|| key.to_owned())
}

/// The code of the language that is in use.
pub fn code() -> String {
    language::with_active(|language| language.code.clone())
}

/// The message of this key, if there is one.
pub fn lookup(key: &str) -> Option<String> {
    language::with_active(|language| language.format(key, &FluentArgs::new()))
}

/// Fills in a text that a data file has left out: from the message of this key, or else with `fallback`.
pub fn fill(text: &mut String, key: &str, fallback: &str) {
    if text.is_empty() {
        *text = lookup(key).unwrap_or_else(|| fallback.to_owned());
    }
}
