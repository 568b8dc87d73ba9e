//! Backing up all that a player has, saved or not, and restoring it.

mod summary;

use std::io;

pub use summary::{Line, summary};

pub use super::documents::restore;
use super::endless::Endless;
use super::sandbox::Drawings;
use super::{Change, Pending, Profile, WindowSize};
use crate::console::{ConsoleError, Files, write_file};
use crate::daily::Results;
use crate::dollar::campaign::Progress;
use crate::store::{Backup, Library, Options, Portable, Snapshot, merge};
use crate::text::printable;
use crate::words::say;

impl Profile {
    /// A backup of the store as it would be if everything in the queue were saved. `None` while a batch runs, as the
    /// work in it is then in neither place.
    pub fn back_up(&mut self) -> Option<Pending<Snapshot>> {
        if self.is_saving() {
            return None;
        }
        let (changes, documents) = self.unsaved();
        // Errands run ahead of their batch's changes, so none of these is made twice.
        Some(self.errand(move |library| {
            let mut snapshot = library.store().snapshot();
            let copy = snapshot.backup.to_store();
            documents.into_iter().for_each(|write| write(&copy));
            if !changes.is_empty() {
                let mut library = Library::open(copy.clone());
                changes.into_iter().for_each(|change| make_anyway(change, &mut library));
            }
            snapshot.backup = copy.snapshot().backup;
            snapshot
        }))
    }
}

/// Work on a game whose file is damaged becomes a game of its own.
fn make_anyway(change: Change, library: &mut Library) {
    if change.make(library).is_ok() {
        return;
    }
    let (game, win) = match change {
        Change::Keep { game, win, .. } => (game, win),
        Change::Redraw { game, .. } => (game, None),
        _ => return,
    };
    let _ = Change::Keep { game, number: None, win, announce: false }.make(library);
}

/// The backup in what was read from `source`.
pub fn opened(source: &str, bytes: io::Result<Vec<u8>>) -> Result<Backup, String> {
    let backup = bytes.map_err(|error| crate::text::io_cause(&error));
    let backup = backup.and_then(|bytes| Backup::read(&bytes).map_err(|error| error.to_string()));
    backup.map_err(|cause| printable(say!("console-import-problem", source, cause)))
}

/// Returns where it went. A file that holds just this backup already is no obstacle.
pub fn write(files: &mut dyn Files, path: &str, text: &str, overwrite: bool) -> Result<String, ConsoleError> {
    match write_file(files, path, text, overwrite) {
        Err(ConsoleError::BadInput(_)) if files.read(path).is_ok_and(|bytes| bytes == text.as_bytes()) => {
            write_file(files, path, text, true)
        }
        written => written,
    }
}

impl Portable for Progress {
    fn results(self) -> Self {
        self
    }
}

impl Portable for Results {
    fn results(self) -> Self {
        self
    }
}

impl Portable for Endless {
    fn results(self) -> Self {
        self
    }
}

impl Portable for Drawings {}

impl Portable for WindowSize {}

impl Portable for Options {
    /// An option that was changed here stands. Full screen suits one device and not the next.
    fn take_in(&mut self, theirs: Self) {
        merge::fields(self, &Self::default(), &Self { fullscreen: false, ..theirs });
    }
}
