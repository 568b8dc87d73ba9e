//! The campaign: chapters that each teach one idea, embedded from assets/campaign/.

mod contents;
mod progress;
mod tutorial;

#[cfg(test)]
mod tests;

use std::sync::{LazyLock, OnceLock};

pub use progress::Progress;

use super::{Game, Par};

#[derive(Debug)]
pub struct Chapter {
    pub title: &'static str,
    pub idea: &'static str,
    /// The player may answer that a level can't be won, so its par must not be shown beforehand.
    pub asks_if_winnable: bool,
    pub levels: Vec<Level>,
}

#[derive(Debug)]
pub struct Level {
    /// The file's stem. Saved progress goes by it, so it never changes.
    pub id: &'static str,
    /// Its note is the level's opening line.
    pub game: Game,
    guidance: tutorial::Guidance,
    /// Said after a win.
    lesson: &'static str,
    shortest_scripts: OnceLock<Vec<Vec<i64>>>,
}

impl Level {
    /// The fewest moves, or `None` if the level can't be won.
    pub fn par(&self) -> Option<u64> {
        match self.game.par? {
            Par::Moves { moves, .. } => Some(moves),
            Par::Unwinnable => None,
        }
    }
}

pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(contents::chapters);
    &CHAPTERS
}

/// Every level, in order.
pub fn levels() -> impl Iterator<Item = &'static Level> {
    chapters().iter().flat_map(|chapter| &chapter.levels)
}

/// The level with that id, and its chapter.
pub fn find(id: &str) -> Option<(&'static Chapter, &'static Level)> {
    chapters().iter().find_map(|chapter| Some((chapter, chapter.levels.iter().find(|level| level.id == id)?)))
}

/// The level that follows the one with that id.
pub fn after(id: &str) -> Option<&'static Level> {
    levels().skip_while(|level| level.id != id).nth(1)
}
