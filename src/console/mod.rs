//! The console: a line goes in, and text comes out.

mod backup;
mod commands;
mod completion;
mod files;
mod import;
mod input;
mod manage;
mod page;
mod playing;
mod settings;
mod stats;
mod summary;
mod transfer;
mod usage;
mod wins;

#[cfg(test)]
mod tests;

use std::time::Duration;

pub use completion::complete;
#[cfg(not(target_arch = "wasm32"))]
pub use files::Disk;
#[cfg(target_arch = "wasm32")]
pub use files::keep_upload;
pub use files::{Files, natural_order, write as write_file};
pub use import::{Question, Report, import, import_as};
use jiff::civil::DateTime;
pub use summary::table;

use crate::dollar::{Move, Session};
use crate::store::{Library, LibraryError, Options, StoreError};
use crate::text::printable;

/// What commands work on.
pub struct Context<'a> {
    pub library: &'a mut Library,
    /// `set` changes these, and saves the change.
    pub options: &'a mut Options,
    /// The game being played.
    pub session: Option<&'a Session>,
    pub now: DateTime,
    /// How long one command may spend solving.
    pub budget: Duration,
    pub files: &'a mut dyn Files,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    /// Lines for a monospace font, without a final line break. May be empty.
    pub text: String,
    pub effect: Option<Effect>,
}

impl From<String> for Reply {
    fn from(text: String) -> Self {
        Self { text, effect: None }
    }
}

/// What is left to whoever runs the console. For a game, the console has checked that it can be done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Clear,
    Open(u32),
    Move(Move),
    Undo,
    Solve,
    BackUp { file: Option<String>, force: bool },
    Restore(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConsoleError {
    /// The line is wrong, or a file that it names.
    #[error("{0}")]
    BadInput(String),
    /// The line is fine, but the disk failed.
    #[error("{0}")]
    Failed(String),
}

impl ConsoleError {
    fn reworded(self, reword: impl FnOnce(String) -> String) -> Self {
        match self {
            Self::BadInput(cause) => Self::BadInput(reword(cause)),
            Self::Failed(cause) => Self::Failed(reword(cause)),
        }
    }
}

impl From<StoreError> for ConsoleError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Read { .. } | StoreError::Write { .. } => Self::Failed(error.to_string()),
            StoreError::Corrupt { .. } | StoreError::LaterVersion { .. } => bad_input(error),
        }
    }
}

impl From<LibraryError> for ConsoleError {
    fn from(error: LibraryError) -> Self {
        match error {
            LibraryError::Store(error) => error.into(),
            error => bad_input(error),
        }
    }
}

type Outcome = Result<Reply, ConsoleError>;

fn bad_input(message: impl ToString) -> ConsoleError {
    ConsoleError::BadInput(message.to_string())
}

pub fn run(line: &str, context: &mut Context) -> Outcome {
    let words: Vec<_> = input::scan(line).map(|word| word.text).collect();
    let fitted = words.split_first().and_then(|(name, rest)| commands::parse(name, rest).ok());
    let text_words = fitted.map_or(0, |(_, arguments)| arguments.all("TEXT").len());
    run_words(&input::split(line, text_words)?, context)
}

/// Runs a line that is already in words, which therefore need no quotes: `["import", dropped_file]`.
pub fn run_words(words: &[impl AsRef<str>], context: &mut Context) -> Outcome {
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    let Some((name, rest)) = words.split_first() else { return Ok(Reply::default()) };
    let (command, arguments) = commands::parse(name, rest)?;
    // A reply may repeat a path or any other word of the line.
    let shown = |text: String| text.split('\n').map(printable).collect::<Vec<_>>().join("\n");
    let reply = (command.run)(&arguments, context).map_err(|error| error.reworded(shown))?;
    Ok(Reply { text: shown(reply.text), ..reply })
}
