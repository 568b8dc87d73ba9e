//! How hard a board is: the hardest reason that par needs, and its length.

use serde::{Deserialize, Serialize};

use crate::dollar::reasons::Kind;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    pub par: u64,
    /// `None` for a board from version 1 of the file, which may take a guess.
    pub hardest: Option<Kind>,
    /// On the scale of a rating. It is kept, so that a change to the scale doesn't rewrite the past.
    pub difficulty: u16,
}

impl Grade {
    /// With no limits there are more moves to rule out, so the same reason is harder to find.
    pub fn new(hardest: Kind, par: u64, is_plain: bool) -> Self {
        let (base, for_a_move, for_no_limits) = match hardest {
            Kind::OnlyWay => (380, 40, 0),
            Kind::DeadEnd => (600, 40, 20),
            Kind::Counting => (800, 40, 80),
            Kind::TooSlow => (880, 50, 150),
            Kind::WhatIf => (960, 75, 300),
        };
        let difficulty = base + for_a_move * par.min(30) as u16 + for_no_limits * u16::from(is_plain);
        Self { par, hardest: Some(hardest), difficulty }
    }

    /// What the board needed, for when it is over.
    pub fn lesson(self) -> String {
        match self.hardest {
            Some(Kind::OnlyWay) => say!("endless-needs-only-way"),
            Some(Kind::DeadEnd) => say!("endless-needs-dead-end"),
            Some(Kind::Counting) => say!("endless-needs-counting"),
            Some(Kind::TooSlow) => say!("endless-needs-too-slow"),
            Some(Kind::WhatIf) => say!("endless-needs-what-if"),
            None => say!("endless-needs-moves", par = self.par),
        }
    }
}
