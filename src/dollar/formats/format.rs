//! The formats that a game can be written in.

use std::fmt;

use super::{code, svg, tikz, to_json, to_ron};
use crate::dollar::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Format {
    /// Our own, which keeps everything
    Ron,
    /// The original game's
    Json,
    /// A share code
    Code,
    /// A picture
    Svg,
    /// A picture for LaTeX
    Tikz,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Ron, Self::Json, Self::Code, Self::Svg, Self::Tikz];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Json => "json",
            Self::Code => "txt",
            Self::Svg => "svg",
            Self::Tikz => "tex",
        }
    }

    /// The format that a file's extension suggests.
    pub fn of_file(name: &str) -> Option<Self> {
        let extension = name.rsplit_once('.')?.1.to_ascii_lowercase();
        Self::ALL.into_iter().find(|format| extension == format.extension() || extension == format.to_string())
    }

    pub fn write(self, game: &Game) -> String {
        match self {
            Self::Ron => to_ron(game),
            Self::Json => to_json(game),
            Self::Code => code::encode(&game.board) + "\n",
            Self::Svg => svg::render(game),
            Self::Tikz => tikz::render(game),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::Ron => "ron",
            Self::Json => "json",
            Self::Code => "code",
            Self::Svg => "svg",
            Self::Tikz => "tikz",
        })
    }
}
