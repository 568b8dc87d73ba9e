//! Goods Exchange: reading a story of swaps, and putting each item with its last owner.

mod apply;
mod cast;
mod controls;
mod looks;
mod panel;
pub mod seating;
mod setup;
mod story;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::app::input::{Binding, Chord, Key};
use crate::app::kept::keep;
use crate::app::overlays::{Guide, add_guide};
use crate::app::shell::{Draw, Mode, Stage};
use crate::exchange::{Attempt, Language, Preset, Puzzle, Records, Size};
use crate::store::Document;

/// The puzzles in progress, the settings and the records.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    attempt: Attempt,
    daily: Option<(Date, Attempt)>,
    language: Language,
    /// Of the next puzzle.
    size: Size,
    memory: bool,
    pub records: Records,
}

impl Default for Saved {
    fn default() -> Self {
        let (attempt, size) = (Attempt::new(Puzzle::Example, false), Preset::Easy.size());
        Self { attempt, daily: None, language: Language::English, size, memory: false, records: Records::default() }
    }
}

impl Document for Saved {
    const FILE: &str = "exchange.ron";
    const VERSION: u32 = 1;
}

/// What is on the screen but isn't saved.
#[derive(Resource, Default)]
struct Table {
    is_daily: bool,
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
    /// How many steps the replay has shown, and the seconds to the next if it is running.
    replayed: usize,
    countdown: Option<f32>,
    page: usize,
    /// How many screens the story should scroll by.
    story_scroll: f32,
    /// Earlier placements, for undo.
    past: Vec<Vec<Option<usize>>>,
}

impl Table {
    fn attempt<'a>(&self, saved: &'a Saved) -> &'a Attempt {
        saved.daily.as_ref().filter(|_| self.is_daily).map_or(&saved.attempt, |(_, attempt)| attempt)
    }

    fn attempt_mut<'a>(&self, saved: &'a mut Saved) -> &'a mut Attempt {
        saved.daily.as_mut().filter(|_| self.is_daily).map_or(&mut saved.attempt, |(_, attempt)| attempt)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// The memory variant, at the start (0) or at a step (from 1).
    Telling(usize),
    Answering,
    Replaying,
}

impl Phase {
    fn of(attempt: &Attempt) -> Self {
        match attempt.shown() {
            _ if attempt.is_checked() => Self::Replaying,
            Some(shown) if shown <= attempt.story().steps().len() => Self::Telling(shown),
            _ => Self::Answering,
        }
    }
}

#[derive(Message, Clone, Debug, PartialEq)]
enum Action {
    Place {
        item: usize,
        person: usize,
    },
    Unplace(usize),
    TypePairs,
    Clear,
    KeepRest,
    Undo,
    /// Tells the next step, checks the answer or goes to the next puzzle, as the phase has it.
    Proceed,
    Replay(usize),
    Pause,
    SwitchLanguage,
    Setup,
    Start(Size, bool),
    Example,
    Leave,
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Proceed, &[Chord::key(Key::Enter)], "Check, or go on"),
    Binding(Action::Clear, &[Chord::letter('x')], "Clear"),
    Binding(Action::KeepRest, &[Chord::letter('k')], "Everybody else keeps their own"),
    Binding(Action::Undo, &[Chord::letter('z'), Chord::ctrl('z')], "Undo"),
    Binding(Action::Pause, &[Chord::letter(' ')], "Pause or play the replay"),
    Binding(Action::SwitchLanguage, &[Chord::letter('l')], "English or Chinese"),
    Binding(Action::Setup, &[Chord::letter('n')], "New puzzle"),
];

const RULES: &[&str] = &[
    "Everybody starts with one item. Follow the story, and put each item with whoever has it at the end. Refusals, wishes \
     and searches change nothing.",
    "After you check, a replay shows every step, and points to the one where each misplaced item last moved.",
    "In the memory variant you see one step at a time, and can't go back.",
];

const CONTROLS: &[(&str, &str)] = &[
    ("Drag an item to a person, or click one and then the other", "Put it with them"),
    ("Right-click, or Backspace", "Take it back"),
    ("↑ ↓", "Choose a person"),
    ("An item's number, or ← →", "Put it with the chosen person"),
    ("T", "Type pairs of a person and an item, by name or number"),
    ("PageUp, PageDown", "Scroll the story"),
    ("← →", "Step through the replay"),
];

pub(super) fn plugin(app: &mut App) {
    keep::<Saved>(app, None);
    app.init_resource::<Table>().init_resource::<seating::Seating>().add_message::<Action>();
    add_guide(app, Mode::Exchange, Guide::new("Goods Exchange", RULES, CONTROLS).keys(KEYS));
    app.add_systems(Update, apply::open_daily.in_set(Stage::Apply));
    app.add_systems(OnEnter(Mode::Exchange), apply::enter);
    app.add_systems(OnExit(Mode::Exchange), (apply::leave, cast::dismiss));
    let systems = (
        controls::read_input.in_set(Stage::Input),
        (apply::apply_actions, apply::run_replay).chain().in_set(Stage::Apply),
        (seating::arrange, cast::gather).chain().in_set(Stage::Sync),
        (cast::place_people, cast::place_items, looks::dress, cast::draw_links).chain().in_set(Stage::Animate),
    );
    app.add_systems(Update, systems.run_if(in_state(Mode::Exchange)));
    let screen = (panel::draw.in_set(Draw::Screen), setup::draw.in_set(Draw::Overlays));
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Exchange)));
}
