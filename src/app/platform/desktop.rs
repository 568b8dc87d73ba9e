//! The desktop's files.

use bevy::prelude::*;

use crate::app::sharing::UserFiles;
use crate::console::Disk;

pub fn user_files() -> UserFiles {
    let folders = directories::UserDirs::new();
    let downloads =
        folders.map(|folders| folders.download_dir().filter(|path| path.is_dir()).unwrap_or(folders.home_dir()).into());
    UserFiles { files: Box::new(Disk), downloads: downloads.unwrap_or_default() }
}

/// What to copy to share a board: here, the code itself.
pub fn shareable(code: String) -> String {
    code
}

/// Returns whether there is such a thing here. On the desktop, files are dropped or named.
pub fn offer_upload() -> bool {
    false
}

pub fn plugin(_app: &mut App) {}
