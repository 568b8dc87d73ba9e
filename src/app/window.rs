//! The window itself: its title, icon, size and full screen, and closing it without losing anything.

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowCloseRequested, WindowCreated, WindowMode, WindowResized};
use serde::{Deserialize, Serialize};

use super::kept::{Keeping, Kept, keep};
use super::overlays::Notices;
use super::theme::{Palette, shapes};
use crate::store::{Document, Options, Store};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowSize {
    width: u32,
    height: u32,
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { width: 1180, height: 720 }
    }
}

impl Document for WindowSize {
    const FILE: &str = "window.ron";
    const VERSION: u32 = 1;
}

/// A request to close. The first one that finds something unsaved is refused, with a notice.
#[derive(Resource, Default)]
pub struct Closing {
    asked: bool,
    held: bool,
    warned: bool,
}

impl Closing {
    pub fn ask(&mut self) {
        self.asked = true;
    }

    pub fn is_asked(&self) -> bool {
        self.asked
    }

    /// Says that something could not be saved.
    pub fn hold(&mut self) {
        self.held |= self.asked;
    }
}

/// The window to open, at the size it last had.
pub(super) fn remembered(store: &Store) -> Window {
    let WindowSize { width, height } = store.load().ok().flatten().unwrap_or_default();
    Window {
        title: "The Dollar Game".into(),
        name: Some("dollar-game".into()),
        resolution: (width.clamp(320, 7680), height.clamp(320, 4320)).into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Closing>();
    keep::<WindowSize>(app, None);
    app.add_systems(Update, (hear_close, follow_fullscreen.run_if(resource_changed::<Kept<Options>>)));
    if cfg!(not(target_arch = "wasm32")) {
        app.add_systems(Update, (set_icon, remember_size.run_if(on_message::<WindowResized>)));
    }
    app.add_systems(Last, close.after(Keeping));
}

fn hear_close(mut requests: MessageReader<WindowCloseRequested>, mut closing: ResMut<Closing>) {
    closing.asked |= requests.read().count() > 0;
}

fn close(mut closing: ResMut<Closing>, mut notices: ResMut<Notices>, mut exit: MessageWriter<AppExit>) {
    if !std::mem::take(&mut closing.asked) {
        return;
    }
    if std::mem::take(&mut closing.held) && !std::mem::replace(&mut closing.warned, true) {
        notices.fail("Something is not saved yet. Close the window again to quit anyway.");
    } else {
        exit.write(AppExit::Success);
    }
}

fn follow_fullscreen(options: Res<Kept<Options>>, mut window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let wanted = if options.fullscreen { full } else { WindowMode::Windowed };
    if window.mode != wanted {
        window.mode = wanted;
    }
}

fn remember_size(window: Single<&Window>, mut size: ResMut<Kept<WindowSize>>) {
    if window.mode == WindowMode::Windowed && window.size().min_element() >= 320.0 {
        **size = WindowSize { width: window.width() as u32, height: window.height() as u32 };
    }
}

/// A smiling coin. Bevy has no setting for the icon, so this goes to winit, which needs the main thread.
fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: bevy::ecs::system::NonSendMarker) {
    const SIDE: u32 = 64;
    let palette = Palette::default();
    let pixel = |index: u32| {
        let at = (UVec2::new(index % SIDE, index / SIDE).as_vec2() + 0.5) * 2.0 / SIDE as f32 - 1.0;
        let cover = |distance: f32| (0.5 - distance * SIDE as f32 / 2.0).clamp(0.0, 1.0);
        let colour = palette.coin.lerp_to_gamma(palette.background, cover(shapes::smile(at / 1.2) - 0.02));
        [colour.r(), colour.g(), colour.b(), (cover(at.length() - 0.97) * 255.0) as u8]
    };
    for created in created.read() {
        let icon = winit::window::Icon::from_rgba((0..SIDE * SIDE).flat_map(pixel).collect(), SIDE, SIDE).ok();
        bevy::winit::WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(icon);
            }
        });
    }
}
