//! The game's data files, the mods that change them, and errors that say where in one a mistake is.

mod error;
mod files;
mod merging;
mod ranges;
mod released;
mod source;
mod spelling;

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub use error::ContentError;
pub use files::{ModFiles, read_file};
pub use ranges::{LARGEST, colour, distance, not_negative, positive, seconds, share};
pub use released::*;
pub use source::Source;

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

/// Data files by their paths under `assets/`. The `n`th mod that adds to a file is held beside it, as `path+n`.
#[derive(Clone, Debug, Default)]
pub struct Content {
    entries: BTreeMap<String, Entry>,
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
        Self { log: self.log.clone(), ..defaults }
    }

    /// Lets the files in `folder` and its direct subfolders replace or add to those held. Hidden files
    /// are passed over.
    ///
    /// # Errors
    /// When the folder or a file in it cannot be read.
    pub fn override_from(&mut self, folder: &Path) -> Result<(), ContentError> {
        self.entries.extend(ModFiles::of_folder(folder)?.entries);
        Ok(())
    }

    /// Whether the file at this path comes from a user's folder, or a mod adds to it.
    pub fn is_overridden(&self, path: &str) -> bool {
        self.entries.get(path).is_some_and(|entry| entry.shown != path) || self.patches(path).next().is_some()
    }

    /// Whether there is a file at this path.
    pub fn has(&self, path: &str) -> bool {
        self.entries.contains_key(path)
    }

    /// Drops each file whose path `keep` refuses.
    pub fn retain(&mut self, keep: impl Fn(&str) -> bool) {
        self.entries.retain(|path, _| keep(path));
    }

    /// Every file's path and bytes.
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
        self.add_patches(path, self.entry(path)?.source()?.logging_to(self.log.clone()))
    }

    /// A fault of the file at this path, under the name that its user knows it by.
    pub fn fault(&self, path: &str, cause: impl ToString) -> ContentError {
        ContentError::new(self.entries.get(path).map_or(path, |entry| &entry.shown), cause)
    }

    /// Notes something in this file that `keshik check` fails on, and that the game warns of and plays on with.
    pub fn slip(&self, path: &str, cause: impl ToString) {
        self.log.slip(self.fault(path, cause));
    }

    /// What would do nothing: each field that was passed over as the files were read, and each of a user's files
    /// that has not been read at all, with the name among `known` that it was likely meant to have.
    pub fn slips(&self, known: &Self) -> Vec<ContentError> {
        let findings = self.log.open();
        let unread = self.entries.iter().filter(|(path, entry)| {
            entry.shown != **path && !findings.read.contains(merging::patched(path)) && !files::is_note(path)
        });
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
