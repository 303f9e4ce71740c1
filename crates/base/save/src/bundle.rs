//! All of a player's saves as one file, to carry between machines and browsers.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use keshik_text::tr;
use serde::{Deserialize, Serialize};

use crate::{
    Format, Notice, SaveDir, Stored,
    format::{Unread, decode, encode, file_names, without_mark},
    outbox::{Change, Changes},
};

/// Version 1 had no replays.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct File {
    keshik_saves: u32,
    saves: BTreeMap<String, String>,
    /// In Base64.
    #[serde(default)]
    replays: BTreeMap<String, String>,
}

/// Saves that are known to be sound, and replays.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bundle {
    /// The text of each, by its name without `.json`.
    saves: BTreeMap<&'static str, Vec<u8>>,
    /// By their paths, each of which is `replays/NAME.replay`.
    pub replays: BTreeMap<String, Vec<u8>>,
}

impl Bundle {
    /// No file of one may be larger than this many bytes.
    pub const LARGEST: u64 = 1 << 30;

    /// Whether a path is one that a replay may have.
    pub fn is_replay(path: &str) -> bool {
        let name =
            path.strip_prefix("replays/").and_then(|name| name.strip_suffix(".replay")).unwrap_or_default();
        (1..=200).contains(&name.len())
            && !name.starts_with('.')
            && !name.contains(|sign: char| sign.is_control() || "/\\:".contains(sign))
    }

    /// Reads and checks a file. A save that is of none of these formats is left out, as the game would leave it.
    ///
    /// # Errors
    /// When it is no such file, or any save in it is damaged or from a newer Keshik.
    pub fn from_bytes(shown: &str, bytes: &[u8], formats: &[Format]) -> Result<Self, Notice> {
        #[derive(Deserialize)]
        struct Version {
            keshik_saves: u32,
        }
        let refuse = |cause: String| Notice(format!("{shown}: {cause}"));
        let (bytes, foreign) = (without_mark(bytes), || refuse(tr!("files-not-saves")));
        if serde_json::from_slice::<Version>(bytes).map_err(|_| foreign())?.keshik_saves > VERSION {
            return Err(refuse(tr!("saves-newer")));
        }
        let (mut file, mut bundle) =
            (serde_json::from_slice::<File>(bytes).map_err(|_| foreign())?, Self::default());
        for (format, text) in
            formats.iter().filter_map(|format| Some((format, file.saves.remove(format.name)?)))
        {
            (format.check)(text.as_bytes()).map_err(|unread| match unread {
                Unread::Newer => refuse(tr!("saves-newer")),
                unread => refuse(unread.notice(format.name).0),
            })?;
            bundle.saves.insert(format.name, text.into_bytes());
        }
        for (path, text) in file.replays {
            let replay =
                BASE64_STANDARD.decode(text).ok().filter(|_| Self::is_replay(&path)).ok_or_else(foreign)?;
            bundle.replays.insert(path, replay);
        }
        if bundle.saves.is_empty() { Err(refuse(tr!("saves-none"))) } else { Ok(bundle) }
    }

    /// Its file.
    ///
    /// # Errors
    /// When that would be too large to import.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Notice> {
        let saves = self
            .saves
            .iter()
            .map(|(name, text)| ((*name).to_owned(), String::from_utf8_lossy(text).into_owned()));
        let replays =
            self.replays.iter().map(|(path, replay)| (path.clone(), BASE64_STANDARD.encode(replay)));
        let bytes = serde_json::to_vec(&File {
            keshik_saves: VERSION,
            saves: saves.collect(),
            replays: replays.collect(),
        })
        .expect("maps of texts");
        if bytes.len() as u64 > Self::LARGEST { Err(Notice(tr!("saves-too-large"))) } else { Ok(bytes) }
    }

    /// Its save of `T`, if it has one.
    pub fn get<T: Stored>(&self) -> Option<T> {
        decode(self.saves.get(T::NAME)?).ok()
    }

    /// Adds a save, or replaces it.
    pub fn set<T: Stored>(&mut self, value: &T) {
        self.saves.insert(T::NAME, encode(value));
    }
}

/// Which saves the latest import replaced. What they held is in `NAME.before-import-NUMBER.json`.
#[derive(Default, Serialize, Deserialize)]
struct LastImport {
    number: u32,
    names: Vec<String>,
}

impl Stored for LastImport {
    const NAME: &'static str = "last-import";
    const VERSION: u32 = 1;
}

fn kept_names(name: &str, number: u32) -> [String; 2] {
    file_names(&format!("{name}.before-import-{number}"))
}

