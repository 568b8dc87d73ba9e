//! Games as text: our own RON, and the formats of other programs. A format is told from the content.

mod badges;
mod chipfiring;
mod choice;
pub mod code;
mod detect;
mod drawing;
mod export;
mod foreign;
mod format;
pub mod graph6;
mod graphs;
mod levels;
pub mod link;
mod loose;
mod native;
mod original;
mod qr;
mod reading;
pub(super) mod sealed;
mod site;
pub mod svg;
pub mod tikz;
mod value;
pub mod worksheet;

#[cfg(not(target_arch = "wasm32"))]
pub mod file;

#[cfg(test)]
mod tests;

pub use choice::Choice;
pub use detect::{BACKUP_FORMAT, is_backup};
pub use export::Export;
pub use format::Format;
pub use levels::read_levels;
pub use loose::{parse_date, parse_integer, quoted};
pub use native::to_ron;
pub use original::to_json;
pub use qr::Qr;
#[cfg(all(test, feature = "gui"))]
pub use qr::scan;
pub use reading::{Reading, Shape, Values};
pub use site::Site;

use jiff::civil::DateTime;

use super::layout::{Layout, arrange};
use super::named::Named;
use super::pack::{Pack, PackError, Report};
use super::{Board, BoardError, Draft, Game, Par, Record};
use crate::decoding::{self, NotText};
use crate::words::{in_english, say};

