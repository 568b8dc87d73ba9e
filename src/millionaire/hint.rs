//! Hints, which tell a little more about one common word each time.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::counted;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    Length(usize),
    /// The word's letters in alphabetical order, each once.
    Letters(String),
    FirstLetter(char),
}

/// Why there is no hint. The message is for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoHint {
    #[error("There are no more hints.")]
    AllGiven,
    #[error("No common word beats yours. Only rare words are left, and hints don't cover those.")]
    OnlyRareWordsLeft,
    #[error("This round is over.")]
    RoundOver,
}

impl Hint {
    /// The hints for a word, in the order that they are given.
    pub(super) fn steps(word: &str) -> impl Iterator<Item = Self> {
        let letters = ('a'..='z').filter(|&letter| word.contains(letter)).collect();
        [Self::Length(word.len()), Self::Letters(letters)].into_iter().chain(word.chars().next().map(Self::FirstLetter))
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Length(length) => {
                write!(formatter, "The best common word has {}.", counted(length, "letter", "letters"))
            }
            Self::Letters(letters) => {
                let letters: Vec<String> = letters.to_uppercase().chars().map(String::from).collect();
                write!(formatter, "It uses {} and no other letter.", letters.join(", "))
            }
            Self::FirstLetter(letter) => write!(formatter, "It starts with {}.", letter.to_uppercase()),
        }
    }
}