impl SaveDir {
    /// Each save of these formats as the game would load it, and no replay.
    ///
    /// # Errors
    /// When there is none, or one that may be fine cannot be read.
    pub fn export(&self, formats: &[Format]) -> Result<Bundle, Notice> {
        let mut bundle = Bundle::default();
        for format in formats {
            match self.newest(format.name, |bytes| (format.check)(&bytes).map(|()| bytes)) {
                Ok(bytes) => bundle.saves.extend(bytes.map(|bytes| (format.name, bytes))),
                Err((_, Unread::Damaged(_))) => {}
                Err((file, unread)) => return Err(unread.notice(&self.shown(&file))),
            }
        }
        if bundle.saves.is_empty() {
            Err(Notice(format!("{}: {}", self.shown(""), tr!("saves-none"))))
        } else {
            Ok(bundle)
        }
    }

    /// Puts all of a bundle in the folder, or none of it. Each save that it replaces is kept beside it.
    ///
    /// # Errors
    /// When another copy of the game has the folder, or it cannot be written.
    pub fn import(&mut self, bundle: Bundle) -> Result<(), Notice> {
        let replays = bundle.replays.into_iter().map(|(path, replay)| (path, Change::to(replay))).collect();
        self.replace(
            bundle.saves.into_iter().map(|(name, text)| (name, [Some(text), None])).collect(),
            replays,
        )
    }

    /// Whether there has been an import.
    pub fn can_undo_import(&self) -> bool {
        matches!(self.peek::<LastImport>(), Ok(Some(_)))
    }

    /// Puts back the saves that the latest import replaced. That is an import too, so it can be undone in turn.
    ///
    /// # Errors
    /// As for [`import`](Self::import), or when there has been none.
    pub fn undo_import(&mut self, formats: &[Format]) -> Result<(), Notice> {
        let last = self.peek::<LastImport>()?.ok_or_else(|| Notice(tr!("saves-no-import")))?;
        let replaced = formats.iter().filter(|format| last.names.iter().any(|name| name == format.name));
        let saves =
            replaced.map(|format| Ok((format.name, self.read_both(kept_names(format.name, last.number))?)));
        self.replace(saves.collect::<Result<_, Notice>>()?, Changes::new())
    }

    fn read_both(&self, files: [String; 2]) -> Result<[Option<Vec<u8>>; 2], Notice> {
        let [first, second] =
            files.map(|file| self.read(&file).map_err(|unread| unread.notice(&self.shown(&file))));
        Ok([first?, second?])
    }

    /// Each save is its file and its backup.
    fn replace(
        &mut self,
        saves: BTreeMap<&'static str, [Option<Vec<u8>>; 2]>,
        mut changes: Changes,
    ) -> Result<(), Notice> {
        let mut guest = self.folder().map(Self::at).unwrap_or_default();
        guest.claim(saves.keys().copied().filter(|name| !self.keeps(name)));
        if self.is_waiting() || guest.is_waiting() {
            return Err(Notice(tr!("files-already-running")));
        }
        let free = |number: &u32| {
            saves
                .keys()
                .flat_map(|name| kept_names(name, *number))
                .all(|file| !matches!(self.read(&file), Ok(Some(_))))
        };
        let last = LastImport {
            number: (1..).find(free).unwrap_or_default(),
            names: saves.keys().map(|name| (*name).to_owned()).collect(),
        };
        for (name, new) in saves {
            let old = kept_names(name, last.number).into_iter().zip(self.read_both(file_names(name))?);
            changes.extend(old.filter_map(|(file, bytes)| Some((file, Change::to(bytes?)))));
            changes.extend(
                file_names(name).into_iter().zip(new.map(|bytes| bytes.map_or(Change::Remove, Change::to))),
            );
        }
        changes.insert(format!("{}.json", LastImport::NAME), Change::to(encode(&last)));
        self.commit(changes)?;
        self.untouchable.clear();
        self.edition += 1;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::medium::cut_off_after;

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Save<const WHICH: usize>(Vec<u8>);

    impl<const WHICH: usize> Stored for Save<WHICH> {
        const NAME: &'static str = ["town", "records", "ride"][WHICH];
        const VERSION: u32 = 1;
    }

    const FORMATS: [Format; 3] = [Format::of::<Save<0>>(), Format::of::<Save<1>>(), Format::of::<Save<2>>()];

    fn home(files: &[(&str, &[u8])]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
        folder
    }

    /// Every file but the locks, as the next start finds them.
    fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
        let home = SaveDir::at(folder);
        let names = ["", "replays"].into_iter().flat_map(|inner| {
            folder
                .join(inner)
                .read_dir()
                .into_iter()
                .flatten()
                .map(move |entry| Path::new(inner).join(entry.unwrap().file_name()))
        });
        names.filter_map(|name| Some((name.to_str()?.to_owned(), home.get(name.to_str()?).ok()?))).collect()
    }

