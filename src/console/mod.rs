//! The console: a line goes in, and text comes out.

mod backup;
mod commands;
mod completion;
mod drawing;
mod edits;
mod files;
mod help;
mod import;
mod input;
mod manage;
mod page;
mod playing;
mod prompt;
mod settings;
mod stats;
mod summary;
mod transfer;
mod usage;
mod wins;

#[cfg(test)]
mod tests;

use std::time::Duration;

pub use completion::{complete, people_named};
pub use drawing::Drawing;
#[cfg(not(target_arch = "wasm32"))]
pub use files::Disk;
#[cfg(target_arch = "wasm32")]
pub use files::keep_upload;
pub use files::{Files, natural_order, write as write_file};
pub use help::usage_of;
pub use import::{Question, Report, import, import_as};
use jiff::civil::DateTime;
pub use prompt::{Entered, Prompt};
pub use summary::{game_in, table};

use crate::dollar::sketch::Sheet;
use crate::dollar::{Draft, Move, Session};
use crate::store::{Library, LibraryError, Options, StoreError};
use crate::text::printable;

/// What commands work on.
pub struct Context<'a> {
    pub library: &'a mut Library,
    /// `set` changes these, and saves the change.
    pub options: &'a mut Options,
    pub screen: Screen<'a>,
    pub now: DateTime,
    /// How long one command may spend solving.
    pub budget: Duration,
    pub files: &'a mut dyn Files,
}

/// What is in view beside the console.
#[derive(Clone, Copy)]
pub enum Screen<'a> {
    Terminal,
    /// The window, with no board that commands act on.
    Other,
    Game(&'a Session),
    Sandbox(&'a Drawing),
}

impl<'a> Screen<'a> {
    pub fn of(session: Option<&'a Session>, drawing: Option<&'a Drawing>) -> Self {
        drawing.map(Self::Sandbox).or(session.map(Self::Game)).unwrap_or(Self::Other)
    }

    fn draft(self) -> Option<&'a Draft> {
        match self {
            Self::Game(session) => Some(session.board().draft()),
            Self::Sandbox(drawing) => Some(&drawing.sheet.draft),
            Self::Terminal | Self::Other => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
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

/// What is left to whoever runs the console. A game may still refuse its part.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Clear,
    Open(u32),
    /// As one step to undo.
    Moves(Vec<Move>),
    /// Puts this in place of the sandbox's drawing.
    Draw(Sheet),
    Undo,
    Redo,
    Restart,
    Hint,
    Why,
    Solve,
    BackUp {
        file: Option<String>,
        force: bool,
    },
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

fn effect(text: impl Into<String>, effect: Effect) -> Outcome {
    Ok(Reply { text: text.into(), effect: Some(effect) })
}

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
