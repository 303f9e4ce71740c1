//! One part of a snapshot, as text that is made when it is first read. An autosave so costs its frame only a copy.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug)]
pub(crate) struct Part(Arc<LazyLock<String, Box<dyn FnOnce() -> String + Send>>>);

impl Part {
    pub(crate) fn later(make: impl FnOnce() -> String + Send + 'static) -> Self {
        Self(Arc::new(LazyLock::new(Box::new(make))))
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }
}

impl From<String> for Part {
    fn from(text: String) -> Self {
        Self::later(move || text)
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Serialize for Part {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.text())
    }
}

impl<'de> Deserialize<'de> for Part {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from).map(Self::from)
    }
}
