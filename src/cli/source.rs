//! Finding the game that an argument names.

use std::path::Path;

use super::{Failure, tell};
use crate::dollar::formats::{self, file};
use crate::dollar::{Board, Game};

pub struct Found {
    pub game: Game,
    /// Its number, if it came from the library.
    pub number: Option<u32>,
}

/// The board in a file. People without positions are not laid out.
pub fn read_board(source: &str) -> Result<Board, Failure> {
    formats::read_board(&read_bytes(source)?).map_err(|error| bad(source, error))
}

/// The game in a file. Warnings go to stderr.
pub fn read_game(source: &str, _data_dir: Option<&Path>) -> Result<Found, Failure> {
    let imported = formats::read_named(source, &read_bytes(source)?).map_err(|error| bad(source, error))?;
    imported.warnings.iter().for_each(|warning| tell(format_args!("warning: {source}: {warning}")));
    Ok(Found { game: imported.game, number: None })
}

fn read_bytes(source: &str) -> Result<Vec<u8>, Failure> {
    file::read_bytes(Path::new(source)).map_err(|error| bad(source, error))
}

fn bad(source: &str, cause: impl std::fmt::Display) -> Failure {
    Failure::BadInput(format!("{source}: {cause}"))
}
