//! Merging a backup into a store. Each step can be repeated, so a load that stops midway is finished by the next.

use std::collections::{BTreeMap, HashSet};

use super::receipts::Receipt;
use super::{Backup, is_local, names};
use crate::store::library::{Arrivals, Ledger};
use crate::store::{Document, Store, StoreError};

/// Where files that this release can't use are kept.
const ASIDE: &str = "from-backup/";

/// A document that can come from another device, with which it shares no base.
pub trait Portable: Document {
    fn take_in(&mut self, theirs: Self) {
        self.merge(&Self::default(), &theirs);
    }

    /// Only what playing on never takes away: results, as opposed to drafts and settings.
    fn results(self) -> Self {
        Self::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unusable {
    Damaged,
    LaterVersion,
    Unknown,
}

/// What a load did.
#[derive(Debug, Default, PartialEq)]
pub struct Added {
    pub library: Arrivals,
    /// The files of the documents that gained something.
    pub documents: Vec<&'static str>,
    /// The backup's files that were kept without being merged: each one's key, why, and where it is now.
    pub kept: Vec<(String, Unusable, String)>,
    /// Documents here that can't be read, and so took nothing in.
    pub blocked: Vec<StoreError>,
    /// What stopped it before the end.
    pub failure: Option<StoreError>,
}

pub struct Restoring<'a> {
    ours: &'a Store,
    theirs: Store,
    /// The backup's files that no step has used, and what is wrong with each.
    left: BTreeMap<&'a str, Unusable>,
    receipt: Receipt,
    added: Added,
}

impl Store {
    /// `steps` takes in the documents and the games. Any file that it leaves is kept as it is.
    pub fn restore(&self, backup: &Backup, steps: impl FnOnce(&mut Restoring) -> Result<(), StoreError>) -> Added {
        let locked = self.locked(|| {
            let keys = backup.files.keys().filter(|key| !is_local(key));
            let mut restoring = Restoring {
                ours: self,
                theirs: backup.to_store(),
                left: keys.map(|key| (key.as_str(), Unusable::Unknown)).collect(),
                receipt: self.receipt_for(backup),
                added: Added::default(),
            };
            let failure = steps(&mut restoring).and_then(|()| restoring.keep_the_rest(backup)).err();
            self.keep_receipt(restoring.receipt);
            Ok(Added { failure, ..restoring.added })
        });
        locked.unwrap_or_else(|error| Added { failure: Some(error), ..Added::default() })
    }
}

impl Restoring<'_> {
    pub fn document<T: Portable>(&mut self) -> Result<(), StoreError> {
        self.adapted_document::<T>(|_, _| {})
    }

    /// `adapt` can follow the games to their numbers here, once [`Self::games`] has run.
    pub fn adapted_document<T: Portable>(&mut self, adapt: impl FnOnce(&mut T, &Arrivals)) -> Result<(), StoreError> {
        let Some(mut theirs) = self.take::<T>() else { return Ok(()) };
        let stored = match self.ours.load::<T>() {
            Ok(stored) => stored,
            Err(error) => {
                self.added.blocked.push(error);
                return Ok(());
            }
        };
        adapt(&mut theirs, &self.added.library);
        let is_repeat = stored.is_some() && self.receipt.documents.contains(T::FILE);
        let before = stored.unwrap_or_default();
        let mut merged = before.clone();
        merged.take_in(if is_repeat { theirs.results() } else { theirs });
        if merged != before {
            self.ours.put(&merged)?;
            self.added.documents.push(T::FILE);
        }
        self.receipt.documents.insert(T::FILE.into());
        Ok(())
    }

    pub fn games(&mut self) -> Result<(), StoreError> {
        let (ledger, shelf) = (self.take::<Ledger>(), self.theirs.shelved_games()?);
        shelf.0.iter().for_each(|game| _ = self.left.remove(game.key().as_str()));
        shelf.1.iter().for_each(|(key, error)| self.note_unusable(key, error));
        // A library without its ledger may have been wiped, and its numbers given out again.
        if !matches!(self.ours.load::<Ledger>(), Ok(Some(_))) {
            self.receipt.note_games(&BTreeMap::new());
        }
        let arrivals = &mut self.added.library;
        let outcome = self.ours.take_games(&shelf, ledger, |number| self.receipt.number_of(number), arrivals);
        if outcome.is_ok() {
            self.receipt.note_games(&arrivals.numbers());
        }
        outcome
    }

    fn take<T: Document>(&mut self) -> Option<T> {
        let theirs = self.theirs.load().map_err(|error| self.note_unusable(T::FILE, &error)).ok()?;
        self.left.remove(T::FILE);
        theirs
    }

    fn note_unusable(&mut self, key: &str, error: &StoreError) {
        if let Some(why) = self.left.get_mut(key) {
            *why = if matches!(error, StoreError::LaterVersion { .. }) {
                Unusable::LaterVersion
            } else {
                Unusable::Damaged
            };
        }
    }

    /// A file that would stop the game from saving, or that has no free place of its own, goes aside.
    fn keep_the_rest(&mut self, backup: &Backup) -> Result<(), StoreError> {
        if self.left.is_empty() {
            return Ok(());
        }
        let here = self.ours.read_everything().backup.files;
        let known: HashSet<_> = here.values().collect();
        let is_taken = |key: &str| Ok(self.ours.stamp(key)?.is_some());
        for (&key, &why) in self.left.iter().filter(|(key, _)| !known.contains(&backup.files[**key])) {
            let is_plain = key.contains('.') && !key.contains('/') && !is_document_in_another_case(key);
            let place = if why == Unusable::Unknown && is_plain && !is_taken(key)? {
                key.to_owned()
            } else {
                let name = key.strip_prefix(ASIDE).unwrap_or(key).replace('/', "-");
                names::unused(&names::portable(&format!("{ASIDE}{name}")), is_taken)?
            };
            self.ours.write(&place, &backup.files[key])?;
            self.added.kept.push((key.to_owned(), why, self.ours.0.storage.describe(&place)));
        }
        Ok(())
    }
}

/// Windows and macOS would take "Daily.ron" for the daily results.
fn is_document_in_another_case(key: &str) -> bool {
    let lower = key.to_lowercase();
    lower != key && lower.ends_with(".ron")
}
