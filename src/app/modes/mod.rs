//! One plugin for each mode. Modes know nothing of each other: they meet in [`Mode`] and [`super::launch`].

mod campaign;
mod credits;
mod daily;
pub mod exchange;
pub mod game;
mod menu;
pub mod millionaire;
mod open;
mod options;
pub mod sandbox;

use bevy::prelude::*;

use super::input::Inputs;
use super::shell::Mode;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, game::plugin, sandbox::plugin, open::plugin, options::plugin));
    app.add_plugins((campaign::plugin, daily::plugin, millionaire::plugin, exchange::plugin, credits::plugin));
}

/// For modes in which Esc has nothing to close first.
fn back_to_menu(inputs: Res<Inputs>, mut mode: ResMut<NextState<Mode>>) {
    if inputs.leaving() {
        mode.set(Mode::Menu);
    }
}
