//! Reads version 1 of `endless.ron`, whose boards had no limits and were graded on another scale.

use serde::Deserialize;

use super::{Dealt, Endless, Rated};
use crate::dollar::Board;
use crate::dollar::endless::Grade;
use crate::dollar::endless::rating::{FIRST, Mark};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OldEndless {
    waiting: Vec<OldDealt>,
    results: Vec<OldRated>,
}

#[derive(Deserialize)]
struct OldDealt {
    id: u64,
    board: Board,
    grade: OldGrade,
    is_helped: bool,
}

#[derive(Deserialize)]
struct OldRated {
    id: u64,
    at: u64,
    difficulty: u16,
    grade: OldGrade,
    mark: Mark,
}

#[derive(Deserialize)]
struct OldGrade {
    par: u64,
    needs: Needs,
}

#[derive(Deserialize)]
enum Needs {
    Giving,
    Taking { takers: u16 },
    Recipe { saves: u16 },
    Choosing { misses_by: u16, endings: u16, best: u16 },
}

impl OldGrade {
    /// A waiting board stays worth what it was when it was dealt.
    fn difficulty(&self) -> u16 {
        match self.needs {
            Needs::Giving => 360 + 30 * self.par.min(7) as u16,
            Needs::Taking { takers } => 560 + 40 * takers.min(5),
            Needs::Recipe { saves } => 800 + 40 * saves.min(7),
            Needs::Choosing { misses_by, endings, best } => {
                1000 + 100 * misses_by.min(8) + 50 * (endings / best.max(1)).max(2).ilog2() as u16
            }
        }
    }
}

impl From<OldEndless> for Endless {
    fn from(old: OldEndless) -> Self {
        let waiting = old.waiting.into_iter().map(|OldDealt { id, board, grade, is_helped }| {
            let grade = Grade { par: grade.par, hardest: None, difficulty: grade.difficulty() };
            Dealt { id, board, grade, is_helped, first_rating: FIRST }
        });
        let results = old.results.into_iter().map(|OldRated { id, at, difficulty, grade, mark }| {
            let grade = Grade { par: grade.par, hardest: None, difficulty };
            Rated { id, at, grade, mark, shape: None, first_rating: FIRST }
        });
        Self { waiting: waiting.collect(), results: results.collect() }
    }
}
