//! The sandbox's screen. What is drawn and saved is [`Sandbox`]'s business.

mod apply;
mod controls;
mod explore;
mod generator;
mod intent;
mod named;
mod panel;
mod tools;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::board::{WALKING, ZOOM_BY_MOUSE, ZOOM_BY_TOUCH};
use crate::app::input::{Binding, Chord, Key, REDO, UNDO};
use crate::app::overlays::console::Easel;
use crate::app::overlays::{Guide, add_guide};
use crate::app::shell::{Draw, Mode, Player, Stage};
use crate::player::sandbox::{Command, Exploration, Sandbox, Topic};
use crate::words::Phrase;

#[derive(Message, Clone, Debug, PartialEq)]
enum Action {
    Do(Command),
    Open(Sheet),
    Explore,
    Show(Topic),
    Steer(crate::cursor::Transport),
    EndSlideshow,
    Share,
    CopyCode,
    Play,
}

/// The sandbox's dialogs.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Sheet {
    Generator,
    Named,
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Do(Command::Undo), UNDO, Phrase("undo")),
    Binding(Action::Do(Command::Redo), REDO, Phrase("redo")),
    Binding(Action::Do(Command::Clear), &[Chord::letter('x')], Phrase("clear")),
    Binding(Action::Open(Sheet::Generator), &[Chord::letter('g')], Phrase("generate")),
    Binding(Action::Open(Sheet::Named), &[Chord::letter('f')], Phrase("famous-graphs")),
    Binding(Action::Explore, &[Chord::letter('e')], Phrase("explore")),
    Binding(Action::Play, &[Chord::key(Key::Enter)], Phrase("play")),
    Binding(Action::Do(Command::Save), &[Chord::ctrl('s')], Phrase("save")),
    Binding(Action::Do(Command::TakeRival), &[], Phrase("take-rival-drawing")),
    Binding(Action::Share, &[], Phrase("share")),
    Binding(Action::CopyCode, &[Chord::ctrl('c')], Phrase("copy-code")),
];

/// What a plain click and drag do. The last two stand in for the right button and the modifier keys.
#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Draw,
    Adjust,
    Parallel,
}

/// The sandbox, and what the player's hands are doing to it.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Editor {
    #[deref]
    sandbox: Sandbox,
    tool: Tool,
    chosen: Option<usize>,
    /// Where the mouse was when the keyboard last chose somebody. Until it moves, it points at nobody.
    resting_at: Option<Vec2>,
    /// Where an edge that is being drawn starts.
    linking_from: Option<usize>,
    wants_name_focus: bool,
    dialog: Option<Sheet>,
    is_exploring: bool,
    exploration: Option<Exploration>,
    /// What was last asked to be shown.
    topic: Option<Topic>,
}

impl Editor {
    fn slideshow(&self) -> Option<&crate::dollar::coach::Slideshow> {
        self.exploration.as_ref()?.slideshow.as_ref()
    }

    /// Returns whether there was a slideshow to end.
    fn end_slideshow(&mut self) -> bool {
        self.exploration.as_mut().and_then(|exploration| exploration.slideshow.take()).is_some()
    }
}

pub(super) fn plugin(app: &mut App) {
    let sandbox = Sandbox::open(app.world().resource::<Player>());
    app.insert_resource(Editor { sandbox, ..default() }).add_message::<Action>();
    let guide = Guide::new(Phrase("sandbox"), Phrase("sandbox-rules"))
        .mouse(Phrase("sandbox-mouse"))
        .touch(Phrase("sandbox-touch"));
    add_guide(app, Mode::Sandbox, guide.mouse(ZOOM_BY_MOUSE).touch(ZOOM_BY_TOUCH).keys(WALKING).keys(KEYS));
    app.add_systems(OnEnter(Mode::Sandbox), apply::arrive);
    app.add_systems(OnExit(Mode::Sandbox), |mut easel: ResMut<Easel>| *easel = default());
    let systems = (
        controls::read_input.in_set(Stage::Input),
        (apply::apply_actions, explore::follow).chain().in_set(Stage::Apply),
        (intent::show, apply::serve_console).in_set(Stage::Sync),
    );
    app.add_systems(Update, systems.run_if(in_state(Mode::Sandbox)));
    let screen = (panel::draw.in_set(Draw::Screen), (generator::draw, named::draw).in_set(Draw::Overlays));
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Sandbox)));
}
