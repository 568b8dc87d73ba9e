//! The player's own files, and the messages that move games in and out of the window.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use super::{Notices, Tone};
use crate::console::Files;
use crate::dollar::Game;
use crate::dollar::pack::Pack;
use crate::job::lock;
use crate::player::inbox::Letter;
use crate::words::say;

#[derive(Resource, Clone)]
pub struct UserFiles {
    pub files: Arc<Mutex<dyn Files + Send>>,
    /// Where exports go.
    pub downloads: PathBuf,
}

#[derive(Message, Clone)]
pub enum Share {
    /// Offers every way of sharing the game.
    Offer(Box<Game>),
    Code(Box<Game>),
    Worksheet(Vec<Game>),
    /// A worksheet with the pack's title and QR code.
    PackSheet(Pack),
    /// Sends or copies the text, such as a daily's result.
    Text(String),
}

/// Opens the board, the pack or the results in some text.
#[derive(Message)]
pub enum OpenCode {
    Typed(String),
    /// From the page's address.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    Link(String),
    Files(Vec<Letter>),
}

/// Adds the games in a file or folder to the library.
#[derive(Message)]
pub struct Import(pub String);

/// Writes a new file, numbering its name if that is taken, and says how it went.
pub fn write_file(files: &UserFiles, title: &str, extension: &str, text: &str, notices: &mut Notices) {
    let words: Vec<_> =
        title.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String =
        if words.is_empty() { "dollar-game".into() } else { words.join("-").to_lowercase().chars().take(50).collect() };
    for copy in 1.. {
        let name = if copy == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{copy}.{extension}") };
        match lock(&files.files).write(&files.downloads.join(&name).to_string_lossy(), text, false) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => {
                let advice = say!("export-failed-advice", name, cause = crate::text::io_cause(&error));
                return notices.report = Some((say!("export-failed"), vec![(Tone::Refusal, advice)]));
            }
            Ok(place) => return notices.tell(say!("exported", place)),
        }
    }
}

/// The file dialog that was asked for turned out not to exist, so a screen may ask for a path instead.
#[derive(Message)]
pub struct NoFileDialog;
