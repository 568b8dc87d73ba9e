//! Drawing and generating boards.

mod apply;
mod controls;
mod generator;
mod panel;
mod save;
mod verdict;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use verdict::Verdict;

use crate::app::board::ZOOM_HELP;
use crate::app::input::{Binding, Chord, Key};
use crate::app::job::Job;
use crate::app::kept::{Kept, keep};
use crate::app::overlays::{Guide, add_guide};
use crate::app::shell::{Draw, Games, Mode, Stage};
use crate::dollar::generate::Recipe;
use crate::dollar::layout::Layout;
use crate::dollar::sketch::{Edit, Sheet, Sketch};
use crate::store::Document;

impl Document for Sketch {
    const FILE: &str = "sandbox.ron";
    const VERSION: u32 = 1;
}

#[derive(Message, Clone, Debug, PartialEq)]
enum Action {
    /// An edit, and whether it continues the last as one step to undo.
    Edit(Edit, bool),
    /// Adds to a person's value.
    Nudge(usize, i64),
    Undo,
    Redo,
    Clear,
    Arrange(Layout),
    OpenGenerator,
    Generate(Recipe, String),
    CopyCode,
    Play,
    Save,
    /// Saves over the game that this board was last saved as.
    Replace,
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Undo, &[Chord::letter('z'), Chord::ctrl('z')], "Undo"),
    Binding(Action::Redo, &[Chord::letter('y'), Chord::ctrl('y')], "Redo"),
    Binding(Action::Clear, &[Chord::letter('x')], "Clear"),
    Binding(Action::OpenGenerator, &[Chord::letter('g')], "Generate"),
    Binding(Action::Play, &[Chord::key(Key::Enter)], "Play"),
    Binding(Action::Save, &[Chord::ctrl('s')], "Save"),
    Binding(Action::CopyCode, &[Chord::ctrl('c')], "Copy share code"),
];

const RULES: &[&str] = &[
    "Draw a connected board with somebody in debt, and the solver says whether it can be won. Repeating an action undoes \
     it: click a person to remove them, and drag along an edge to remove that.",
    "Without a wheel or a keyboard, use the tools: Adjust chooses and moves people, and Parallel doubles edges.",
];

const CONTROLS: [(&str, &str); 11] = [
    ("Click empty space, or N", "Add a person"),
    ("Click a person, or Delete", "Remove them"),
    ("← →", "Choose a person"),
    ("Wheel, ↑ ↓, or type a number", "Change a value"),
    ("Drag between people", "Add or remove an edge"),
    ("C, choose another, C", "The same by keyboard"),
    ("Ctrl-drag, or Shift+C to end", "Add a parallel edge"),
    ("Shift-drag, or Shift+arrows", "Move a person"),
    ("Right-click, or R", "Name a person"),
    ZOOM_HELP[0],
    ZOOM_HELP[1],
];

/// What a plain click and drag do. The last two stand in for the right button and the modifier keys.
#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Draw,
    Adjust,
    Parallel,
}

#[derive(Resource, Default)]
pub struct Sandbox {
    pub sketch: Sketch,
    verdict: Verdict,
    tool: Tool,
    chosen: Option<usize>,
    /// Where an edge that is being drawn starts.
    linking_from: Option<usize>,
    wants_name_focus: bool,
    generator: generator::Generator,
    /// A board that is being generated or arranged.
    making: Option<Job<Option<Result<Sheet, String>>>>,
    /// The game that it was last saved as, and how it was then.
    saved_as: Option<(u32, Sheet)>,
    failed_save: Option<Action>,
    /// Whether the field still shows an earlier draft, and whether it should be fitted afresh.
    is_stale: bool,
    needs_refit: bool,
}

pub(super) fn plugin(app: &mut App) {
    keep::<Sketch>(app, None);
    let sketch = Sketch::clone(app.world().resource::<Kept<Sketch>>());
    let mut sandbox = Sandbox { sketch, ..default() };
    sandbox.recognise(app.world().resource::<Games>());
    app.insert_resource(sandbox).add_message::<Action>();
    add_guide(app, Mode::Sandbox, Guide::new("Sandbox", RULES, &CONTROLS).keys(KEYS));
    app.add_systems(OnEnter(Mode::Sandbox), apply::enter);
    app.add_systems(Update, apply::open_copy.in_set(Stage::Apply));
    let systems = (
        controls::read_input.in_set(Stage::Input),
        apply::apply_actions.in_set(Stage::Apply),
        (apply::show_draft, controls::show_intent).chain().in_set(Stage::Sync),
    );
    app.add_systems(Update, systems.run_if(in_state(Mode::Sandbox)));
    let screen = (panel::draw.in_set(Draw::Screen), generator::draw.in_set(Draw::Overlays));
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Sandbox)));
}
