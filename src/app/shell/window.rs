//! The window itself: its title, size and full screen.

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode, WindowResized};

use super::Player;
use crate::player::WindowSize;
use crate::words::say;

/// The window to open, at the size it last had. A page sizes it instead, and until then it must fit any device.
pub fn remembered(WindowSize { width, height }: WindowSize) -> Window {
    let (width, height) = if super::platform::IS_BROWSER { (0, 0) } else { (width, height) };
    Window {
        title: say!("dollar-game"),
        name: Some("dollar-game".into()),
        resolution: (width.clamp(320, 7680), height.clamp(320, 4320)).into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page decides which events are the browser's, and brings its own text box.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub(super) fn plugin(app: &mut App) {
    if cfg!(not(target_arch = "wasm32")) {
        app.add_systems(Update, (follow_fullscreen, remember_size.run_if(on_message::<WindowResized>)));
    }
}

/// An iPhone can't.
pub fn can_fill_screen() -> bool {
    #[cfg(target_arch = "wasm32")]
    return super::platform::can_fill_screen();
    #[cfg(not(target_arch = "wasm32"))]
    true
}

fn follow_fullscreen(player: Res<Player>, mut window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let wanted = if player.options.fullscreen { full } else { WindowMode::Windowed };
    if window.mode != wanted {
        window.mode = wanted;
    }
}

fn remember_size(window: Single<&Window>, mut player: ResMut<Player>) {
    if window.mode == WindowMode::Windowed && window.size().min_element() >= 320.0 {
        *player.window = WindowSize { width: window.width() as u32, height: window.height() as u32 };
    }
}
