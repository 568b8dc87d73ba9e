//! What is kept between runs: versioned documents, the options and the library of games.

#[cfg(not(target_arch = "wasm32"))]
pub mod disk;

mod backup;
pub use backup::{Added, Backup, Portable, Snapshot, Unusable};

mod document;
pub use document::{Document, data_in};

mod history;
pub use history::History;

mod library;
pub use library::{Arrival, Arrivals, Entry, Library, LibraryError, Recorded, Restored, SortBy};

mod memory;
pub mod merge;

#[cfg(not(target_arch = "wasm32"))]
pub mod held_files;
mod options;
pub use options::{Options, Theme};

mod storage;
pub use memory::Memory;
pub use storage::Storage;

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::civil::DateTime;

use crate::words::say;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("{}", say!("store-cant-read", file, cause))]
    Read { file: String, cause: String },
    #[error("{}", say!("store-cant-write", file, cause))]
    Write { file: String, cause: String, is_full: bool },
    #[error("{}", say!("store-corrupt", file, cause))]
    Corrupt { file: String, cause: String },
    #[error("{}", say!("store-later-version", file, version))]
    LaterVersion { file: String, version: u32 },
}

/// A handle on the place where things are kept. Clones share it.
#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    storage: Box<dyn Storage>,
    /// Keeps this program's threads apart, as the storage's lock keeps programs apart.
    writing: Mutex<()>,
}

impl Store {
    pub fn new(storage: impl Storage) -> Self {
        Self(Arc::new(Shared { storage: Box::new(storage), writing: Mutex::default() }))
    }

    /// In `data_dir`, or else in the platform's data folder. Nothing is created until something is saved.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn on_disk(data_dir: Option<std::path::PathBuf>) -> Self {
        Self::new(disk::Folder::new(data_dir))
    }

    #[cfg(any(test, fuzzing, target_arch = "wasm32"))]
    pub fn in_memory() -> Self {
        Self::new(Memory::default())
    }

    /// Runs `work` while nobody else writes. It must not be nested.
    fn locked<T, E: From<StoreError>>(&self, work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let _threads = self.0.writing.lock().unwrap_or_else(PoisonError::into_inner);
        let _programs = self.0.storage.lock().map_err(|error| self.cant_write("", &error))?;
        work()
    }

    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        self.0.storage.read(key).map_err(|error| match error.kind() {
            io::ErrorKind::InvalidData => self.corrupt(key, error),
            _ => self.cant_read(key, &error),
        })
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.0.storage.write(key, text).map_err(|error| self.cant_write(key, &error))
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StoreError> {
        self.0.storage.rename(from, to).map_err(|error| self.cant_write(to, &error))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        self.0.storage.list(folder).map_err(|error| self.cant_read(folder, &error))
    }

    fn stamp(&self, key: &str) -> Result<Option<u32>, StoreError> {
        self.0.storage.stamp(key).map_err(|error| self.cant_read(key, &error))
    }

    fn cant_read(&self, key: &str, error: &io::Error) -> StoreError {
        StoreError::Read { file: self.0.storage.describe(key), cause: crate::text::io_cause(error) }
    }

    fn cant_write(&self, key: &str, error: &io::Error) -> StoreError {
        let is_full = matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded);
        StoreError::Write { file: self.0.storage.describe(key), cause: crate::text::io_cause(error), is_full }
    }

    fn corrupt(&self, key: &str, cause: impl ToString) -> StoreError {
        StoreError::Corrupt { file: self.0.storage.describe(key), cause: cause.to_string() }
    }

    fn later_version(&self, key: &str, version: u32) -> StoreError {
        StoreError::LaterVersion { file: self.0.storage.describe(key), version }
    }
}

/// The local time, to the second, as files keep it.
#[cfg(not(target_arch = "wasm32"))]
pub fn now() -> DateTime {
    let now = jiff::Zoned::now().datetime();
    now.date().at(now.hour(), now.minute(), now.second(), 0)
}

/// The browser knows the time zone, which spares the site a table of them all.
#[cfg(target_arch = "wasm32")]
pub fn now() -> DateTime {
    let now = js_sys::Date::new_0();
    let local_seconds = now.get_time() / 1000.0 - 60.0 * now.get_timezone_offset();
    jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::from_second(local_seconds as i64).unwrap_or_default())
}
