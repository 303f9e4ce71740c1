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
/// The folders that belong in a mod.
const FOLDERS: [&str; 12] = [
    "art", "cards", "fonts", "lang", "passives", "relics", "riders", "scroller", "town", "town-low", "ui",
    "weapons",
];

/// Reads a file that a user has named.
///
/// # Errors
/// When it cannot be read, or is larger than 32 MiB.
pub fn read_file(path: &Path) -> Result<Vec<u8>, ContentError> {
    read_at_most(path, LARGEST_FILE)
}

/// The same, with another limit in bytes.
///
/// # Errors
/// When it cannot be read, or is larger.
pub fn read_at_most(path: &Path, most: u64) -> Result<Vec<u8>, ContentError> {
    let shown = path.display().to_string();
    read(&shown, File::open(path).map_err(|error| ContentError::new(&shown, error))?, most)
}

fn read(shown: &str, file: impl Read, most: u64) -> Result<Vec<u8>, ContentError> {
    let mut bytes = Vec::new();
    file.take(most + 1).read_to_end(&mut bytes).map_err(|error| ContentError::new(shown, error))?;
    if bytes.len() as u64 > most {
        return Err(ContentError::new(shown, format!("the file is larger than {} MiB", most >> 20)));
    }
    Ok(bytes)
}

/// Whether a file is for people to read, and not for the game.
fn is_note(path: &str) -> bool {
    let notes =
        ["readme", "licence", "license", "copying", "changelog", "credits.", "thumbs.db", "desktop.ini"];
    let named = path.split('/').any(|name| notes.iter().any(|note| name.starts_with(note)));
    path.ends_with(".md") || named && !path.ends_with(".toml")
}

/// The files of one mod.
#[derive(Debug, Default)]
pub struct ModFiles {
    pub(crate) entries: BTreeMap<String, Entry>,
    bytes: usize,
}

impl ModFiles {
    /// Those in a folder, or in the one folder within it that holds them all.
    ///
    /// # Errors
    /// When one cannot be read, or they are past the limits of [`add`](Self::add).
    pub fn of_folder(folder: &Path) -> Result<Self, ContentError> {
        let mut files = Self::default();
        files.add_folder(folder, "", 0)?;
        let Some(inner) = files.wrapper().and_then(|wrapper| {
            let mut inner = folder.read_dir().ok()?.flatten();
            inner.find(|inner| inner.file_name().to_string_lossy().to_lowercase() == wrapper)
        }) else {
            return Ok(files);
        };
        let mut files = Self::default();
        files.add_folder(&inner.path(), "", 0).map(|()| files)
    }

    /// Adds one at a path within the mod, unless it is hidden or a note. `shown` is what to call it in a message.
    ///
    /// # Errors
    /// When it cannot be read or is larger than 32 MiB, or the mod grows past 256 MiB or 5,000 files.
    pub fn add(&mut self, path: &str, shown: String, file: impl Read) -> Result<(), ContentError> {
        let path = path.to_lowercase();
        let path =
            path.split(['/', '\\']).filter(|name| !["", "."].contains(name)).collect::<Vec<_>>().join("/");
        if is_note(&path) || path.split('/').any(|name| name.starts_with('.') || name == "__macosx") {
            return Ok(());
        }
        let bytes = read(&shown, file, LARGEST_FILE)?;
        self.bytes += bytes.len();
        if self.bytes > LARGEST_MOD || self.entries.len() == MOST_FILES {
            let cause = format!("a mod may have at most {MOST_FILES} files and {} MiB", LARGEST_MOD >> 20);
            return Err(ContentError::new(shown, cause));
        }
        self.entries.insert(path, Entry { shown, bytes: Arc::new(bytes.into()) });
        Ok(())
    }

    /// The one folder that holds all the mod's files, as there is in most zips. A picture may lie beside it.
    fn wrapper(&self) -> Option<String> {
        let data = self.entries.keys().filter(|path| path.contains('/') || path.ends_with(".toml"));
        let mut folders = data.map(|path| Some(path.split_once('/')?.0));
        let first = folders.next()??;
        (!FOLDERS.contains(&first) && folders.all(|folder| folder == Some(first))).then(|| first.to_owned())
    }

    /// The same, without the one folder that holds them all.
    #[must_use]
    pub fn unwrapped(self) -> Self {
        let Some(wrapper) = self.wrapper() else { return self };
        let inner = |(path, entry): (String, Entry)| Some((path.get(wrapper.len() + 1..)?.to_owned(), entry));
        let entries = self.entries.into_iter().filter(|(path, _)| path.contains('/'));
        Self { entries: entries.filter_map(inner).collect(), ..self }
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
