//! The desktop's files.

mod clipboard;
mod picker;
mod speaker;

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
pub use clipboard::{Clipboard, can_send, copy, send};
pub use picker::offer_upload;
pub use speaker::play;
pub use sys_locale::get_locales as languages;

use crate::app::shell::UserFiles;
use crate::console::Disk;

pub fn user_files() -> UserFiles {
    let folders = directories::UserDirs::new();
    let downloads =
        folders.map(|folders| folders.download_dir().filter(|path| path.is_dir()).unwrap_or(folders.home_dir()).into());
    UserFiles { files: Arc::new(Mutex::new(Disk)), downloads: downloads.unwrap_or_default() }
}

/// What to copy to share a board: here, the code itself.
pub fn shareable(code: String) -> String {
    code
}

pub fn is_touch_screen() -> bool {
    false
}

/// The window asks for itself when it is closed.
pub fn warn_on_leaving(_is_unsaved: bool) {}

pub fn plugin(app: &mut App) {
    app.add_plugins(picker::plugin);
}
