//! The sandbox's drawing as it is saved, with any that other running copies made meanwhile.

use serde::{Deserialize, Serialize};

use crate::dollar::sketch::Sketch;
use crate::player::drafts::{Drafts, Resumable};
use crate::store::{Document, data_in};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drawings {
    pub(in crate::player) sketches: Drafts<Sketch>,
}

impl Resumable for Sketch {
    fn is_rival_of(&self, _other: &Self) -> bool {
        true
    }

    fn covers(&self, rival: &Self) -> bool {
        self.sheet() == rival.sheet() || (rival.draft().people.is_empty() && !rival.can_undo())
    }
}

impl Document for Drawings {
    const FILE: &str = "sandbox.ron";
    /// Version 3 adds limits.
    const VERSION: u32 = 3;

    fn merge(&mut self, base: &Self, theirs: &Self) {
        self.sketches.merge(&base.sketches, &theirs.sketches);
    }

    fn migrate(version: u32, text: &str) -> ron::error::SpannedResult<Self> {
        if version == 1 { data_in(text).map(|only| Self { sketches: Drafts(vec![only]) }) } else { data_in(text) }
    }
}
