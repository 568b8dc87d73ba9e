//! A word that hints spell out a letter at a time.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub word: String,
    /// How many of its first letters hints have shown.
    #[serde(default)]
    pub shown: usize,
}

impl Clue {
    pub(super) fn new(word: &str) -> Self {
        Self { word: word.into(), shown: 0 }
    }

    /// "C A _".
    pub fn blanks(&self) -> String {
        let letter = |(at, letter): (usize, char)| if at < self.shown { letter.to_ascii_uppercase() } else { '_' };
        self.word.chars().enumerate().map(letter).map(String::from).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn has_blanks(&self) -> bool {
        self.shown < self.word.len()
    }

    /// Returns whether a letter was left to show.
    pub(super) fn show_more(&mut self) -> bool {
        let has_more = self.has_blanks();
        self.shown += usize::from(has_more);
        has_more
    }
}
