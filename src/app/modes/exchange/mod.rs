//! The screen of Goods Exchange. The rules are [`Attempt`]'s.

mod apply;
mod cast;
mod controls;
mod looks;
mod panel;
mod roster;
pub mod seating;
mod setup;
mod story;
mod town;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::input::access::is_outlined;
use crate::app::input::{Binding, Chord, Key, UNDO, transport};
use crate::app::overlays::{Guide, add_guide};
use crate::app::shell::{Draw, Mode, Stage};
use crate::exchange::Size;
use crate::player::exchange::{Attempt, Command};
use crate::words::Phrase;

/// The attempt, and what the player's hands are doing in it.
#[derive(Resource, Deref, DerefMut)]
struct ExchangeState {
    #[deref]
    attempt: Attempt,
    hands: Hands,
}

#[derive(Default)]
struct Hands {
    /// The person or the item that the next click pairs up.
    person: Option<usize>,
    item: Option<usize>,
    /// Where the present drag began, and the item that it took hold of.
    grip: Option<Vec2>,
    dragged: Option<usize>,
    /// An item's number, while it may have more digits to come.
    digits: String,
    pairs: String,
    wants_pairs_focus: bool,
    /// The size and memory setting in the dialog for a new puzzle, while it is open.
    setup: Option<(Size, bool)>,
    page: usize,
    /// On a phone, whether the story has most of the screen.
    is_story_large: bool,
    /// How many screens the story should scroll by.
    story_scroll: f32,
    step_to_show: Option<usize>,
}

#[derive(Message, Clone, Debug, PartialEq)]
enum Action {
    Do(Command),
    /// Another puzzle like this one, or after a daily, its streak.
    Next,
    SwitchLanguage,
    Setup,
    Cases,
    TickNext,
    UntickLast,
    CopyResult,
    /// Scrolls the people on by a screen, or from the end back to the top.
    ShowOthers,
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Do(Command::Check), &[Chord::key(Key::Enter)], Phrase("check")),
    Binding(Action::Do(Command::Clear), &[Chord::letter('x')], Phrase("clear")),
    Binding(Action::Do(Command::KeepRest), &[Chord::letter('k')], Phrase("keep-rest")),
    Binding(Action::Do(Command::Undo), UNDO, Phrase("undo")),
    Binding(Action::Do(Command::TakeRival), &[], Phrase("take-rival-puzzle")),
    Binding(Action::Do(Command::GoBack), &[Chord::letter('b')], Phrase("previous-puzzle")),
    Binding(Action::Do(Command::TryExample), &[Chord::letter('a')], Phrase("example-try")),
    Binding(Action::TickNext, &[Chord::letter('.')], Phrase("story-tick-next")),
    Binding(Action::UntickLast, &[Chord::letter(',')], Phrase("story-untick-last")),
    Binding(Action::Cases, &[Chord::letter('c')], Phrase("cases")),
    Binding(Action::SwitchLanguage, &[Chord::letter('l')], Phrase("switch-language")),
    Binding(Action::Setup, &[Chord::letter('n')], Phrase("new-puzzle")),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<seating::Seating>().add_message::<Action>();
    let guide = Guide::new(Phrase("goods-exchange"), Phrase("exchange-rules"))
        .mouse(Phrase("exchange-mouse"))
        .touch(Phrase("exchange-touch"));
    add_guide(app, Mode::Exchange, guide.keys(KEYS).keys(transport::KEYS));
    app.add_systems(OnEnter(Mode::Exchange), apply::arrive);
    let systems = (
        controls::read_input.in_set(Stage::Input),
        apply::apply_actions.in_set(Stage::Apply),
        (seating::arrange, cast::gather).chain().in_set(Stage::Sync),
        (cast::place_people, cast::place_items, looks::dress, cast::draw_links).chain().in_set(Stage::Animate),
        (roster::list, roster::report).after(Stage::Animate).run_if(is_outlined),
    );
    app.add_systems(Update, systems.run_if(in_state(Mode::Exchange)));
    let screen = (panel::draw.in_set(Draw::Screen), setup::draw.in_set(Draw::Overlays));
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Exchange)));
}
