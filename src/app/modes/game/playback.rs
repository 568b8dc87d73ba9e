//! Going through steps: a solution or recorded play that runs by itself, a proof, or a review.

use bevy::prelude::*;

use super::action::Action;
use super::apply::Feedback;
use super::current::{Activity, Current};
use crate::app::kept::Kept;
use crate::app::pace::Pace;
use crate::app::sound::Sound;
use crate::dollar::{Help, Move};
use crate::store::Options;

const SECONDS_A_STEP: f32 = 0.6;
/// Longer scripts go faster, several steps to a frame if need be, so as to end in this many seconds.
const LONGEST: f32 = 7.0;
const SPEEDS: [f32; 4] = [1.0, 2.0, 4.0, 0.5];
/// Of the steps made in one frame, only the last few send coins.
const MOST_SHOWN: usize = 4;

pub struct Playback {
    pub moves: Vec<Move>,
    /// How many of them have been made.
    pub at: usize,
    pub is_paused: bool,
    pub is_proven: bool,
    /// The length of the session's history before the first.
    base: usize,
    speed: usize,
    /// Steps that have come due, and the fraction of the next.
    due: f32,
}

impl Playback {
    pub fn new(moves: Vec<Move>, base: usize, is_proven: bool) -> Self {
        Self { moves, at: 0, is_paused: false, is_proven, base, speed: 0, due: 0.5 }
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.moves.len()
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }
}

impl Activity {
    /// The step that it is at, and the last one.
    pub fn place(&self) -> (usize, usize) {
        match self {
            Self::Watching(playback) => (playback.at, playback.moves.len()),
            Self::Proving(proof) => (proof.at, proof.steps.len().saturating_sub(1)),
            Self::Reviewing(review) => (review.at, review.moves().len()),
            _ => (0, 0),
        }
    }
}

pub(super) fn advance(
    mut current: ResMut<Current>,
    mut feedback: Feedback,
    options: Res<Kept<Options>>,
    mut pace: ResMut<Pace>,
) {
    let Activity::Watching(playback) = &mut current.activity else { return };
    if playback.is_paused || playback.is_at_end() {
        return;
    }
    let steps_a_second = (playback.moves.len() as f32 / LONGEST).max(1.0 / SECONDS_A_STEP);
    playback.due += pace.step * steps_a_second * playback.speed() * options.speed;
    let to = playback.at + playback.due as usize;
    playback.due = playback.due.fract();
    seek(&mut current, to, &mut feedback);
    pace.wake();
}

pub(super) fn steer(current: &mut Current, action: Action, feedback: &mut Feedback) {
    let (at, last) = current.activity.place();
    let to = match (action, &mut current.activity) {
        (Action::Pause, Activity::Watching(playback)) => {
            playback.is_paused = !playback.is_paused && at < last;
            if at < last { at } else { 0 }
        }
        (Action::ChangeSpeed, Activity::Watching(playback)) => {
            return playback.speed = (playback.speed + 1) % SPEEDS.len();
        }
        (Action::Compare, Activity::Reviewing(review)) => {
            review.shows_shortest ^= true;
            return review.seek(current.session.board(), 0);
        }
        (Action::TryFromHere, Activity::Reviewing(review)) => {
            // From just before the move in view, so that it can be played differently.
            current.session.seek(if review.shows_shortest { 0 } else { at.saturating_sub(1) });
            current.activity = Activity::Playing;
            return current.position_changed();
        }
        (Action::StepBack, _) => at.saturating_sub(1),
        (Action::StepOn | Action::Pause, _) => at + 1,
        (Action::Skip, _) => last,
        (Action::Seek(to), _) => to,
        _ => return,
    };
    if let Activity::Watching(playback) = &mut current.activity {
        playback.is_paused |= action != Action::Pause;
    }
    seek(current, to, feedback);
}

fn seek(current: &mut Current, to: usize, feedback: &mut Feedback) {
    let (from, last) = current.activity.place();
    let to = to.min(last);
    if to == from {
        return;
    }
    let mut show = |moves: &[Move]| match to.checked_sub(from) {
        Some(_) => moves[from..to].iter().rev().take(MOST_SHOWN).for_each(|&made| feedback.show(made)),
        None => feedback.show(moves[to].reversed()),
    };
    match &mut current.activity {
        Activity::Watching(playback) => {
            current.session.seek(playback.base + to.min(from));
            for &made in &playback.moves[from.min(to)..to] {
                // The only refusal is of moves that a recorded play makes after it has won.
                let _ = current.session.play(made, Help::Solver);
            }
            playback.at = to;
            show(&playback.moves);
            current.position_changed();
        }
        Activity::Reviewing(review) => {
            review.seek(current.session.board(), to);
            show(review.moves());
        }
        Activity::Proving(proof) => {
            proof.at = to;
            feedback.sounds.write(Sound::Tick);
        }
        _ => {}
    }
}
