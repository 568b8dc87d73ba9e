//! The screen of one Dollar Game. The rules are [`crate::player::dollar::Attempt`]'s.

mod action;
mod apply;
mod buttons;
mod caption;
mod controls;
mod meter;
mod packed;
mod panel;
mod rating;
mod result;
mod show;
mod steps;

use action::Action;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::board::{WALKING, ZOOM_BY_MOUSE, ZOOM_BY_TOUCH};
use crate::app::input::transport;
use crate::app::overlays::{Guide, add_guide};
use crate::app::shell::{Draw, Mode, Playing, Stage};
use crate::words::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>();
    let guide =
        Guide::new(Phrase("dollar-game"), Phrase("game-rules")).mouse(Phrase("game-mouse")).touch(Phrase("game-touch"));
    add_guide(
        app,
        Mode::Game,
        guide
            .mouse(ZOOM_BY_MOUSE)
            .touch(ZOOM_BY_TOUCH)
            .keys(WALKING)
            .keys(action::PLAYING)
            .keys(transport::KEYS)
            .keys(action::REVIEWING),
    );

    let playing = || in_state(Mode::Game).and_then(resource_exists::<Playing>);
    let systems = (
        controls::read_input.in_set(Stage::Input),
        apply::apply_actions.in_set(Stage::Apply),
        show::show_position.in_set(Stage::Sync),
    );
    app.add_systems(Update, systems.run_if(playing()));
    app.add_systems(EguiPrimaryContextPass, panel::draw.in_set(Draw::Screen).run_if(playing()));
}
