//! The desktop's files.

use bevy::prelude::*;

use crate::app::overlays::Notices;
use crate::app::sharing::UserFiles;
use crate::console::Disk;

pub fn user_files() -> UserFiles {
    let folders = directories::UserDirs::new();
    let downloads =
        folders.map(|folders| folders.download_dir().filter(|path| path.is_dir()).unwrap_or(folders.home_dir()).into());
    UserFiles { files: Box::new(Disk), downloads: downloads.unwrap_or_default() }
}

pub fn ask_for_files(notices: &mut Notices) {
    notices.tell("To import games, drop their files or folder on this window, or use `import` in the console.");
}

pub fn plugin(_app: &mut App) {}
