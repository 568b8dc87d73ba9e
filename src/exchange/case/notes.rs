//! A player's work on a case.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Case, Question, Theory, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// For each person, the item that the player has with them while thinking. It is no part of the answer.
    pub scratch: Vec<usize>,
    pub ticked: BTreeSet<usize>,
    pub theory: Theory,
    pub hinted: bool,
    pub closed: bool,
}

impl Notes {
    pub fn blank(case: &Case) -> Self {
        let (scratch, theory) = ((0..case.story.people.len()).collect(), vec![Vec::new(); case.hidden.len()]);
        Self { scratch, ticked: BTreeSet::new(), theory, hinted: false, closed: false }
    }

    /// Fills what these leave blank from other notes on the case, unless it is closed.
    pub fn absorb(&mut self, other: &Self) {
        if self.closed {
            return;
        }
        self.ticked.extend(&other.ticked);
        if self.scratch.is_sorted() {
            self.scratch.clone_from(&other.scratch);
        }
        for (ours, theirs) in
            self.theory.iter_mut().zip(&other.theory).filter(|(ours, theirs)| theirs.starts_with(ours))
        {
            ours.clone_from(theirs);
        }
    }

    /// Whether they could have been made on this case, which those from a file may not.
    pub fn fit(&self, case: &Case) -> bool {
        let (people, steps) = (case.story.people.len(), case.steps.len());
        let fits = |blank: &Vec<usize>| match (case.question, &blank[..]) {
            (_, []) => true,
            (Question::FalseStep, &[step]) => step < steps,
            (Question::FalseStep, _) => false,
            (_, &[person]) => person < people,
            (_, &[a, b]) => a != b && a.max(b) < people,
            _ => false,
        };
        self.scratch.len() == people
            && (0..people).all(|item| self.scratch.contains(&item))
            && self.theory.len() == case.hidden.len()
            && self.theory.iter().all(fits)
            && (!self.closed || self.first_gap(case).is_none())
    }

    /// The first blank of the theory that is not yet filled.
    pub fn first_gap(&self, case: &Case) -> Option<usize> {
        let wanted = if case.question == Question::FalseStep { 1 } else { 2 };
        self.theory.iter().position(|blank| blank.len() < wanted)
    }

    /// Once the case is closed.
    pub fn verdict(&self, case: &Case) -> Option<Verdict> {
        self.closed.then(|| match case.flaw(&self.theory) {
            Some(_) => Verdict::Missed,
            None if self.hinted => Verdict::Hinted,
            None => Verdict::Solved,
        })
    }
}
