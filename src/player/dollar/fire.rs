//! "It can't be won" has to be shown: the player spreads Dhar's fire from a debtor who has been sent all there is.

use super::{Activity, Attempt, Event, Proof};
use crate::dollar::Board;
use crate::dollar::coach::{script_moves, who};
use crate::dollar::theory::reduce;
use crate::player::Profile;
use crate::words::{Localised, say};

/// More wrong guesses than this count as a hint.
const FREE_SLIPS: usize = 1;

pub struct Spreading {
    pub values: Vec<i64>,
    /// The moves that led to `values`.
    pub(super) script: Vec<i64>,
    /// In the order in which they caught fire.
    pub burning: Vec<usize>,
    pub words: Localised,
    /// Who was last picked wrongly. Picking them again straight away is the same slip.
    slipped_on: Option<usize>,
}

impl Spreading {
    fn roads_to_fire(&self, board: &Board, person: usize) -> i64 {
        board.neighbours(person).iter().filter(|(next, _)| self.burning.contains(next)).map(|(_, edges)| edges).sum()
    }

    pub fn would_catch(&self, board: &Board, person: usize) -> bool {
        !self.burning.contains(&person) && self.values[person] < self.roads_to_fire(board, person)
    }
}

impl Attempt {
    pub(super) fn light_fire(&mut self) -> Activity {
        let (board, values) = (self.session.board(), self.session.values());
        let debtor = (0..values.len()).min_by_key(|&person| values[person]).unwrap_or(0);
        let reduced = reduce(board, values, debtor).finish();
        self.events.extend(script_moves(&reduced.script).into_iter().map(Event::Paid));
        let words = Localised::new(|| say!("fire-start", who = who(board, debtor)));
        Activity::Spreading(Spreading {
            values: reduced.values,
            script: reduced.script,
            burning: vec![debtor],
            words,
            slipped_on: None,
        })
    }

    pub(super) fn burn(&mut self, person: usize, profile: &mut Profile) {
        let (Activity::Spreading(fire), board) = (&mut self.activity, self.session.board()) else { return };
        let (who, dollars, roads) =
            (Localised::new(|| who(board, person)), fire.values[person], fire.roads_to_fire(board, person));
        if fire.burning.contains(&person) || fire.slipped_on == Some(person) {
            return;
        }
        if !fire.would_catch(board, person) {
            (self.slips, fire.slipped_on) = (self.slips + 1, Some(person));
            fire.words =
                Localised::new(|| say!("fire-slip", who, dollars, roads, costs = u8::from(self.slips > FREE_SLIPS)));
            if self.slips > FREE_SLIPS {
                profile.unfinished.note_sight(board);
            }
            return self.events.push(Event::Slipped);
        }
        fire.burning.push(person);
        fire.slipped_on = None;
        let left = fire.values.len() - fire.burning.len();
        fire.words = Localised::new(|| say!("fire-caught", who, dollars, roads, left));
        self.events.push(Event::Stepped);
        if left == 0 {
            (self.called_impossible, self.activity) = (true, Activity::Playing);
        }
    }

    /// The answer stands, but as a hinted one.
    pub(super) fn give_up_on_fire(&mut self, profile: &mut Profile) {
        profile.unfinished.note_sight(self.board());
        (self.called_impossible, self.activity) = (true, Activity::Proving(Proof::start(&self.session)));
    }
}
