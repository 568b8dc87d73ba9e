//! The game on the screen.

use bevy::prelude::*;

use super::coach::{Proof, Reviewing, Wish};
use super::playback::Playback;
use crate::app::job::Search;
use crate::app::launch::Origin;
use crate::dollar::campaign::{self, Chapter, Level};
use crate::dollar::solver::Verdict;
use crate::dollar::{Board, Game, Help, Move, Par, Session, coach};

/// What is going on besides, or instead of, the player's own moves.
#[derive(Default)]
pub enum Activity {
    #[default]
    Playing,
    Waiting(Wish),
    /// The move that a hint suggests; first only who makes it is told.
    Hinting {
        made: Move,
        way_told: bool,
    },
    Peeking(Vec<Move>),
    Watching(Playback),
    Proving(Proof),
    Reviewing(Reviewing),
}

impl Activity {
    /// Whether it is a list of steps to go through.
    pub fn has_steps(&self) -> bool {
        matches!(self, Self::Watching(_) | Self::Proving(_) | Self::Reviewing(_))
    }
}

/// The index being typed.
#[derive(Default)]
pub struct Typed {
    pub digits: String,
    /// Set once it has been used, so that the next digit starts a new number.
    pub is_spent: bool,
}

#[derive(Resource)]
pub struct Current {
    pub session: Session,
    pub(super) game: Game,
    pub(super) origin: Origin,
    /// Its number, if the library has this puzzle.
    pub(super) number: Option<u32>,
    pub(super) is_replay: bool,
    pub(super) activity: Activity,
    pub(super) typed: Typed,
    /// Goes up whenever the session changes.
    pub(super) revision: u64,

    pub(super) par_search: Option<Search>,
    /// The solver's view of the present position, once something has needed it.
    pub(super) ahead: Option<Search>,

    pub(super) best: Option<u64>,
    pub(super) win: Option<Win>,
    /// The last win that was recorded, so that undo and redo don't record it again.
    pub(super) recorded: Option<(Vec<Move>, Help)>,
    pub(super) save_failed: bool,
    pub(super) restarted: bool,
    /// Whether the player has rightly said that it can't be won.
    pub(super) called_impossible: bool,
    pub(super) was_shown_proof: bool,
}

pub struct Win {
    pub is_new_best: bool,
    pub is_saved: bool,
}

impl Current {
    pub(super) fn new(game: Game, origin: Origin, session: Session) -> Self {
        let par_search =
            (!game.par.is_some_and(Par::is_final)).then(|| Search::start(&game.board, &game.board.values()));
        Self {
            session,
            best: game.best(),
            game,
            origin,
            number: None,
            is_replay: false,
            activity: Activity::Playing,
            typed: Typed::default(),
            revision: 0,
            par_search,
            ahead: None,
            win: None,
            recorded: None,
            save_failed: false,
            restarted: false,
            called_impossible: false,
            was_shown_proof: false,
        }
    }

    pub(super) fn board(&self) -> &Board {
        self.session.board()
    }

    /// Call after every change to the session. What was worked out for the old position is cancelled.
    pub(super) fn position_changed(&mut self) {
        self.ahead = None;
        self.win.take_if(|_| !self.called_impossible);
        self.revision += 1;
    }

    /// The person whose index is typed.
    pub(super) fn chosen(&self) -> Option<usize> {
        self.board().place_of(self.typed.digits.parse().ok()?)
    }

    pub(super) fn level(&self) -> Option<(&'static Chapter, &'static Level)> {
        let Origin::Campaign(id) = &self.origin else { return None };
        campaign::find(id)
    }

    /// Whether the question "can it be won?" is still open, so that nothing may give the answer away.
    pub(super) fn is_riddle(&self) -> bool {
        self.level().is_some_and(|(chapter, _)| chapter.asks_if_winnable)
            && !self.called_impossible
            && !self.session.is_won()
    }

    /// Whether it is over, by a win or by the right answer.
    pub(super) fn is_done(&self) -> bool {
        self.session.is_won() || self.called_impossible
    }

    pub(super) fn par(&self) -> Option<u64> {
        match self.game.par? {
            Par::Moves { moves, .. } => Some(moves),
            Par::Unwinnable => None,
        }
    }

    /// The most help behind a win, or behind the answer that there is none.
    pub(super) fn help(&self) -> Help {
        if self.was_shown_proof { Help::Solver } else { self.session.help() }
    }

    /// The stars won, or the most that are still to be had as far as is known.
    pub(super) fn stars(&self) -> Option<u8> {
        if self.called_impossible {
            return Some(coach::stars(0, 0, self.help()));
        }
        let to_go = match self.ahead.as_ref().and_then(Search::so_far) {
            Some(Verdict::Winnable(rest)) => rest.lower_bound,
            _ => (!self.session.is_won()).into(),
        };
        self.par().map(|par| coach::stars(self.session.moves().saturating_add(to_go), par, self.help()))
    }

    /// Whether par can still be met, if that is known.
    pub(super) fn par_in_reach(&self) -> Option<bool> {
        let (Verdict::Winnable(rest), par) = (self.ahead.as_ref()?.so_far()?, self.par()?) else { return None };
        let left = par.checked_sub(self.session.moves());
        (Some(rest.moves()) <= left).then_some(true).or((Some(rest.lower_bound) > left).then_some(false))
    }

    /// The values on the field, which in a proof or review aren't the session's.
    pub(super) fn shown_values(&self) -> &[i64] {
        match &self.activity {
            Activity::Proving(proof) => proof.step().map_or(self.session.values(), |step| &step.values),
            Activity::Reviewing(review) => &review.values,
            _ => self.session.values(),
        }
    }
}
