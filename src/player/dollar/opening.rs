//! Opening a game, following it when it changes in storage, and finding what comes after it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::packed::Shown;
use super::{Activity, Attempt, Event, LeftOff, Playback, Stop};
use crate::daily;
use crate::dollar::formats::SHARED_NAME;
use crate::dollar::{Game, Help, Par, Play, Session, campaign};
use crate::job::Search;
use crate::player::Profile;
use crate::store::LibraryError;

/// Where a game came from, and so where its win counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    Library(u32),
    /// A file or a share code.
    Outside,
    Sandbox,
    /// A level, by its id.
    Campaign(String),
    Daily(Date),
    /// A board of Endless, by its id.
    Endless(u64),
    /// On the road of the pack with that id.
    Pack(u32, Stop),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    /// A game in the library.
    Number(u32),
    /// A recorded play of a game in the library.
    Replay(u32, Play),
    Daily(Date),
    /// The board that waits in Endless, or else a new one.
    Endless,
    Game(Box<Game>, Origin),
    Shown(Box<Shown>),
}

impl Opening {
    pub fn level(level: &campaign::Level) -> Self {
        Self::Game(Box::new(level.game.clone()), Origin::Campaign(level.id.into()))
    }
}

impl Profile {
    /// How to open an unfinished game again.
    pub fn opening_of(&self, left: &LeftOff) -> Opening {
        let level = if let Origin::Campaign(id) = &left.origin { campaign::find(id) } else { None };
        let is_unchanged =
            |number| self.library().load(number).is_ok_and(|game| game.board.same_puzzle(left.session.board()));
        match (&left.origin, level) {
            (_, Some(level)) => Opening::level(level),
            (&Origin::Library(number), _) if is_unchanged(number) => Opening::Number(number),
            (&Origin::Daily(date), _) => Opening::Daily(date),
            (origin, _) => {
                let game = Game { note: left.note.clone(), ..Game::new(&left.name, (**left.session.board()).clone()) };
                Opening::Game(Box::new(game), origin.clone())
            }
        }
    }
}

impl Attempt {
    /// Resumes the game if it was left unfinished. Its first events come with the first [`Self::tick`].
    pub fn open(opening: &Opening, profile: &mut Profile) -> Result<Self, LibraryError> {
        let (game, origin) = match opening {
            &Opening::Number(number) | &Opening::Replay(number, _) => {
                (profile.library().load(number)?, Origin::Library(number))
            }
            &Opening::Daily(date) => {
                profile.begin_daily(daily::Kind::Dollar, date);
                (daily::dollar(date), Origin::Daily(date))
            }
            Opening::Endless => {
                let (game, id) = profile.endless_board();
                (game, Origin::Endless(id))
            }
            Opening::Game(game, origin) => (Game::clone(game), origin.clone()),
            Opening::Shown(shown) => (shown.game.clone(), shown.origin.clone()),
        };
        let mut attempt = Self::new(game, origin, profile);
        if let Opening::Replay(_, play) = opening {
            let playback =
                Playback { is_solvers: play.help == Help::Solver, ..Playback::of_play(attempt.board(), &play.moves) };
            (attempt.is_replay, attempt.activity) = (true, Activity::Watching(playback));
        } else if let Opening::Shown(shown) = opening {
            attempt.show(shown);
        } else {
            attempt.resume(profile);
        }
        attempt.record(profile);
        Ok(attempt)
    }

