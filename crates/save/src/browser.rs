//! Files in a browser. The page provides `keshikStore`, which mirrors IndexedDB in memory: see `web/store.js`.

use std::{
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
}

#[derive(Debug)]
pub(crate) struct Lock;

pub(crate) fn players_folder() -> Option<PathBuf> {
    Some(PathBuf::new())
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    get(&path.to_string_lossy()).ok_or(ErrorKind::NotFound.into())
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    set(&path.to_string_lossy(), Some(bytes.to_vec()));
    Ok(())
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    set(&path.to_string_lossy(), None);
    Ok(())
}

pub(crate) fn list(_: &Path) -> Vec<String> {
    names()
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

    pub(crate) fn wait(self) -> Option<T> {
        Some(self.0)
    }
}

/// Replaces a file whole or not at all.
///
/// # Errors
/// Never: the page tries again until the browser has stored it.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, bytes)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &read(from)?).and_then(|()| remove(from))
}

/// The page sees to it that only one tab writes.
pub(crate) fn lock(_: &Path, _: &str) -> Option<Lock> {
    Some(Lock)
}
