//! Reads a user's files, within limits.

use std::{collections::BTreeMap, fs::File, io::Read, path::Path, sync::Arc};

use crate::{ContentError, Entry};

/// No file that the game reads may be larger than this many bytes.
const LARGEST_FILE: u64 = 32 << 20;
/// Nor may a mod, or hold more files.
const LARGEST_MOD: usize = 256 << 20;
const MOST_FILES: usize = 5000;
/// A folder this deep is searched for files that were meant to be higher.
const DEEPEST: usize = 3;

/// Reads a file that a user has named.
///
/// # Errors
/// When it cannot be read, or is larger than 32 MiB.
pub fn read_file(path: &Path) -> Result<Vec<u8>, ContentError> {
    let shown = path.display().to_string();
    read(&shown, File::open(path).map_err(|error| ContentError::new(&shown, error))?)
}

fn read(shown: &str, file: impl Read) -> Result<Vec<u8>, ContentError> {
    let mut bytes = Vec::new();
    file.take(LARGEST_FILE + 1).read_to_end(&mut bytes).map_err(|error| ContentError::new(shown, error))?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(ContentError::new(shown, format!("the file is larger than {} MiB", LARGEST_FILE >> 20)));
    }
    Ok(bytes)
}

/// Whether a file is for people to read, and not for the game.
pub(crate) fn is_note(path: &str) -> bool {
    let notes =
        ["readme", "licence", "license", "copying", "changelog", "credits.", "thumbs.db", "desktop.ini"];
    path.ends_with(".md") || path.split('/').any(|name| notes.iter().any(|note| name.starts_with(note)))
}

/// The files of one mod.
#[derive(Debug, Default)]
pub struct ModFiles {
    pub(crate) entries: BTreeMap<String, Entry>,
    bytes: usize,
}

impl ModFiles {
    /// Those in a folder.
    ///
    /// # Errors
    /// When one cannot be read, or they are past the limits of [`add`](Self::add).
    pub fn of_folder(folder: &Path) -> Result<Self, ContentError> {
        let mut files = Self::default();
        files.add_folder(folder, "", 0).map(|()| files)
    }

    /// Adds one at a path within the mod, unless it is hidden. `shown` is what to call it in a message.
    ///
    /// # Errors
    /// When it cannot be read or is larger than 32 MiB, or the mod grows past 256 MiB or 5,000 files.
    pub fn add(&mut self, path: &str, shown: String, file: impl Read) -> Result<(), ContentError> {
        let path = path.to_lowercase().replace('\\', "/");
        if path.split('/').any(|name| name.starts_with('.') || name == "__macosx") {
            return Ok(());
        }
        let bytes = read(&shown, file)?;
        self.bytes += bytes.len();
        if self.bytes > LARGEST_MOD || self.entries.len() == MOST_FILES {
            let cause = format!("a mod may have at most {MOST_FILES} files and {} MiB", LARGEST_MOD >> 20);
            return Err(ContentError::new(shown, cause));
        }
        self.entries.insert(path, Entry { shown, bytes: Arc::new(bytes.into()) });
        Ok(())
    }

    /// The same, without the one folder that holds them all, as there is in most zips. `known` tells the
    /// folders that belong in a mod.
    #[must_use]
    pub fn unwrapped(self, known: impl Fn(&str) -> bool) -> Self {
        let top = self
            .entries
            .keys()
            .next()
            .and_then(|path| path.split_inclusive('/').next())
            .unwrap_or_default()
            .to_owned();
        if !top.ends_with('/') || known(&top) || !self.entries.keys().all(|path| path.starts_with(&top)) {
            return self;
        }
        Self {
            entries: self
                .entries
                .into_iter()
                .map(|(path, entry)| (path[top.len()..].to_owned(), entry))
                .collect(),
            ..self
        }
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str, depth: usize) -> Result<(), ContentError> {
        let unreadable = |path: &Path, error| ContentError::new(path.display(), error);
        for entry in folder.read_dir().map_err(|error| unreadable(folder, error))? {
            let entry = entry.map_err(|error| unreadable(folder, error))?;
            let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().to_string_lossy()));
            if entry.file_name().to_string_lossy().starts_with('.') {
                continue;
            } else if path.is_dir() && depth < DEEPEST {
                // What lies deeper than the game reads is only named, so a fault in it stops nothing.
                self.add_folder(&path, &format!("{name}/"), depth + 1)
                    .or_else(|fault| if depth == 0 { Err(fault) } else { Ok(()) })?;
            } else if path.is_file() && depth < 2 {
                self.add(
                    &name,
                    path.display().to_string(),
                    File::open(&path).map_err(|error| unreadable(&path, error))?,
                )?;
            } else if path.is_file() {
                self.add(&name, path.display().to_string(), std::io::empty())?;
            }
        }
        Ok(())
    }
}
