//! The sandbox's screen. What is drawn and saved is [`Sandbox`]'s business.

mod apply;
mod canvas;
mod controls;
mod deal;
mod deeds;
mod explore;
mod generator;
mod hands;
mod inspector;
mod intent;
mod keyboard;
mod named;
mod overlay;
mod panel;
mod pointing;
mod text;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::board::WALKING;
use crate::app::input::{Binding, Chord, Key, REDO, UNDO};
use crate::app::overlays::console::Easel;
use crate::app::overlays::{Guide, add_guide};
use crate::app::shell::{Draw, Mode, Player, Stage};
use crate::dollar::Draft;
use crate::player::sandbox::{Command, Exploration, Sandbox, Topic};
use crate::words::Phrase;

#[derive(Message, Clone, Debug, PartialEq)]
enum Action {
    Do(Command),
    On(deeds::Deed, Vec<usize>),
    Paste(String),
    Open(Sheet),
    Toggle(Pane),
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
    Deal,
}

/// What can stand beside the field.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Pane {
    Explore,
    Text,
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Do(Command::Undo), UNDO, Phrase("undo")),
    Binding(Action::Do(Command::Redo), REDO, Phrase("redo")),
    Binding(Action::Do(Command::Clear), &[Chord::letter('x')], Phrase("clear")),
    Binding(Action::Open(Sheet::Generator), &[Chord::letter('g')], Phrase("generate")),
    Binding(Action::Open(Sheet::Named), &[Chord::letter('f')], Phrase("famous-graphs")),
    Binding(Action::Open(Sheet::Deal), &[Chord::letter('m')], Phrase("deal")),
    Binding(Action::Toggle(Pane::Text), &[Chord::letter('t')], Phrase("listing")),
    Binding(Action::Toggle(Pane::Explore), &[Chord::letter('e')], Phrase("explore")),
    Binding(Action::Play, &[Chord::key(Key::Enter)], Phrase("play")),
    Binding(Action::Do(Command::Save), &[Chord::ctrl('s')], Phrase("save")),
    Binding(Action::Do(Command::TakeRival), &[], Phrase("take-rival-drawing")),
    Binding(Action::Share, &[], Phrase("share")),
];

/// The sandbox, and what the player's hands are doing to it.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Editor {
    #[deref]
    sandbox: Sandbox,
    hands: hands::Hands,
    removal: Option<overlay::Removal>,
    copied: Option<Draft>,
    naming: inspector::Naming,
    dialog: Option<Sheet>,
    pane: Option<Pane>,
    wants_text_focus: bool,
    /// What has been typed in the text pane since the sandbox last read it.
    unread_text: Option<String>,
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
    add_guide(app, Mode::Sandbox, guide.keys(deeds::DEEDS).keys(WALKING).keys(KEYS));
    app.add_systems(OnEnter(Mode::Sandbox), apply::arrive);
    app.add_systems(OnExit(Mode::Sandbox), |mut easel: ResMut<Easel>| *easel = default());
    let systems = (
        controls::read_input.in_set(Stage::Input),
        (apply::apply_actions, explore::follow).chain().in_set(Stage::Apply),
        (intent::show, apply::serve_console).in_set(Stage::Sync),
    );
    app.add_systems(Update, systems.run_if(in_state(Mode::Sandbox)));
    let screen = (panel::draw.in_set(Draw::Screen), (generator::draw, named::draw, deal::draw).in_set(Draw::Overlays));
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Sandbox)));
}
