//! Finding the game that an argument names.

use std::path::Path;

use super::{Failure, library, tell};
use crate::dollar::formats::{self, code, file};
use crate::dollar::{Board, Game};

pub struct Found {
    pub game: Game,
    /// Its number, if it came from the library.
    pub number: Option<u32>,
}

/// The board in a file or a share code. People without positions are not laid out.
pub fn read_board(source: &str) -> Result<Board, Failure> {
    match read_file(source)? {
        Some(bytes) => formats::read_board(&bytes).map_err(|error| bad(source, error)),
        None => code::decode(source).map_err(|error| Failure::BadInput(error.to_string())),
    }
}

/// The game with this number, or in this file or share code. Warnings go to stderr.
pub fn read_game(source: &str, data_dir: Option<&Path>) -> Result<Found, Failure> {
    if let Ok(number) = source.trim().parse() {
        return Ok(Found { game: library::open(data_dir).load(number)?, number: Some(number) });
    }
    let Some(bytes) = read_file(source)? else {
        return Ok(Found { game: Game::new(formats::SHARED_NAME, read_board(source)?), number: None });
    };
    let imported = formats::read_named(source, &bytes).map_err(|error| bad(source, error))?;
    imported.warnings.iter().for_each(|warning| tell(format_args!("warning: {source}: {warning}")));
    Ok(Found { game: imported.game, number: None })
}

/// `None` if there is no such file, and `source` is meant as a share code.
fn read_file(source: &str) -> Result<Option<Vec<u8>>, Failure> {
    match file::read_bytes(Path::new(source)) {
        Err(_) if code::looks_like(source) => Ok(None),
        read => read.map(Some).map_err(|error| bad(source, error)),
    }
}

fn bad(source: &str, cause: impl std::fmt::Display) -> Failure {
    Failure::BadInput(format!("{source}: {cause}"))
}