    fn new(game: Game, origin: Origin, profile: &Profile) -> Self {
        let par_search =
            (!game.par.is_some_and(Par::is_final)).then(|| Search::start(&game.board, &game.board.values()));
        let held = if let Origin::Pack(id, _) = origin { profile.packs.get(id) } else { None };
        let mut attempt = Self {
            session: Session::new(game.board.clone()),
            game,
            origin,
            number: None,
            keeps_title: false,
            pack: held.map(|held| held.pack.clone()),
            is_replay: false,
            shown_by: None,
            activity: Activity::Playing,
            par_search,
            ahead: None,
            plan: None,
            shelved: None,
            replanned: None,
            group: Default::default(),
            pencil: Default::default(),
            plays_on: false,
            slips: 0,
            win: None,
            called_impossible: false,
            filed: None,
            is_kept: false,
            was_restarted: false,
            held: None,
            rivals: 0,
            followed: profile.revision(),
            events: vec![Event::Opened],
        };
        attempt.number = attempt.number_in_library(profile);
        if let Some(entry) = attempt.number.and_then(|number| profile.library().entry(number)) {
            let is_usual = ["", SHARED_NAME, &entry.name].contains(&attempt.game.name.as_str());
            attempt.keeps_title = attempt.origin == Origin::Outside && !is_usual;
            if !attempt.keeps_title {
                attempt.game.name.clone_from(&entry.name);
            }
        }
        attempt
    }

    /// For a browser's address, which should go on naming the board as it was sent.
    #[cfg(target_arch = "wasm32")]
    pub fn keeps_title(&self) -> bool {
        self.keeps_title
    }

    fn number_in_library(&self, profile: &Profile) -> Option<u32> {
        if self.pack.is_some() && !self.is_kept {
            return None;
        }
        let (library, Game { name, board, .. }) = (profile.library(), &self.game);
        let is_it = |&number: &u32| library.load(number).is_ok_and(|kept| kept.board.same_puzzle(board));
        let own = if let Origin::Library(number) = self.origin { Some(number) } else { self.number };
        let known = own.filter(is_it).or_else(|| library.twin(name, board));
        known.or_else(|| (self.origin == Origin::Outside).then(|| library.find(board)).flatten())
    }

    fn resume(&mut self, profile: &Profile) {
        let Some(left) = profile.unfinished.rivals(&self.as_left_off(), &None).next().cloned() else { return };
        // The board may have been redrawn since.
        self.session = left.session.on(self.session.board().clone());
        self.plan = left.plan.clone().map(|tallies| super::plan::Plan::new(self.board(), tallies));
        self.pencil.marks.clone_from(&left.pencil);
        self.held = Some(left);
        self.events.extend((self.shown_moves() > 0).then_some(Event::Resumed));
        self.count_rivals(profile);
        // Redo may lead to a win that the library has already.
        let mut end = self.session.clone();
        end.seek(usize::MAX);
        let won = Play::of(&end, profile.now());
        let plays = self.number.and_then(|number| profile.library().load(number).ok()).map(|game| game.records());
        let runs = won.record(self.board()).runs();
        self.filed = plays
            .is_some_and(|plays| plays.iter().any(|play| play.runs() == runs && play.help != Help::Solver))
            .then_some((won.moves, false));
    }

    /// Keeps up with the console and with other running copies.
    pub(super) fn follow(&mut self, profile: &mut Profile) {
        if std::mem::replace(&mut self.followed, profile.revision()) == profile.revision() {
            return;
        }
        let kept = self.number.map(|number| profile.library().load(number));
        match (kept, self.number) {
            (Some(Ok(kept)), Some(number))
                if kept.board != self.game.board && self.origin == Origin::Library(number) && !self.is_replay =>
            {
                if let Ok(changed) = Self::open(&Opening::Number(number), profile) {
                    *self = changed;
                }
                return;
            }
            (Some(Ok(kept)), _) if kept.board == self.game.board => {
                let name = if self.keeps_title { &self.game.name } else { &kept.name }.clone();
                self.game = Game { name, par: self.game.par.or(kept.par), ..kept }
            }
            (Some(Err(LibraryError::Store(_))), _) => {}
            (Some(Err(_)), Some(number)) => {
                (self.number, self.is_kept, self.filed) = (None, false, None);
                self.game.plays.clear();
                self.events.push(Event::Removed(number));
            }
            _ => self.number = self.number_in_library(profile),
        }
        if !self.is_replay {
            if let Some(left) =
                profile.unfinished.successor(&self.held).filter(|left| left.session.board() == self.session.board())
            {
                self.take_over(left.clone());
            }
            self.count_rivals(profile);
        }
    }
}
