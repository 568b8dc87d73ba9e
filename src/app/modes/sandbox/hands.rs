//! Whom the player has chosen or selected, and what they are in the middle of.

use bevy::prelude::*;

use crate::dollar::sketch::Guide;
use crate::dollar::{Draft, PersonId};

/// What a drag took hold of.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Grip {
    Nothing,
    Road,
    /// With those who stay selected whatever it holds.
    Box(Vec<usize>),
    Carry {
        /// The first is under the pointer.
        people: Vec<usize>,
        /// From the pointer to that one.
        offset: Vec2,
        has_moved: bool,
    },
}

/// People go by their place in the draft.
#[derive(Default)]
pub(super) struct Hands {
    /// The latest person added or reached by keys.
    pub chosen: Option<usize>,
    /// While anybody is, a click picks rather than draws, and a drag moves them.
    pub selected: Vec<usize>,
    /// Where a road that is being drawn starts.
    pub linking_from: Option<usize>,
    /// Whether that road is one more, even where there is one.
    pub links_again: bool,
    /// Where the present drag began, and what it holds.
    pub grip: Option<(Vec2, Grip)>,
    /// For whoever is being carried.
    pub guides: Vec<Guide>,
    /// Where the mouse was when the keyboard last chose somebody. Until it moves, it points at nobody.
    pub resting_at: Option<Vec2>,
}

impl Hands {
    pub fn select(&mut self, people: Vec<usize>) {
        self.chosen = people.first().copied().filter(|_| people.len() == 1);
        self.selected = people;
    }

    pub fn toggle(&mut self, person: usize) {
        match self.selected.iter().position(|&other| other == person) {
            Some(place) => _ = self.selected.remove(place),
            None => self.selected.push(person),
        }
    }

    /// Whom keys and buttons act on: the selected, unless the keys have gone on to somebody else.
    pub fn subjects(&self, hovered: Option<usize>) -> Vec<usize> {
        let is_on_selected = !self.selected.is_empty() && self.chosen.is_none_or(|one| self.selected.contains(&one));
        match hovered {
            Some(person) if !is_on_selected || self.selected.len() == 1 => vec![person],
            _ if is_on_selected => self.selected.clone(),
            _ => Vec::from_iter(self.chosen),
        }
    }

    pub fn stop_linking(&mut self) -> Option<usize> {
        self.links_again = false;
        self.linking_from.take()
    }

    /// Ends the innermost thing that is under way. Returns whether there was one.
    pub fn let_go(&mut self) -> bool {
        let was_dragging =
            self.grip.as_mut().is_some_and(|(_, grip)| std::mem::replace(grip, Grip::Nothing) != Grip::Nothing);
        if self.stop_linking().is_some() || was_dragging {
            return true;
        }
        self.chosen.take_if(|_| !self.selected.is_empty());
        !std::mem::take(&mut self.selected).is_empty()
    }

    /// Keeps hold of the same people through a change, as far as they are still there.
    pub fn follow(&mut self, before: &[PersonId], draft: &Draft) {
        let places = draft.places();
        let now = |place: usize| places.get(before.get(place)?).copied();
        (self.chosen, self.linking_from) = (self.chosen.and_then(now), self.linking_from.and_then(now));
        self.selected = self.selected.iter().copied().filter_map(now).collect();
        if let Some((_, grip)) = &mut self.grip
            && (0..before.len()).any(|place| now(place) != Some(place))
        {
            *grip = Grip::Nothing;
        }
    }
}
