//! The game's data files, the mods that change them, and errors that say where in one a mistake is.

mod error;
mod faults;
mod files;
mod layers;
mod merging;
mod migration;
mod ranges;
mod references;
mod source;
mod spelling;

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub use error::ContentError;
pub use files::{ModFiles, read_at_most, read_file};
pub use ranges::{
    LARGEST, colour, distance, distance_or_none, not_negative, positive, seconds, seconds_or_none, share,
    share_or_none,
};
pub use references::References;
pub use source::Source;
pub use spelling::hint;

#[derive(Clone, Debug)]
struct Entry {
    /// What to call it in a message.
    shown: String,
    bytes: Arc<Cow<'static, [u8]>>,
}

/// What has been learnt while reading some content and its clones.
#[derive(Clone, Debug, Default)]
struct Log(Arc<Mutex<Findings>>);

#[derive(Debug, Default)]
struct Findings {
    read: BTreeSet<String>,
    slips: Vec<ContentError>,
}

impl Log {
    fn open(&self) -> MutexGuard<'_, Findings> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn slip(&self, slip: ContentError) {
        let slips = &mut self.open().slips;
        slips.extend(Some(slip).filter(|slip| !slips.contains(slip)));
    }
}

/// Data files by their paths under `assets/`, and what mods lay over them.
#[derive(Clone, Debug, Default)]
pub struct Content {
    entries: BTreeMap<String, Entry>,
    /// What is merged into each file, in order.
    layers: BTreeMap<String, Vec<layers::Layer>>,
    /// The last mod's file to set each key of each file.
    setters: BTreeMap<(String, String), String>,
    log: Log,
}

/// The files of an embedded folder and its direct subfolders.
impl From<&'static include_dir::Dir<'static>> for Content {
    fn from(folder: &'static include_dir::Dir<'static>) -> Self {
        let mut content = Self::default();
        for file in folder.files().chain(folder.dirs().flat_map(include_dir::Dir::files)) {
            content.insert(&file.path().to_string_lossy().replace('\\', "/"), file.contents());
        }
        content
    }
}

impl Content {
    /// Adds a file, or replaces the one at that path.
    pub fn insert(&mut self, path: &str, bytes: impl Into<Cow<'static, [u8]>>) {
        self.entries.insert(path.to_owned(), Entry { shown: path.to_owned(), bytes: Arc::new(bytes.into()) });
    }

    /// The same files, and those of `defaults` that are not among them.
    #[must_use]
    pub fn or(&self, mut defaults: Self) -> Self {
        defaults.entries.extend(self.entries.clone());
        Self { entries: defaults.entries, ..self.clone() }
    }

    /// Whether any file is a user's.
    pub fn is_modded(&self) -> bool {
        self.entries.keys().any(|path| self.is_overridden(path)) || !self.log.open().slips.is_empty()
    }

    /// Whether the file at this path comes from a user's folder, or a mod adds to it.
    pub fn is_overridden(&self, path: &str) -> bool {
        self.entries.get(path).is_some_and(|entry| entry.shown != path) || self.layers.contains_key(path)
    }

    /// Whether there is a file at this path.
    pub fn has(&self, path: &str) -> bool {
        self.entries.contains_key(path)
    }

    /// Puts the file at this path back as it is in `plain`.
    pub fn reset(&mut self, path: &str, plain: &Self) {
        self.layers.remove(path);
        self.entries.remove(path);
        self.entries.extend(plain.entries.get_key_value(path).map(|(path, own)| (path.clone(), own.clone())));
    }

    /// Every file's path and bytes, without what mods merge into it.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.entries.iter().map(|(path, entry)| (path.as_str(), &**entry.bytes))
    }

    /// The names, without folder or ending, of the files that match `folder/*.extension`.
    pub fn names<'a>(&'a self, folder: &'a str, extension: &'a str) -> impl Iterator<Item = &'a str> {
        let name = move |path: &'a String| {
            path.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(extension)?.strip_suffix('.')
        };
        self.entries.keys().filter_map(name).filter(|name| !name.contains('/'))
    }

    /// Decodes a binary file.
    ///
    /// # Errors
    /// When it is missing, or `decode` refuses it.
    pub fn decode<T, E: ToString>(
        &self,
        path: &str,
        decode: impl FnOnce(&[u8]) -> Result<T, E>,
    ) -> Result<T, ContentError> {
        let entry = self.entry(path)?;
        decode(&entry.bytes).map_err(|error| ContentError::new(&entry.shown, error))
    }

    /// Opens a text file, with what mods add to it.
    ///
    /// # Errors
    /// When it is missing or is not text.
    pub fn source(&self, path: &str) -> Result<Source, ContentError> {
        let entry = self.entry(path)?;
        let mut source = entry.source()?.owned_by(entry.shown != path, self.log.clone());
        for layer in self.layers.get(path).into_iter().flatten() {
            // A recording's files keep their paths as their names, and are judged as the game's own are.
            let users = layer.entry.shown != path && migration::destination(&layer.entry.shown).is_none();
            source.add(layer.entry.source()?.owned_by(users, self.log.clone()), layer.how);
        }
        Ok(source)
    }

    /// A text file and each mod's addition to it, by themselves. One that is not text is left out, as a slip.
    pub fn parts(&self, path: &str) -> Vec<Source> {
        let layers = self.layers.get(path).into_iter().flatten().map(|layer| &layer.entry);
        let read = |entry: &Entry| {
            Some(
                entry
                    .source()
                    .map_err(|fault| self.log.slip(fault))
                    .ok()?
                    .owned_by(entry.shown != path, self.log.clone()),
            )
        };
        self.entry(path).into_iter().chain(layers).filter_map(read).collect()
    }

    /// A fault of the file at this path, under the name that its user knows it by.
    pub fn fault(&self, path: &str, cause: impl ToString) -> ContentError {
        let layer = self.layers.get(path).and_then(|layers| layers.last()).map(|layer| &layer.entry);
        ContentError::new(layer.or(self.entries.get(path)).map_or(path, |entry| &entry.shown), cause)
    }

    /// Notes something in this file that `keshik check` fails on, and that the game warns of and plays on with.
    pub fn slip(&self, path: &str, cause: impl ToString) {
        self.log.slip(self.fault(path, cause));
    }

    /// What would do nothing: each field that was passed over as the files were read, and each of a user's files
    /// that has not been read at all, with the name among `known` that it was likely meant to have.
    pub fn slips(&self, known: &Self) -> Vec<ContentError> {
        let findings = self.log.open();
        let unread = self
            .entries
            .iter()
            .filter(|(path, entry)| entry.shown != **path && !findings.read.contains(*path));
        let unread = unread.map(|(path, entry)| {
            let likely = spelling::likely_path(path, known.entries.keys().map(String::as_str));
            let advice = likely.map(|likely| format!("; should it be `{likely}`, from the top of the mod?"));
            ContentError::new(&entry.shown, format!("nothing reads this file{}", advice.unwrap_or_default()))
        });
        unread.chain(findings.slips.iter().cloned()).collect()
    }

    fn entry(&self, path: &str) -> Result<&Entry, ContentError> {
        self.log.open().read.insert(path.to_owned());
        self.entries.get(path).ok_or_else(|| ContentError::new(path, "there is no such file"))
    }
}

impl Entry {
    fn source(&self) -> Result<Source, ContentError> {
        Source::new(&self.shown, &self.bytes)
    }
}
