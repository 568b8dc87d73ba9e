//! A hint in three presses: where to look, the reason, and the move. Off the way to par, it offers to go back.

use super::{Activity, Attempt, Event, Refusal};
use crate::cursor::Cursor;
use crate::dollar::coach::{describe, who};
use crate::dollar::reasons::{self, DeadEnd, Step};
use crate::dollar::solver::{Solution, Verdict};
use crate::dollar::{Help, Move, Par, Session};
use crate::job::Search;
use crate::player::Profile;
use crate::words::say;

pub enum Hint {
    /// With no reason to give, first only who moves is told, and then which way.
    Bare { made: Move, is_told: bool },
    /// Only the debtor is pointed out.
    Look(Step),
    /// The cursor counts the ghosts that have come, through one dead end after another.
    Reason(Step, Cursor),
    /// Only the first `kept` turns are part of a win at par.
    Strayed { kept: usize },
}

impl Hint {
    /// Whom to look at.
    pub fn person(&self, session: &Session) -> usize {
        match self {
            Self::Bare { made, .. } => made.person,
            Self::Look(step) | Self::Reason(step, _) => step.debtor,
            Self::Strayed { kept } => session.history()[*kept].made.person,
        }
    }

    pub fn in_words(&self, session: &Session) -> String {
        let (board, person) = (session.board(), self.person(session));
        match self {
            Self::Bare { is_told: false, .. } => say!("hint-who", who = who(board, person)),
            Self::Bare { made, .. } => say!("hint-way", step = describe(board, *made)),
            Self::Look(step) if step.debtors().len() > 1 => say!("hint-look-at-several"),
            Self::Look(_) => say!("hint-look", who = who(board, person), dollars = -session.values()[person]),
            Self::Reason(step, _) => step.in_words(board),
            &Self::Strayed { kept } => {
                let turns = session.history();
                let number = turns[..kept].iter().fold(1u64, |sum, turn| sum.saturating_add(turn.made.times()));
                say!("hint-strayed", number, step = describe(board, turns[kept].made))
            }
        }
    }

    /// The dead end in view, and how many of its moves have come. It is the whole of `chosen`'s, if they have one.
    pub fn ghost(&self, chosen: Option<usize>) -> Option<(DeadEnd, usize)> {
        let Self::Reason(step, cursor) = self else { return None };
        let (dead_ends, mut left) = (step.dead_ends(), cursor.at());
        if let Some(theirs) = dead_ends.iter().find(|end| Some(end.moves[0].person) == chosen) {
            return Some((theirs.clone(), theirs.moves.len()));
        }
        dead_ends.into_iter().find_map(|end| {
            let shown = (left <= beats(&end)).then_some(left.min(end.moves.len()));
            left = left.saturating_sub(beats(&end));
            Some((end, shown?))
        })
    }
}

/// One for each move, and one to take in how it ends.
fn beats(dead_end: &DeadEnd) -> usize {
    dead_end.moves.len() + 1
}

/// Finds the first turn that left every win at par, by halving the history.
pub struct Retracing {
    /// Numbers of turns after which par can still be made, and can't.
    within: usize,
    beyond: usize,
    /// Halfway between the two, with the moves made by then.
    trial: Option<(Search, u64)>,
}

impl Retracing {
    fn poll(&mut self, session: &Session, par: u64) -> Option<usize> {
        while self.within + 1 < self.beyond {
            let middle = self.within.midpoint(self.beyond);
            let (search, moves) = self.trial.get_or_insert_with(|| {
                let mut then = session.clone();
                then.seek(middle);
                (Search::start(&then.board_ahead(), then.values()), then.moves())
            });
            search.poll();
            match search.answer()? {
                Verdict::Winnable(rest) if moves.saturating_add(rest.moves()) <= par => self.within = middle,
                _ => self.beyond = middle,
            }
            self.trial = None;
        }
        Some(self.within)
    }
}

impl Attempt {
    /// `rest` is the best known win from here.
    pub(super) fn first_hint(&self, rest: &Solution) -> Activity {
        let (session, par) = (&self.session, self.proven_par());
        let is_lost = par.is_some_and(|par| session.moves().saturating_add(rest.lower_bound) > par);
        if is_lost && !self.plays_on && !session.history().is_empty() {
            return Activity::Retracing(Retracing { within: 0, beyond: session.history().len(), trial: None });
        }
        let within_reach = par.filter(|&par| session.moves().saturating_add(rest.moves()) <= par);
        let step = within_reach.and_then(|par| reasons::next_step(session.board(), session.tallies(), par));
        let bare = || {
            let first = *rest.ordered(&session.board_ahead(), session.values()).first()?;
            Some(Hint::Bare { made: Move { gives: first.gives.signum(), ..first }, is_told: false })
        };
        step.map(Hint::Look).or_else(bare).map_or(Activity::Playing, Activity::Hinting)
    }

    pub(super) fn retrace(&mut self) {
        if let (Some(par), Activity::Retracing(retracing)) = (self.proven_par(), &mut self.activity)
            && let Some(kept) = retracing.poll(&self.session, par)
        {
            self.activity = Activity::Hinting(Hint::Strayed { kept });
        }
    }

    pub(super) fn hint_again(&mut self, hint: Hint, profile: &mut Profile) -> Result<(), Refusal> {
        self.activity = Activity::Hinting(match hint {
            Hint::Bare { made, is_told: false } => Hint::Bare { made, is_told: true },
            Hint::Look(step) => {
                let ghosts = Cursor::playing(step.dead_ends().iter().map(beats).sum());
                Hint::Reason(step, if profile.options.reduced_motion { Cursor::ended(ghosts.last()) } else { ghosts })
            }
            Hint::Bare { made, .. } | Hint::Reason(Step { made, .. }, _) => {
                return self.play(made, Help::Hinted, profile);
            }
            Hint::Strayed { kept } => {
                self.session.seek(kept);
                self.position_changed();
                self.events.push(Event::Stepped);
                return Ok(());
            }
        });
        Ok(())
    }

    pub(super) fn proven_par(&self) -> Option<u64> {
        if let Some(Par::Moves { moves, proven: true }) = self.game.par { Some(moves) } else { None }
    }
}
