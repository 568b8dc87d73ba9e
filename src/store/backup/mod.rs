//! Everything in a store as one file, and merging such a file into a store.

mod file;
mod names;
mod receipts;
mod restoring;

use std::collections::BTreeMap;

use receipts::Receipts;
pub use restoring::{Added, Portable, Unusable};

use super::{Document, History, Memory, Storage, Store, StoreError, library};
use crate::dollar::formats::{MAX_BYTES, is_backup};
use crate::words::say;

/// Files that aren't the game's get this much of a backup in all, so that they never crowd out those that are.
const MOST_STRAY: usize = MAX_BYTES / 4 * 3;

/// The text of each file, by its key. Every key is one that stays inside a folder on every system.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    files: BTreeMap<String, String>,
}

/// A backup, and what could not be read into it.
#[derive(Debug, Default)]
pub struct Snapshot {
    pub backup: Backup,
    pub missed: Vec<StoreError>,
    /// Files that aren't the game's, and that there was no room for.
    pub left_out: Vec<String>,
    stray_bytes: usize,
}

impl Backup {
    pub fn files(&self) -> usize {
        self.files.len()
    }

    /// Not counting the deleted ones.
    pub fn games(&self) -> usize {
        self.files.keys().filter(|key| library::is_listed(key)).count()
    }

    /// A store in memory with just these files.
    pub fn to_store(&self) -> Store {
        let memory = Memory::default();
        self.files.iter().for_each(|(key, text)| _ = memory.write(key, text));
        Store::new(memory)
    }

    /// What a backup made on that day is called, without its extension.
    pub fn title(day: jiff::civil::Date) -> String {
        format!("dollar-game-backup-{day}")
    }
}

impl Store {
    /// Every file, whether or not this release understands it.
    pub fn snapshot(&self) -> Snapshot {
        // Locking would create a folder that isn't there, and fails in one that is read-only.
        let is_there = self.list("").is_ok_and(|keys| !keys.is_empty());
        let locked = is_there.then(|| self.locked(|| Ok::<_, StoreError>(self.read_everything())));
        locked.and_then(Result::ok).unwrap_or_else(|| self.read_everything())
    }

    fn read_everything(&self) -> Snapshot {
        let mut snapshot = Snapshot::default();
        self.read_folder("", &mut snapshot);
        snapshot
    }

    fn read_folder(&self, folder: &str, into: &mut Snapshot) {
        let mut keys = self.list(folder).map_err(|error| into.missed.push(error)).unwrap_or_default();
        keys.sort();
        for key in keys.into_iter().filter(|key| !is_local(key)) {
            if !self.0.storage.is_folder(&key) {
                self.read_file(&key, into).unwrap_or_else(|error| into.missed.push(error));
            } else if key.split('/').count() < names::DEEPEST {
                self.read_folder(&format!("{key}/"), into);
            } else {
                into.missed.push(self.cant_read(&key, &std::io::Error::other(say!("backup-too-deep"))));
            }
        }
    }

    fn read_file(&self, key: &str, into: &mut Snapshot) -> Result<(), StoreError> {
        let (name, text) = match self.read(key) {
            Err(StoreError::Corrupt { .. }) => {
                let bytes = self.0.storage.read_bytes(key).map_err(|error| self.cant_read(key, &error))?;
                (format!("{key}.base64"), Some(data_encoding::BASE64.encode(&bytes)))
            }
            text => (key.to_owned(), text?),
        };
        // Backups that are kept in the folder would otherwise nest, and double each time.
        let Some(text) = text.filter(|text| !is_backup(text)) else { return Ok(()) };
        let stray_bytes = into.stray_bytes + if key.contains(".ron") { 0 } else { text.len() };
        if stray_bytes > MOST_STRAY {
            into.left_out.push(self.0.storage.describe(key));
        } else if text.len() > MAX_BYTES {
            return Err(self.cant_read(key, &std::io::Error::other(say!("backup-file-too-large"))));
        } else {
            let name = names::unused(&names::portable(&name), |name| Ok(into.backup.files.contains_key(name)))?;
            into.backup.files.insert(name, text);
            into.stray_bytes = stray_bytes;
        }
        Ok(())
    }
}

/// Whether the file means something only in the store that it is in.
fn is_local(key: &str) -> bool {
    [library::INDEX, Receipts::FILE, History::FILE].contains(&key)
}
