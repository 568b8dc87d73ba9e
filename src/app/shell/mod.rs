//! What every screen stands on: the player's profile, navigation, saving, pacing, sound and the platform.

#[cfg(any(test, target_arch = "wasm32"))]
pub mod bookmark;
mod files;
mod language;
mod navigation;
mod notices;
mod pace;
pub mod platform;
mod saving;
pub mod sound;
mod speech;
pub mod stopwatch;
pub mod text_boxes;
pub mod window;

use bevy::asset::AssetEventSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
pub use files::{Import, NoFileDialog, OpenCode, Share, UserFiles, write_file};
pub use language::{Spoken, SystemLanguage};
pub use navigation::{Go, Mode, Place, Playing, Trail};
pub use notices::{Notices, Tone};
pub use pace::Pace;
pub use saving::Closing;
pub use sound::Sound;
pub use speech::Speech;

use crate::player::Profile;

#[derive(Resource, Deref, DerefMut)]
pub struct Player(pub Profile);

/// The order of systems in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Input becomes commands.
    Input,
    /// Commands go to the rules, and their events are shown.
    Apply,
    /// The mode says what the field should show.
    Sync,
    /// Entities follow, and move.
    Animate,
}

/// In `PostUpdate`, once it is known what is in sight and where, and in time for a new image to be drawn in this frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placed;

/// The order of systems in egui's pass, which may run twice a frame: they draw and send actions, nothing more.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    Screen,
    Overlays,
    Finish,
}

/// Which of the panes that any screen can have are open.
#[derive(Resource, Default)]
pub struct Panes {
    pub console: bool,
    pub help: bool,
}

/// A win to celebrate, with that many pieces of confetti, after that many seconds.
#[derive(Message)]
pub struct Cheer {
    pub pieces: usize,
    pub delay: f32,
}

/// The part of the window that Bevy draws and pointers act on, in logical pixels. It is empty in modes with no field.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Field {
    pub rect: Rect,
    /// The interface scale.
    pub scale: f32,
}

impl Field {
    pub fn at(ctx: &egui::Context, points: egui::Rect) -> Self {
        let (scale, size) = (ctx.zoom_factor(), points.size().max(egui::Vec2::ZERO));
        let min = Vec2::new(points.min.x, points.min.y) * scale;
        Self { rect: Rect { min, max: min + Vec2::new(size.x, size.y) * scale }, scale }
    }
}

/// Where a place in the window is in the world, at depth `z`.
pub fn world(at: Vec2, z: f32) -> Vec3 {
    Vec3::new(at.x, -at.y, z)
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Field>().init_resource::<Panes>().init_resource::<Notices>().add_message::<Cheer>();
    app.add_message::<Import>().add_message::<Share>().add_message::<OpenCode>().add_message::<NoFileDialog>();
    app.init_resource::<Speech>();
    app.configure_sets(Update, (Stage::Input, Stage::Apply, Stage::Sync, Stage::Animate).chain());
    let placed = Placed.after(TransformSystems::Propagate).after(VisibilitySystems::VisibilityPropagate);
    app.configure_sets(PostUpdate, placed.before(AssetEventSystems));
    app.configure_sets(EguiPrimaryContextPass, (Draw::Screen, Draw::Overlays, Draw::Finish).chain());
    app.add_plugins((navigation::plugin, pace::plugin, saving::plugin, window::plugin)).add_message::<Sound>();
    app.add_plugins(language::plugin).add_systems(Startup, spawn_camera);
}

fn spawn_camera(mut commands: Commands) {
    let from_top_left = OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((Camera2d, Projection::Orthographic(from_top_left), Msaa::Off));
}
