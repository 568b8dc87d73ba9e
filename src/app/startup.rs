//! Opens the real window, or says what is missing for one.

#[cfg(not(target_arch = "wasm32"))]
mod alert;
#[cfg(not(target_arch = "wasm32"))]
mod fault;
#[cfg(not(target_arch = "wasm32"))]
mod graphics;
#[cfg(not(target_arch = "wasm32"))]
mod size;

#[cfg(not(target_arch = "wasm32"))]
pub use alert::alert_if_unread;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::ExitCondition;

use super::add_game;
use super::shell::{Go, Place, platform, sound, stopwatch, window};
use crate::dollar::Game;
use crate::dollar::pack::Pack;
use crate::player::Profile;
use crate::seed::fresh_seed;
use crate::store::{self, Store};
use crate::words::say;

/// Wayland's title bar complains whenever the desktop doesn't say which colours it prefers, and the other two report
/// what we go on to handle.
const QUIET: &str = "sctk_adwaita=off,rfd=off,wgpu_hal=off";

/// Runs until the window closes. `first` is a game to open, with its number if it is in the library.
/// `pack` is opened in its place.
pub fn run(store: Store, first: Option<(Game, Option<u32>)>, pack: Option<Pack>) -> Result<(), String> {
    #[cfg(not(target_arch = "wasm32"))]
    return fault::guarded(|| open(store, first, pack));
    #[cfg(target_arch = "wasm32")]
    return open(store, first, pack);
}

fn open(store: Store, first: Option<(Game, Option<u32>)>, pack: Option<Pack>) -> Result<(), String> {
    let system_language = super::shell::SystemLanguage::adopt(&store);
    let profile = Profile::open(store, std::sync::Arc::new(store::now), &fresh_seed());
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window::remembered(*profile.window)),
            close_when_requested: false,
            exit_condition: ExitCondition::OnPrimaryClosed,
            ..default()
        })
        .set(LogPlugin { level: Level::ERROR, filter: QUIET.into(), ..default() })
        .set(rendering());
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins
        // It would show each frame one late, and the last one before sleep never.
        .disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>()
        .add_before::<RenderPlugin>(graphics::Graphics)
        .disable::<RenderPlugin>()
        .add(size::plugin);
    let mut app = App::new();
    app.add_plugins(plugins);
    app.insert_resource(system_language);
    add_game(&mut app, profile, platform::user_files(), first);
    app.world_mut().write_message_batch(pack.map(Place::Pack).map(Go::To));
    app.add_plugins((platform::plugin, sound::plugin, stopwatch::plugin));
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(say!("start-closed")),
    }
}

fn rendering() -> RenderPlugin {
    // Otherwise the window could fall asleep before it had anything to draw with.
    RenderPlugin { synchronous_pipeline_compilation: true, ..default() }
}
