//! Planning: moves change the tallies and cost nothing, so an opposite move cancels. The plan is then played out.

use super::{Activity, Attempt, Command, Event, Playback};
use crate::dollar::coach::{length, values_after};
use crate::dollar::solver::Solution;
use crate::dollar::{Board, Move, Session};

/// Far past any plan, and far short of overflow.
const MOST_TALLY: i64 = 1_000_000_000_000;

pub struct Plan {
    /// From the start of the game, so that the moves already made can be cancelled too.
    pub(super) tallies: Vec<i64>,
    pub(super) values: Vec<i64>,
    /// The tallies before each step.
    earlier: Vec<Vec<i64>>,
}

impl Plan {
    pub(super) fn new(board: &Board, mut tallies: Vec<i64>) -> Self {
        tallies.resize(board.people().len(), 0);
        for (gives, person) in tallies.iter_mut().zip(board.people()) {
            let (least, most) = person.limits.range().into_inner();
            *gives = (*gives).clamp(least.max(-MOST_TALLY), most.min(MOST_TALLY));
        }
        Self { values: values_after(board, &tallies), tallies, earlier: Vec::new() }
    }

    pub fn moves(&self) -> u64 {
        length(&self.tallies)
    }

    pub fn wins(&self) -> bool {
        self.values.iter().all(|&value| value >= 0)
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }
}

impl Attempt {
    /// The plan, while it is being made.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref().filter(|_| !self.activity.has_steps())
    }

    pub(super) fn start_or_drop_plan(&mut self) {
        let fresh = || Plan::new(self.session.board(), self.session.tallies().to_vec());
        self.plan = self.plan.is_none().then(|| self.shelved.take().unwrap_or_else(fresh));
        self.pencil.is_held = false;
        self.activity = Activity::Playing;
        self.events.push(Event::Stepped);
    }

    pub(super) fn add_to_plan(&mut self, moves: &[Move]) {
        self.change_plan(|tallies| {
            moves.iter().for_each(|made| tallies[made.person] = tallies[made.person].saturating_add(made.gives))
        });
        self.events.extend(moves.iter().copied().map(Event::Paid));
    }

    /// It changes every tally and no value.
    pub(super) fn shift_plan(&mut self, by: i64) {
        self.change_plan(|tallies| tallies.iter_mut().for_each(|gives| *gives += by));
        self.events.push(Event::Stepped);
    }

    pub(super) fn clear_plan(&mut self) {
        self.change_plan(|tallies| tallies.fill(0));
        self.events.push(Event::Stepped);
    }

    fn change_plan(&mut self, change: impl FnOnce(&mut [i64])) {
        let Some(Plan { mut tallies, mut earlier, .. }) = self.plan.take() else { return };
        earlier.push(tallies.clone());
        change(&mut tallies);
        self.plan = Some(Plan { earlier, ..Plan::new(self.board(), tallies) });
    }

    pub(super) fn undo_in_plan(&mut self) {
        let Some(Plan { mut earlier, tallies, .. }) = self.plan.take() else { return };
        let tallies = earlier.pop().unwrap_or(tallies);
        self.plan = Some(Plan { earlier, ..Plan::new(self.board(), tallies) });
        self.events.push(Event::Stepped);
    }

    /// From the start, as the player's own moves. The plan is kept until the last of them, in case they are cut short.
    pub(super) fn play_plan(&mut self) {
        let Some(plan) = &self.plan else { return };
        let moves =
            Solution { script: plan.tallies.clone(), lower_bound: 0 }.ordered(self.board(), &self.board().values());
        let playback = Playback { is_plan: true, ..Playback::of_play(self.board(), &moves) };
        self.replanned = Some((self.own_session(), None));
        self.session.seek(0);
        self.group.forget_moves_after(0);
        (self.group.members, self.activity) = (None, Activity::Watching(playback));
        self.position_changed();
        self.events.push(Event::Stepped);
    }

    pub(super) fn end_plan_once_played(&mut self) {
        if self.plan.is_some() && self.activity.cursor().is_some_and(|at| at.is_at_end() || self.session.is_won()) {
            (self.plan, self.activity) = (None, Activity::Playing);
            self.replanned.iter_mut().for_each(|(_, after)| *after = Some(self.session.clone()));
        }
    }

    pub(super) fn cut_plan_short(&mut self) {
        (self.session, self.replanned) = (self.own_session(), None);
        self.position_changed();
        self.events.push(Event::Stepped);
    }

    /// The game without the solver's ending, or the part of a plan that has been played so far.
    pub(super) fn own_session(&self) -> Session {
        match &self.replanned {
            Some((before, None)) => before.clone(),
            _ => self.session.without_solvers_ending(),
        }
    }

    /// The game on the other side of a plan that was played out, if that is where `command` leads.
    pub(super) fn across_plan(&self, command: Command) -> Option<&Session> {
        let Some((before, Some(after))) = &self.replanned else { return None };
        let (from, to) = match command {
            Command::Undo => (after, before),
            Command::Redo => (before, after),
            _ => return None,
        };
        (self.session.history() == from.history() && from.history() != to.history()).then_some(to)
    }
}
