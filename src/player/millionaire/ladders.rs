//! The ladder in hand, those left half climbed, and how the finished ones went.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::millionaire::Ladder;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ladders {
    latest: Option<Ladder>,
    /// By their numbers, the others that are begun and not finished.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    waiting: BTreeMap<u32, Ladder>,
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

    /// The nearest ladder after or before that one which has not been climbed.
    pub(super) fn beside(&self, number: u32, is_onward: bool) -> Option<u32> {
        let step = |number: &u32| number.checked_add_signed(if is_onward { 1 } else { -1 }).filter(|&next| next > 0);
        std::iter::successors(step(&number), step).find(|number| !self.climbed.contains_key(number))
    }

    /// After a merge with another device, where a hint that was seen there takes nothing from a rung climbed here.
    pub(super) fn keep_best_of(&mut self, side: &Self) {
        for ours in self.waiting.values_mut().chain(&mut self.latest) {
            side.waiting.values().chain(&side.latest).for_each(|theirs| ours.keep_best_of(theirs));
        }
    }

    pub(super) fn numbered(&self, number: u32) -> Ladder {
        self.waiting.get(&number).cloned().unwrap_or_else(|| Ladder::new(number))
    }

    pub(super) fn put(&mut self, ladder: &Ladder) {
        self.take_in([ladder], Some(ladder.number()));
    }

    /// If both copies have turned to another ladder, the later ladder is in hand.
    pub(super) fn merge(&mut self, base: &Self, theirs: &Self) {
        for (&number, &unaided) in &theirs.climbed {
            self.climbed.entry(number).and_modify(|ours| *ours = unaided.max(*ours)).or_insert(unaided);
        }
        let numbers = [&*self, theirs, base].map(|ladders| ladders.latest().map(Ladder::number));
        let turned_to = numbers[..2].iter().filter(|&&number| number != numbers[2]).max();
        self.take_in(theirs.waiting.values().chain(&theirs.latest), turned_to.copied().flatten().or(numbers[0]));
    }

    fn take_in<'a>(&mut self, ladders: impl IntoIterator<Item = &'a Ladder>, in_hand: Option<u32>) {
        self.waiting.extend(self.latest.take().map(|ladder| (ladder.number(), ladder)));
        for ladder in ladders {
            let kept = self.waiting.entry(ladder.number()).or_insert_with(|| ladder.clone());
            kept.absorb(ladder);
            if kept.is_won() {
                self.climbed.entry(kept.number()).or_insert(kept.unaided());
            }
        }
        self.latest = in_hand.and_then(|number| self.waiting.remove(&number));
        self.waiting.retain(|number, ladder| ladder.is_begun() && !self.climbed.contains_key(number));
    }
}
