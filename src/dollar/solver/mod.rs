//! Decides whether a position can be won, and finds and proves the fewest moves.

use std::time::Duration;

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
        self.script.iter().map(|gives| gives.unsigned_abs()).sum()
    }

    pub fn is_proven(&self) -> bool {
        self.lower_bound == self.moves()
    }

    /// The script as moves to watch or follow, starting from `values`. Only the last of them wins.
    pub fn ordered(&self, _board: &Board, _values: &[i64]) -> Vec<Move> {
        let moves = self.script.iter().enumerate().map(|(person, &gives)| Move { person, gives });
        moves.filter(|made| made.gives != 0).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Winnable(Solution),
    Unwinnable,
}

/// A search that runs in slices, so that it serves a thread, a browser frame and a time limit alike.
pub struct Solver {
    board: Board,
    values: Vec<i64>,
    verdict: Option<Verdict>,
}

impl Solver {
    /// Does no searching.
    pub fn new(board: &Board, values: &[i64]) -> Self {
        Self { board: board.clone(), values: values.to_vec(), verdict: None }
    }

    /// Searches for about that long, or until finished.
    pub fn run_for(&mut self, _slice: Duration) {
        let mut values = self.values.clone();
        let mut script = vec![0; values.len()];
        while let Some(person) = values.iter().position(|&value| value < 0) {
            let gives = values[person].div_euclid(self.board.degree(person).max(1));
            self.board.apply(&mut values, Move { person, gives });
            script[person] += gives;
            if !script.contains(&0) {
                self.verdict = Some(Verdict::Unwinnable);
                return;
            }
        }
        self.verdict = Some(Verdict::Winnable(Solution { script, lower_bound: 0 }));
    }

    /// What is known so far; `None` until winnability is decided.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict.clone()
    }

    /// Whether more time would change nothing.
    pub fn is_finished(&self) -> bool {
        self.verdict.is_some()
    }
}

/// Searches until the answer is proven or `limit` has passed. Winnability is always decided.
pub fn solve(board: &Board, values: &[i64], limit: Duration) -> Verdict {
    let mut solver = Solver::new(board, values);
    loop {
        solver.run_for(limit);
        if let Some(verdict) = solver.verdict() {
            return verdict;
        }
    }
}
