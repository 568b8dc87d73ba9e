//! Decides whether a position can be won, and finds and proves the fewest moves.
//!
//! The board's limits count from the values that are given, so in mid-game pass [`Board::limited_after`].
//! `docs/solver.md` explains the method.

mod best;
mod branching;
mod certificate;
mod first_win;
mod frontier;
mod lawful_win;
mod leads;
mod local_search;
mod lowering;
mod order;
mod position;
mod relaxation;
mod rules;
mod search;
#[cfg(test)]
mod tests;
mod work_meter;

use std::time::Duration;

use best::{Best, SharedVerdict};
pub(super) use first_win::levelling_script;
pub(super) use lowering::Lowering;
pub(super) use position::{Position, centre};
pub(super) use work_meter::WorkMeter;

use super::sliced::Sliced;
use super::{Board, Move};

/// The best win found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Each person's gives minus takes.
    pub script: Vec<i64>,
    /// No win is shorter than this.
    pub lower_bound: u64,
}

impl Solution {
    pub fn moves(&self) -> u64 {
        position::length(&self.script)
    }

    pub fn is_proven(&self) -> bool {
        self.lower_bound == self.moves()
    }

    /// The script as moves to watch or follow, starting from `values`. Only the last of them wins.
    pub fn ordered(&self, board: &Board, values: &[i64]) -> Vec<Move> {
        order::until_won(&Position::new(board, values), &self.script)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Winnable(Solution),
    Unwinnable,
}

/// A search that runs in slices. The steps that it takes don't depend on how it is sliced.
pub struct Solver(Sliced<Option<Verdict>>);

impl Solver {
    /// Does no searching.
    pub fn new(board: &Board, values: &[i64]) -> Self {
        let position = Position::new(board, values);
        Self(Sliced::new(None, |verdict| decide(position, verdict)))
    }

    /// Searches for about that long, or until finished.
    pub fn run_for(&mut self, slice: Duration) {
        self.0.run_for(slice);
    }

    /// What is known so far; `None` until winnability is decided.
    pub fn verdict(&self) -> Option<Verdict> {
        self.0.so_far()
    }

    /// Whether more time would change nothing. A win is then proven, unless it is over 2⁴⁷ moves long.
    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }
}

/// Searches until the answer is proven or `limit` has passed. Winnability is always decided.
pub fn solve(board: &Board, values: &[i64], limit: Duration) -> Verdict {
    let mut solver = Solver::new(board, values);
    solver.run_for(limit);
    loop {
        match solver.verdict() {
            Some(verdict) => return verdict,
            None => solver.run_for(Duration::ZERO),
        }
    }
}

async fn decide(position: Position, verdict: SharedVerdict) {
    let meter = WorkMeter::default();
    let win = match first_win::find(&position, &meter).await {
        Some(win) => lawful_win::near(&position, &meter, win).await,
        None => None,
    };
    match win {
        Some(script) => search::run(&position, &meter, Best::new(&position, &meter, verdict, script).await).await,
        None => verdict.write(Some(Verdict::Unwinnable)),
    }
}
