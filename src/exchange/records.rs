//! What a player has achieved.

use serde::{Deserialize, Serialize};

use super::{Attempt, Puzzle, Size};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The worked example counts towards nothing else, as its answer never changes.
    pub example_won: bool,
    pub overall: Tally,
    levels: Vec<Level>,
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
    fn add(&mut self, won: bool) {
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add(won.into());
        self.streak = if won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

impl Records {
    /// Counts an attempt that has just been checked.
    pub fn add(&mut self, attempt: &Attempt) {
        let (won, memory) = (attempt.is_won(), attempt.shown().is_some());
        let Puzzle::Seeded { size, .. } = *attempt.puzzle() else {
            self.example_won |= won;
            return;
        };
        self.overall.add(won);
        let level = self.find(size, memory).unwrap_or_else(|| {
            self.levels.push(Level { size, memory, tally: Tally::default() });
            self.levels.len() - 1
        });
        self.levels[level].tally.add(won);
    }

    /// The record at one size, with or without the memory variant.
    pub fn at(&self, size: Size, memory: bool) -> Tally {
        self.find(size, memory).map(|level| self.levels[level].tally).unwrap_or_default()
    }

    fn find(&self, size: Size, memory: bool) -> Option<usize> {
        self.levels.iter().position(|level| level.size == size && level.memory == memory)
    }
}
