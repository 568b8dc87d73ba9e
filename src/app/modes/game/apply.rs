//! Carries out actions. One that can't act says why.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::action::Action;
use super::coach::{Reviewing, Wish};
use super::current::{Activity, Current};
use super::playback;
use super::record::{self, Records};
use crate::app::board::Paid;
use crate::app::job::Search;
use crate::app::launch::{Launch, Origin};
use crate::app::overlays::Notices;
use crate::app::sharing::Share;
use crate::app::shell::Mode;
use crate::app::sound::Sound;
use crate::dollar::solver::Verdict;
use crate::dollar::{Help, Move};

/// How a change to the game is seen and heard.
#[derive(SystemParam)]
pub(super) struct Feedback<'w> {
    pub notices: ResMut<'w, Notices>,
    pub sounds: MessageWriter<'w, Sound>,
    coins: MessageWriter<'w, Paid>,
}

impl Feedback<'_> {
    pub fn show(&mut self, made: Move) {
        self.coins.write(Paid(made));
        self.sounds.write(if made.gives > 0 { Sound::Give } else { Sound::Take });
    }
}

pub(super) fn apply_actions(
    mut actions: MessageReader<Action>,
    mut current: ResMut<Current>,
    mut feedback: Feedback,
    mut records: Records,
    (mut launches, mut shares): (MessageWriter<Launch>, MessageWriter<Share>),
    mut mode: ResMut<NextState<Mode>>,
) {
    let current = &mut *current;
    for &action in actions.read() {
        let action = match (action, &current.activity) {
            (Action::Solve, Activity::Watching(playback)) if !playback.is_at_end() => Action::Skip,
            (Action::Solve, Activity::Proving(proof)) if !proof.is_at_end() => Action::StepOn,
            (Action::Solve, Activity::Waiting(_)) => Action::Settle,
            (Action::Solve, Activity::Playing | Activity::Proving(_)) if current.is_done() => Action::Next,
            (Action::Solve, activity) if activity.has_steps() => Action::Close,
            (Action::Peek, Activity::Peeking(_)) | (Action::Review, Activity::Reviewing(_)) => Action::Close,
            _ => action,
        };
        if let Some(why) = refusal(action, current) {
            feedback.notices.refuse(why);
            continue;
        }
        match action {
            Action::Move(made) => play(current, made, Help::Unaided, &mut feedback),
            Action::Undo | Action::Redo | Action::Restart => travel(current, action, &mut feedback),
            Action::Hint => match current.activity {
                Activity::Hinting { made, way_told: false } => {
                    current.activity = Activity::Hinting { made, way_told: true }
                }
                Activity::Hinting { made, .. } => play(current, made, Help::Hinted, &mut feedback),
                _ => current.wish(Wish::Hint, &mut feedback),
            },
            Action::Solve => current.wish(Wish::Solve, &mut feedback),
            Action::Peek => current.wish(Wish::Peek, &mut feedback),
            Action::Claim => current.wish(Wish::Claim, &mut feedback),
            Action::Settle => current.ahead.iter_mut().for_each(Search::settle),
            Action::Review => current.activity = Activity::Reviewing(Reviewing::new(&current.session)),
            Action::Save => record::save(current, &mut records, &mut feedback.notices),
            Action::Edit => _ = launches.write(Launch::Edit(Box::new(current.game.clone()))),
            Action::Share(how) => _ = shares.write(Share { games: vec![current.game.clone()], how }),
            Action::Next => match records.next_game(current) {
                Some(launch) => _ = launches.write(launch),
                None => mode.set(current.origin.mode()),
            },
            Action::Close if current.is_replay => mode.set(current.origin.mode()),
            Action::Close => current.activity = Activity::Playing,
            Action::Leave => mode.set(current.origin.mode()),
            stepping => playback::steer(current, stepping, &mut feedback),
        }
    }
}

/// Why `action` can't act now. Buttons are disabled for the same reasons.
pub(super) fn refusal(action: Action, current: &Current) -> Option<&'static str> {
    use Action::{Claim, Hint, Next, Peek, Redo, Restart, Review, Save, Solve, Undo};
    let session = &current.session;
    Some(match action {
        Action::Move(_) | Undo | Redo | Restart | Hint | Solve | Peek | Review | Save if current.is_replay => {
            "This is a replay. Go back and open the game to play it."
        }
        Action::Move(_) if matches!(current.activity, Activity::Reviewing(_)) => {
            "This is a review. Choose “Try again from here” to play on."
        }
        Action::Move(_) if matches!(current.activity, Activity::Proving(_)) => "Close the proof to play on.",
        Undo | Restart if session.history().is_empty() => "No move has been made yet.",
        Redo if !session.can_redo() => "There is nothing to redo.",
        Hint | Solve | Peek | Claim if session.is_won() => "Nobody is in debt: the game is won.",
        Hint | Peek | Claim if current.called_impossible => "You have answered: it can't be won.",
        Claim if !current.is_riddle() => "Solve shows whether this board can be won.",
        Review if !session.is_won() || session.history().is_empty() => "Win first, and then review your moves.",
        Next if !current.is_done() && !matches!(current.origin, Origin::Library(_) | Origin::Campaign(_)) => {
            "No game comes after this one."
        }
        _ => return None,
    })
}

fn play(current: &mut Current, wanted: Move, help: Help, feedback: &mut Feedback) {
    let made = match current.session.play(wanted, help) {
        Ok(made) => made,
        Err(error) => return feedback.notices.refuse(error),
    };
    // A move that follows the known solution keeps the rest of it, so hints never wander on a board too hard to prove.
    let rest = match current.ahead.as_ref().and_then(Search::answer) {
        Some(Verdict::Winnable(solution)) => solution.after(made).map(Verdict::Winnable),
        unwinnable => unwinnable.cloned(),
    };
    let was_peeking = matches!(std::mem::take(&mut current.activity), Activity::Peeking(_));
    current.position_changed();
    current.ahead = rest.map(Search::known);
    if std::mem::take(&mut current.restarted) {
        current.recorded = None;
    }
    if was_peeking && !current.session.is_won() {
        current.wish(Wish::Peek, feedback);
    }
    feedback.show(made);
}

fn travel(current: &mut Current, action: Action, feedback: &mut Feedback) {
    let session = &mut current.session;
    let last_move = |session: &crate::dollar::Session| session.history().last().map(|turn| turn.made);
    let shown = match action {
        Action::Undo => last_move(session).map(Move::reversed).filter(|_| session.undo()),
        Action::Redo => session.redo().then(|| last_move(session)).flatten(),
        _ => {
            session.restart();
            None
        }
    };
    current.restarted = action == Action::Restart;
    current.activity = Activity::Playing;
    current.position_changed();
    match shown {
        Some(made) => feedback.show(made),
        None => _ = feedback.sounds.write(Sound::Tick),
    }
}
