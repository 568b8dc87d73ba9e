//! The campaign: a road of chapters that each teach one idea, and Extras beside it. Embedded from assets/campaign/.

mod contents;
mod progress;
mod tutorial;

#[cfg(test)]
mod lessons;
#[cfg(test)]
mod tests;

use std::sync::{LazyLock, OnceLock};

pub use progress::Progress;

use super::Game;
use crate::words::keyed;

#[derive(Debug)]
pub struct Chapter {
    pub id: &'static str,
    /// Its place among [`chapters`].
    pub index: usize,
    /// Whether it lies off the road, so that Continue and the ending don't wait for it.
    pub is_extra: bool,
    pub levels: Vec<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Game,
    /// The player may answer that it can't be won, so its par must not be shown beforehand.
    Riddle,
    /// Played by the rules of [`super::insurance`], on a board with no money.
    Insurance,
}

#[derive(Debug)]
pub struct Level {
    /// Saved progress goes by it, so it never changes.
    pub id: &'static str,
    pub kind: Kind,
    /// How many levels come before it.
    pub index: usize,
    /// Its note is the level's opening line.
    pub game: Game,
    /// The fewest moves, or dollars in Insurance. `None` if the level can't be won.
    pub par: Option<u64>,
    chapter: usize,
    guidance: tutorial::Guidance,
    shortest_scripts: OnceLock<Vec<Vec<i64>>>,
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Chapter {
    pub fn place(&self) -> String {
        keyed("chapter-place", self.id).unwrap_or_default()
    }

    pub fn title(&self) -> String {
        keyed("chapter-title", self.id).unwrap_or_default()
    }

    /// Those that can stand outside the campaign, which Insurance can't.
    pub fn games(&self) -> Vec<Game> {
        self.levels.iter().filter(|level| level.kind != Kind::Insurance).map(|level| level.game.clone()).collect()
    }

    pub fn idea(&self) -> String {
        keyed("chapter-idea", self.id).unwrap_or_default()
    }

    fn has_reached(&self, id: &str) -> bool {
        chapters()[..=self.index].iter().any(|chapter| chapter.id == id)
    }
}

impl Level {
    pub fn chapter(&self) -> &'static Chapter {
        &chapters()[self.chapter]
    }

    pub fn name(&self) -> String {
        keyed("level-name", self.id).unwrap_or_default()
    }

    /// What a townsperson says of it on the road.
    pub fn greeting(&self) -> String {
        keyed("level-line", self.id).unwrap_or_default()
    }

    /// What is said as it opens.
    pub fn note(&self) -> String {
        keyed("level-note", self.id).unwrap_or_else(|| self.chapter().idea())
    }

    pub fn knows_tallies(&self) -> bool {
        self.chapter().has_reached(contents::TEACHES_TALLIES)
    }

    pub fn knows_pencil(&self) -> bool {
        self.chapter().has_reached(contents::TEACHES_PENCIL)
    }

    pub fn knows_groups(&self) -> bool {
        self.chapter().has_reached(contents::TEACHES_GROUPS)
    }

    /// Whether it is a lesson in groups, so that Group is the tool in sight.
    pub fn teaches_groups(&self) -> bool {
        self.chapter().id == contents::TEACHES_GROUPS
    }

    pub fn knows_genus_and_bank(&self) -> bool {
        self.chapter().has_reached(contents::TEACHES_FIGURES)
    }
}

/// Those of the road, and then the Extras.
pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        let (mut chapters, mut numbers) = (contents::chapters(), 0..);
        for (index, chapter) in chapters.iter_mut().enumerate() {
            chapter.index = index;
            for (level, number) in chapter.levels.iter_mut().zip(&mut numbers) {
                (level.chapter, level.index) = (index, number);
            }
        }
        chapters
    });
    &CHAPTERS
}

/// Every level, in order.
pub fn levels() -> impl DoubleEndedIterator<Item = &'static Level> {
    chapters().iter().flat_map(|chapter| &chapter.levels)
}

/// The levels that aren't Extras.
pub fn road() -> impl DoubleEndedIterator<Item = &'static Level> {
    levels().filter(|level| !level.chapter().is_extra)
}

pub fn find(id: &str) -> Option<&'static Level> {
    levels().find(|level| level.id == id)
}
