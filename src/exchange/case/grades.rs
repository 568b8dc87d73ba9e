//! What each grade of case is made of. Daily cases and saved ones rest on these figures.

use Kind::*;
use Question::*;

use super::Docket;
use crate::exchange::Kind;
use crate::words::say;

/// How many graded cases come before the endless ones.
pub const GRADED: usize = SYLLABUS.len();
/// The endless cases stop growing here, where a story is as long as is pleasant to read.
pub(super) const TOP_RANK: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    FalseStep,
    Smudge,
    TwoSmudges,
}

#[derive(Clone, Copy)]
pub(super) struct Brief {
    pub question: Question,
    pub people: usize,
    pub steps: usize,
    /// The fewest later moves of the items that the hidden steps move.
    pub depth: usize,
    /// None means all. Each but the first is sure to be there to read.
    pub kinds: &'static [Kind],
}

const fn brief(question: Question, people: usize, steps: usize, depth: usize, kinds: &'static [Kind]) -> Brief {
    Brief { question, people, steps, depth, kinds }
}

/// No case brings in more than one new question or kind of sentence.
const SYLLABUS: [Brief; 30] = [
    brief(FalseStep, 3, 2, 0, &[Swap]),
    brief(FalseStep, 4, 3, 1, &[Swap]),
    brief(FalseStep, 4, 4, 1, &[Swap, Refusal]),
    brief(Smudge, 3, 2, 0, &[Swap]),
    brief(Smudge, 4, 3, 1, &[Swap]),
    brief(Smudge, 4, 4, 1, &[Swap, Gifts]),
    brief(FalseStep, 4, 4, 1, &[Swap, Trade]),
    brief(Smudge, 4, 5, 2, &[Swap, Trade, Wish]),
    brief(FalseStep, 5, 5, 2, &[Swap, Gifts, Trade]),
    brief(Smudge, 4, 4, 1, &[Swap, OwnersSwap]),
    brief(FalseStep, 5, 5, 2, &[Swap, OwnersSwap]),
    brief(Smudge, 5, 6, 2, &[Swap, OwnersSwap, Search]),
    brief(Smudge, 4, 4, 1, &[Swap, HolderSwap]),
    brief(FalseStep, 5, 5, 2, &[Swap, HolderSwap]),
    brief(Smudge, 5, 6, 2, &[Swap, OwnersSwap, HolderSwap]),
    brief(Smudge, 4, 4, 1, &[Swap, Round]),
    brief(FalseStep, 5, 6, 2, &[Swap, Round]),
    brief(FalseStep, 5, 5, 2, &[Swap, FirstOwnerSwap]),
    brief(Smudge, 5, 6, 2, &[Swap, FirstOwnersSwap]),
    brief(FalseStep, 5, 7, 2, &[]),
    brief(Smudge, 5, 7, 3, &[]),
    brief(TwoSmudges, 4, 3, 1, &[Swap, Gifts]),
    brief(TwoSmudges, 4, 4, 2, &[Swap, Trade]),
    brief(TwoSmudges, 4, 5, 2, &[Swap, HolderSwap]),
    brief(FalseStep, 6, 8, 2, &[]),
    brief(TwoSmudges, 5, 6, 3, &[Swap, Round, Trade]),
    brief(Smudge, 6, 8, 3, &[]),
    brief(TwoSmudges, 5, 7, 3, &[]),
    brief(FalseStep, 6, 9, 3, &[]),
    brief(TwoSmudges, 6, 8, 4, &[]),
];

/// Where skipping lands: on the cases that bring in nothing new, but mix what came before.
const LANDINGS: [usize; 4] = [8, 14, 19, 24];

impl Docket {
    /// The grade to skip to, if this one is too easy.
    pub fn harder(&self) -> Option<usize> {
        LANDINGS.into_iter().find(|&landing| landing - 1 > self.grade)
    }

    /// "Case 3 of 30", or the rank of an endless one.
    pub fn standing(&self) -> String {
        match self.grade.checked_sub(GRADED) {
            Some(rank) => say!("case-endless", rank = rank.saturating_add(1)),
            None => say!("case-number", number = self.grade + 1, count = GRADED),
        }
    }
}

impl Brief {
    pub fn of(docket: &Docket) -> Self {
        SYLLABUS.get(docket.grade).copied().unwrap_or_else(|| {
            let rank = (docket.grade - GRADED).min(TOP_RANK);
            let question = [Smudge, FalseStep, TwoSmudges][(docket.index % 3) as usize];
            let depth = 2 + rank.div_ceil(6) + usize::from(question == TwoSmudges);
            brief(question, if rank < 9 { 6 } else { 7 }, 8 + rank / 2, depth, &[])
        })
    }
}
