//! What is kept of a game: the sight of its answer, its wins wherever they count, and its position until it is won.

use super::{Activity, Attempt, Event, LeftOff, Origin, Stop, Win};
use crate::daily::{Kind, Outcome};
use crate::dollar::pack::{Effort, End};
use crate::dollar::{Game, Help, Par, Play};
use crate::player::{Change, Profile};

impl Attempt {
    /// Brings the profile up to date. Every change to the game ends here.
    pub(super) fn record(&mut self, profile: &mut Profile) {
        if self.activity.shows_answer() && !self.called_impossible && !profile.unfinished.has_seen(self.board()) {
            profile.unfinished.note_sight(self.board());
        }
        if self.is_replay {
            return;
        }
        if profile.unfinished.has_seen(self.board()) && self.win.is_none() {
            self.session.note_hint();
        }
        self.rate(profile);
        if self.is_done() && self.win.is_none() {
            self.score(profile);
        }
        if self.number.is_some() || self.is_kept {
            self.file_win(false, profile);
        }
        self.record_in_pack(profile);
        self.remember(profile);
    }

    /// Whether the next win would count as hinted.
    pub fn has_seen_answer(&self, profile: &Profile) -> bool {
        profile.unfinished.has_seen(self.board())
    }

    /// The player's shortest win.
    pub fn best(&self, profile: &Profile) -> Option<u64> {
        match (&self.origin, self.level()) {
            (_, Some(level)) => profile.campaign.best(level).map(|best| best.moves).filter(|&moves| moves > 0),
            (&Origin::Daily(date), _) => match profile.dailies.get(Kind::Dollar, date)? {
                Outcome::Dollar { moves, .. } => Some(moves),
                _ => None,
            },
            (&Origin::Pack(id, Stop::Board(place)), _) => profile
                .packs
                .get(id)?
                .effort(place)
                .filter(|it| it.end == End::Won && !self.is_replay)
                .map(Effort::length),
            _ => self
                .number
                .and_then(|number| profile.library().entry(number))
                .map_or(self.game.best(), |entry| entry.best),
        }
    }

    fn rate(&self, profile: &mut Profile) {
        let help = match &self.activity {
            Activity::Watching(playback) if !playback.is_plan => Help::Solver,
            _ => self.session.help(),
        };
        profile.rate(self.board(), help, self.session.is_won().then(|| self.session.moves()));
    }

    fn score(&mut self, profile: &mut Profile) {
        let (moves, help) = (self.session.moves(), self.session.help());
        let is_new_best =
            help != Help::Solver && !self.called_impossible && self.best(profile).is_some_and(|best| moves < best);
        self.win = Some(Win { help, is_new_best });
        if self.par().is_some_and(|par| moves < par) {
            self.game.par = Some(Par::Moves { moves, proven: false });
        }
        match (&self.origin, self.level()) {
            (_, Some(level)) => profile.campaign.record(
                level,
                if self.called_impossible { 0 } else { moves },
                self.stars().unwrap_or(0),
            ),
            (&Origin::Daily(date), _) => {
                if let Some(outcome) = Outcome::of_session(&self.session, self.par().unwrap_or(moves)) {
                    profile.record_daily(date, outcome);
                }
            }
            _ => {}
        }
        if self.needs_saving() && self.session.is_won() {
            profile.note_early_win(&self.session, help);
        }
        if help != Help::Solver {
            profile.unfinished.note_win(self.board(), &self.origin);
        }
        if moves > 0 || self.called_impossible {
            self.events.push(Event::Won { stars: self.stars().unwrap_or((help != Help::Solver).into()) });
        }
    }

    pub(super) fn save(&mut self, profile: &mut Profile) {
        self.is_kept = true;
        if !self.file_win(true, profile) {
            self.send_to_library(None, true, profile);
        }
    }

    /// Sends the win to the library, unless there is none or it has gone already. Returns whether it did.
    fn file_win(&mut self, announce: bool, profile: &mut Profile) -> bool {
        let play = Play { help: self.help(), ..Play::of(&self.session, profile.now()) };
        let this_win = Some((play.moves.clone(), play.help == Help::Solver));
        let is_new = self.session.is_won() && !play.moves.is_empty() && self.filed != this_win;
        if is_new {
            self.filed = this_win;
            self.send_to_library(Some(play), announce, profile);
        }
        is_new
    }

    fn send_to_library(&self, win: Option<Play>, announce: bool, profile: &mut Profile) {
        let game = Game { created: self.game.created.or_else(|| Some(profile.now())), ..self.game.clone() };
        let change = Change::Keep { game: Box::new(game), number: self.number, win, announce };
        if announce { profile.save_game(change) } else { profile.change(change) }
    }

    /// This game as an unfinished one, with only the player's own moves.
    pub(super) fn as_left_off(&self) -> LeftOff {
        let (name, note, origin) = (self.game.name.clone(), self.game.note.clone(), self.origin.clone());
        LeftOff {
            name,
            note,
            origin,
            session: self.own_session(),
            pencil: self.pencil.marks.clone(),
            plan: self.plan.as_ref().map(|plan| plan.tallies.clone()),
        }
    }

    fn remember(&mut self, profile: &mut Profile) {
        let left = self.as_left_off();
        let is_over = self.is_done() && self.help() != Help::Solver && !self.needs_saving();
        // A day's puzzle is begun by being opened, so that it can be finished after midnight.
        let is_open = |date| {
            profile.dailies.get(Kind::Dollar, date).is_none()
                && profile.dailies.counts(Kind::Dollar, date, profile.today())
        };
        let is_open_daily = matches!(self.origin, Origin::Daily(date) if is_open(date));
        let left = Some(left).filter(|left| {
            !is_over
                && (is_open_daily || left.plan.is_some() || !left.pencil.is_empty() || !left.session.turns().is_empty())
        });
        if left != self.held || left.is_some() != profile.unfinished.was_open {
            profile.unfinished.replace(&mut self.held, left);
        }
    }

    /// Call when the game leaves the screen, as opposed to the program ending.
    pub fn leave(&self, profile: &mut Profile) {
        profile.unfinished.was_open = false;
    }

    pub(super) fn take_rival(&mut self, profile: &mut Profile) {
        let rival = profile.unfinished.rivals(&self.as_left_off(), &self.held).last().cloned();
        if let Some(rival) = rival {
            self.take_over(rival);
            self.count_rivals(profile);
        }
    }

    pub(super) fn take_over(&mut self, left: LeftOff) {
        self.plan = left.plan.clone().map(|tallies| super::plan::Plan::new(left.session.board(), tallies));
        (self.group, self.replanned, self.pencil.marks) = (Default::default(), None, left.pencil.clone());
        (self.session, self.activity, self.held) = (left.session.clone(), Activity::Playing, Some(left));
        self.position_changed();
        self.events.push(Event::Stepped);
    }

    pub(super) fn count_rivals(&mut self, profile: &Profile) {
        let rivals = profile.unfinished.rivals(&self.as_left_off(), &self.held).count();
        if rivals > std::mem::replace(&mut self.rivals, rivals) {
            self.events.push(Event::RivalKept);
        }
    }
}
