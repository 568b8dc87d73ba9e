//! The screen of a case of Goods Exchange. The rules are [`Attempt`]'s.

mod controls;
mod list;
mod panel;
mod story;
mod table;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::input::{Binding, Chord, Key, UNDO};
use crate::app::overlays::{Guide, add_guide};
use crate::app::shell::{Draw, Mode, Stage};
use crate::player::exchange::case::{Attempt, Command};
use crate::words::Phrase;

/// The case, and what the player's hands are doing in it.
#[derive(Resource, Deref, DerefMut)]
struct CaseState {
    #[deref]
    attempt: Attempt,
    hands: Hands,
}

#[derive(Default)]
struct Hands {
    /// The person whose item in the notes the next one is swapped with.
    held: Option<usize>,
    /// By the arrow keys.
    person: Option<usize>,
    is_list_open: bool,
    /// On a phone, whether the story has most of the screen.
    is_story_large: bool,
    /// How many screens the story should scroll by, and a step and a person to bring into view.
    story_scroll: f32,
    step_to_show: Option<usize>,
    person_to_show: Option<usize>,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
enum Action {
    Do(Command),
    /// Takes hold of a person's item in the notes, or swaps it with the one that is held.
    Touch(usize),
    TickNext,
    UntickLast,
    SwitchLanguage,
    List,
    Stories,
    CopyResult,
    SeeStreak,
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Do(Command::Check), &[Chord::key(Key::Enter)], Phrase("check")),
    Binding(Action::Do(Command::Hint), &[Chord::letter('h')], Phrase("hint")),
    Binding(Action::Do(Command::Undo), UNDO, Phrase("undo")),
    Binding(Action::Do(Command::NotesToStart), &[Chord::letter('s')], Phrase("case-notes-to-start")),
    Binding(Action::Do(Command::NotesToEnding), &[Chord::letter('e')], Phrase("case-notes-to-end")),
    Binding(Action::TickNext, &[Chord::letter('.')], Phrase("story-tick-next")),
    Binding(Action::UntickLast, &[Chord::letter(',')], Phrase("story-untick-last")),
    Binding(Action::SwitchLanguage, &[Chord::letter('l')], Phrase("switch-language")),
    Binding(Action::Do(Command::Skip), &[Chord::letter('k')], Phrase("case-skip")),
    Binding(Action::List, &[Chord::letter('c')], Phrase("case-list")),
    Binding(Action::Stories, &[Chord::letter('p')], Phrase("case-stories")),
];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>();
    let guide =
        Guide::new(Phrase("cases"), Phrase("case-rules")).mouse(Phrase("case-mouse")).touch(Phrase("case-touch"));
    add_guide(app, Mode::Case, guide.keys(KEYS));
    app.add_systems(OnEnter(Mode::Case), controls::arrive);
    let systems = (controls::read_keys.in_set(Stage::Input), controls::apply_actions.in_set(Stage::Apply));
    app.add_systems(Update, systems.run_if(in_state(Mode::Case)));
    let screen = (panel::draw.in_set(Draw::Screen), list::draw.in_set(Draw::Overlays));
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Case)));
}
