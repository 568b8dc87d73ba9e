//! What every mode stands on: the mode itself, the camera, the order of systems and the field's rectangle.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::pace::Pace;
use crate::store::{Library, Store};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    #[default]
    Menu,
    Game,
    Sandbox,
    Open,
    Options,
    Campaign,
    Daily,
    Millionaire,
    Exchange,
    Credits,
}

/// The order of systems in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Input becomes actions.
    Input,
    /// Actions change the model.
    Apply,
    /// The mode says what the field should show.
    Sync,
    /// Entities follow, and move.
    Animate,
}

/// The order of systems in egui's pass, which may run twice a frame: they draw and send actions, nothing more.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    Screen,
    Overlays,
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

    /// A place in the window, in egui's points.
    pub fn to_points(self, at: Vec2) -> egui::Pos2 {
        (at / self.scale.max(0.1)).to_array().into()
    }
}

/// Where a place in the window is in the world, at depth `z`.
pub fn world(at: Vec2, z: f32) -> Vec3 {
    Vec3::new(at.x, -at.y, z)
}

#[derive(Resource, Deref)]
pub struct Data(pub Store);

#[derive(Resource, Deref, DerefMut)]
pub struct Games(pub Library);

/// The local date and time.
#[derive(Resource)]
pub struct Clock(pub fn() -> jiff::civil::DateTime);

impl Clock {
    pub fn now(&self) -> jiff::civil::DateTime {
        (self.0)()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Mode>().init_resource::<Field>();
    app.configure_sets(Update, (Stage::Input, Stage::Apply, Stage::Sync, Stage::Animate).chain());
    app.configure_sets(EguiPrimaryContextPass, (Draw::Screen, Draw::Overlays).chain());
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, start_mode_afresh.run_if(state_changed::<Mode>).before(Stage::Input));
}

fn spawn_camera(mut commands: Commands) {
    let from_top_left = OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((Camera2d, Projection::Orthographic(from_top_left), Msaa::Off));
}

fn start_mode_afresh(mut field: ResMut<Field>, mut pace: ResMut<Pace>) {
    *field = Field::default();
    pace.wake();
}
