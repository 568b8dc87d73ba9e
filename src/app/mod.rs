//! The window: everything that uses Bevy or egui.
//!
//! It has floors, each of which uses only those below it: `modes`, `overlays`, `board`, `input`, `theme`, `shell`.

// Bevy's systems take what they need as arguments, and name their queries in full.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

mod board;
mod input;
mod modes;
mod overlays;
mod shell;
mod startup;
#[cfg(test)]
mod tests;
mod theme;

use bevy::prelude::*;
use shell::{Go, Place, Player, UserFiles};
#[cfg(not(target_arch = "wasm32"))]
pub use startup::alert_if_unread;
pub use startup::run;

use crate::dollar::Game;
use crate::player::Profile;
use crate::player::dollar::{Opening, Origin};

#[cfg(target_arch = "wasm32")]
pub fn run_in_browser() -> std::process::ExitCode {
    run(shell::platform::store(), None, None)
        .map_or(std::process::ExitCode::FAILURE, |()| std::process::ExitCode::SUCCESS)
}

/// Everything of ours, on top of Bevy's own plugins.
fn add_game(app: &mut App, profile: Profile, files: UserFiles, first: Option<(Game, Option<u32>)>) {
    let left_open = profile.unfinished.latest_first().next().filter(|_| profile.unfinished.was_open);
    let first = match first {
        Some((_, Some(number))) => Some(Opening::Number(number)),
        Some((game, None)) => Some(Opening::Game(Box::new(game), Origin::Outside)),
        None => left_open.map(|left| profile.opening_of(left)),
    };
    app.insert_resource(Player(profile)).insert_resource(files).add_plugins(bevy_egui::EguiPlugin::default());
    app.add_plugins((shell::plugin, theme::plugin, input::plugin, board::plugin, overlays::plugin, modes::plugin));
    app.world_mut().write_message_batch(first.map(|opening| Go::To(Place::Game(opening))));
}
