//! Changes several files together.
//!
//! The list of changes is written first, as a plan, and then each new file beside the old. Renaming the plan makes it
//! the journal, and that is the moment of the change. Whoever next finds a plan forgets it, and finishes a journal.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Component, Path, PathBuf},
};

use super::{is_stream, lock_file, resolved};

const PLAN: &str = ".plan";
const JOURNAL: &str = ".journal";

#[cfg(test)]
thread_local! {
    static WRITES_LEFT: std::cell::Cell<usize> = const { std::cell::Cell::new(usize::MAX) };
}

/// Does some work as if the program were killed after this many changes to the disk.
#[cfg(test)]
pub(crate) fn cut_off_after<T>(writes: usize, work: impl FnOnce() -> T) -> T {
    WRITES_LEFT.set(writes);
    let result = work();
    WRITES_LEFT.set(usize::MAX);
    result
}

/// Every change to the disk goes through this.
fn step(change: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    #[cfg(test)]
    WRITES_LEFT.set(WRITES_LEFT.get().checked_sub(1).ok_or(ErrorKind::StorageFull)?);
    match change() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

fn staged(target: &Path) -> PathBuf {
    target.with_file_name(format!(".{}.new", target.file_name().unwrap_or_default().to_string_lossy()))
}

fn create(path: &Path, bytes: &[u8], like: &Path) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    step(|| Ok(()))?;
    let mut file = File::create(path)?;
    // A file system that has no permissions has none to keep.
    like.metadata().and_then(|old| file.set_permissions(old.permissions())).ok();
    step(|| file.write_all(bytes).and_then(|()| file.sync_all()))
}

/// Each file that a list names, and whether it is written and not removed. A list that is cut short names none.
fn listed(folder: &Path, list: &str) -> Vec<(PathBuf, bool)> {
    let names: BTreeMap<PathBuf, bool> = fs::read(folder.join(list))
        .ok()
        .and_then(|bytes| serde_json::from_slice(&bytes).ok())
        .unwrap_or_default();
    let within = names
        .into_iter()
        .filter(|(name, _)| name.components().all(|part| matches!(part, Component::Normal(_))));
    within.map(|(name, written)| (resolved(&folder.join(name)), written)).collect()
}

fn settle(folder: &Path) -> io::Result<()> {
    for (list, finish) in
        [(JOURNAL, true), (PLAN, false)].into_iter().filter(|(list, _)| folder.join(list).exists())
    {
        for (target, written) in listed(folder, list) {
            step(|| match (finish, written) {
                (true, true) => fs::rename(staged(&target), &target),
                (true, false) => fs::remove_file(&target),
                (false, _) => fs::remove_file(staged(&target)),
            })?;
        }
        step(|| fs::remove_file(folder.join(list)))?;
    }
    Ok(())
}

/// Keeps other programs from changing the folder until it is dropped.
fn turn(folder: &Path) -> Option<File> {
    lock_file(folder, "journal").and_then(|file| file.lock().map(|()| file)).ok()
}

/// Finishes or forgets a change that was cut off.
pub(crate) fn recover(folder: &Path) {
    if [PLAN, JOURNAL].iter().any(|list| folder.join(list).exists()) {
        let _turn = turn(folder);
        // The next write tries again, and tells the player.
        settle(folder).ok();
    }
}

/// Writes each file that has bytes, and removes each that has none.
pub(crate) fn commit(folder: &Path, files: &BTreeMap<String, Option<Vec<u8>>>) -> io::Result<()> {
    if files.is_empty() {
        return Ok(());
    }
    let _turn = turn(folder);
    settle(folder)?;
    let (streams, plain): (BTreeMap<_, _>, BTreeMap<_, _>) =
        files.iter().partition(|(name, _)| is_stream(&folder.join(name)));
    let prepare = || {
        let plan: BTreeMap<_, _> = plain.iter().map(|(name, bytes)| (name, bytes.is_some())).collect();
        create(&folder.join(PLAN), &serde_json::to_vec(&plan)?, Path::new(""))?;
        for (name, bytes) in &plain {
            let target = resolved(&folder.join(name));
            if target.is_dir() {
                return Err(io::Error::new(ErrorKind::IsADirectory, format!("{name} is a folder")));
            }
            bytes.iter().try_for_each(|bytes| create(&staged(&target), bytes, &target))?;
        }
        for (name, bytes) in &streams {
            bytes.iter().try_for_each(|bytes| fs::write(folder.join(name), bytes))?;
        }
        step(|| fs::rename(folder.join(PLAN), folder.join(JOURNAL)))
    };
    let prepared = prepare();
    prepared.and(settle(folder))
}
