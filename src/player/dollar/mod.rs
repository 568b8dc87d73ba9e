//! One Dollar Game in progress. It alone decides what a command does, what is help, and what is recorded.

mod activity;
mod coaching;
mod command;
mod cost;
mod fire;
mod group;
mod hint;
mod onward;
mod opening;
mod orders;
mod packed;
mod pencil;
mod plan;
mod record;
mod review;
mod unfinished;

pub use activity::{Activity, Playback, Proof, Question};
pub use command::{Command, Event, Refusal};
pub use cost::Cost;
pub use hint::Hint;
pub use onward::{Onward, UpNext};
pub use opening::{Opening, Origin};
pub use orders::Asked;
pub use packed::Stop;
pub use review::Reviewing;
pub use unfinished::{LeftOff, Unfinished};

use super::Profile;
use crate::dollar::campaign::{self, Kind, Level};
use crate::dollar::pack::Pack;
use crate::dollar::solver::Verdict;
use crate::dollar::{Board, Game, Help, Move, Par, Session, coach};
use crate::job::Search;

pub struct Attempt {
    session: Session,
    game: Game,
    origin: Origin,
    /// Its number, if the library has it.
    number: Option<u32>,
    /// Whether it was sent under another title than the library has it by.
    keeps_title: bool,
    pack: Option<Pack>,
    is_replay: bool,
    shown_by: Option<String>,
    activity: Activity,
    par_search: Option<Search>,
    /// The solver's view of the present position, once something has needed it.
    ahead: Option<Search>,
    plan: Option<plan::Plan>,
    /// A plan that was closed, until the position changes.
    shelved: Option<plan::Plan>,
    /// The game before its last plan was played out, and after. Undo and Redo go between the two.
    replanned: Option<(Session, Option<Session>)>,
    group: group::Group,
    pencil: pencil::Pencil,
    /// Whether the player has declined to go back to par, so that hints stop offering it.
    plays_on: bool,
    /// Wrong guesses at who catches fire.
    slips: usize,
    win: Option<Win>,
    /// Whether the player has rightly said that it can't be won.
    called_impossible: bool,
    /// The last win that went to the library, and whether it was the solver's. Undo and redo don't send it again.
    filed: Option<(Vec<Move>, bool)>,
    /// Whether Save was asked for, so that wins go to the library before it has a number.
    is_kept: bool,
    was_restarted: bool,
    /// This game among the unfinished ones.
    held: Option<LeftOff>,
    rivals: usize,
    /// The profile's revision when it was last followed.
    followed: u64,
    events: Vec<Event>,
}

/// A win as it was when it happened. What is seen afterwards doesn't change it.
#[derive(Clone, Copy)]
pub struct Win {
    pub help: Help,
    pub is_new_best: bool,
}

impl Attempt {
    pub fn apply(&mut self, command: Command, profile: &mut Profile) -> Result<Vec<Event>, Refusal> {
        self.refusal(command).map_or(Ok(()), Err)?;
        match command {
            Command::Move(made) if self.plan.is_some() => self.add_to_plan(&[made]),
            Command::Undo if self.plan.is_some() => self.undo_in_plan(),
            Command::Restart if self.plan.is_some() => self.clear_plan(),
            Command::Plan => self.start_or_drop_plan(),
            Command::ShiftPlan(gives) => self.shift_plan(gives.signum()),
            Command::PlayPlan => self.play_plan(),
            Command::Group => {
                (self.group.members, self.pencil.is_held) = (self.group.members.is_none().then(Vec::new), false)
            }
            Command::Pencil => (self.pencil.is_held, self.group.members) = (!self.pencil.is_held, None),
            Command::Mark(made) => self.mark(made),
            Command::EraseMarks => self.pencil.marks.clear(),
            Command::Choose(person) => self.choose_for_group(person),
            Command::MoveGroup(gives) => self.move_group(gives, profile)?,
            Command::Burn(person) => self.burn(person, profile),
            Command::ShowProof => self.give_up_on_fire(profile),
            Command::Move(made) => self.play(made, Help::Unaided, profile)?,
            Command::Undo | Command::Redo | Command::Restart => self.travel(command),
            Command::Hint => match std::mem::take(&mut self.activity) {
                Activity::Hinting(hint) => self.hint_again(hint, profile)?,
                _ => self.ask(Question::Hint, profile),
            },
            Command::PlayOn => {
                self.plays_on = true;
                self.ask(Question::Hint, profile);
            }
            Command::Weigh(question) => self.weigh(question, profile),
            Command::Solve => self.ask(Question::Solve, profile),
            Command::Peek => self.ask(Question::Peek, profile),
            Command::Claim => self.ask(Question::Claim, profile),
            Command::Settle => [&mut self.ahead, &mut self.par_search].into_iter().flatten().for_each(Search::settle),
            Command::Review => self.activity = Activity::Reviewing(Box::new(Reviewing::new(&self.session))),
            Command::Save => self.save(profile),
            Command::TakeRival => self.take_rival(profile),
            Command::Close => self.close(),
            Command::Steer(transport) => self.turn_to(|show| show.steer(transport)),
            Command::Compare => self.compare(),
            Command::TryFromHere => self.try_from_here(),
        }
        self.end_plan_once_played();
        self.record(profile);
        Ok(std::mem::take(&mut self.events))
    }

