//! Playing one Dollar Game.

mod action;
mod activity_panel;
mod apply;
mod coach;
mod controls;
mod current;
mod panel;
mod playback;
mod record;
mod show;
mod start;
mod strip;

pub use action::Action;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use current::Current;

use crate::app::board::ZOOM_HELP;
use crate::app::overlays::{Guide, add_guide};
use crate::app::shell::{Draw, Mode, Stage};

const RULES: &[&str] = &[
    "Get everybody out of debt, in as few moves as you can. A move is one person giving $1 along each of their \
     connections, or taking $1 along each.",
    "Par is the fewest moves that win. Meet it for three stars.",
    "Hint tells who should move, then which way, then plays it. Peek lists the solver's moves. Either keeps a win to two \
     stars. Solve plays the shortest win for you, which earns none.",
];

const CONTROLS: [(&str, &str); 4] = [
    ("Click, scroll up or drag up", "A person gives"),
    ("Right-click, scroll down or drag down", "A person takes"),
    ("Type an index, or ← →", "Choose a person"),
    ("↑ or ↓", "The chosen person gives or takes"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>();
    let guide = Guide::new("The Dollar Game", RULES, &[CONTROLS.as_slice(), &ZOOM_HELP].concat());
    add_guide(app, Mode::Game, guide.keys(action::PLAYING).keys(action::STEPPING));

    let playing = || in_state(Mode::Game).and_then(resource_exists::<Current>);
    let apply = (
        apply::apply_actions,
        coach::think,
        playback::advance,
        record::record_win,
        start::remember,
        start::follow_changes,
    )
        .chain();
    app.add_systems(
        Update,
        (
            controls::read_input.in_set(Stage::Input).run_if(playing()),
            (apply.run_if(playing()), start::launch).chain().in_set(Stage::Apply),
            show::show_position.in_set(Stage::Sync).run_if(playing()),
        ),
    );
    app.add_systems(EguiPrimaryContextPass, panel::draw.in_set(Draw::Screen).run_if(playing()));
    app.add_systems(OnExit(Mode::Game), start::leave);
}
