//! Par step by step, as a person would reason it out.
//!
//! A reason shows that a move is in every win at par. It rests on two facts: only so many moves are left, and in a
//! shortest win nobody both gives and takes.

mod jam;
mod naive;
mod position;
mod search;
#[cfg(test)]
mod tests;
mod words;

use jam::Jam;
#[cfg(test)]
pub use naive::naive_moves;
use position::Block;
pub(super) use position::Position;
use serde::{Deserialize, Serialize};

use super::{Board, Move};
use crate::words::say;

/// The kinds of reason, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// A debtor can't be paid without the move.
    OnlyWay,
    /// The other ways to pay a debtor leave somebody who can't be paid.
    DeadEnd,
    /// Without the move, a few debtors need more moves between them than are left.
    Counting,
    /// The other ways to pay a debtor leave debts that need more moves than are left.
    TooSlow,
    /// The other ways fail only after a few moves that they force.
    WhatIf,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::OnlyWay, Self::DeadEnd, Self::Counting, Self::TooSlow, Self::WhatIf];

    pub fn name(self) -> String {
        match self {
            Self::OnlyWay => say!("reason-kind-only-way"),
            Self::DeadEnd => say!("reason-kind-dead-end"),
            Self::Counting => say!("reason-kind-counting"),
            Self::TooSlow => say!("reason-kind-too-slow"),
            Self::WhatIf => say!("reason-kind-what-if"),
        }
    }
}

/// A single move that is in every win at par, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub made: Move,
    /// Whom the move pays.
    pub debtor: usize,
    pub kind: Kind,
    owed: i64,
    moves_left: i64,
    helps: Vec<Move>,
    /// The moves that would pay the debtor, and can't be made.
    blocks: Vec<(Move, Block)>,
    dead_ends: Vec<DeadEnd>,
    /// What would go wrong with neither this move nor the dead ends.
    otherwise: Jam,
}

impl Step {
    /// The lawful single moves that could pay the debtor.
    pub fn helps(&self) -> Vec<Move> {
        self.helps.clone()
    }

    /// All the debtors that the reason is about, `debtor` first.
    pub fn debtors(&self) -> Vec<usize> {
        let others = self.otherwise.debtors().into_iter().filter(|&other| other != self.debtor);
        [self.debtor].into_iter().chain(others).collect()
    }

    /// Those of the helps that are ruled out by trying them.
    pub fn dead_ends(&self) -> Vec<DeadEnd> {
        self.dead_ends.clone()
    }

    /// How much there is to hold in mind: the moves that are tried, and the debtors who are counted.
    pub fn effort(&self) -> usize {
        self.otherwise.size() + self.dead_ends.iter().map(DeadEnd::effort).sum::<usize>()
    }
}

/// A move that is in no win at par.
#[derive(Clone, Debug, PartialEq)]
pub struct DeadEnd {
    /// The tried move, then the forced ones.
    pub moves: Vec<Move>,
    /// Who then can't be paid; the first of them, if it is a matter of counting.
    pub stuck: usize,
    jam: Jam,
}

impl DeadEnd {
    /// The debtors who then can't all be paid, `stuck` first.
    pub fn all_stuck(&self) -> Vec<usize> {
        self.jam.debtors()
    }

    fn effort(&self) -> usize {
        2 * self.moves.len() + self.jam.size() - 1
    }
}

/// The easiest reason after `tallies`, which are those of moves that are part of some win at `par`.
///
/// The work is bounded, so it may be called between two frames on any board.
pub fn next_step(board: &Board, tallies: &[i64], par: u64) -> Option<Step> {
    Position::new(board, tallies, par)?.next_step(Kind::WhatIf)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chain {
    pub steps: Vec<Step>,
    /// Whether the steps win. They are then the only shortest win.
    pub is_complete: bool,
}

impl Chain {
    pub fn hardest(&self) -> Option<Kind> {
        self.steps.iter().map(|step| step.kind).max()
    }
}

/// The steps from the start, as far as reasons go.
pub fn chain(board: &Board, par: u64) -> Chain {
    chain_after(board, &vec![0; board.people().len()], par)
}

/// The same, after `tallies` that are part of some win at `par`.
pub fn chain_after(board: &Board, tallies: &[i64], par: u64) -> Chain {
    Position::new(board, tallies, par).map_or_else(Chain::default, |mut position| position.chain(Kind::WhatIf))
}
