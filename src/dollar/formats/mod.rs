//! Games as text: our own RON, and the formats of other programs. A format is told from the content.

mod chipfiring;
pub mod code;
mod drawing;
mod format;
mod loose;
mod native;
mod original;
pub mod svg;
pub mod tikz;
pub mod worksheet;

#[cfg(not(target_arch = "wasm32"))]
pub mod file;

#[cfg(test)]
mod tests;

pub use format::Format;
pub use loose::{parse_date, parse_integer, quoted};
pub use native::to_ron;
pub use original::to_json;

use jiff::civil::DateTime;

use super::layout::{Layout, arrange};
use super::{Board, BoardError, Draft, Game, Par, Record};
use crate::text::{self, NotText};

pub const MAX_BYTES: usize = 16 << 20;
/// A share code holds no name.
pub const SHARED_NAME: &str = "Shared game";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("it is larger than the limit of 16 MB a file")]
    TooLarge,
    #[error("it is empty")]
    Empty,
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error("line {0}: this is not a game in RON, JSON or chipfiring's text format")]
    Unknown(usize),
    #[error("it is in version {0} of the format, from a later release of this program; upgrade to read it")]
    LaterVersion(u32),
    /// `place` is a line, or a path of keys.
    #[error("{place}: {cause}")]
    At { place: String, cause: String },
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Code(#[from] code::CodeError),
}

fn at(place: impl ToString, cause: impl ToString) -> FormatError {
    FormatError::At { place: place.to_string(), cause: cause.to_string() }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub game: Game,
    /// What was left out, and why.
    pub warnings: Vec<String>,
}

/// What a file says, before any of it is checked against the rules.
#[derive(Default)]
struct Contents {
    draft: Draft,
    /// Whether everyone has a position.
    placed: bool,
    name: String,
    note: String,
    created: Option<DateTime>,
    /// With the fingerprint of the board that it was worked out for.
    par: Option<(Par, Option<u32>)>,
    /// With their numbers in the file.
    plays: Vec<(usize, Record)>,
    set_aside: Vec<Record>,
    cleared: Vec<Record>,
    warnings: Vec<String>,
}

/// Reads a game from elsewhere, in any format. Its par is not trusted.
pub fn read(bytes: &[u8]) -> Result<Imported, FormatError> {
    let contents = Contents { par: None, ..parse(&decode(bytes)?)? };
    contents.check(|_, _| {})
}

/// Reads a game that is our own. Par is kept, and plays that don't win are set aside.
pub fn read_saved(text: &str) -> Result<Game, FormatError> {
    Ok(parse(text)?.check(|game, record| game.set_aside.push(record))?.game)
}

/// Reads the board alone, and doesn't lay it out.
pub fn read_board(bytes: &[u8]) -> Result<Board, FormatError> {
    Ok(parse(&decode(bytes)?)?.draft.try_into()?)
}

fn decode(bytes: &[u8]) -> Result<String, FormatError> {
    if bytes.len() > MAX_BYTES { Err(FormatError::TooLarge) } else { Ok(text::decode(bytes)?) }
}

fn parse(text: &str) -> Result<Contents, FormatError> {
    let start = text.trim_start_matches(loose::is_blank);
    if start.is_empty() {
        Err(FormatError::Empty)
    } else if start.starts_with('{') || (start.starts_with('/') && loose::plain(start).trim_start().starts_with('{')) {
        let root = loose::Value::from_json(text)?;
        if chipfiring::is_divisor(&root) { chipfiring::read_json(&root) } else { original::read(&root) }
    } else if ["(", "//", "/*", "#!", "Game("].iter().any(|opening| start.starts_with(opening)) {
        native::read(text)
    } else if chipfiring::is_text(text) {
        chipfiring::read_text(text)
    } else if code::looks_like(start) {
        Ok(Contents { draft: code::decode(start)?.into(), placed: true, ..Contents::default() })
    } else {
        Err(FormatError::Unknown(1 + text[..text.len() - start.len()].matches('\n').count()))
    }
}

impl Contents {
    fn check(self, lost: impl Fn(&mut Game, Record)) -> Result<Imported, FormatError> {
        let Self { draft, placed, name, note, created, par, plays, set_aside, cleared, mut warnings } = self;
        let mut board = Board::try_from(draft)?;
        if !placed {
            let mut draft = Draft::from(board);
            arrange(&mut draft, Layout::Planar);
            board = draft.try_into()?;
        }
        let par = par.filter(|(_, of)| of.is_none_or(|of| of == board.fingerprint())).map(|(par, _)| par);
        let mut game = Game { note, created, par, set_aside, cleared, ..Game::new(name, board) };
        for (number, record) in plays {
            match record.on(&game.board) {
                Ok(play) => game.plays.push(play),
                Err(cause) => {
                    warnings.push(format!("play {number} is left out: {cause}"));
                    lost(&mut game, record);
                }
            }
        }
        Ok(Imported { game, warnings })
    }
}

/// Reads a file from elsewhere, and names the game after the file if it has no name of its own.
pub fn read_named(file_name: &str, bytes: &[u8]) -> Result<Imported, FormatError> {
    let mut imported = read(bytes)?;
    if imported.game.name.is_empty() {
        let name = file_name.rsplit(['/', '\\']).next().unwrap_or_default();
        // A bare "8" would be taken for the game's number in the library.
        let stem = name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| stem.contains(char::is_alphabetic));
        imported.game.name = stem.unwrap_or(name).to_owned();
    }
    Ok(imported)
}
