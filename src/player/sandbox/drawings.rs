//! The sandbox's drawing as it is saved, with any that other running copies made meanwhile.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::dollar::sketch::{Sheet, Sketch};
use crate::player::Profile;
use crate::player::drafts::{Drafts, MOST_KEPT, Resumable};
use crate::store::{Document, Library, data_in, merge};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drawings {
    pub(in crate::player) sketches: Drafts<Sketch>,
    /// Latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    saves: Vec<Save>,
}

/// Which game a drawing was last saved as, and under what name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Save {
    lineage: u64,
    name: String,
    number: u32,
    /// Tells the game from one that has its number in another library.
    created: Option<DateTime>,
}

impl Drawings {
    /// The game that a drawing was last saved as, with its sheet, if the library still has it.
    pub(super) fn saved_as(&self, lineage: u64, library: &Library) -> Option<(u32, Sheet)> {
        self.saves.iter().filter(|save| save.lineage == lineage).find_map(|save| {
            let game = library.load(save.number).ok().filter(|game| game.created == save.created)?;
            Some((save.number, Sheet { name: save.name.clone(), draft: game.board.into(), lineage }))
        })
    }

    pub(super) fn note_save(profile: &mut Profile, number: u32, sheet: &Sheet) {
        let created = profile.library().entry(number).and_then(|entry| entry.created);
        let save = Save { lineage: sheet.lineage, name: sheet.name.clone(), number, created };
        if !profile.drawings.saves.contains(&save) {
            let saves = &mut profile.drawings.saves;
            saves.retain(|other| other.lineage != save.lineage);
            saves.insert(0, save);
            saves.truncate(MOST_KEPT);
        }
    }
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
        merge::set(&mut self.saves, &base.saves, &theirs.saves);
    }

    fn migrate(version: u32, text: &str) -> ron::error::SpannedResult<Self> {
        if version == 1 {
            data_in(text).map(|only| Self { sketches: Drafts(vec![only]), saves: Vec::new() })
        } else {
            data_in(text)
        }
    }
}
