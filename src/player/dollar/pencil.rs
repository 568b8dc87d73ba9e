//! The player's own notes: that somebody won't give, or won't take. They forbid nothing.

use super::{Attempt, Event};
use crate::dollar::Move;

#[derive(Default)]
pub(super) struct Pencil {
    /// While it is, a give or a take makes a mark instead.
    pub is_held: bool,
    /// The single moves that have been struck out.
    pub marks: Vec<Move>,
}

impl Attempt {
    pub fn holds_pencil(&self) -> bool {
        self.pencil.is_held && !self.is_done() && !self.activity.takes_over()
    }

    pub fn pencil_marks(&self) -> &[Move] {
        &self.pencil.marks
    }

    /// The same mark again rubs it out.
    pub(super) fn mark(&mut self, made: Move) {
        let (marks, single) = (&mut self.pencil.marks, Move { gives: made.gives.signum(), ..made });
        if marks.extract_if(.., |mark| *mark == single).count() == 0 {
            marks.push(single);
        }
        self.events.push(Event::Stepped);
    }
}
