//! A puzzle being played: which item the player has put with whom.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::pairs::{Found, Lexicon, Pair};
use super::{Language, Size, Story, generate};
use crate::words::say;

/// All that is needed to make a story again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Puzzle {
    Example,
    /// The story that `exchange generate` writes at this size, seed and index.
    Seeded {
        size: Size,
        seed: String,
        index: u64,
    },
}

impl Puzzle {
    pub fn story(&self) -> Story {
        match self {
            Self::Example => Story::example(),
            Self::Seeded { size, seed, index } => {
                generate(*size, seed, *index, u64::MAX).expect("every size has stories that pass")
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct AnswerSheet {
    story: Story,
    state: Stored,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Stored {
    puzzle: Puzzle,
    /// For each person, the item put with them.
    placed: Vec<Option<usize>>,
    /// In the memory variant, how many steps have been shown.
    shown: Option<usize>,
    checked: bool,
    /// The steps that the player has ticked off.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    ticked: BTreeSet<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypedError {
    #[error("{}", say!("pairs-empty"))]
    Empty,
    #[error("{}", say!("pairs-not-a-pair", text = .0))]
    NotAPair(String),
    #[error("{}", say!("pairs-no-such-person", text = .0))]
    NoSuchPerson(String),
    #[error("{}", say!("pairs-no-such-item", text = .0))]
    NoSuchItem(String),
    #[error("{}", say!("pairs-twice", text = .0))]
    Twice(String),
}

impl AnswerSheet {
    /// With `memory`, the steps are shown one at a time.
    pub fn new(puzzle: Puzzle, memory: bool) -> Self {
        let story = puzzle.story();
        let placed = vec![None; story.people().len()];
        Self {
            story,
            state: Stored { puzzle, placed, shown: memory.then_some(0), checked: false, ticked: BTreeSet::new() },
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.state.puzzle
    }

    pub fn story(&self) -> &Story {
        &self.story
    }

    /// For each person, the item put with them.
    pub fn placed(&self) -> &[Option<usize>] {
        &self.state.placed
    }

    /// The items in the order that they are offered and numbered in. In the memory variant it is not their first
    /// owners' order, which would give the start away.
    pub fn tray(&self) -> Vec<usize> {
        let mut items: Vec<usize> = (0..self.state.placed.len()).collect();
        if self.state.shown.is_some() {
            items.sort_by_key(|&item| self.story.items()[item].name(Language::English));
        }
        items
    }

    /// Gives each person who has nothing yet the item that they started with, if that is still free.
    pub fn place_rest_at_home(&mut self) {
        for person in 0..self.state.placed.len() {
            if self.state.placed[person].is_none() && self.placed_with(person).is_none() {
                self.place(person, person);
            }
        }
    }

    /// Whom an item has been put with.
    pub fn placed_with(&self, item: usize) -> Option<usize> {
        self.state.placed.iter().position(|&placed| placed == Some(item))
    }

    /// Puts an item with a person. What they had goes to where that item came from. Does nothing once checked.
    pub fn place(&mut self, item: usize, person: usize) {
        if self.state.checked || item.max(person) >= self.state.placed.len() {
            return;
        }
        match self.placed_with(item) {
            Some(previous) => self.state.placed.swap(previous, person),
            None => self.state.placed[person] = Some(item),
        }
    }

    /// Takes back what was put with a person. Does nothing once checked.
    pub fn unplace(&mut self, person: usize) {
        if let Some(placed) = self.state.placed.get_mut(person).filter(|_| !self.state.checked) {
            *placed = None;
        }
    }

    /// Places typed pairs, all or none. People and items go by their name in either language, or by number from 1.
    pub fn place_typed(&mut self, text: &str) -> Result<(), TypedError> {
        let mut pairs: Vec<(usize, usize)> = Vec::new();
        for found in self.lexicon().scan(text) {
            let Pair { person, item } = match found {
                Found::Pair(pair) => pair,
                Found::Prose(words) => return Err(TypedError::NotAPair(words)),
                Found::Boundary => continue,
            };
            let who = person.number.ok_or_else(|| TypedError::NoSuchPerson(person.text.clone()))?;
            let what = item.number.ok_or_else(|| TypedError::NoSuchItem(item.text.clone()))?;
            if let Some(&(other, _)) = pairs.iter().find(|&&(other, theirs)| (other == who) != (theirs == what)) {
                return Err(TypedError::Twice(if other == who { person.text } else { item.text }));
            }
            pairs.push((who, what));
        }
        if pairs.is_empty() {
            return Err(TypedError::Empty);
        }
        pairs.into_iter().for_each(|(person, item)| self.place(item, person));
        Ok(())
    }

    fn lexicon(&self) -> Lexicon {
        let mut lexicon = Lexicon::default();
        for (at, (person, item)) in self.story.people().iter().zip(self.tray()).enumerate() {
            let number = (at + 1).to_string();
            let names = Language::ALL.map(|language| (person.name(language), self.story.items()[item].name(language)));
            for (person_name, item_name) in names.into_iter().chain([(number.as_str(), number.as_str())]) {
                lexicon.add_person(person_name, at);
                lexicon.add_item(item_name, item);
            }
        }
        lexicon
    }

    /// In the memory variant, how far the telling has got: 0 is the starting position, `n` is the `n`th step, and one
    /// more than there are steps is the time to answer.
    pub fn shown(&self) -> Option<usize> {
        self.state.shown
    }

    /// Moves the memory variant on. There is no way back.
    pub fn show_next(&mut self) {
        self.state.shown = self.state.shown.map(|shown| shown.min(self.story.steps().len()) + 1);
    }

    pub fn ticked(&self) -> &BTreeSet<usize> {
        &self.state.ticked
    }

    /// Ticks a step off, or takes its tick back.
    pub fn tick_off(&mut self, step: usize) {
        if !self.state.ticked.remove(&step) && step < self.story.steps().len() {
            self.state.ticked.insert(step);
        }
    }

    pub fn is_complete(&self) -> bool {
        self.state.placed.iter().all(Option::is_some)
    }

    /// Hands it in. Returns whether it was still open, which is when to add it to the records.
    pub fn check(&mut self) -> bool {
        !std::mem::replace(&mut self.state.checked, true)
    }

    pub fn is_checked(&self) -> bool {
        self.state.checked
    }

    /// The items that are not with their final owner, unplaced ones included.
    pub fn wrong_items(&self) -> Vec<usize> {
        let answer = self.story.answer().into_iter().zip(self.placed());
        answer.filter(|&(item, &placed)| placed != Some(item)).map(|(item, _)| item).collect()
    }

    pub fn is_won(&self) -> bool {
        self.state.checked && self.wrong_items().is_empty()
    }
}

impl TryFrom<Stored> for AnswerSheet {
    type Error = &'static str;

    fn try_from(state: Stored) -> Result<Self, Self::Error> {
        let story = state.puzzle.story();
        let mut items: Vec<usize> = state.placed.iter().flatten().copied().collect();
        items.sort_unstable();
        let fits = state.placed.len() == story.people().len()
            && items.is_sorted_by(|a, b| a < b)
            && items.iter().all(|&item| item < story.items().len())
            && state.shown.is_none_or(|shown| shown <= story.steps().len() + 1);
        if fits { Ok(Self { story, state }) } else { Err("the saved answer doesn't fit its puzzle") }
    }
}

impl From<AnswerSheet> for Stored {
    fn from(sheet: AnswerSheet) -> Self {
        sheet.state
    }
}
