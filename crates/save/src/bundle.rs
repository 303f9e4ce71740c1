//! All of a player's saves as one file, to carry between a browser and a desktop.

use std::collections::BTreeMap;

use keshik_text::tr;
use serde::{Deserialize, Serialize};

use crate::{Notice, SaveDir, medium, save_dir::not_saved};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Bundle {
    keshik_saves: u32,
    /// The text of each save, by its name without `.json`.
    saves: BTreeMap<String, String>,
}

/// A backup or a damaged copy has a dot in its name, and no name can lead out of the folder.
fn is_plain(name: &str) -> bool {
    (1..=40).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
}

impl SaveDir {
    /// Every save in the folder, as one file. Replays are files of their own, and are left out.
    ///
    /// # Errors
    /// When one cannot be read.
    pub fn export(&self) -> Result<Vec<u8>, Notice> {
        self.finish_writing();
        let names = self.folder().map(medium::list).unwrap_or_default();
        let read = |name: &str| {
            Ok((name.to_owned(), String::from_utf8_lossy(&self.get(&format!("{name}.json"))?).into_owned()))
        };
        let saves = names
            .iter()
            .filter_map(|name| name.strip_suffix(".json"))
            .filter(|name| is_plain(name))
            .map(read)
            .collect::<Result<_, Notice>>()?;
        Ok(serde_json::to_vec(&Bundle { keshik_saves: VERSION, saves }).expect("a map of texts"))
    }

    /// Puts exported saves in the folder. Each that they replace is kept beside it, as `NAME.before-import-N.json`. Nothing
    /// more is saved until the program starts again, since what it holds is from before.
    ///
    /// # Errors
    /// When the file is not such saves, another copy of the game has the folder, or a save cannot be written.
    pub fn import(&mut self, shown: &str, bytes: &[u8]) -> Result<(), Notice> {
        let refuse = || Notice(format!("{shown}: {}", tr!("files-not-saves")));
        let bundle: Bundle =
            serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
                .map_err(|_| refuse())?;
        let is_save = |(name, text): (&String, &String)| {
            is_plain(name) && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
        };
        let Some(folder) = self
            .folder()
            .map(ToOwned::to_owned)
            .filter(|_| bundle.saves.len() <= 100 && bundle.saves.iter().all(is_save))
        else {
            return Err(refuse());
        };
        if bundle.keshik_saves > VERSION {
            return Err(Notice(tr!("files-newer", path = shown)));
        } else if !bundle.saves.keys().all(|name| self.take_lock(name)) {
            return Err(Notice(tr!("files-already-running")));
        }
        self.stop_saving();
        for (name, text) in &bundle.saves {
            let path = folder.join(format!("{name}.json"));
            let kept = medium::read(&path)
                .map_or(Ok(()), |_| crate::save_dir::set_aside(&path, "before-import").map(drop));
            kept.and_then(|()| medium::write(&path, text.as_bytes()))
                .map_err(|error| not_saved(&path, &error))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn saves_move_to_another_folder_and_what_they_replace_is_kept() {
        let [from, to] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        for (folder, name, text) in [
            (&from, "town.json", "{\"a\":1}"),
            (&from, "town.backup.json", "{}"),
            (&to, "town.json", "{\"a\":2}"),
        ] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let exported = SaveDir::at(from.path()).export().unwrap();
        assert_eq!(exported, include_bytes!("../samples/saves-v1.keshik"));
        SaveDir::at(to.path()).import("a", &exported).unwrap();
        let read = |name| fs::read_to_string(to.path().join(name)).unwrap();
        assert_eq!(
            (read("town.json"), read("town.before-import-1.json")),
            ("{\"a\":1}".into(), "{\"a\":2}".into())
        );
    }

    #[test]
    fn a_name_that_leads_out_of_the_folder_is_refused_with_nothing_written() {
        let folder = tempfile::tempdir().unwrap();
        let bundle = br#"{"keshik_saves":1,"saves":{"a":"{}","../b":"{}"}}"#;
        assert!(SaveDir::at(folder.path().join("home")).import("x", bundle).is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
