//! What can appear over any mode: notices, help and the console.

pub mod console;
mod help;
mod notices;

use bevy::prelude::*;
pub use help::{Guide, add_guide};
pub use notices::{Notices, Retry};

use super::input::{Key, Press};
use super::kept::Kept;
use super::shell::Stage;
use crate::store::Options;

/// Which overlays are open. The input gate works these keys itself, so that the very next key goes to the right place.
#[derive(Resource, Default)]
pub struct Overlays {
    pub console: bool,
    pub help: bool,
    fullscreen_asked: bool,
}

impl Overlays {
    /// Acts on a key that works in every mode. Returns whether it was one.
    pub(super) fn take_key(&mut self, press: &Press, typing: bool) -> bool {
        match press.key {
            Key::Char('`') if self.console || !typing => (self.console, self.help) = (!self.console, false),
            Key::Escape if self.console && !self.help => self.console = false,
            Key::Char('?') if !typing && !self.console => self.help ^= true,
            Key::F1 => self.help ^= true,
            Key::F11 => self.fullscreen_asked ^= true,
            _ => return false,
        }
        true
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlays>().add_plugins((notices::plugin, help::plugin, console::plugin));
    app.add_systems(Update, toggle_fullscreen.in_set(Stage::Apply));
}

fn toggle_fullscreen(mut overlays: ResMut<Overlays>, mut options: ResMut<Kept<Options>>) {
    if std::mem::take(&mut overlays.fullscreen_asked) {
        options.fullscreen ^= true;
    }
}
