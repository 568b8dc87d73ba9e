//! The cases in hand and the verdicts so far, as they are saved.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::exchange::case::{CaseRecords, Docket, Notes};
use crate::player::drafts::{Drafts, Resumable};
use crate::store::merge;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct File {
    pub docket: Docket,
    pub daily: Option<Date>,
    pub notes: Notes,
}

impl Resumable for File {
    fn is_rival_of(&self, other: &Self) -> bool {
        self.docket == other.docket
    }

    /// What has been seen can't be unseen. Short of that, the latest notes stand, unless they are empty.
    fn covers(&self, rival: &Self) -> bool {
        let progress = |Notes { closed, hinted, theory, ticked, scratch }: &Notes| {
            (*closed, *hinted, !theory.concat().is_empty() || !ticked.is_empty() || !scratch.is_sorted())
        };
        progress(&self.notes) >= progress(&rival.notes)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Casebook {
    pub(super) files: Drafts<File>,
    pub records: CaseRecords,
    /// Whether the player was last at the cases, and not at the ordinary puzzles.
    pub is_in_front: bool,
}

impl Casebook {
    /// The case that the cases open at.
    pub fn in_hand(&self) -> Docket {
        let file = self.files.find(|file| file.daily.is_none());
        file.map_or_else(|| self.records.fresh(self.records.reached()), |file| file.docket.clone())
    }

    pub(super) fn file(&self, docket: &Docket) -> Option<&File> {
        self.files.find(|file| file.docket == *docket)
    }

    pub(super) fn merge(&mut self, base: &Self, theirs: &Self) {
        let mut all = self.files.0.clone();
        merge::set(&mut all, &base.files.0, &theirs.files.0);
        self.files.merge(&base.files, &theirs.files);
        for file in &mut self.files.0 {
            all.iter().filter(|other| other.docket == file.docket).for_each(|other| file.notes.absorb(&other.notes));
        }
        self.records.merge(&theirs.records);
        merge::value(&mut self.is_in_front, &base.is_in_front, &theirs.is_in_front);
    }
}