    #[test]
    fn an_export_holds_what_the_game_would_load() {
        let (good, older) = (encode(&Save::<0>(vec![1])), encode(&Save::<0>(vec![2])));
        for (given, town) in [
            (&[("town.json", &*good), ("town.backup.json", &older), ("notes.json", b"hello")][..], 1),
            (&[("town.json", &good[..9]), ("town.backup.json", &older), ("records.json", b"")], 2),
            (&[("town.backup.json", &older)], 2),
        ] {
            let folder = home(given);
            let file = SaveDir::at(folder.path()).export(&FORMATS).unwrap().to_bytes().unwrap();
            let bundle = Bundle::from_bytes("a", &file, &FORMATS).unwrap();
            assert_eq!((bundle.get::<Save<0>>(), bundle.saves.len()), (Some(Save(vec![town])), 1));
        }
        assert!(SaveDir::at(home(&[]).path()).export(&FORMATS).unwrap_err().0.contains("no saves"));
    }

    #[test]
    fn a_file_that_could_not_be_used_is_refused() {
        for (file, cause) in [
            (r#"{"keshik_saves":1,"saves":{"town":"{\"version\":2,\"data\":[]}"}}"#, "newer"),
            (r#"{"keshik_saves":3,"saves":[]}"#, "newer"),
            (r#"{"keshik_saves":1,"saves":{"town":"{\"version\":1,\"data\":5}"}}"#, "could not be read"),
            (r#"{"keshik_saves":1,"saves":{"../b":"{}"}}"#, "no saves"),
            (r#"{"keshik_saves":2,"saves":{},"replays":{"replays/../../a.replay":""}}"#, "not a file of"),
        ] {
            let notice = Bundle::from_bytes("a", file.as_bytes(), &FORMATS).unwrap_err().0;
            assert!(notice.contains(cause), "{file}: {notice}");
        }
    }

    #[test]
    fn an_import_can_be_undone_and_so_can_that() {
        let (folder, mut bundle) =
            (home(&[("town.backup.json", &encode(&Save::<0>(vec![1])))]), Bundle::default());
        bundle.set(&Save::<0>(vec![2]));
        bundle.set(&Save::<1>(vec![3]));
        let mut home = SaveDir::at(folder.path());
        let before = home.export(&FORMATS).unwrap();
        home.import(bundle.clone()).unwrap();
        for expected in [&bundle, &before, &bundle] {
            assert_eq!(&home.export(&FORMATS).unwrap(), expected);
            home.undo_import(&FORMATS).unwrap();
        }
    }

    fn fill(folder: &Path, saves: &[Option<Vec<u8>>; 3]) {
        for (format, save) in
            FORMATS.iter().zip(saves).filter_map(|(format, save)| Some((format, save.clone()?)))
        {
            fs::write(folder.join(format!("{}.json", format.name)), encode(&Save::<0>(save))).unwrap();
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn an_import_that_is_cut_off_at_any_write_leaves_the_old_home_or_the_new(old: [Option<Vec<u8>>; 3], mut new: [Option<Vec<u8>>; 3], replay: Vec<u8>) {
            new[0].get_or_insert_default();
            let from = home(&[]);
            fill(from.path(), &new);
            let mut exported = SaveDir::at(from.path()).export(&FORMATS).unwrap();
            exported.replays.insert("replays/a.replay".into(), replay);
            let bundle = Bundle::from_bytes("a", &exported.to_bytes().unwrap(), &FORMATS).unwrap();
            let attempt = |writes: usize| {
                let to = home(&[]);
                fill(to.path(), &old);
                let done = cut_off_after(writes, || SaveDir::at(to.path()).import(bundle.clone())).is_ok();
                (done, files(to.path()))
            };
            let ((_, before), (_, after)) = (attempt(0), attempt(usize::MAX));
            prop_assert_eq!(&after["replays/a.replay"], &bundle.replays["replays/a.replay"]);
            let mut seen = [0; 2];
            for (done, found) in (0..40).map(attempt) {
                prop_assert!(found == after || !done && found == before, "{:?}", found.keys());
                seen[usize::from(found == after)] += 1;
            }
            prop_assert!(seen[0] > 3 && seen[1] > 3, "{seen:?}");
        }
    }
}