    /// Lets `seconds` pass: takes in the solver's and storage's news, and plays a solution on.
    pub fn tick(&mut self, seconds: f32, profile: &mut Profile) -> Vec<Event> {
        let before =
            (self.session.history().len(), self.game.par, self.called_impossible, self.activity.shows_answer());
        self.follow(profile);
        self.think(profile);
        self.advance(seconds * profile.options.speed);
        self.end_plan_once_played();
        if before != (self.session.history().len(), self.game.par, self.called_impossible, self.activity.shows_answer())
        {
            self.record(profile);
        }
        std::mem::take(&mut self.events)
    }

    /// Whether something is being worked out that [`Self::tick`] should come back for.
    pub fn is_thinking(&self) -> bool {
        [&self.par_search, &self.ahead].into_iter().flatten().any(Search::is_running) || self.activity.is_thinking()
    }

    /// Whether [`Command::Close`] has anything to close.
    pub fn can_close(&self) -> bool {
        !matches!(self.activity, Activity::Playing)
            || self.holds_pencil()
            || self.group().is_some()
            || self.plan.is_some()
    }

    fn close(&mut self) {
        match std::mem::take(&mut self.activity) {
            Activity::Watching(playback) if playback.is_plan => self.cut_plan_short(),
            Activity::Playing if self.holds_pencil() => self.pencil.is_held = false,
            Activity::Playing if self.group().is_some() => self.group.members = None,
            Activity::Playing => self.shelved = self.plan.take(),
            _ => {}
        }
    }

    fn play(&mut self, wanted: Move, help: Help, profile: &mut Profile) -> Result<(), Refusal> {
        let made = self.session.play(wanted, help).map_err(Refusal::Move)?;
        self.session.adopt_solvers_moves();
        self.replanned = None;
        self.group.forget_moves_after(self.session.history().len() - 1);
        // A move that follows the known solution keeps the rest of it, so hints never wander on a board too hard to prove.
        let rest = match self.ahead.as_ref().and_then(Search::answer) {
            Some(Verdict::Winnable(solution)) => solution.after(made).map(Verdict::Winnable),
            unwinnable => unwinnable.cloned(),
        };
        let was_peeking = matches!(std::mem::take(&mut self.activity), Activity::Peeking(_));
        self.position_changed();
        self.ahead = rest.map(Search::known);
        self.filed.take_if(|_| self.was_restarted);
        self.was_restarted = false;
        if was_peeking && !self.session.is_won() {
            self.ask(Question::Peek, profile);
        }
        self.events.push(Event::Paid(made));
        Ok(())
    }

    fn travel(&mut self, command: Command) {
        let last_move = |session: &Session| session.history().last().map(|turn| turn.made);
        let across_plan = self.across_plan(command).cloned();
        let (turns, session) = (self.session.history().len(), &mut self.session);
        let past_group = match command {
            Command::Undo => self.group.before(turns),
            Command::Redo => self.group.after(turns),
            _ => None,
        };
        let shown = match command {
            _ if across_plan.map(|other| *session = other).is_some() => None,
            _ if past_group.is_some_and(|turns| session.seek(turns)) => None,
            Command::Undo => last_move(session).map(Move::reversed).filter(|_| session.undo()),
            Command::Redo => session.redo().then(|| last_move(session)).flatten(),
            _ => {
                self.pencil.marks.retain(|_| !session.is_won());
                session.restart();
                None
            }
        };
        (self.was_restarted, self.plays_on, self.activity) = (command == Command::Restart, false, Activity::Playing);
        self.position_changed();
        self.events.push(shown.map_or(Event::Stepped, Event::Paid));
    }

