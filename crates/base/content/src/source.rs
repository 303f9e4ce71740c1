//! A text file, read as RON or as TOML, with every error placed at its line.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer, ValueDeserializer},
};

use crate::{
    ContentError, Log, References,
    merging::{How, lay, shifted},
    read_file, spelling,
};

/// The longest chain of templates.
const DEEPEST_TEMPLATE: usize = 32;
const MOST_LISTED: usize = 1000;

/// The text of a file, and the name to blame.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
    /// What mods add to it.
    patches: Vec<Patch>,
    /// Whether it is a user's, and not the game's own.
    users: bool,
    log: Log,
}

#[derive(Clone, Debug)]
struct Patch {
    source: Source,
    /// Its spans count from here, as if its text followed all that comes before it.
    start: usize,
    how: How,
}

impl Source {
    /// Takes UTF-8 text, or UTF-16 if it begins with a byte-order mark. Every line end becomes `\n`.
    ///
    /// # Errors
    /// At the first bytes that are not text.
    pub fn new(name: &str, bytes: &[u8]) -> Result<Self, ContentError> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let source =
            Self { name: name.to_owned(), text, patches: Vec::new(), users: true, log: Log::default() };
        if bytes.starts_with(b"PK\x03\x04") && source.text.contains("collection.anki2") {
            Err(source.fault("this is an Anki package; in Anki, export the deck as Notes in Plain Text"))
        } else if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            Err(source.fault("this is a workbook or an archive, not text; save a workbook as CSV UTF-8"))
        } else if malformed {
            let at = source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            Err(source.fault_at(at, "the file is not UTF-8; save it again with the encoding UTF-8"))
        } else {
            Ok(source)
        }
    }

    pub(crate) fn owned_by(self, users: bool, log: Log) -> Self {
        Self { users, log, ..self }
    }

    pub(crate) fn add(&mut self, source: Self, how: How) {
        let start =
            self.patches.last().map_or(self.text.len(), |last| last.start + last.source.text.len()) + 1;
        self.patches.push(Patch { source, start, how });
    }

    fn part_at(&self, offset: usize) -> (&Self, usize) {
        self.patches
            .iter()
            .rfind(|patch| patch.start <= offset)
            .map_or((self, 0), |patch| (&patch.source, patch.start))
    }

    /// Whether a user wrote what is at this byte. The game's own entries give way when a mod removes what they name.
    pub fn is_users(&self, offset: usize) -> bool {
        self.part_at(offset).0.users
    }

    /// Notes something at this byte that has no effect. `keshik check` fails on it, and the game warns and plays on.
    pub fn slip_at(&self, offset: usize, cause: impl ToString) {
        self.log.slip(self.fault_at(offset, cause));
    }

    pub(crate) fn table(&self) -> Result<DeTable<'_>, ContentError> {
        let mut table = DeTable::parse(&self.text).map_err(|error| self.toml_fault(&error))?.into_inner();
        for patch in &self.patches {
            lay(&mut table, shifted(patch.source.table()?, patch.start), patch.how, self.text.len());
        }
        Ok(table)
    }

    /// TOML with all that mods have merged into it, as one text. Comments and layout are no part of it.
    ///
    /// # Errors
    /// At the first mistake.
    pub fn merged(&self) -> Result<String, ContentError> {
        let mut list: Vec<_> = self.table()?.into_iter().collect();
        list.sort_by_key(|(key, _)| key.span().start);
        let line = |(key, value): (Spanned<toml::de::DeString>, _)| {
            let value: toml::Value = self.read(ValueDeserializer::from(value))?;
            Ok(format!("{} = {value}\n", toml::Value::from(&**key.get_ref())))
        };
        list.into_iter().map(line).collect()
    }

    /// The key of each table.
    ///
    /// # Errors
    /// At the first mistake.
    pub fn keys(&self) -> Result<BTreeSet<String>, ContentError> {
        Ok(self.table()?.keys().map(|key| key.get_ref().to_string()).collect())
    }

    /// Deserialises, and notes each field that is passed over.
    fn read<'de, T: DeserializeOwned>(
        &self,
        from: impl serde::Deserializer<'de, Error = toml::de::Error>,
    ) -> Result<T, ContentError> {
        let mut unread = Vec::new();
        let value = serde_ignored::deserialize(from, |field| unread.push(field.to_string()));
        for field in unread {
            let name = field.rsplit('.').next().unwrap_or_default();
            let in_patch =
                self.patches.iter().rev().find_map(|patch| Some(patch.start + patch.source.text.find(name)?));
            self.slip_at(in_patch.or(self.text.find(name)).unwrap_or(0), format!("nothing reads `{name}`"));
        }
        value.map_err(|error| self.toml_fault(&error))
    }

    /// Reads a file that a user has named.
    ///
    /// # Errors
    /// As for [`read_file`] and [`new`](Self::new).
    pub fn open(path: &Path) -> Result<Self, ContentError> {
        Self::new(&path.display().to_string(), &read_file(path)?)
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A fault of the file as a whole.
    pub fn fault(&self, cause: impl ToString) -> ContentError {
        ContentError::new(self.patches.last().map_or(&self.name, |patch| &patch.source.name), cause)
    }

    /// A fault at this byte of the text.
    pub fn fault_at(&self, offset: usize, cause: impl ToString) -> ContentError {
        let (source, start) = self.part_at(offset);
        let before = &source.text[..source.text.floor_char_boundary(offset - start)];
        let line = before.rsplit('\n').next().unwrap_or_default();
        ContentError::new(&source.name, cause).at(before.matches('\n').count() + 1, line.chars().count() + 1)
    }

    /// The index of `name` among `known`, ignoring case and the spaces around it.
    ///
    /// # Errors
    /// Says that there is no such `what`, and lists those that there are.
    pub fn refer<'a>(
        &self,
        name: &Spanned<String>,
        what: &str,
        known: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<usize, ContentError> {
        References::find(name.get_ref(), what, known).map_err(|cause| self.fault_at(name.span().start, cause))
    }

    /// Parses TOML whose every table is one named thing, and gives them in the file's order.
    ///
    /// # Errors
    /// At the first mistake, or when there are none, or more than 1,000.
    pub fn listed<T: DeserializeOwned>(&self) -> Result<Vec<(String, T)>, ContentError> {
        let mut list: Vec<_> = self.table()?.into_iter().collect();
        if !(1..=MOST_LISTED).contains(&list.len()) {
            return Err(
                self.fault(format!("there must be from 1 to {MOST_LISTED} tables, with those of all mods"))
            );
        }
        list.sort_by_key(|(name, _)| name.span().start);
        list.into_iter()
            .map(|(name, item)| {
                Ok((name.into_inner().into_owned(), self.read(ValueDeserializer::from(item))?))
            })
            .collect()
    }

    /// Parses RON.
    ///
    /// # Errors
    /// At the first mistake.
    pub fn ron<T: DeserializeOwned>(&self) -> Result<T, ContentError> {
        ron::from_str(&self.text)
            .map_err(|error| self.fault(&error.code).at(error.span.start.line, error.span.start.col))
    }

    /// Parses TOML.
    ///
    /// # Errors
    /// At the first mistake.
    pub fn toml<T: DeserializeOwned>(&self) -> Result<T, ContentError> {
        self.read(Deserializer::from(Spanned::new(0..0, self.table()?)))
    }

    /// Parses TOML in which each table may name another as its `template`, and so takes every key that it
    /// does not set itself. Tables marked `abstract = true` serve only as templates and are left out.
    ///
    /// # Errors
    /// At the first mistake, unknown template or cycle of templates.
    pub fn templated<T: DeserializeOwned>(&self) -> Result<BTreeMap<String, T>, ContentError> {
        let tables = self.table()?;
        let mut entries = BTreeMap::new();
        for (name, value) in &tables {
            let mut table = self.inherit(&tables, value, &mut vec![name.get_ref()])?;
            table.remove("template");
            table.remove("abstract");
            if value.get_ref().get("abstract").is_none_or(|flag| flag.get_ref().as_bool() != Some(true)) {
                let merged = ValueDeserializer::from(Spanned::new(value.span(), DeValue::Table(table)));
                entries.insert(name.get_ref().to_string(), self.read(merged)?);
            }
        }
        Ok(entries)
    }

    fn inherit<'a>(
        &self,
        tables: &'a DeTable<'a>,
        value: &'a Spanned<DeValue<'a>>,
        chain: &mut Vec<&'a str>,
    ) -> Result<DeTable<'a>, ContentError> {
        let own = value
            .get_ref()
            .as_table()
            .ok_or_else(|| self.fault_at(value.span().start, "expected a table"))?;
        let Some(template) = own.get("template") else { return Ok(own.clone()) };
        let fault = |cause: String| self.fault_at(template.span().start, cause);
        let name =
            template.get_ref().as_str().ok_or_else(|| fault("a template is named in quotes".into()))?;
        let keys = || tables.keys().map(|key| &**key.get_ref());
        let name = keys()
            .filter(|key| key.eq_ignore_ascii_case(name))
            .max_by_key(|key| *key == name)
            .ok_or_else(|| fault(format!("there is no template `{name}`{}", spelling::hint(name, keys()))))?;
        let parent = &tables[name];
        if chain.contains(&name) {
            return Err(fault(format!("the templates form a cycle: {} → {name}", chain.join(" → "))));
        } else if chain.len() > DEEPEST_TEMPLATE {
            return Err(fault(format!("templates are nested more than {DEEPEST_TEMPLATE} deep")));
        }
        chain.push(name);
        let mut table = self.inherit(tables, parent, chain)?;
        for (key, value) in own {
            table.remove(key.get_ref().as_ref());
            table.insert(key.clone(), value.clone());
        }
        Ok(table)
    }

    fn toml_fault(&self, error: &toml::de::Error) -> ContentError {
        match error.span() {
            Some(span) => self.fault_at(span.start, spelling::with_hint(error.message())),
            None => self.fault(error.message()),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Kind {
        #[serde(deserialize_with = "crate::positive")]
        size: f32,
        legs: u8,
    }

    fn kinds(text: &str) -> Result<Vec<Kind>, String> {
        let kinds = Source::new("kinds.toml", text.as_bytes()).unwrap().templated();
        kinds.map(|kinds| kinds.into_values().collect()).map_err(|fault| fault.to_string())
    }

    #[test]
    fn a_kind_takes_from_its_templates_what_it_does_not_set() {
        let text = "[base]\nabstract = true\nlegs = 2\n[man]\ntemplate = 'base'\nsize = 1\n[ogre]\ntemplate = 'man'\nsize = 3\n";
        let expected = Ok(vec![Kind { size: 1.0, legs: 2 }, Kind { size: 3.0, legs: 2 }]);
        assert_eq!(kinds(text), expected);
        assert_eq!(kinds(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), expected);
        assert_eq!(kinds(&text.replace('\n', "\r").replace("'man'", "'Man'")), expected);
    }

    #[test]
    fn mistakes_are_named_at_their_line() {
        for (text, expected) in [
            ("[a]\nlegs = 2\nsize = -1", "kinds.toml:3:8: -1 is not above 0"),
            ("[a]\ntemplate = 'c'", "kinds.toml:2:12: there is no template `c`"),
            (
                "[a]\ntemplate = 'b'\n[b]\ntemplate = 'a'",
                "kinds.toml:4:12: the templates form a cycle: a → b → a",
            ),
            ("[a]\nlegs = 2\nsize = 1\nwings = 2", "kinds.toml:4:1: unknown field `wings`"),
        ] {
            let message = kinds(text).unwrap_err();
            assert!(message.starts_with(expected), "{message}");
        }
    }
}
