//! Files in a browser. The page provides `keshikStore`, which mirrors IndexedDB in memory: see `web/store.js`.
//! In a page that does not, the player has no folder, and nothing is kept.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = keshikStore, catch)]
    fn get(name: &str) -> Result<Option<Vec<u8>>, JsValue>;
    /// The page retries a write that is refused, and tells the player meanwhile.
    #[wasm_bindgen(js_namespace = keshikStore, catch)]
    fn set(name: &str, bytes: Option<Vec<u8>>) -> Result<(), JsValue>;
    #[wasm_bindgen(js_namespace = keshikStore, catch)]
    fn names() -> Result<Vec<String>, JsValue>;
    /// Hands a file to the player.
    #[wasm_bindgen(js_namespace = keshikStore)]
    pub fn download(name: &str, bytes: &[u8]);
}

#[derive(Debug)]
pub(crate) struct Lock;

pub(crate) fn players_folder() -> Option<PathBuf> {
    names().ok().map(|_| PathBuf::new())
}

fn no_store(_: JsValue) -> io::Error {
    io::Error::other("this page has no `keshikStore`")
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    get(&path.to_string_lossy()).unwrap_or_default().ok_or(ErrorKind::NotFound.into())
}

/// The page stores all that is set within one task as one transaction.
pub(crate) fn commit(_: &Path, files: &BTreeMap<String, Option<Vec<u8>>>) -> io::Result<()> {
    files.iter().try_for_each(|(name, bytes)| set(name, bytes.clone())).map_err(no_store)
}

pub(crate) fn recover(_: &Path) {}

pub(crate) fn list(folder: &Path) -> Vec<String> {
    names()
        .unwrap_or_default()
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
/// When the page has no store. One that has tries again until the browser has stored it.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    set(&path.to_string_lossy(), Some(bytes.to_vec())).map_err(no_store)
}

/// The page sees to it that only one tab writes.
pub(crate) fn lock(_: &Path, _: &str) -> Option<Lock> {
    Some(Lock)
}
