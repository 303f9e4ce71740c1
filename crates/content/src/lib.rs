//! The game's data files, and errors that say where in one a mistake is.

mod error;
mod ranges;
mod released;
mod source;

use std::{borrow::Cow, collections::BTreeMap, fs::File, io::Read, path::Path};

pub use error::ContentError;
pub use ranges::{LARGEST, colour, distance, not_negative, positive, seconds, share};
pub use released::*;
pub use source::Source;

/// No file that the game reads may be larger than this many bytes.
const LARGEST_FILE: u64 = 32 << 20;

#[derive(Clone, Debug)]
struct Entry {
    /// What to call it in a message.
    shown: String,
    bytes: Cow<'static, [u8]>,
}

/// Data files by their paths under `assets/`.
#[derive(Clone, Debug, Default)]
pub struct Content(BTreeMap<String, Entry>);

impl Content {
    /// Adds a file, or replaces the one at that path.
    pub fn insert(&mut self, path: &str, bytes: impl Into<Cow<'static, [u8]>>) {
        self.0.insert(path.to_owned(), Entry { shown: path.to_owned(), bytes: bytes.into() });
    }

    /// Lets the files in `folder` and its direct subfolders replace or add to those held. Hidden files
    /// are passed over.
    ///
    /// # Errors
    /// When the folder or a file in it cannot be read.
    pub fn override_from(&mut self, folder: &Path) -> Result<(), ContentError> {
        self.add_folder(folder, "")
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<(), ContentError> {
        let unreadable = |error| ContentError::new(folder.display(), error);
        for entry in folder.read_dir().map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
            if name.starts_with('.') {
                continue;
            } else if path.is_file() {
                let entry = Entry { shown: path.display().to_string(), bytes: read_file(&path)?.into() };
                self.0.insert(format!("{prefix}{name}"), entry);
            } else if path.is_dir() && prefix.is_empty() {
                self.add_folder(&path, &format!("{name}/"))?;
            }
        }
        Ok(())
    }

    /// Whether the file at this path comes from a user's folder.
    pub fn is_overridden(&self, path: &str) -> bool {
        self.0.get(path).is_some_and(|entry| entry.shown != path)
    }

    /// Drops each file whose path `keep` refuses.
    pub fn retain(&mut self, keep: impl Fn(&str) -> bool) {
        self.0.retain(|path, _| keep(path));
    }

    /// Every file's path and bytes.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, entry)| (path.as_str(), &*entry.bytes))
    }

    /// The names, without folder or ending, of the files that match `folder/*.extension`.
    pub fn names<'a>(&'a self, folder: &'a str, extension: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.keys().filter_map(move |path| {
            path.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(extension)?.strip_suffix('.')
        })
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

    /// Opens a text file.
    ///
    /// # Errors
    /// When it is missing or is not UTF-8.
    pub fn source(&self, path: &str) -> Result<Source, ContentError> {
        let entry = self.entry(path)?;
        Source::new(&entry.shown, &entry.bytes)
    }

    fn entry(&self, path: &str) -> Result<&Entry, ContentError> {
        self.0.get(path).ok_or_else(|| ContentError::new(path, "there is no such file"))
    }
}

/// Reads a file that a user has named.
///
/// # Errors
/// When it cannot be read, or is larger than 32 MiB.
pub fn read_file(path: &Path) -> Result<Vec<u8>, ContentError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
        .map_err(|error| ContentError::new(path.display(), error))?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(ContentError::new(
            path.display(),
            format!("the file is larger than {} MiB", LARGEST_FILE >> 20),
        ));
    }
    Ok(bytes)
}
