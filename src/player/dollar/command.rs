//! What can be asked of a game, what comes of it, and why it may be refused.

use super::{Activity, Attempt, Question};
use crate::cursor::{SteerError, Transport};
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
    /// Takes up the pencil, or puts it down.
    Pencil,
    /// Pencils in that somebody won't move that way, or rubs that out.
    Mark(Move),
    EraseMarks,
    Hint,
    /// Asks for a hint from here, although par is out of reach.
    PlayOn,
    /// Shows what the answer would cost. If that is nothing, or is in sight already, it asks.
    Weigh(Question),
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
    Steer(Transport),
    TryFromHere,
    /// Switches a review between the player's moves and the shortest solution.
    Compare,
    /// Ends whatever was opened last: a hint, peek, playback, proof or review, or else the pencil, group or plan.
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

impl Event {
    /// What is seen and heard as those moves lead to another picture.
    pub fn of_moves(moves: Vec<Move>) -> Vec<Self> {
        if moves.is_empty() { vec![Self::Stepped] } else { moves.into_iter().map(Self::Paid).collect() }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Move(MoveError),
    #[error(transparent)]
    Steer(SteerError),
    #[error("{}", say!("refuse-in-replay"))]
    InReplay,
    #[error("{}", say!("refuse-in-review"))]
    InReview,
    #[error("{}", say!("refuse-in-proof"))]
    InProof,
    #[error("{}", say!("refuse-in-plan"))]
    InPlan,
    #[error("{}", say!("refuse-empty-plan"))]
    EmptyPlan,
    #[error("{}", say!("refuse-empty-group"))]
    EmptyGroup,
    #[error("{}", say!("refuse-no-fire"))]
    NoFire,
    #[error("{}", say!("refuse-already-showing"))]
    AlreadyShowing,
    #[error("{}", say!("refuse-no-move-yet"))]
    NothingToUndo,
    #[error("{}", say!("nothing-to-redo"))]
    NothingToRedo,
    #[error("{}", say!("refuse-won"))]
    Won,
    #[error("{}", say!("refuse-answered"))]
    Answered,
    #[error("{}", say!("refuse-no-riddle"))]
    NoRiddle,
    #[error("{}", say!("refuse-not-won"))]
    NotWon,
    #[error("{}", say!("rival-none"))]
    NoRival,
    #[error("{}", say!("refuse-no-marks"))]
    NoMarks,
}

impl Attempt {
    /// Why `command` can't act now. Buttons are disabled for the same reasons.
    pub fn refusal(&self, command: Command) -> Option<Refusal> {
        use Command::*;
        let (session, activity, plan) = (&self.session, &self.activity, self.plan());
        let is_showing = matches!(activity, Activity::Watching(_) | Activity::Proving(_));
        let is_reviewing = matches!(activity, Activity::Reviewing(_));
        let is_spreading = matches!(activity, Activity::Spreading(_));
        let is_tool = matches!(command, Plan | Group | Choose(_) | MoveGroup(_) | Pencil | Mark(_) | EraseMarks);
        let (is_by_hand, asks) =
            (is_tool || matches!(command, Move(_)), matches!(command, Hint | PlayOn | Solve | Peek | Claim));
        Some(match command {
            Weigh(question) => return self.refusal(question.command()),
            Steer(transport) => {
                Refusal::Steer(activity.cursor().map_or(Err(SteerError::NoSteps), |at| at.check(transport)).err()?)
            }
            Settle => return None,
            Compare if is_reviewing => return None,
            _ if self.is_replay => Refusal::InReplay,
            _ if is_by_hand && is_reviewing => Refusal::InReview,
            Move(crate::dollar::Move { person, .. })
            | Mark(crate::dollar::Move { person, .. })
            | Choose(person)
            | Burn(person)
                if person >= session.values().len() =>
            {
                Refusal::Move(MoveError::NoSuchPerson)
            }
            _ if is_by_hand && (is_spreading || matches!(activity, Activity::Proving(_))) => Refusal::InProof,
            Burn(_) | ShowProof if !is_spreading => Refusal::NoFire,
            _ if (is_by_hand || matches!(command, Undo | Restart)) && self.plan.is_some() && is_showing => {
                Refusal::InPlan
            }
            _ if (asks || command == Redo) && self.plan.is_some() => Refusal::InPlan,
            _ if (is_tool || asks) && session.is_won() => Refusal::Won,
            Solve if is_showing => Refusal::AlreadyShowing,
            Solve => return None,
            _ if (is_by_hand || asks || matches!(command, Undo | Redo | Restart)) && self.called_impossible => {
                Refusal::Answered
            }
            MoveGroup(_) if self.group().is_none_or(<[_]>::is_empty) => Refusal::EmptyGroup,
            PlayPlan | Restart if plan.is_some_and(|plan| plan.moves() == 0) => Refusal::EmptyPlan,
            PlayPlan | ShiftPlan(_) if plan.is_none() => Refusal::EmptyPlan,
            Move(made) if !session.is_won() => return self.forbids([made.person], made.gives),
            MoveGroup(gives) => return self.forbids(self.group()?.iter().copied(), gives.signum()),
            ShiftPlan(gives) => return self.forbids(0..session.values().len(), gives.signum()),
            EraseMarks if self.pencil_marks().is_empty() => Refusal::NoMarks,
            Undo if plan.is_some_and(|plan| !plan.can_undo()) => Refusal::NothingToUndo,
            Undo | Restart if plan.is_some() => return None,
            Undo | Restart if session.history().is_empty() => Refusal::NothingToUndo,
            Redo if !session.can_redo() && self.across_plan(Redo).is_none() => Refusal::NothingToRedo,
            Claim if !self.is_riddle() => Refusal::NoRiddle,
            Review if !session.is_won() || session.history().is_empty() => Refusal::NotWon,
            TakeRival if !self.has_rival() => Refusal::NoRival,
            TryFromHere | Compare if !is_reviewing => Refusal::Steer(SteerError::NoSteps),
            _ => return None,
        })
    }

    /// The first limit that those people would break, in the game or in its plan.
    fn forbids(&self, people: impl IntoIterator<Item = usize>, gives: i64) -> Option<Refusal> {
        let tallies = self.plan().map_or(self.session.tallies(), |plan| &plan.tallies);
        let check = |person| self.board().check_limits(tallies, Move { person, gives }).err();
        people.into_iter().find_map(check).map(Refusal::Move)
    }
}
