//! What goes on besides the player's own moves: a hint, a solution that plays itself, a proof or a review.

use super::fire::Spreading;
use super::hint::{Hint, Retracing};
use super::{Attempt, Command, Cost, Event, Reviewing};
use crate::cursor::Cursor;
use crate::dollar::coach::proof::why_unwinnable;
use crate::dollar::coach::{Comparison, Focus, Picture, Slideshow};
use crate::dollar::{Board, Help, Move, Session};
use crate::job::Task;
use crate::words::say;

const SECONDS_A_GHOST: f32 = 1.1;
/// The player knows their own plan, so it plays this much faster.
const PLAN_HASTE: f32 = 4.0;

#[derive(Default)]
pub enum Activity {
    #[default]
    Playing,
    Waiting(Question),
    /// The cost of an answer is in sight, and it has yet to be asked for.
    Weighing(Question, Cost),
    Retracing(Retracing),
    Hinting(Hint),
    Peeking(Vec<Move>),
    Watching(Playback),
    Proving(Proof),
    Spreading(Spreading),
    Reviewing(Box<Reviewing>),
}

/// What the solver has been asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Solve,
    Hint,
    Peek,
    Claim,
}

impl Question {
    pub fn command(self) -> Command {
        match self {
            Self::Solve => Command::Solve,
            Self::Hint => Command::Hint,
            Self::Peek => Command::Peek,
            Self::Claim => Command::Claim,
        }
    }
}

impl Activity {
    pub fn slideshow(&self) -> Option<&Slideshow> {
        match self {
            Self::Watching(Playback { show, .. }) | Self::Proving(Proof { show, .. }) => Some(show),
            Self::Reviewing(review) => Some(&review.show),
            _ => None,
        }
    }

    pub fn cursor(&self) -> Option<&Cursor> {
        self.slideshow().map(Slideshow::cursor)
    }

    pub fn side_by_side(&self) -> Option<&Comparison> {
        if let Self::Reviewing(review) = self { review.side_by_side() } else { None }
    }

    pub fn has_steps(&self) -> bool {
        self.slideshow().is_some()
    }

    /// Whether the field is its own, and not the player's to move on.
    pub fn takes_over(&self) -> bool {
        self.has_steps() || matches!(self, Self::Spreading(_))
    }

    /// Whether it moves on by itself.
    pub fn is_running(&self) -> bool {
        match self {
            Self::Hinting(Hint::Reason(_, ghosts)) => ghosts.is_running(),
            _ => self.cursor().is_some_and(Cursor::is_running),
        }
    }

    /// Whether any of the solver's answer is in sight.
    pub(super) fn shows_answer(&self) -> bool {
        match self {
            Self::Playing | Self::Waiting(_) | Self::Weighing(..) | Self::Retracing(_) | Self::Spreading(_) => false,
            Self::Hinting(_) | Self::Peeking(_) | Self::Proving(_) => true,
            Self::Watching(playback) => playback.is_solvers,
            Self::Reviewing(review) => review.has_shorter(),
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        match self {
            Self::Retracing(_) => true,
            Self::Proving(proof) => proof.task.is_running(),
            Self::Reviewing(review) => review.is_thinking(),
            _ => false,
        }
    }

    pub(super) fn poll(&mut self, board: &Board) {
        match self {
            Self::Proving(proof) => {
                let mut pictures = proof.task.poll().into_iter().flatten();
                if let Some(first) = pictures.next() {
                    proof.show = Slideshow::new(first).then(pictures).paused_at(0);
                }
            }
            Self::Reviewing(review) => review.poll(board),
            _ => {}
        }
    }
}

/// Moves that are made in the game itself as they are watched.
pub struct Playback {
    pub(super) show: Slideshow,
    pub is_proven: bool,
    pub(super) is_solvers: bool,
    pub is_plan: bool,
    /// The length of the session's history before the first.
    pub(super) base: usize,
}

impl Playback {
    /// From the start, in their own order.
    pub(super) fn of_play(board: &Board, moves: &[Move]) -> Self {
        let show = Slideshow::starting(&board.values()).then_play(board, moves, false).then_whole();
        Self { show, is_proven: false, is_solvers: false, is_plan: false, base: 0 }
    }
}

pub struct Proof {
    task: Task<Vec<Picture>>,
    show: Slideshow,
}

impl Proof {
    pub(super) fn start(session: &Session) -> Self {
        let (board, values) = (session.board_ahead().into_owned(), session.values().to_vec());
        let show = Slideshow::new(Picture::new(&values, Focus::Nothing, || say!("proof-working")));
        Self { task: Task::start(move || why_unwinnable(&board, &values)), show }
    }
}

impl Attempt {
    pub(super) fn advance(&mut self, seconds: f32) {
        match &mut self.activity {
            Activity::Hinting(Hint::Reason(_, ghosts)) => _ = ghosts.advance(seconds / SECONDS_A_GHOST),
            Activity::Watching(Playback { is_plan: true, .. }) => {
                self.turn_to(|show| show.advance(seconds * PLAN_HASTE))
            }
            _ => self.turn_to(|show| show.advance(seconds)),
        }
    }

    /// Moves the slideshow, and the field with it.
    pub(super) fn turn_to(&mut self, change: impl FnOnce(&mut Slideshow) -> Option<Vec<Move>>) {
        let show = match &mut self.activity {
            Activity::Watching(Playback { show, .. }) | Activity::Proving(Proof { show, .. }) => show,
            Activity::Reviewing(review) => &mut review.show,
            _ => return,
        };
        let Some(passed) = change(show) else { return };
        if let Activity::Watching(Playback { show, is_plan, base, .. }) = &self.activity {
            let kept = (self.session.history().len() - base).min(show.made().count());
            self.session.seek(base + kept);
            self.group.forget_moves_after(*base);
            for made in show.made().skip(kept) {
                // The only refusal is of moves after a win, which a play or a best known script may have.
                let _ = self.session.play(made, if *is_plan { Help::Unaided } else { Help::Solver });
            }
            self.position_changed();
        }
        self.events.extend(Event::of_moves(passed));
    }
}
