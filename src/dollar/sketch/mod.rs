//! A draft being edited, with undo.

mod edit;
mod line;
pub mod listing;
mod placing;
mod snap;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub use edit::Edit;
pub use placing::vacant_spots;
use serde::{Deserialize, Serialize};
pub use snap::{Guide, Snapped, snap};

use super::{BoardError, Draft};
use crate::words::{in_english, say};

/// Undo keeps whole copies, and forgets the oldest once they hold this many people and edges in all.
const MOST_REMEMBERED: usize = 3_000_000;
const MOST_SAVED: usize = 3_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    pub draft: Draft,
    /// Shared by every edited form of one board, and by no other board that has taken its place.
    #[serde(default)]
    pub lineage: u64,
}

impl Sheet {
    pub fn title(&self) -> String {
        if self.name.trim().is_empty() { in_english(|| say!("untitled")) } else { self.name.trim().to_owned() }
    }

    fn weight(&self) -> usize {
        1 + self.draft.people.len() + self.draft.edges.len()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    sheet: Sheet,
    past: VecDeque<Sheet>,
    #[serde(skip)]
    future: Vec<Sheet>,
    /// Whether the last step is no part of what is under way, which began by changing nothing or has been undone.
    #[serde(skip)]
    is_step_closed: bool,
}

impl Sketch {
    /// A copy to save, with as much of its undo history as is small.
    pub fn for_saving(&self) -> Self {
        let mut weight = 0;
        let is_small = |sheet: &&Sheet| {
            weight += sheet.weight();
            weight <= MOST_SAVED
        };
        let kept = self.past.iter().rev().take_while(is_small).count().max(1);
        Self {
            sheet: self.sheet.clone(),
            past: self.past.range(self.past.len().saturating_sub(kept)..).cloned().collect(),
            ..Self::default()
        }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn draft(&self) -> &Draft {
        &self.sheet.draft
    }

    /// Makes an edit, as a step of its own to undo unless it `continues` the last (a drag, or a number being typed).
    /// An edit of somebody who isn't there does nothing.
    pub fn edit(&mut self, edit: Edit, continues: bool) -> Result<(), BoardError> {
        self.is_step_closed |= !continues;
        let Some(edited) = self.sheet.edited(edit).transpose()?.filter(|edited| *edited != self.sheet) else {
            return Ok(());
        };
        let before = std::mem::replace(&mut self.sheet, edited);
        if std::mem::take(&mut self.is_step_closed) || self.past.is_empty() {
            self.past.push_back(before);
        }
        self.future.clear();
        while self.past.iter().map(Sheet::weight).sum::<usize>() > MOST_REMEMBERED {
            self.past.pop_front();
        }
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.is_step_closed = true;
        self.future.extend(self.past.pop_back().map(|earlier| std::mem::replace(&mut self.sheet, earlier)));
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|later| std::mem::replace(&mut self.sheet, later)));
    }
}
