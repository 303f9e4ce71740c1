//! The player's folder, and the rules for reading and writing in it.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use bevy::prelude::*;
use keshik_text::tr;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Notice, medium};

/// A value with a file of its own.
///
/// A new field with a default needs only a higher `VERSION`, which stops an older Keshik from dropping it.
pub trait Stored: Default + Serialize + DeserializeOwned {
    /// The file's name, without `.json`.
    const NAME: &'static str;
    /// The newest version that this program reads, and the one that it writes.
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

enum Unread {
    Missing,
    Damaged(serde_json::Error),
    /// The file may be fine, so it must not be replaced. This is what the player is told.
    Untouchable(String),
}

/// Where saves and settings live. The default is nowhere: it loads nothing and forgets everything.
#[derive(Resource, Debug, Default)]
pub struct SaveDir {
    folder: Option<PathBuf>,
    untouchable: BTreeSet<&'static str>,
    locks: BTreeMap<String, medium::Lock>,
    shared: bool,
    stopped: bool,
    /// The save that is being written in the background.
    writing: Mutex<Option<medium::Job<Result<(), Notice>>>>,
}

impl SaveDir {
    /// This folder, which is made when it is first needed.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self::with(Some(folder.into()))
    }

    /// `KESHIK_HOME`, or else the platform's folder for an application's data.
    pub fn of_player() -> Self {
        Self::with(medium::players_folder())
    }

    fn with(folder: Option<PathBuf>) -> Self {
        let mut home = Self::default();
        home.folder = folder;
        home
    }

    /// The folder, if there is one.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Makes `T`'s file this process's own. If another has it, it is only read, and the player is told once.
    pub(crate) fn claim<T: Stored>(&mut self) -> Option<Notice> {
        if self.folder.is_none() || self.take_lock(T::NAME) {
            return None;
        }
        self.untouchable.insert(T::NAME);
        (!std::mem::replace(&mut self.shared, true)).then(|| Notice(tr!("files-already-running")))
    }

    pub(crate) fn take_lock(&mut self, name: &str) -> bool {
        let lock = self
            .folder
            .as_ref()
            .filter(|_| !self.locks.contains_key(name))
            .and_then(|folder| medium::lock(folder, name));
        self.locks.extend(lock.map(|lock| (name.to_owned(), lock)));
        self.locks.contains_key(name)
    }

    pub(crate) fn is_shared(&self) -> bool {
        self.shared
    }

    pub(crate) fn stop_saving(&mut self) {
        self.finish_writing();
        self.stopped = true;
    }

    /// The newest good copy of `T`, if there is one, and what the player should know about it.
    pub fn load<T: Stored>(&mut self) -> (Option<T>, Vec<Notice>) {
        let mut notices = Vec::new();
        for path in self.paths::<T>().into_iter().flatten() {
            let shown = path.display().to_string();
            let words = match read(&path) {
                Ok(value) => return (Some(value), notices),
                Err(Unread::Missing) => continue,
                Err(Unread::Untouchable(words)) => words,
                Err(Unread::Damaged(error)) => match set_aside(&path, "damaged") {
                    Ok(aside) => {
                        let (error, kept) = (error.to_string(), aside.display().to_string());
                        notices.push(Notice(tr!("files-damaged", path = shown, error = error, kept = kept)));
                        continue;
                    }
                    Err(error) => tr!("files-damaged-unmovable", path = shown, error = error.to_string()),
                },
            };
            self.untouchable.insert(T::NAME);
            notices.push(Notice(words));
            break;
        }
        (None, notices)
    }

    /// Reads `T`'s file, and changes nothing in the folder even if it is damaged.
    ///
    /// # Errors
    /// When the file is there and cannot be read.
    pub fn peek<T: Stored>(&self) -> Result<Option<T>, Notice> {
        let Some([path, _]) = self.paths::<T>() else { return Ok(None) };
        match read(&path) {
            Ok(value) => Ok(Some(value)),
            Err(Unread::Missing) => Ok(None),
            Err(Unread::Untouchable(words)) => Err(Notice(words)),
            Err(Unread::Damaged(error)) => Err(Notice(tr!(
                "files-read-failed",
                path = path.display().to_string(),
                error = error.to_string()
            ))),
        }
    }

    /// Sets aside the copy of `T` that was loaded, which has turned out to be damaged, and loads the one before.
    pub fn reject<T: Stored>(&mut self, cause: &str) -> (Option<T>, Vec<Notice>) {
        let Some(path) = self.paths::<T>().into_iter().flatten().find(|path| medium::read(path).is_ok())
        else {
            return (None, Vec::new());
        };
        let shown = path.display().to_string();
        let Some(Ok(kept)) = (!self.untouchable.contains(T::NAME)).then(|| set_aside(&path, "damaged"))
        else {
            self.untouchable.insert(T::NAME);
            return (None, vec![Notice(tr!("files-damaged-unmovable", path = shown, error = cause))]);
        };
        let (earlier, mut notices) = self.load();
        notices.insert(
            0,
            Notice(tr!("files-damaged", path = shown, error = cause, kept = kept.display().to_string())),
        );
        (earlier, notices)
    }

