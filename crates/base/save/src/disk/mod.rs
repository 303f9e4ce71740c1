//! Files on a disk.

mod journal;

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
#[cfg(test)]
pub(crate) use journal::cut_off_after;
pub(crate) use journal::{commit, recover};

/// Held for as long as this process may write a file.
pub(crate) type Lock = Option<File>;

/// Where a path leads, through any links. The file need not exist.
fn resolved(path: &Path) -> PathBuf {
    let next = |path: &PathBuf| Some(path.parent()?.join(path.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(40).last().unwrap_or_default()
}

/// Whether it is a pipe or a device, which can be written to but not replaced.
fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|about| !about.is_file() && !about.is_dir())
}

/// Replaces a file whole or not at all, through any link, and keeps its permissions. A pipe is written to.
///
/// # Errors
/// When it cannot be written. The old file is then as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_stream(path) {
        return fs::write(path, bytes);
    }
    let mut file = AtomicWriteFile::open(resolved(path))?;
    file.write_all(bytes)?;
    file.commit()
}

pub(crate) fn players_folder() -> Option<PathBuf> {
    let usual = || Some(directories::ProjectDirs::from("", "", "Keshik")?.data_dir().to_owned());
    std::env::var_os("KESHIK_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from).or_else(usual)
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    if is_stream(path) { Err(io::ErrorKind::NotFound.into()) } else { fs::read(path) }
}

fn lock_file(folder: &Path, name: &str) -> io::Result<File> {
    let folder = folder.join(".locks");
    fs::create_dir_all(&folder).and_then(|()| File::create(folder.join(name)))
}

/// `None` when another process has it. Where no lock can be made, no save can either, and that is told then.
pub(crate) fn lock(folder: &Path, name: &str) -> Option<Lock> {
    let file = lock_file(folder, name).ok();
    (!matches!(file.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)))).then_some(file)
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

    pub(crate) fn wait(self) -> T {
        self.0.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_link_and_a_pipe_are_written_through_and_permissions_are_kept() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [link, target, pipe] = ["link", "target", "pipe"].map(|name| folder.path().join(name));
        fs::write(&target, "old")
            .and_then(|()| fs::set_permissions(&target, fs::Permissions::from_mode(0o640)))
            .unwrap();
        symlink("target", &link).unwrap();
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        for together in [false, true] {
            let (text, own) = (together.to_string().into_bytes(), pipe.clone());
            let reader = std::thread::spawn(move || fs::read(own).unwrap());
            if together {
                commit(folder.path(), &["link", "pipe"].map(|name| (name.into(), Some(text.clone()))).into())
                    .unwrap();
            } else {
                [&link, &pipe].into_iter().for_each(|path| write_atomically(path, &text).unwrap());
            }
            assert_eq!([fs::read(&target).unwrap(), reader.join().unwrap()], [text.clone(), text]);
            assert!(link.is_symlink() && is_stream(&pipe));
            assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        }
    }
}
