//! Goods Exchange: people swap items in a story, and the puzzle is who ends up with what.
//!
//! People and items are numbered from 0 within a story, and person `n` starts with item `n`.

pub mod case;
mod dataset;
mod generate;
mod inference;
mod items;
mod kind;
mod mark;
mod pairs;
mod people;
mod read;
mod recipe;
mod records;
mod revision;
mod riddle;
mod sheet;
mod size;
mod story;
mod template;
#[cfg(test)]
mod tests;
mod wording;
mod working;

pub use dataset::Problem;
pub use generate::generate;
pub use items::Item;
pub use kind::Kind;
pub use mark::{AnswerKey, Mark, names_thinking};
pub use people::Person;
pub use read::{PlainHolder, solve};
pub use recipe::{Ask, Recipe};
pub use records::Records;
pub use revision::Edition;
pub use riddle::Riddle;
pub use sheet::{AnswerSheet, Puzzle, TypedError};
pub use size::{Preset, Size};
pub use story::{Step, Story};
pub use wording::Language;
#[cfg(test)]
pub use wording::every_character;
