//! The player's folder, and the rules for reading and writing in it.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::ErrorKind,
    path::{Component, Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::prelude::*;
use keshik_text::tr;

use crate::{
    Notice, Stored,
    format::{Unread, decode, encode, file_names},
    medium,
    outbox::{Change, Changes, Outbox, commit},
};

/// Where saves and settings live. The default is nowhere: it loads nothing and forgets everything.
#[derive(Resource, Default)]
pub struct SaveDir {
    folder: Option<PathBuf>,
    /// The saves that could not be read and may be fine, and so must not be replaced.
    pub(crate) untouchable: BTreeSet<&'static str>,
    /// The saves that this program keeps, with their locks: all of them, or none while another copy has any.
    claims: BTreeMap<&'static str, Option<medium::Lock>>,
    /// It rises whenever the files have changed under whoever loaded them.
    pub(crate) edition: u32,
    outbox: Mutex<Outbox>,
}

impl std::fmt::Debug for SaveDir {
    fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
        to.debug_tuple("SaveDir").field(&self.folder).finish()
    }
}

impl SaveDir {
    /// This folder, which is made when it is first needed. A write that was cut off is finished or forgotten.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let mut home = Self::default();
        medium::recover(home.folder.insert(folder.into()));
        home
    }

    /// `KESHIK_HOME`, or else the platform's folder for an application's data.
    pub fn of_player() -> Self {
        medium::players_folder().map(Self::at).unwrap_or_default()
    }

    /// The folder, if there is one.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Whether another running copy has the saves. Nothing is written until it has closed.
    pub fn is_waiting(&self) -> bool {
        self.folder.is_some() && self.claims.values().any(Option::is_none)
    }

    pub(crate) fn keeps(&self, name: &str) -> bool {
        self.claims.contains_key(name)
    }

    /// Tries to make these saves this program's own, with all that it has claimed before.
    pub(crate) fn claim(&mut self, names: impl IntoIterator<Item = &'static str>) {
        names.into_iter().for_each(|name| _ = self.claims.entry(name).or_default());
        let Some(folder) = &self.folder else { return };
        for (name, lock) in self.claims.iter_mut().filter(|(_, lock)| lock.is_none()) {
            *lock = medium::lock(folder, name);
        }
        // Two copies that each held some would wait for each other for ever.
        if self.is_waiting() {
            self.claims.values_mut().for_each(|lock| *lock = None);
        }
    }

    pub(crate) fn outbox(&self) -> MutexGuard<'_, Outbox> {
        self.outbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn shown(&self, name: &str) -> String {
        self.folder.clone().unwrap_or_default().join(name).display().to_string()
    }

    /// A file as it will be once all is written, if there is one.
    pub(crate) fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Unread> {
        match (self.outbox().latest(name), &self.folder) {
            (Some(Change::Write(bytes, _)), _) => Ok(Some(bytes())),
            (None, Some(folder)) => match medium::read(&folder.join(name)) {
                Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                    Ok(None)
                }
                read => read.map(Some).map_err(|error| Unread::Refused(error.to_string())),
            },
            _ => Ok(None),
        }
    }

    /// The newest copy of a save that `read` takes. A damaged one is passed over, unless there is no other.
    pub(crate) fn newest<T>(
        &self,
        name: &str,
        read: impl Fn(Vec<u8>) -> Result<T, Unread>,
    ) -> Result<Option<T>, (String, Unread)> {
        let mut damage = None;
        for file in file_names(name) {
            match self.read(&file).and_then(|bytes| bytes.map(&read).transpose()) {
                Ok(None) => {}
                Ok(value) => return Ok(value),
                Err(unread @ Unread::Damaged(_)) => _ = damage.get_or_insert((file, unread)),
                Err(unread) => return Err((file, unread)),
            }
        }
        damage.map_or(Ok(None), Err)
    }

    /// What [`load`](Self::load) would give, with nothing changed in the folder.
    ///
    /// # Errors
    /// When there is a file, and no copy can be read.
    pub fn peek<T: Stored>(&self) -> Result<Option<T>, Notice> {
        self.newest(T::NAME, |bytes| decode(&bytes))
            .map_err(|(file, unread)| unread.notice(&self.shown(&file)))
    }

    /// The newest good copy of `T`, if there is one, and what the player should know about it.
    pub fn load<T: Stored>(&mut self) -> (Option<T>, Vec<Notice>) {
        if self.is_waiting() {
            return (self.peek().unwrap_or_default(), Vec::new());
        }
        let mut notices = Vec::new();
        for file in file_names(T::NAME) {
            match self.read(&file).and_then(|bytes| bytes.map(|bytes| decode(&bytes)).transpose()) {
                Ok(None) => {}
                Ok(value) => return (value, notices),
                Err(Unread::Damaged(cause)) => notices.push(self.set_aside(T::NAME, &file, &cause)),
                Err(unread) => {
                    self.untouchable.insert(T::NAME);
                    notices.push(unread.notice(&self.shown(&file)));
                    break;
                }
            }
        }
        (None, notices)
    }

    fn set_aside(&mut self, name: &'static str, file: &str, cause: &str) -> Notice {
        let stem = file.trim_end_matches(".json");
        let mut names = (1u32..).map(|number| format!("{stem}.damaged-{number}.json"));
        let aside = names.find(|aside| !matches!(self.read(aside), Ok(Some(_)))).unwrap_or_default();
        let moved = self.read(file).ok().flatten().is_some_and(|bytes| {
            self.commit([(aside.clone(), Change::to(bytes)), (file.to_owned(), Change::Remove)].into())
                .is_ok()
        });
        if moved {
            return Notice(tr!(
                "files-damaged",
                path = self.shown(file),
                error = cause,
                kept = self.shown(&aside)
            ));
        }
        self.untouchable.insert(name);
        Notice(tr!("files-damaged-unmovable", path = self.shown(file), error = cause))
    }

    /// Sets aside the copy of `T` that was loaded, which has turned out to be damaged, and loads the one before.
    pub fn reject<T: Stored>(&mut self, cause: &str) -> (Option<T>, Vec<Notice>) {
        let Some(file) = file_names(T::NAME).into_iter().find(|file| matches!(self.read(file), Ok(Some(_))))
        else {
            return (None, Vec::new());
        };
        let notice = self.set_aside(T::NAME, &file, cause);
        let (earlier, notices) = if self.untouchable.contains(T::NAME) { default() } else { self.load() };
        (earlier, [notice].into_iter().chain(notices).collect())
    }

    /// No name may lead out of the folder.
    fn may_write(&self, name: &str) -> bool {
        self.folder.is_some()
            && !self.is_waiting()
            && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
    }

    fn change(&self, name: &str, change: Change) {
        if self.may_write(name) {
            self.outbox().waiting.insert(name.to_owned(), change);
        }
    }

    pub(crate) fn queue_with<T: Stored>(&self, bytes: impl Fn() -> Vec<u8> + Send + Sync + 'static) {
        let [file, backup] = file_names(T::NAME);
        if !self.untouchable.contains(T::NAME) {
            self.change(&file, Change::Write(Arc::new(bytes), T::BACKED_UP.then_some(backup)));
        }
    }

    /// Has `value` written with all else that changes in this frame, on another thread where there is one.
    pub fn queue<T: Stored + Send + Sync + 'static>(&self, value: T) {
        self.queue_with::<T>(move || encode(&value));
    }

    /// The same for a file of any kind, at a path within the folder. With no bytes it is deleted.
    pub fn queue_file(&self, name: &str, bytes: Option<Vec<u8>>) {
        self.change(name, bytes.map_or(Change::Remove, Change::to));
    }

    /// Writes all that is queued, now.
    ///
    /// # Errors
    /// When it cannot be written. The files are then as they were, and it stays queued.
    pub fn flush(&self) -> Result<(), Notice> {
        let mut outbox = self.outbox();
        outbox.collect(true);
        if let Some(folder) = &self.folder {
            commit(folder, &outbox.waiting)?;
        }
        outbox.waiting.clear();
        Ok(())
    }

    /// Makes these changes now, after all that is queued, or else forgets them.
    pub(crate) fn commit(&self, mut changes: Changes) -> Result<(), Notice> {
        changes.retain(|name, _| self.may_write(name));
        self.flush()?;
        self.folder.as_ref().map_or(Ok(()), |folder| commit(folder, &changes))
    }

    /// Writes `value` now, and keeps the file that it replaces as the last good copy.
    ///
    /// # Errors
    /// As for [`flush`](Self::flush).
    pub fn save<T: Stored>(&self, value: &T) -> Result<(), Notice> {
        let bytes = encode(value);
        self.queue_with::<T>(move || bytes.clone());
        self.flush()
    }

    /// Writes a file of any kind now, at a path within the folder.
    ///
    /// # Errors
    /// When it cannot be written.
    pub fn put(&self, name: &str, bytes: &[u8]) -> Result<(), Notice> {
        self.commit([(name.to_owned(), Change::to(bytes.to_vec()))].into())
    }

    /// Reads a file of any kind.
    ///
    /// # Errors
    /// When it cannot be read.
    pub fn get(&self, name: &str) -> Result<Vec<u8>, Notice> {
        let missing = || Unread::Damaged(std::io::Error::from(ErrorKind::NotFound).to_string());
        self.read(name)
            .and_then(|bytes| bytes.ok_or_else(missing))
            .map_err(|unread| unread.notice(&self.shown(name)))
    }

    /// The paths of the files in one of its folders.
    pub fn list(&self, inner: &str) -> BTreeSet<String> {
        let written = self
            .folder
            .iter()
            .flat_map(|folder| medium::list(&folder.join(inner)))
            .map(|name| format!("{inner}/{name}"));
        written.collect()
    }
}

