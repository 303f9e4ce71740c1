//! Changes that have yet to reach the player's folder. They go together, and are held until they have.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use keshik_text::tr;

use crate::{Notice, medium};

/// What is to become of one file.
#[derive(Clone)]
pub(crate) enum Change {
    /// Its bytes are made on the thread that writes them. What it held goes to the backup, if that is named.
    Write(Arc<dyn Fn() -> Vec<u8> + Send + Sync>, Option<String>),
    Remove,
}

impl Change {
    pub(crate) fn to(bytes: Vec<u8>) -> Self {
        Self::Write(Arc::new(move || bytes.clone()), None)
    }
}

/// By the file's path within the folder.
pub(crate) type Changes = BTreeMap<String, Change>;

/// Makes all of the changes, or none.
pub(crate) fn commit(folder: &Path, changes: &Changes) -> Result<(), Notice> {
    let mut files = BTreeMap::new();
    for (name, change) in changes {
        let Change::Write(bytes, backup) = change else {
            files.insert(name.clone(), None);
            continue;
        };
        let (bytes, old) = (bytes(), backup.as_ref().and_then(|_| medium::read(&folder.join(name)).ok()));
        if old.as_ref() != Some(&bytes) {
            files.extend(backup.clone().zip(old.map(Some)));
            files.insert(name.clone(), Some(bytes));
        }
    }
    medium::commit(folder, &files).map_err(|error| {
        let path = changes
            .keys()
            .next()
            .filter(|_| changes.len() == 1)
            .map_or(folder.to_owned(), |name| folder.join(name));
        Notice(tr!("files-save-failed", path = path.display().to_string(), error = error.to_string()))
    })
}

#[derive(Default)]
pub(crate) struct Outbox {
    pub(crate) waiting: Changes,
    /// What is being written in the background.
    under_way: Option<(Changes, medium::Job<Result<(), Notice>>)>,
}

impl Outbox {
    /// The latest change to a file, if it has not been made yet.
    pub(crate) fn latest(&self, name: &str) -> Option<&Change> {
        self.waiting.get(name).or_else(|| self.under_way.as_ref()?.0.get(name))
    }

    /// Takes the result of what was under way, if it is over or is to be waited for.
    pub(crate) fn collect(&mut self, wait: bool) -> Option<Result<(), Notice>> {
        let (mut changes, job) = self.under_way.take_if(|(_, job)| wait || job.is_done())?;
        let result = job.wait();
        if result.is_err() {
            changes.append(&mut self.waiting);
            self.waiting = changes;
        }
        Some(result)
    }

    /// Starts on all that waits, unless something is under way.
    pub(crate) fn send(&mut self, folder: &Path) {
        if self.under_way.is_none() && !self.waiting.is_empty() {
            let (folder, changes) = (folder.to_owned(), std::mem::take(&mut self.waiting));
            self.under_way = Some((changes.clone(), medium::Job::start(move || commit(&folder, &changes))));
        }
    }
}
