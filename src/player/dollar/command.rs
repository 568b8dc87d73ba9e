//! What can be asked of a game, what comes of it, and why it may be refused.

use std::fmt;

use super::{Activity, Attempt};
use crate::dollar::{Move, MoveError};
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Move(Move),
    Undo,
    Redo,
    Restart,
    /// Starts a plan, or drops it.
    Plan,
    PlayPlan,
    /// Everybody in the plan gives once more, or takes if it is negative.
    ShiftPlan(i64),
    /// Starts or stops moving people as a group.
    Group,
    /// Adds somebody to the group, or takes them out.
    Choose(usize),
    /// Everybody in the group gives once, or takes if it is negative.
    MoveGroup(i64),
    /// Says that somebody catches fire.
    Burn(usize),
    /// Has the game prove the answer, in place of spreading the fire.
    ShowProof,
    Hint,
    /// Shows the solver's answer: the shortest win from here, or the proof that there is none.
    Solve,
    Peek,
    /// The answer "no" to "can it be won?".
    Claim,
    /// Stops waiting for a proof, and takes the best known.
    Settle,
    Review,
    Save,
    /// Switches to the moves that another running copy made in this game.
    TakeRival,

    Pause,
    ChangeSpeed,
    StepBack,
    StepOn,
    Skip,
    /// To just after that many steps.
    Seek(usize),
    TryFromHere,
    /// Switches a review between the player's moves and the shortest solution.
    Compare,
    /// Ends the hint, peek, playback, proof or review.
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A move was made on the field, or taken back.
    Paid(Move),
    /// The field changed with no move to show for it.
    Stepped,
    Won {
        stars: u8,
    },
    /// The board on the field is another one.
    Opened,
    Resumed,
    NoMoveHelps,
    ClaimWasWrong,
    Slipped,
    RivalKept,
    /// The library no longer has this game.
    Removed(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Move(MoveError),
    InReplay,
    InReview,
    InProof,
    InPlan,
    EmptyPlan,
    EmptyGroup,
    NoFire,
    AlreadyShowing,
    NothingToUndo,
    NothingToRedo,
    Won,
    Answered,
    NoRiddle,
    NotWon,
    NoRival,
    NoSteps,
    NoStepThatWay,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::Move(error) => error.to_string(),
            Self::InReplay => say!("refuse-in-replay"),
            Self::InReview => say!("refuse-in-review"),
            Self::InProof => say!("refuse-in-proof"),
            Self::InPlan => say!("refuse-in-plan"),
            Self::EmptyPlan => say!("refuse-empty-plan"),
            Self::EmptyGroup => say!("refuse-empty-group"),
            Self::NoFire => say!("refuse-no-fire"),
            Self::AlreadyShowing => say!("refuse-already-showing"),
            Self::NothingToUndo => say!("refuse-no-move-yet"),
            Self::NothingToRedo => say!("nothing-to-redo"),
            Self::Won => say!("refuse-won"),
            Self::Answered => say!("refuse-answered"),
            Self::NoRiddle => say!("refuse-no-riddle"),
            Self::NotWon => say!("refuse-not-won"),
            Self::NoRival => say!("rival-none"),
            Self::NoSteps => say!("refuse-no-steps"),
            Self::NoStepThatWay => say!("no-step-that-way"),
        })
    }
}

impl Attempt {
    /// Why `command` can't act now. Buttons are disabled for the same reasons.
    pub fn refusal(&self, command: Command) -> Option<Refusal> {
        use Command::*;
        let (session, (at, last)) = (&self.session, self.activity.place());
        let [is_watching, is_proving, is_reviewing] = [
            matches!(self.activity, Activity::Watching(_)),
            matches!(self.activity, Activity::Proving(_)),
            matches!(self.activity, Activity::Reviewing(_)),
        ];
        let (plan, is_spreading) = (self.plan(), matches!(self.activity, Activity::Spreading(_)));
        Some(match command {
            Plan | PlayPlan | Group | Choose(_) | MoveGroup(_) | Move(_) | Undo | Redo | Restart | Hint | Solve
            | Peek | Claim | Review | Save | Close
                if self.is_replay =>
            {
                Refusal::InReplay
            }
            Move(crate::dollar::Move { person, .. }) | Choose(person) | Burn(person)
                if person >= session.values().len() =>
            {
                Refusal::Move(MoveError::NoSuchPerson)
            }
            Move(_) | Plan | Group | Choose(_) | MoveGroup(_) if is_reviewing => Refusal::InReview,
            Move(_) | Plan | Group | Choose(_) | MoveGroup(_) if is_proving || is_spreading => Refusal::InProof,
            Burn(_) | ShowProof if !is_spreading => Refusal::NoFire,
            Move(_) | Undo | Restart | Choose(_) | MoveGroup(_) if self.plan.is_some() && is_watching => {
                Refusal::InPlan
            }
            Redo | Hint | Solve | Peek | Claim if self.plan.is_some() => Refusal::InPlan,
            Plan | Group | Choose(_) | MoveGroup(_) if session.is_won() => Refusal::Won,
            Plan | Group if self.called_impossible => Refusal::Answered,
            MoveGroup(_) if self.group().is_none_or(<[_]>::is_empty) => Refusal::EmptyGroup,
            PlayPlan | Restart if plan.is_some_and(|plan| plan.moves() == 0) => Refusal::EmptyPlan,
            PlayPlan | ShiftPlan(_) if plan.is_none() => Refusal::EmptyPlan,
            Undo if plan.is_some_and(|plan| !plan.can_undo()) => Refusal::NothingToUndo,
            Undo | Restart if plan.is_some() => return None,
            Undo | Restart if session.history().is_empty() => Refusal::NothingToUndo,
            Redo if !session.can_redo() => Refusal::NothingToRedo,
            Hint | Solve | Peek | Claim if session.is_won() => Refusal::Won,
            Solve if is_watching || is_proving => Refusal::AlreadyShowing,
            Hint | Peek | Claim if self.called_impossible => Refusal::Answered,
            Claim if !self.is_riddle() => Refusal::NoRiddle,
            Review if !session.is_won() || session.history().is_empty() => Refusal::NotWon,
            TakeRival if !self.has_rival() => Refusal::NoRival,
            Pause | ChangeSpeed if !is_watching => Refusal::NoSteps,
            TryFromHere | Compare if !is_reviewing => Refusal::NoSteps,
            StepBack | StepOn | Skip | Seek(_) if !self.activity.has_steps() => Refusal::NoSteps,
            StepBack if at == 0 => Refusal::NoStepThatWay,
            StepOn | Skip if at == last => Refusal::NoStepThatWay,
            _ => return None,
        })
    }
}