pub const MAX_BYTES: usize = 16 << 20;
/// For a share code without a title.
pub const SHARED_NAME: &str = "Shared game";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("{}", say!("format-too-large"))]
    TooLarge,
    #[error("{}", say!("format-empty"))]
    Empty,
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error("{}", at_line(.0.to_owned(), say!("format-unknown")))]
    Unknown(usize),
    #[error("{}", say!("format-foreign", format = *.0))]
    Foreign(&'static str),
    #[error("{}", say!("format-spreadsheet"))]
    Spreadsheet,
    #[error("{}", choice::advice(.0, .1))]
    Undecided(Box<Self>, &'static [Choice]),
    #[error("{}", say!("format-later-version", version = .0.to_string()))]
    LaterVersion(u32),
    #[error("{}", say!("format-backup"))]
    Backup,
    /// `place` is a line, or a path of keys.
    #[error("{}", say!("format-at", place, cause))]
    At { place: String, cause: String },
    /// A cause that belongs to no one place.
    #[error("{0}")]
    Whole(String),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Code(#[from] code::CodeError),
    #[error(transparent)]
    Pack(#[from] PackError),
}

fn at(place: impl ToString, cause: impl ToString) -> FormatError {
    FormatError::At { place: place.to_string(), cause: cause.to_string() }
}

fn at_line(line: usize, cause: impl ToString) -> FormatError {
    at(say!("format-line", line = line.to_string()), cause)
}

fn at_column(line: usize, column: usize, cause: impl ToString) -> FormatError {
    at(say!("format-column", line = line.to_string(), column = column.to_string()), cause)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub game: Game,
    /// What was left out or had to be assumed.
    pub warnings: Vec<String>,
}

/// What a file says, before any of it is checked against the rules.
#[derive(Default)]
pub struct Contents {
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
    /// What a bare table was taken for, and how much it held.
    pub read_as: Option<String>,
}

/// One board of a file, with its line if the file holds several.
pub type Part = (Option<usize>, Result<Contents, FormatError>);

/// Everything in a file from elsewhere, in any format: at least one part.
pub fn read_parts<'a>(bytes: &[u8], reading: &'a Reading) -> Box<dyn Iterator<Item = Part> + 'a> {
    if let Some(pack) = find_pack(bytes) {
        return Box::new(parts_of_pack(pack, reading).into_iter());
    }
    match decode(bytes) {
        Ok((text, _)) if detect::is_graph6(&text, reading) && graph6::is_many(&text) => {
            let lines: Vec<_> = loose::lines(&text).map(|(number, line)| (number, line.to_owned())).collect();
            Box::new(lines.into_iter().filter_map(|(number, line)| read_line(number, &line, reading)))
        }
        decoded => Box::new(std::iter::once((None, decoded.and_then(|decoded| read_one(decoded, reading))))),
    }
}

pub fn text_of(bytes: &[u8]) -> Result<String, FormatError> {
    Ok(decode(bytes)?.0)
}

/// The text to look for codes in, in a file that may be anything. A game that mentions a code is still a game.
pub fn text_with_codes(bytes: &[u8]) -> Option<String> {
    text_of(bytes).ok().filter(|text| !detect::is_structured(text))
}

pub fn find_pack(bytes: &[u8]) -> Option<Result<Pack, PackError>> {
    Pack::find(&text_with_codes(bytes)?)
}

/// Each board with its number, if there are several.
pub fn parts_of_pack(pack: Result<Pack, PackError>, reading: &Reading) -> Vec<Part> {
    let games = match &pack {
        Ok(pack) => pack.games(),
        Err(error) => return vec![(None, Err(error.clone().into()))],
    };
    let part = |(Game { name, board, .. }, number)| {
        let contents = Contents { draft: board.into(), placed: true, name, ..Contents::default() };
        ((games.len() > 1).then_some(number), reading.applied_to(contents))
    };
    games.iter().cloned().zip(1..).map(part).collect()
}

/// One line of a graph6 file of many, unless it is blank.
pub fn read_line(number: usize, line: &str, reading: &Reading) -> Option<Part> {
    Some((Some(number), graph6::read_line(line)?.and_then(|contents| reading.applied_to(contents))))
}

/// A named graph, such as `grid:3x4`, with its usual drawing.
pub fn read_name(name: &str, reading: &Reading) -> Result<Contents, FormatError> {
    let named = name.parse::<Named>().map_err(|error| FormatError::Whole(error.to_string()))?;
    let draft = named.board().into();
    reading.applied_to(Contents { draft, placed: true, name: named.title(), ..Contents::default() })
}

/// Reads the one game in a file from elsewhere, and names it after the file if it has no name of its own.
#[cfg(any(test, fuzzing))]
pub fn read_named(file_name: &str, bytes: &[u8], reading: &Reading) -> Result<Imported, FormatError> {
    read_contents(bytes, reading)?.into_game(file_name)
}

pub fn read_contents(bytes: &[u8], reading: &Reading) -> Result<Contents, FormatError> {
    read_one(decode(bytes)?, reading)
}

#[cfg(test)]
pub fn read(bytes: &[u8]) -> Result<Imported, FormatError> {
    read_named("", bytes, &Reading::default())
}

/// Reads a game that is our own. Par is kept, and plays that don't win are set aside.
pub fn read_saved(text: &str) -> Result<Game, FormatError> {
    Ok(detect::parse_saved(text)?.check(|game, record| game.set_aside.push(record))?.game)
}

/// The text, with a warning if its encoding had to be guessed.
fn decode(bytes: &[u8]) -> Result<(String, Option<String>), FormatError> {
    if bytes.len() > MAX_BYTES {
        return Err(FormatError::TooLarge);
    }
    foreign::check_bytes(bytes)?;
    Ok(decoding::decode(bytes)?)
}

fn read_one((text, warning): (String, Option<String>), reading: &Reading) -> Result<Contents, FormatError> {
    if !detect::is_structured(&text) && !Report::find_all(&text).is_empty() {
        return Err(FormatError::Whole(say!("results-no-board")));
    }
    let mut contents = detect::parse(&text, reading)?;
    contents.warnings.extend(warning);
    reading.applied_to(contents)
}

impl Contents {
    /// The board alone, not laid out, with any warnings.
    pub fn into_board(self) -> Result<(Board, Vec<String>), FormatError> {
        Ok((self.draft.try_into()?, self.warnings))
    }

    /// A game without a name of its own is named after its file. Its par is not trusted.
    pub fn into_game(mut self, file_name: &str) -> Result<Imported, FormatError> {
        if self.name.is_empty() {
            let name = file_name.rsplit(['/', '\\']).next().unwrap_or_default();
            let stem = name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name);
            // A bare "8" would be taken for the game's number in the library.
            let is_number = !stem.is_empty() && stem.bytes().all(|byte| byte.is_ascii_digit());
            self.name = if is_number { in_english(|| say!("imported-name", number = stem)) } else { stem.to_owned() };
        }
        Self { par: None, ..self }.check(|_, _| {})
    }

    fn check(self, lost: impl Fn(&mut Game, Record)) -> Result<Imported, FormatError> {
        let Self { draft, placed, name, note, created, par, plays, set_aside, cleared, mut warnings, .. } = self;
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
                    warnings.push(say!("format-play-left-out", number, cause = cause.to_string()));
                    lost(&mut game, record);
                }
            }
        }
        Ok(Imported { game, warnings })
    }
}
