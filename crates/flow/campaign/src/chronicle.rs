//! What has happened, kept as keys and numbers so that it can be told in any language.

use std::collections::BTreeMap;

use keshik_text::{FluentArgs, grouped, message};
use serde::{Deserialize, Serialize};

/// One line of the chronicle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// When it happened.
    pub week: u16,
    /// In which act.
    #[serde(default)]
    pub act: u8,
    /// Its message is `chronicle-KEY`.
    pub key: String,
    values: BTreeMap<String, String>,
    /// The keys of the messages that are its `$about`, its `$answer` and its `$title`.
    phrases: Vec<String>,
}

impl Entry {
    pub(crate) fn new(key: &str) -> Self {
        Self { key: key.to_owned(), ..Self::default() }
    }

    pub(crate) fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.values.insert(name.to_owned(), value.to_string());
        self
    }

    pub(crate) fn about(mut self, key: String) -> Self {
        self.phrases.push(key);
        self
    }

    /// It, in the language that is in use.
    pub fn words(&self) -> String {
        let values = self.values.iter().map(|(name, value)| {
            (name.as_str(), value.parse::<u32>().map_or_else(|_| value.clone(), grouped))
        });
        let own: FluentArgs = values.clone().collect();
        let phrases =
            ["about", "answer", "title"].into_iter().zip(self.phrases.iter().map(|key| message(key, &own)));
        message(&format!("chronicle-{}", self.key), &values.chain(phrases).collect::<FluentArgs>())
    }
}
