//! Everything that can be asked on a game's screen, and its keys.

use bevy::prelude::*;

use crate::app::input::{Binding, Chord, Key, REDO, UNDO};
use crate::player::dollar::{Command, Question};
use crate::words::Phrase;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Do(Command),
    Next,
    Edit,
    Share,
    CopyCode,
    CopyResult,
    Challenge,
}

pub const PLAYING: &[Binding<Action>] = &[
    Binding(Action::Do(Command::Undo), UNDO, Phrase("undo")),
    Binding(Action::Do(Command::Redo), REDO, Phrase("redo")),
    Binding(Action::Do(Command::Restart), &[Chord::letter('r')], Phrase("restart")),
    Binding(Action::Do(Command::Pencil), &[Chord::letter('m')], Phrase("pencil")),
    Binding(Action::Do(Command::EraseMarks), &[], Phrase("erase-marks")),
    Binding(Action::Do(Command::PlayOn), &[Chord::letter('o')], Phrase("hint-play-on")),
    Binding(Action::Do(Command::Group), &[Chord::letter('g')], Phrase("group")),
    Binding(Action::Do(Command::Plan), &[Chord::letter('l')], Phrase("plan")),
    Binding(Action::Do(Command::ShiftPlan(1)), &[Chord::letter('+'), Chord::letter('=')], Phrase("plan-shift-up")),
    Binding(Action::Do(Command::ShiftPlan(-1)), &[Chord::letter('-')], Phrase("plan-shift-down")),
    Binding(Action::Do(Command::Hint), &[Chord::letter('h')], Phrase("hint")),
    Binding(Action::Do(Command::Solve), &[Chord::key(Key::Enter)], Phrase("solve")),
    Binding(Action::Do(Command::Peek), &[Chord::letter('p')], Phrase("peek")),
    Binding(Action::Do(Command::Save), &[Chord::ctrl('s')], Phrase("save")),
    Binding(Action::Do(Command::Review), &[Chord::letter('v')], Phrase("review")),
    Binding(Action::Do(Command::Weigh(Question::Claim)), &[Chord::letter('x')], Phrase("claim")),
    Binding(Action::Do(Command::TakeRival), &[], Phrase("take-rival-moves")),
    Binding(Action::Do(Command::Close), &[Chord::key(Key::Escape)], Phrase("close")),
    Binding(Action::Next, &[Chord::letter(' '), Chord::letter('n')], Phrase("go-on")),
    Binding(Action::Edit, &[Chord::letter('e')], Phrase("edit-copy")),
    Binding(Action::Share, &[], Phrase("share")),
    Binding(Action::CopyCode, &[Chord::ctrl('c')], Phrase("copy-code")),
    Binding(Action::CopyResult, &[], Phrase("copy-result")),
    Binding(Action::Challenge, &[Chord::letter('c')], Phrase("challenge")),
];

pub const REVIEWING: &[Binding<Action>] = &[
    Binding(Action::Do(Command::TryFromHere), &[Chord::letter('t')], Phrase("try-from-here")),
    Binding(Action::Do(Command::Compare), &[Chord::letter('c')], Phrase("compare")),
];