    /// Writes `value`, and keeps the file that it replaces as the last good copy.
    ///
    /// # Errors
    /// When it cannot be written. The files are then as good as they were.
    pub fn save<T: Stored>(&self, value: &T) -> Result<(), Notice> {
        self.finish_writing();
        self.writable::<T>().map_or(Ok(()), |paths| write(&paths, value))
    }

    /// The same, on another thread where there is one, so that no frame waits. [`keep`](crate::keep) tells of a failure.
    pub fn save_in_background<T: Stored + Send + 'static>(&self, value: T) {
        self.finish_writing();
        *self.writing() = self.writable::<T>().map(|paths| medium::Job::start(move || write(&paths, &value)));
    }

    fn writing(&self) -> MutexGuard<'_, Option<medium::Job<Result<(), Notice>>>> {
        self.writing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn finish_writing(&self) {
        self.writing().take().map(medium::Job::wait);
    }

    pub(crate) fn late_failure(&self) -> Option<Notice> {
        self.writing().take_if(|job| job.is_done())?.wait()?.err()
    }

    fn writable<T: Stored>(&self) -> Option<[PathBuf; 2]> {
        self.paths::<T>().filter(|_| !self.untouchable.contains(T::NAME) && !self.stopped)
    }

    /// Deletes what [`put`](Self::put) wrote, if it is still there.
    pub fn remove(&self, name: &str) {
        let within = Path::new(name).components().all(|part| matches!(part, std::path::Component::Normal(_)));
        self.folder
            .iter()
            .filter(|_| within && !self.shared)
            .for_each(|folder| _ = medium::remove(&folder.join(name)));
    }

    /// Writes a file of any kind, at a path within the folder, unless another running copy keeps the saves.
    ///
    /// # Errors
    /// When it cannot be written.
    pub fn put(&self, name: &str, bytes: &[u8]) -> Result<(), Notice> {
        let Some(path) = self.folder.as_ref().filter(|_| !self.shared).map(|folder| folder.join(name)) else {
            return Ok(());
        };
        medium::write(&path, bytes).map_err(|error| not_saved(&path, &error))
    }

    /// Reads what [`put`](Self::put) wrote.
    ///
    /// # Errors
    /// When it cannot be read.
    pub fn get(&self, name: &str) -> Result<Vec<u8>, Notice> {
        let path = self.folder.clone().unwrap_or_default().join(name);
        medium::read(&path).map_err(|error| {
            Notice(tr!("files-read-failed", path = path.display().to_string(), error = error.to_string()))
        })
    }

    fn paths<T: Stored>(&self) -> Option<[PathBuf; 2]> {
        let folder = self.folder.as_ref()?;
        Some(["json", "backup.json"].map(|ending| folder.join(format!("{}.{ending}", T::NAME))))
    }
}

impl Drop for SaveDir {
    fn drop(&mut self) {
        self.finish_writing();
    }
}

fn write<T: Stored>([path, backup]: &[PathBuf; 2], value: &T) -> Result<(), Notice> {
    let write = || -> io::Result<()> {
        let bytes = serde_json::to_vec_pretty(&Envelope { version: T::VERSION, data: value })?;
        match medium::read(path) {
            Ok(old) if old == bytes => return Ok(()),
            Ok(old) => medium::write(backup, &old)?,
            Err(_) => {}
        }
        medium::write(path, &bytes)
    };
    write().map_err(|error| not_saved(path, &error))
}

pub(crate) fn not_saved(path: &Path, error: &io::Error) -> Notice {
    Notice(tr!("files-save-failed", path = path.display().to_string(), error = error.to_string()))
}

fn read<T: Stored>(path: &Path) -> Result<T, Unread> {
    let shown = path.display().to_string();
    let bytes = medium::read(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => Unread::Missing,
        _ => Unread::Untouchable(tr!("files-unreadable", path = shown.as_str(), error = error.to_string())),
    })?;
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let outer: Envelope<serde::de::IgnoredAny> = serde_json::from_slice(bytes).map_err(Unread::Damaged)?;
    if outer.version > T::VERSION {
        return Err(Unread::Untouchable(tr!("files-newer", path = shown)));
    }
    serde_json::from_slice::<Envelope<T>>(bytes).map(|envelope| envelope.data).map_err(Unread::Damaged)
}

pub(crate) fn set_aside(path: &Path, why: &str) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number: u32| path.with_extension(format!("{why}-{number}.json")));
    let aside = names.find(|name| medium::read(name).is_err()).ok_or(ErrorKind::AlreadyExists)?;
    medium::rename(path, &aside).map(|()| aside)
}

#[cfg(test)]
mod tests {
    use std::{
        fs,
        io::Read,
        process::{Command, Stdio},
        time::Duration,
    };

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
        assert_eq!(first.claim::<Best>(), None);
        assert!(second.claim::<Best>().unwrap().0.contains("already running"));
        first.save(&Best(1)).unwrap();
        second.save(&Best(2)).unwrap();
        assert_eq!(second.load(), (Some(Best(1)), vec![]));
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
}
