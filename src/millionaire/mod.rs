//! Millionaire: each letter has a value, and a word is worth their product.
//!
//! [`Rules`] start a [`Round`], whose guesses update the [`Records`]. All three are plain data, ready to be saved.
//! A shuffled round goes on as a [`Hunt`] once it is won. A [`Ladder`] stands apart from rounds.

mod clue;
mod dictionary;
mod guess;
mod hint;
mod hunt;
mod ladder;
mod letters;
mod records;
mod round;
mod search;
mod shuffle;
mod value;
mod word;

#[cfg(test)]
mod tests;

pub use clue::Clue;
#[cfg(target_arch = "wasm32")]
pub use dictionary::FETCHED as FETCHED_DICTIONARY;
pub use dictionary::{Vocabulary, is_word};
pub use guess::{Guess, Scored};
pub use hint::{Hint, NoHint};
pub use hunt::Hunt;
pub use ladder::{Climbed, Ladder, RUNGS};
pub use letters::{Letters, Score};
pub use records::Records;
pub use round::{Goal, Round, Rules};
pub use search::Search;
pub use shuffle::rich_seed;
pub use value::{Value, primes};
pub use word::{Refusal, Word};

pub const MILLION: u32 = 1_000_000;
