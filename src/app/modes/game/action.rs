//! Everything that can be asked of a game, whether by key, pointer, button or console.

use bevy::prelude::*;

use crate::app::input::{Binding, Chord, Key};
use crate::app::sharing::Sharing;
use crate::dollar::Move;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Move(Move),
    Undo,
    Redo,
    Restart,
    Hint,
    Solve,
    Peek,
    Save,
    Review,
    /// The answer "no" to "can it be won?".
    Claim,
    /// On to the next game.
    Next,
    Edit,
    Share(Sharing),
    /// Stops waiting for a proof, and takes the best known.
    Settle,

    Pause,
    StepBack,
    StepOn,
    Skip,
    ChangeSpeed,
    /// To just after that many steps.
    Seek(usize),
    TryFromHere,
    /// Switches a review between the player's moves and the shortest solution.
    Compare,

    /// Ends the playback, proof, review or peek.
    Close,
    Leave,
}

pub const PLAYING: &[Binding<Action>] = &[
    Binding(Action::Undo, &[Chord::letter('z'), Chord::ctrl('z')], "Undo"),
    Binding(Action::Redo, &[Chord::letter('y'), Chord::ctrl('y')], "Redo"),
    Binding(Action::Restart, &[Chord::letter('r')], "Restart"),
    Binding(Action::Hint, &[Chord::letter('h')], "Hint"),
    Binding(Action::Solve, &[Chord::key(Key::Enter)], "Solve"),
    Binding(Action::Peek, &[Chord::letter('p')], "Peek"),
    Binding(Action::Save, &[Chord::ctrl('s')], "Save"),
    Binding(Action::Review, &[Chord::letter('v')], "Review"),
    Binding(Action::Claim, &[Chord::letter('x')], "It can't be won"),
    Binding(Action::Next, &[Chord::letter('n')], "Next game"),
    Binding(Action::Edit, &[Chord::letter('e')], "Edit a copy"),
    Binding(Action::Share(Sharing::Code), &[Chord::ctrl('c')], "Copy share code"),
];

/// While a playback, proof or review is open.
pub const STEPPING: &[Binding<Action>] = &[
    Binding(Action::Pause, &[Chord::letter(' ')], "Pause or play a solution"),
    Binding(Action::StepBack, &[Chord::key(Key::Left)], "Step back"),
    Binding(Action::StepOn, &[Chord::key(Key::Right)], "Step on"),
    Binding(Action::Skip, &[Chord::key(Key::End)], "Skip to the end"),
    Binding(Action::ChangeSpeed, &[Chord::letter('s')], "Change speed"),
    Binding(Action::TryFromHere, &[Chord::letter('t')], "Try again from here"),
    Binding(Action::Compare, &[Chord::letter('c')], "Compare with the shortest"),
];
