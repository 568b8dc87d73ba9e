//! What a player has achieved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{AnswerSheet, Puzzle, Size};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The worked example counts towards nothing else, as its answer never changes.
    pub example_won: bool,
    /// These two are what version 1 counted.
    overall: Tally,
    levels: Vec<Level>,
    /// Each puzzle since, by its stamp, so that two copies' results add up and none counts twice.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    checked: BTreeMap<u64, Checked>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Checked {
    size: Size,
    memory: bool,
    won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Level {
    size: Size,
    memory: bool,
    tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    /// Wins in a row, up to the latest puzzle.
    pub streak: u32,
    pub best_streak: u32,
}

impl Tally {
    /// Two tallies may count the same puzzles, so they can't be added.
    fn raise_to(&mut self, other: Self) {
        self.streak = (self.played, self.streak).max((other.played, other.streak)).1;
        self.played = self.played.max(other.played);
        self.won = self.won.max(other.won);
        self.best_streak = self.best_streak.max(other.best_streak);
    }

    fn and(mut self, &Checked { won, .. }: &Checked) -> Self {
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add(won.into());
        self.streak = if won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self
    }
}

impl Records {
    /// Counts a sheet that has just been checked.
    pub fn add(&mut self, sheet: &AnswerSheet, stamp: u64) {
        let (won, memory) = (sheet.is_won(), sheet.shown().is_some());
        match *sheet.puzzle() {
            Puzzle::Seeded { size, .. } => _ = self.checked.insert(stamp, Checked { size, memory, won }),
            Puzzle::Example => self.example_won |= won,
        }
    }

    pub fn overall(&self) -> Tally {
        self.checked.values().fold(self.overall, Tally::and)
    }

    /// The record at one size, with or without the memory variant.
    pub fn at(&self, size: Size, memory: bool) -> Tally {
        let earlier = self.levels.iter().find(|level| level.size == size && level.memory == memory);
        let since = self.checked.values().filter(|checked| checked.size == size && checked.memory == memory);
        since.fold(earlier.map(|level| level.tally).unwrap_or_default(), Tally::and)
    }

    pub fn merge(&mut self, other: &Self) {
        self.example_won |= other.example_won;
        self.overall.raise_to(other.overall);
        for theirs in &other.levels {
            match self.levels.iter_mut().find(|ours| (ours.size, ours.memory) == (theirs.size, theirs.memory)) {
                Some(ours) => ours.tally.raise_to(theirs.tally),
                None => self.levels.push(theirs.clone()),
            }
        }
        self.checked.extend(&other.checked);
    }
}
