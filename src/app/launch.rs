//! How one mode starts another on something, without knowing its insides.

use bevy::prelude::*;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::shell::Mode;
use crate::dollar::{Game, Play};

/// Where a Dollar Game came from, and so where its win counts and where Back leads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    Library(u32),
    /// A file or a share code.
    Outside,
    Sandbox,
    /// A level, by its id.
    Campaign(String),
    Daily(Date),
}

impl Origin {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Library(_) => Mode::Open,
            Self::Outside => Mode::Menu,
            Self::Sandbox => Mode::Sandbox,
            Self::Campaign(_) => Mode::Campaign,
            Self::Daily(_) => Mode::Daily,
        }
    }
}

#[derive(Message, Clone)]
pub enum Launch {
    /// A game in the library, by number.
    Number(u32),
    /// A campaign level, by its id.
    Level(String),
    Game(Box<Game>, Origin),
    /// The game that was left unfinished last.
    Resume,
    /// A recorded play of a game in the library.
    Replay(u32, Play),
    /// A copy of the game in the sandbox.
    Edit(Box<Game>),
    DailyMillionaire(Date),
    DailyExchange(Date),
}
