//! The campaign's boards by name: `level:bell` is one, and `chapter:give` several.

use super::{Contents, FormatError, Reading};
use crate::dollar::Game;
use crate::dollar::campaign::{self, Level};
use crate::words::say;

/// Each board that `source` names, after a source that names it alone. `None` if it is some other kind of source.
pub fn read_levels(source: &str, reading: &Reading) -> Option<Vec<(String, Result<Contents, FormatError>)>> {
    let levels = match source.split_once(':')? {
        ("level", id) => campaign::find(id).map(std::slice::from_ref),
        ("chapter", id) => campaign::chapters().iter().find(|chapter| chapter.id == id).map(|it| it.levels.as_slice()),
        _ => return None,
    };
    let read = |level: &Level| {
        let Game { name, board, .. } = level.game.clone();
        let contents = Contents { draft: board.into(), placed: true, name, ..Contents::default() };
        (format!("level:{}", level.id), reading.applied_to(contents))
    };
    Some(match levels {
        Some(levels) => levels.iter().map(read).collect(),
        None => vec![(source.to_owned(), Err(FormatError::Whole(say!("format-no-level"))))],
    })
}
