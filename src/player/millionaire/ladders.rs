//! The ladder in hand, and how the finished ones went.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::millionaire::Ladder;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ladders {
    latest: Option<Ladder>,
    /// For each ladder climbed to the top, by its number, how many rungs took no hint.
    climbed: BTreeMap<u32, usize>,
}

impl Ladders {
    pub fn latest(&self) -> Option<&Ladder> {
        self.latest.as_ref()
    }

    pub fn wins(&self) -> usize {
        self.climbed.len()
    }

    /// The most rungs of a finished ladder that took no hint.
    pub fn most_unaided(&self) -> Option<usize> {
        self.climbed.values().copied().max()
    }

    pub(super) fn resumed(&self) -> Ladder {
        self.latest.clone().unwrap_or_else(|| Ladder::new(1))
    }

    pub(super) fn put(&mut self, ladder: &Ladder) {
        self.latest.get_or_insert_with(|| ladder.clone()).absorb(ladder);
        if ladder.is_won() {
            self.climbed.entry(ladder.number()).or_insert(ladder.unaided());
        }
    }

    /// After a merge with another device, where a hint that was seen there takes nothing from a rung climbed here.
    pub(super) fn keep_best_of(&mut self, side: &Self) {
        if let Some((ours, theirs)) = self.latest.as_mut().zip(side.latest.as_ref()) {
            ours.keep_best_of(theirs);
        }
    }

    pub(super) fn merge(&mut self, theirs: &Self) {
        for (&number, &unaided) in &theirs.climbed {
            self.climbed.entry(number).and_modify(|ours| *ours = unaided.max(*ours)).or_insert(unaided);
        }
        if let Some(ladder) = &theirs.latest {
            self.put(ladder);
        }
    }
}
