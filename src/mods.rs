//! Mods on a disk: folders and zips.

use std::path::Path;

use keshik_content::{ContentError, ModFiles};

/// The name of each mod in a folder of them, in the order in which they apply.
pub(crate) fn names(folder: &Path) -> Vec<String> {
    let is_mod = |path: &Path| {
        path.is_dir() || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
    };
    let entries = folder.read_dir().into_iter().flatten().flatten().filter(|entry| is_mod(&entry.path()));
    let mut names: Vec<_> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| !name.starts_with('.'))
        .collect();
    names.sort();
    names
}

pub(crate) fn open(path: &Path) -> Result<ModFiles, ContentError> {
    #[cfg(not(target_family = "wasm"))]
    if path.is_file() {
        return Ok(unzip(path)?.unwrapped());
    }
    ModFiles::of_folder(path)
}

/// Nothing is written to the disk, so no name in a zip can lead anywhere.
#[cfg(not(target_family = "wasm"))]
fn unzip(path: &Path) -> Result<ModFiles, ContentError> {
    let fault = |error| ContentError::new(path.display(), format!("a mod is a folder or a zip ({error})"));
    let mut zip =
        zip::ZipArchive::new(std::io::Cursor::new(keshik_content::read_file(path)?)).map_err(fault)?;
    let mut files = ModFiles::default();
    for index in 0..zip.len() {
        let file = zip.by_index(index).map_err(fault)?;
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        if file.is_file() {
            files.add(&name, format!("{}/{name}", path.display()), file)?;
        }
    }
    Ok(files)
}
