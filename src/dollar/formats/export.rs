//! Everything that a game can be exported as, with the check that what we write can be read back.

use std::fmt;

use clap::builder::PossibleValue;

use super::graphs::{dot, graphml, renaming};
use super::{Format, FormatError, MAX_BYTES, graph6, link};
use crate::dollar::Game;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Export {
    Game(Format),
    Link,
    Dot,
    Graphml,
    Graph6,
    Sparse6,
}

impl Export {
    pub const ALL: [Self; 10] = [
        Self::Game(Format::Ron),
        Self::Game(Format::Json),
        Self::Game(Format::Code),
        Self::Link,
        Self::Game(Format::Svg),
        Self::Game(Format::Tikz),
        Self::Dot,
        Self::Graphml,
        Self::Graph6,
        Self::Sparse6,
    ];

    /// Its name, its extension, and its line in `--help`.
    fn facts(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Game(Format::Ron) => ("ron", "ron", "Our own, which keeps everything"),
            Self::Game(Format::Json) => ("json", "json", "The original game's"),
            Self::Game(Format::Code) => ("code", "txt", "A share code"),
            Self::Link => ("link", "txt", "A share code with the game's title"),
            Self::Game(Format::Svg) => ("svg", "svg", "A picture"),
            Self::Game(Format::Tikz) => ("tikz", "tex", "A picture for LaTeX"),
            Self::Dot => ("dot", "dot", "For Graphviz"),
            Self::Graphml => ("graphml", "graphml", "For networkx, igraph and Gephi"),
            Self::Graph6 => ("graph6", "g6", "For nauty and Sage: the edges alone, none parallel"),
            Self::Sparse6 => ("sparse6", "s6", "The same, with parallel edges"),
        }
    }

    pub fn extension(self) -> &'static str {
        self.facts().1
    }

    /// The format that a file's extension suggests.
    pub fn of_file(name: &str) -> Option<Self> {
        let extension = name.rsplit_once('.')?.1.to_ascii_lowercase();
        Self::ALL.into_iter().find(|format| extension == format.extension() || extension == format.facts().0)
    }

    pub fn keeps_values(self) -> bool {
        !matches!(self, Self::Graph6 | Self::Sparse6)
    }

    /// What it changes in names, if anything.
    pub fn warning(self, game: &Game) -> Option<String> {
        matches!(self, Self::Dot | Self::Graphml).then(|| renaming(&game.board))?
    }

    pub fn write(self, game: &Game) -> Result<String, FormatError> {
        let text = match self {
            Self::Game(picture @ (Format::Svg | Format::Tikz)) => return Ok(picture.write(game)),
            Self::Game(format) => format.write(game),
            Self::Link => link::encode(game) + "\n",
            _ if game.board.has_limits() => {
                return Err(FormatError::Whole(say!("limit-cant-export", format = self.to_string())));
            }
            Self::Dot => dot::write(game),
            Self::Graphml => graphml::write(game),
            Self::Graph6 => graph6::write_dense(&game.board)?,
            Self::Sparse6 => graph6::write_sparse(&game.board),
        };
        if text.len() > MAX_BYTES {
            return Err(FormatError::Whole(say!("export-too-large", format = self.to_string())));
        }
        Ok(text)
    }
}

impl fmt::Display for Export {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.facts().0)
    }
}

impl clap::ValueEnum for Export {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, _, help) = self.facts();
        Some(PossibleValue::new(name).help(help))
    }
}
