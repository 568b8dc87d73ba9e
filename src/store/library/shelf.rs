//! Where the library's files are. The games' own files are the truth; the rest can be lost without harm to them.

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::dollar::Game;
use crate::dollar::formats::{self, FormatError};
use crate::store::{Document, Store, StoreError};

pub const GAMES: &str = "games/";
pub const DELETED: &str = "deleted/";
/// A cache of every [`Entry`]. One that doesn't parse, or a line that doesn't match its file, is worked out afresh.
pub const INDEX: &str = "index-1.json";
/// Leaves room above every number in use.
const MAX_NUMBER: u32 = 999_999_999;

/// Remembers numbers whose files were removed from outside. That it exists says that the starters were copied.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub highest: u32,
}

impl Document for Ledger {
    const FILE: &str = "library.ron";
    const VERSION: u32 = 1;

    fn merge(&mut self, _base: &Self, theirs: &Self) {
        self.highest = self.highest.max(theirs.highest);
    }
}

pub fn key(folder: &str, number: u32) -> String {
    format!("{folder}{number}.ron")
}

pub fn number_in(folder: &str, key: &str) -> Option<u32> {
    let digits = key.strip_prefix(folder)?.strip_suffix(".ron")?;
    digits.parse().ok().filter(|&number| number <= MAX_NUMBER && !digits.starts_with(['0', '+']))
}

/// Whether the key is that of a game which isn't deleted.
pub fn is_listed(key: &str) -> bool {
    number_in(GAMES, key).is_some()
}

impl Store {
    pub(super) fn read_game(&self, key: &str) -> Result<Option<Game>, StoreError> {
        self.read(key)?.map(|text| formats::read_saved(&text)).transpose().map_err(|error| match error {
            FormatError::LaterVersion(version) => self.later_version(key, version),
            error => self.corrupt(key, error),
        })
    }

    pub(super) fn holds(&self, folder: &str, number: u32) -> Result<bool, StoreError> {
        Ok(self.stamp(&key(folder, number))?.is_some())
    }

    pub(super) fn move_to_deleted(&self, number: u32) -> Result<(), StoreError> {
        let (from, to) = (key(GAMES, number), key(DELETED, number));
        self.rename(&from, &to).or_else(|error| match (&error, self.read_game(&from)) {
            // A browser counts the longer key too. The game makes room for that by giving up its indents.
            (StoreError::Write { is_full: true, .. }, Ok(Some(game))) => {
                self.write(&from, &Vec::from_iter(formats::to_ron(&game).lines().map(str::trim_start)).join("\n"))?;
                self.rename(&from, &to)
            }
            _ => Err(error),
        })
    }

    /// The first number above `highest` that no game has ever had.
    pub(super) fn free_number(&self, highest: u32) -> Result<u32, StoreError> {
        let noted = self.load::<Ledger>().ok().flatten().map_or(0, |ledger| ledger.highest);
        for number in highest.max(noted).saturating_add(1)..=MAX_NUMBER {
            if !self.holds(GAMES, number)? && !self.holds(DELETED, number)? {
                return Ok(number);
            }
        }
        Err(self.cant_write(GAMES, &std::io::Error::other(crate::words::say!("store-no-numbers"))))
    }

    /// A failure is no loss, as the games' file names say nearly as much.
    pub(super) fn note_highest(&self, highest: u32) {
        if self.load::<Ledger>().is_ok_and(|noted| noted.is_none_or(|noted| noted.highest < highest)) {
            let _ = self.put(&Ledger { highest });
        }
    }

    pub(super) fn read_index(&self) -> Vec<Entry> {
        self.read(INDEX).ok().flatten().and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    /// A failure only makes the next start slower.
    pub(super) fn write_index(&self, entries: &[Entry]) {
        if let Ok(text) = serde_json::to_string(entries) {
            let _ = self.write(INDEX, &text);
        }
    }
}
