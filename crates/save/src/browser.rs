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
    /// Gives the cause if the browser has refused to store something.
    #[wasm_bindgen(js_namespace = keshikStore)]
    fn set(name: &str, bytes: Option<Vec<u8>>) -> Option<String>;
    #[wasm_bindgen(js_namespace = keshikStore)]
    fn alone() -> bool;
}

#[derive(Debug)]
pub(crate) struct Lock;

pub(crate) fn players_folder() -> Option<PathBuf> {
    Some(PathBuf::new())
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    get(&path.to_string_lossy()).ok_or(ErrorKind::NotFound.into())
}

fn store(path: &Path, bytes: Option<Vec<u8>>) -> io::Result<()> {
    set(&path.to_string_lossy(), bytes).map_or(Ok(()), |cause| Err(io::Error::other(cause)))
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    store(path, Some(bytes.to_vec()))
}

/// Replaces a file whole or not at all.
///
/// # Errors
/// When the browser refuses to store it.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, bytes)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &read(from)?).and_then(|()| store(from, None))
}

/// `None` when the game is open in another tab.
pub(crate) fn lock(_: &Path, _: &str) -> Option<Lock> {
    alone().then_some(Lock)
}
