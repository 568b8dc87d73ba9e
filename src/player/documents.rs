//! The one list of a player's documents. Whatever is on it is loaded, saved, backed up and restored.

use serde::{Deserialize, Serialize};

use super::dollar::Unfinished;
use super::endless::Endless;
use super::exchange::Puzzles;
use super::kept::{Kept, Syncing};
use super::millionaire::Rounds;
use super::packs::Packs;
use super::sandbox::Drawings;
use crate::daily::Results;
use crate::dollar::campaign::Progress;
use crate::store::{Added, Backup, Document, Options, Store, data_in, merge};
use crate::words::Phrase;

macro_rules! documents {
    ($($field:ident: $kind:ty = $subject:expr,)*) => {
        pub struct Documents {
            $(pub $field: Kept<$kind>,)*
        }

        /// Each document's file, and what the player would call it.
        pub(super) const SUBJECTS: &[(&str, Phrase)] = &[$((<$kind>::FILE, $subject)),*];

        impl Documents {
            pub(super) fn load(store: &Store) -> Self {
                Self { $($field: Kept::load(store, $subject)),* }
            }

            pub(super) fn all(&self) -> [&dyn Syncing; SUBJECTS.len()] {
                [$(&self.$field),*]
            }

            pub(super) fn all_mut(&mut self) -> [&mut dyn Syncing; SUBJECTS.len()] {
                [$(&mut self.$field),*]
            }
        }

        /// The games may not all fit, so they wait for every document but the one that needs their numbers.
        pub fn restore(store: &Store, backup: &Backup) -> Added {
            store.restore(backup, |restoring| {
                $(if <$kind>::FILE != Unfinished::FILE {
                    restoring.document::<$kind>()?;
                })*
                restoring.games()?;
                restoring.adapted_document(Unfinished::renumber)
            })
        }
    };
}

documents! {
    campaign: Progress = Phrase("subject-campaign"),
    dailies: Results = Phrase("subject-dailies"),
    endless: Endless = Phrase("subject-endless"),
    rounds: Rounds = Phrase("subject-millionaire"),
    puzzles: Puzzles = Phrase("subject-exchange"),
    packs: Packs = Phrase("subject-packs"),
    drawings: Drawings = Phrase("subject-drawing"),
    options: Options = Phrase("subject-options"),
    window: WindowSize = Phrase("subject-window"),
    unfinished: Unfinished = Phrase("subject-unfinished"),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u32,
    pub height: u32,
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { width: 1180, height: 720 }
    }
}

impl Document for WindowSize {
    const FILE: &str = "window.ron";
    const VERSION: u32 = 1;

    fn merge(&mut self, base: &Self, theirs: &Self) {
        merge::value(self, base, theirs);
    }
}

impl Document for Progress {
    const FILE: &str = "campaign.ron";
    const VERSION: u32 = 2;

    fn migrate(_version: u32, text: &str) -> ron::error::SpannedResult<Self> {
        data_in(text).map(Self::from_first_road)
    }

    fn merge(&mut self, _base: &Self, theirs: &Self) {
        self.keep_best_of(theirs);
    }
}

impl Document for Results {
    const FILE: &str = "daily.ron";
    const VERSION: u32 = 2;

    fn merge(&mut self, _base: &Self, theirs: &Self) {
        self.keep_best_of(theirs);
    }
}
