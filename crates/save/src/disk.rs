//! Files on a disk.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

/// Held for as long as this process may write a file.
pub(crate) type Lock = Option<File>;

/// Replaces a file whole or not at all.
///
/// # Errors
/// When it cannot be written. The old file is then as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

pub(crate) fn players_folder() -> Option<PathBuf> {
    let usual = || Some(directories::ProjectDirs::from("", "", "Keshik")?.data_dir().to_owned());
    std::env::var_os("KESHIK_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from).or_else(usual)
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path)
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    write_atomically(path, bytes)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// `None` when another process has it. Where no lock can be made, no save can either, and that is told then.
pub(crate) fn lock(folder: &Path, name: &str) -> Option<Lock> {
    let folder = folder.join(".locks");
    let file = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join(name))).ok();
    (!matches!(file.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)))).then_some(file)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// The names of the files in a folder.
pub(crate) fn list(folder: &Path) -> Vec<String> {
    folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .collect()
}

/// Work on another thread.
#[derive(Debug)]
pub(crate) struct Job<T>(std::thread::JoinHandle<T>);

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(std::thread::spawn(work))
    }

    pub(crate) fn is_done(&self) -> bool {
        self.0.is_finished()
    }

    pub(crate) fn wait(self) -> Option<T> {
        self.0.join().ok()
    }
}