    fn position_changed(&mut self) {
        (self.ahead, self.shelved) = (None, None);
        self.win.take_if(|_| !self.called_impossible);
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn board(&self) -> &Board {
        self.session.board()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn number(&self) -> Option<u32> {
        self.number
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn ahead(&self) -> Option<&Search> {
        self.ahead.as_ref()
    }

    pub fn win(&self) -> Option<Win> {
        self.win
    }

    pub fn is_replay(&self) -> bool {
        self.is_replay
    }

    pub fn called_impossible(&self) -> bool {
        self.called_impossible
    }

    pub fn has_rival(&self) -> bool {
        self.rivals > 0
    }

    pub fn level(&self) -> Option<&'static Level> {
        match &self.origin {
            Origin::Campaign(id) => campaign::find(id),
            Origin::Pack(_, stop) => stop.level(),
            _ => None,
        }
    }

    /// Whether the question "can it be won?" is still open, so that nothing may give the answer away.
    pub fn is_riddle(&self) -> bool {
        (self.level().is_some_and(|level| level.kind == Kind::Riddle) || self.is_pack_riddle()) && !self.is_done()
    }

    /// Whether it is over, by a win or by the right answer.
    pub fn is_done(&self) -> bool {
        self.session.is_won() || self.called_impossible
    }

    /// Whether a win here would be lost without Save.
    pub fn needs_saving(&self) -> bool {
        self.number.is_none()
            && !self.is_kept
            && !matches!(self.origin, Origin::Campaign(_) | Origin::Daily(_) | Origin::Endless(_) | Origin::Pack(..))
    }

    pub fn par(&self) -> Option<u64> {
        match self.game.par? {
            Par::Moves { moves, .. } => Some(moves),
            Par::Unwinnable => None,
        }
    }

    /// The most help behind this position, or behind the answer that there is no win.
    pub fn help(&self) -> Help {
        self.win.map_or_else(|| self.session.help(), |win| win.help)
    }

    /// The stars earned, once it is over and par is known.
    pub fn stars(&self) -> Option<u8> {
        let (moves, par) = if self.called_impossible { (0, 0) } else { (self.session.moves(), self.par()?) };
        self.is_done().then(|| coach::stars(moves, par, self.help()))
    }

    /// Whether par can still be met, if that is known.
    pub fn par_in_reach(&self) -> Option<bool> {
        let (Verdict::Winnable(rest), par) = (self.ahead.as_ref()?.so_far()?, self.par()?) else { return None };
        let left = par.checked_sub(self.session.moves());
        (Some(rest.moves()) <= left).then_some(true).or((Some(rest.lower_bound) > left).then_some(false))
    }

    /// The values on the field, which in a proof or review aren't the session's.
    pub fn shown_values(&self) -> &[i64] {
        match (&self.activity, self.activity.slideshow()) {
            (_, Some(show)) => &show.picture().values,
            (Activity::Spreading(fire), _) => &fire.values,
            _ => self.plan().map_or(self.session.values(), |plan| &plan.values),
        }
    }

    /// Each person's gives minus takes, behind [`Self::shown_values`]. A proof by takes has none.
    pub fn shown_tallies(&self) -> Vec<i64> {
        let people = self.session.values().len();
        match &self.activity {
            Activity::Proving(_) => vec![0; people],
            Activity::Reviewing(review) => coach::tallies(people, review.show.made()),
            Activity::Spreading(fire) => {
                self.session.tallies().iter().zip(&fire.script).map(|(own, sent)| own + sent).collect()
            }
            _ => self.plan().map_or(self.session.tallies(), |plan| &plan.tallies).to_vec(),
        }
    }

    /// The moves made, or else planned.
    pub fn shown_moves(&self) -> u64 {
        self.plan().map_or(self.session.moves(), plan::Plan::moves)
    }
}
