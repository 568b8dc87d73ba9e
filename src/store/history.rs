//! The lines that were typed in the console. They are nobody's work, so a failure to keep them passes in silence.

use serde::{Deserialize, Serialize};

use super::{Document, Store, merge};

/// A browser's storage is small.
const MOST_BYTES: usize = 16 << 10;

/// Latest first, and each once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct History(pub Vec<String>);

impl History {
    pub fn note(&mut self, line: &str) {
        self.0.retain(|known| known != line);
        self.0.insert(0, line.to_owned());
    }
}

impl Document for History {
    const FILE: &str = "history.ron";
    const VERSION: u32 = 1;

    fn merge(&mut self, base: &Self, theirs: &Self) {
        merge::set(&mut self.0, &base.0, &theirs.0);
    }
}

impl Store {
    pub fn history(&self) -> History {
        self.load().ok().flatten().unwrap_or_default()
    }

    pub fn note_in_history(&self, line: &str) {
        let _ = self.update(|history: &mut History| {
            history.note(line);
            let mut room = MOST_BYTES;
            history.0.retain(|line| room.checked_sub(line.len()).map(|left| room = left).is_some());
        });
    }
}
