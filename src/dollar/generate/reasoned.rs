//! Boards with limits that need no guess, in three grades.

use super::compose::{MOST_PAR, Wanted, compose};
use super::{GenerateError, Pars, Recipe, drawing};
use crate::dollar::reasons::Kind;
use crate::dollar::{Board, Limits};
use crate::seed::Dice;

/// On a larger board, most people would only look on.
pub const MOST_PEOPLE: usize = 30;
/// In the order in which a newcomer meets them.
pub const LIMITS: [Limits; 4] = [Limits::PADLOCK, Limits::NEVER_TAKES, Limits::NEVER_GIVES, Limits::ONE_MOVE];

const DRAWINGS: usize = 12;
const WORK_FOR_A_DRAWING: u64 = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, clap::ValueEnum)]
pub enum Reasoned {
    /// Each move is the only way to pay some debtor
    Easy,
    /// Some moves are found by ruling out dead ends
    Medium,
    /// Some dead ends show only after a few forced moves
    Hard,
}

impl Reasoned {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As typed after `--reasoned`.
    pub fn keyword(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn hardest(self) -> Kind {
        match self {
            Self::Easy => Kind::OnlyWay,
            Self::Medium => Kind::DeadEnd,
            Self::Hard => Kind::WhatIf,
        }
    }

    pub fn usual_people(self) -> usize {
        match self {
            Self::Easy => 6,
            Self::Medium => 8,
            Self::Hard => 9,
        }
    }

    pub(super) fn usual_pars(self, people: usize) -> Pars {
        let (least, most) = match self {
            Self::Easy => (3, 8),
            Self::Medium => (4, 10),
            Self::Hard => (5, 12),
        };
        let people = people as u64;
        Pars { least: (2 * people / 3).clamp(least, most - 2), most: people.clamp(least + 1, most) }
    }
}

/// How many of so many people have a limit.
pub fn usual_limited(people: usize) -> std::ops::RangeInclusive<usize> {
    1..=(people / 3 + 1).clamp(2, 5)
}

pub fn board(recipe: &Recipe, grade: Reasoned, dice: &mut Dice) -> Result<Board, GenerateError> {
    let pars = recipe.par.unwrap_or(grade.usual_pars(recipe.people));
    if recipe.people > MOST_PEOPLE || pars.least > MOST_PAR {
        return Err(GenerateError::TooLargeToReason);
    }
    // Each grade needs a move more than the one before, to be tried or to be forced.
    if pars.most <= grade as u64 {
        return Err(GenerateError::NoneFound);
    }
    for _ in 0..DRAWINGS {
        let drawing = drawing(recipe, dice)?;
        let wanted = Wanted {
            hardest: grade.hardest()..=grade.hardest(),
            par: pars.least..=pars.within_reach(8),
            bank: drawing.genus() + recipe.slack,
            limits: &LIMITS,
            limited: usual_limited(recipe.people),
            defeats_naive_play: grade != Reasoned::Easy,
        };
        if let Some(found) = compose(&drawing, &wanted, dice, WORK_FOR_A_DRAWING).filter(|found| found.is_as_wanted) {
            return Ok(found.board);
        }
    }
    Err(GenerateError::NoneFound)
}