impl Drop for SaveDir {
    fn drop(&mut self) {
        _ = self.flush();
    }
}

#[cfg(test)]
mod tests {
    use std::{
        fs,
        io::Read,
        process::{Command, Stdio},
        time::Duration,
    };

    use serde::{Deserialize, Serialize};

    use super::*;

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Best(u32);

    impl Stored for Best {
        const NAME: &'static str = "best";
        const VERSION: u32 = 1;
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_the_last_good_one_used() {
        let folder = tempfile::tempdir().unwrap();
        let mut home = SaveDir::at(folder.path());
        for (round, damage) in [(1, "{\"version\": 1, \"da"), (2, "")] {
            home.save(&Best(5)).unwrap();
            home.save(&Best(6)).unwrap();
            assert_eq!(home.load(), (Some(Best(6)), vec![]));
            fs::write(folder.path().join("best.json"), damage).unwrap();

            let (value, notices) = home.load();
            assert_eq!(value, Some(Best(5)));
            assert!(notices[0].0.contains("is damaged"));
            assert_eq!(
                fs::read_to_string(folder.path().join(format!("best.damaged-{round}.json"))).unwrap(),
                damage
            );
        }
    }

    #[test]
    fn a_file_from_a_newer_version_is_never_written_over() {
        let folder = tempfile::tempdir().unwrap();
        let (mut home, path, newer) =
            (SaveDir::at(folder.path()), folder.path().join("best.json"), "{\"version\": 2, \"data\": []}");
        fs::write(&path, newer).unwrap();
        let (value, notices) = home.load::<Best>();
        assert!(value.is_none() && notices[0].0.contains("newer Keshik"));
        home.save(&Best(1)).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), newer);
    }

    #[test]
    fn a_second_running_copy_reads_the_saves_and_leaves_them_alone() {
        let folder = tempfile::tempdir().unwrap();
        let [mut first, mut second] = [(); 2].map(|()| SaveDir::at(folder.path()));
        first.claim(["best"]);
        second.claim(["other", "best"]);
        assert!(second.is_waiting() && !first.is_waiting());
        first.save(&Best(1)).unwrap();
        second.save(&Best(2)).unwrap();
        assert_eq!(second.load(), (Some(Best(1)), vec![]));
        drop(first);
        second.claim([]);
        assert!(!second.is_waiting(), "it takes over once the first has closed");
    }

    #[derive(Debug, Default, Serialize, Deserialize)]
    struct Long(Vec<u32>);

    impl Stored for Long {
        const NAME: &'static str = "long";
        const VERSION: u32 = 1;
    }

    /// The test starts itself again, as a process that does nothing but save.
    #[test]
    fn a_save_opens_whole_after_each_of_200_kills() {
        if let Some(folder) = std::env::var_os("KESHIK_SAVE_FOR_EVER") {
            for count in 0..1_000_000 {
                SaveDir::at(&folder).save(&Long(vec![count; 5000])).unwrap();
                eprint!(".");
            }
        }
        let folder = tempfile::tempdir().unwrap();
        for kill in 0..200 {
            let mut saver = Command::new(std::env::current_exe().unwrap());
            saver.args(["200_kills", "--nocapture"]).env("KESHIK_SAVE_FOR_EVER", folder.path());
            let mut saver = saver.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
            saver.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
            std::thread::sleep(Duration::from_micros(kill * 7919 % 20_000));
            saver.kill().and_then(|()| saver.wait()).unwrap();
            let (Some(Long(numbers)), notices) = SaveDir::at(folder.path()).load() else {
                panic!("kill {kill} lost the save")
            };
            assert_eq!((&numbers, notices), (&vec![numbers[0]; 5000], vec![]));
        }
    }

    #[test]
    fn a_folder_that_cannot_be_made_gives_a_notice() {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert!(
            SaveDir::at(file.path().join("home"))
                .save(&Best(1))
                .unwrap_err()
                .0
                .contains("could not be saved")
        );
    }

    #[test]
    fn what_a_full_disk_refuses_is_held_and_written_together_later() {
        let folder = tempfile::tempdir().unwrap();
        let home = SaveDir::at(folder.path());
        home.queue(Best(3));
        home.queue_file("replays/a.replay", Some(vec![7]));
        assert!(medium::cut_off_after(2, || home.flush()).is_err());
        assert_eq!(
            (SaveDir::at(folder.path()).peek::<Best>(), home.get("replays/a.replay")),
            (Ok(None), Ok(vec![7]))
        );
        home.flush().unwrap();
        let again = SaveDir::at(folder.path());
        assert_eq!((again.peek(), again.get("replays/a.replay")), (Ok(Some(Best(3))), Ok(vec![7])));
    }
}
