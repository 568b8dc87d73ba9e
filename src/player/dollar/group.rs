//! Moving several people at once, at one move each.

use std::ops::Range;

use super::{Attempt, Event, Refusal};
use crate::dollar::{Help, Move};
use crate::player::Profile;

#[derive(Default)]
pub(super) struct Group {
    /// While a group is being chosen or moved.
    pub members: Option<Vec<usize>>,
    /// The turns that were made together, which Undo and Redo keep together.
    together: Vec<Range<usize>>,
}

impl Group {
    pub fn forget_moves_after(&mut self, turns: usize) {
        self.together.retain(|together| together.end <= turns);
    }

    /// Where Undo leads from after that many turns, if a group made the last.
    pub fn before(&self, turns: usize) -> Option<usize> {
        self.together.iter().find(|together| together.end == turns).map(|together| together.start)
    }

    pub fn after(&self, turns: usize) -> Option<usize> {
        self.together.iter().find(|together| together.start == turns).map(|together| together.end)
    }
}

impl Attempt {
    pub fn group(&self) -> Option<&[usize]> {
        self.group.members.as_deref().filter(|_| !self.is_done() && !self.activity.takes_over())
    }

    pub(super) fn choose_for_group(&mut self, person: usize) {
        let members = self.group.members.get_or_insert_default();
        if members.extract_if(.., |member| *member == person).count() == 0 {
            members.push(person);
        }
        self.events.push(Event::Stepped);
    }

    pub(super) fn move_group(&mut self, gives: i64, profile: &mut Profile) -> Result<(), Refusal> {
        let moves: Vec<Move> =
            self.group.members.iter().flatten().map(|&person| Move { person, gives: gives.signum() }).collect();
        self.move_together(&moves, profile)
    }

    /// As one step to undo. A win on the way ends it early.
    pub(super) fn move_together(&mut self, moves: &[Move], profile: &mut Profile) -> Result<(), Refusal> {
        if self.plan.is_some() {
            self.add_to_plan(moves);
            return Ok(());
        }
        let start = self.session.history().len();
        for &made in moves {
            if !self.session.is_won() {
                self.play(made, Help::Unaided, profile)?;
            }
        }
        self.group.together.extend(Some(start..self.session.history().len()).filter(|turns| turns.len() > 1));
        Ok(())
    }
}
