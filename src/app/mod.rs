//! The window: everything that uses Bevy or egui.

// Bevy's systems take what they need as arguments, and name their queries in full.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

mod board;
mod confetti;
mod input;
mod job;
mod kept;
mod launch;
mod modes;
mod overlays;
mod pace;
mod platform;
mod progress;
mod sharing;
mod shell;
mod sound;
mod startup;
mod stopwatch;
#[cfg(test)]
mod tests;
mod theme;
mod window;

use bevy::prelude::*;
use launch::{Launch, Origin};
#[cfg(target_arch = "wasm32")]
pub use platform::run_in_browser;
use sharing::UserFiles;
pub use startup::run;

use crate::dollar::Game;
use crate::store::{Library, Options, Store};

/// Everything of ours, on top of Bevy's own plugins.
fn add_game(app: &mut App, store: Store, clock: shell::Clock, files: UserFiles, first: Option<(Game, Option<u32>)>) {
    app.insert_resource(shell::Games(Library::open(store.clone()))).insert_resource(shell::Data(store));
    app.insert_resource(clock).insert_resource(files).init_resource::<overlays::Notices>().add_message::<Launch>();
    kept::keep::<Options>(app, Some(kept::by_field));
    app.add_plugins(bevy_egui::EguiPlugin::default());
    app.add_plugins((shell::plugin, pace::plugin, window::plugin, theme::plugin, input::plugin, board::plugin));
    app.add_plugins((
        sound::plugin,
        confetti::plugin,
        progress::plugin,
        sharing::plugin,
        overlays::plugin,
        modes::plugin,
    ));
    let first = match first {
        Some((game, number)) => Some(Launch::Game(Box::new(game), number.map_or(Origin::Outside, Origin::Library))),
        None => app.world().resource::<kept::Kept<progress::Unfinished>>().was_open.then_some(Launch::Resume),
    };
    app.world_mut().write_message_batch(first);
}
