//! A game on a pack's road: what is kept of it, what comes next, and watching what somebody else did.

use serde::{Deserialize, Serialize};

use super::{Activity, Attempt, Onward, Opening, Origin, Playback, Reviewing};
use crate::dollar::campaign::{self, Level};
use crate::dollar::pack::{Effort, End, Pack, PackError};
use crate::dollar::{Game, Help, Session};
use crate::player::Profile;
use crate::player::packs::Held;

/// The levels that teach a give and a take, in one move each.
const LESSONS: [&str; 2] = ["two-friends", "whip-round"];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stop {
    /// For somebody who has never played, before the pack's own boards.
    Lesson(usize),
    Board(usize),
}

impl Stop {
    pub(super) fn level(self) -> Option<&'static Level> {
        let Self::Lesson(place) = self else { return None };
        campaign::find(LESSONS.get(place)?)
    }
}

/// Somebody else's moves on a board of a pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    pub game: Game,
    pub origin: Origin,
    by: String,
    session: Session,
}

impl Held {
    fn game(&self, place: usize) -> Option<Game> {
        let game = self.pack.games().get(place)?;
        Some(Game { par: self.par(place).or(game.par), ..game.clone() })
    }

    pub fn opening(&self, stop: Stop) -> Option<Opening> {
        let game = match stop {
            Stop::Lesson(_) => stop.level()?.game.clone(),
            Stop::Board(place) => self.game(place)?,
        };
        Some(Opening::Game(Box::new(game), Origin::Pack(self.pack.id(), stop)))
    }

    /// `None` if there are no moves to watch.
    pub fn showing(&self, place: usize, effort: &Effort, by: String) -> Option<Opening> {
        let (game, origin) = (self.game(place)?, Origin::Pack(self.pack.id(), Stop::Board(place)));
        let session = effort.replay(&game).filter(|session| !session.history().is_empty())?;
        Some(Opening::Shown(Box::new(Shown { game, origin, by, session })))
    }

    /// Whether the moves of a challenge must wait for a win, or for giving up.
    pub fn hides_challenge(&self) -> bool {
        !self.is_own && self.effort(0).is_none_or(|effort| !effort.is_finished() && effort.help != Help::Solver)
    }
}

impl Profile {
    /// The lesson that a pack should start with, for somebody who has never played.
    pub fn lesson_due(&self) -> Option<Stop> {
        let is_learnt = |stop: &Stop| stop.level().is_none_or(|level| self.campaign.best(level).is_some());
        let lessons = (0..LESSONS.len()).map(Stop::Lesson);
        let has_played = self.campaign.totals().finished > lessons.clone().filter(is_learnt).count() + 2
            || self.packs.latest_first().iter().any(Held::is_begun)
            || self.endless.played() > 0
            || self.library().entries().iter().any(|entry| entry.solved > 0);
        lessons.into_iter().find(|stop| !is_learnt(stop)).filter(|_| !has_played)
    }

    /// Shows the sender's moves. For somebody who hasn't won, that is giving up.
    pub fn reveal_challenge(&mut self, id: u32, by: String) -> Option<Opening> {
        let held = self.packs.get(id)?;
        let (win, board) = (held.pack.challenge()?, held.pack.games()[0].board.clone());
        let is_news = !held.is_own && held.effort(0).is_none_or(|own| win.beats(own));
        let opening = held.showing(0, win, by);
        if is_news {
            self.unfinished.note_sight(&board);
            self.note_effort(id, 0, Effort { moves: Vec::new(), help: Help::Solver, end: End::Unfinished });
        }
        opening
    }

    pub(super) fn after_stop(&self, id: u32, stop: Stop) -> Onward {
        let Some(held) = self.packs.get(id) else { return Onward::Back };
        let next = match stop {
            Stop::Lesson(place) if place + 1 < LESSONS.len() => Some(Stop::Lesson(place + 1)),
            Stop::Lesson(_) => held.next_from(0).map(Stop::Board),
            Stop::Board(place) => held.next_from(place + 1).map(Stop::Board),
        };
        next.and_then(|stop| held.opening(stop)).map_or_else(|| Onward::Pack(held.pack.clone()), Onward::Game)
    }
}

impl Attempt {
    /// The pack that it is played in.
    pub fn pack(&self) -> Option<&Pack> {
        self.pack.as_ref()
    }

    /// Whose moves these are, if they came in a result or a challenge.
    pub fn shown_by(&self) -> Option<&str> {
        self.shown_by.as_deref()
    }

    pub(super) fn is_pack_riddle(&self) -> bool {
        let is_board = matches!(self.origin, Origin::Pack(_, Stop::Board(_)));
        is_board && !self.is_replay && self.pack.as_ref().is_some_and(Pack::has_riddles)
    }

    /// A win plays as its review, and anything less as it is.
    pub(super) fn show(&mut self, shown: &Shown) {
        (self.is_replay, self.shown_by) = (true, Some(shown.by.clone()));
        self.activity = if shown.session.is_won() {
            self.session = shown.session.clone();
            Activity::Reviewing(Box::new(Reviewing::new(&self.session).playing()))
        } else {
            let moves = Vec::from_iter(shown.session.history().iter().map(|turn| turn.made));
            Activity::Watching(Playback::of_play(self.board(), &moves))
        };
    }

    pub(super) fn record_in_pack(&self, profile: &mut Profile) {
        let Origin::Pack(id, Stop::Board(place)) = self.origin else { return };
        self.game.par.inspect(|&par| profile.note_pack_par(id, place, par));
        let gave_up = match &self.activity {
            Activity::Watching(playback) => playback.is_solvers,
            activity => matches!(activity, Activity::Proving(_)),
        };
        let help = if gave_up && !self.called_impossible { Help::Solver } else { self.help() };
        let mut effort = Effort::of(&self.own_session(), help);
        if self.called_impossible {
            effort.end = End::CalledImpossible;
        }
        if effort.is_finished() || !effort.moves.is_empty() || help != Help::Unaided {
            profile.note_effort(id, place, effort);
        }
    }

    /// Whether there is a win of the player's own to send.
    pub fn can_challenge(&self) -> bool {
        !self.is_replay && self.session.moves() > 0 && Effort::of(&self.session, self.help()).end == End::Won
    }

    pub fn challenge(&self) -> Result<Pack, PackError> {
        Pack::challenge_on(&self.game, &Effort::of(&self.session, self.help()))
    }
}
