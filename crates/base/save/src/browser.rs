//! Files in a browser. The page provides `keshikStore`, which mirrors IndexedDB in memory: see `web/store.js`.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = keshikStore)]
    fn get(name: &str) -> Option<Vec<u8>>;
    /// The page retries a write that is refused, and tells the player meanwhile.
    #[wasm_bindgen(js_namespace = keshikStore)]
    fn set(name: &str, bytes: Option<Vec<u8>>);
    #[wasm_bindgen(js_namespace = keshikStore)]
    fn names() -> Vec<String>;
    /// Hands a file to the player.
    #[wasm_bindgen(js_namespace = keshikStore)]
    pub fn download(name: &str, bytes: &[u8]);
}

#[derive(Debug)]
pub(crate) struct Lock;

pub(crate) fn players_folder() -> Option<PathBuf> {
    Some(PathBuf::new())
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    get(&path.to_string_lossy()).ok_or(ErrorKind::NotFound.into())
}

/// The page stores all that is set within one task as one transaction.
pub(crate) fn commit(_: &Path, files: &BTreeMap<String, Option<Vec<u8>>>) -> io::Result<()> {
    files.iter().for_each(|(name, bytes)| set(name, bytes.clone()));
    Ok(())
}

pub(crate) fn recover(_: &Path) {}

pub(crate) fn list(folder: &Path) -> Vec<String> {
    names()
        .iter()
        .filter_map(|name| Some(Path::new(name).strip_prefix(folder).ok()?.to_str()?.to_owned()))
        .collect()
}

/// Work that is done at once, since there is no other thread.
#[derive(Debug)]
pub(crate) struct Job<T>(T);

impl<T> Job<T> {
    pub(crate) fn start(work: impl FnOnce() -> T) -> Self {
        Self(work())
    }

    pub(crate) fn is_done(&self) -> bool {
        true
    }

    pub(crate) fn wait(self) -> T {
        self.0
    }
}

/// Replaces a file whole or not at all.
///
/// # Errors
/// Never: the page tries again until the browser has stored it.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    set(&path.to_string_lossy(), Some(bytes.to_vec()));
    Ok(())
}

/// The page sees to it that only one tab writes.
pub(crate) fn lock(_: &Path, _: &str) -> Option<Lock> {
    Some(Lock)
}
