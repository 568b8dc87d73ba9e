//! Boards whose proven par lies in a range.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::{GenerateError, Recipe, drawing, money, with_values};
use crate::dollar::Board;
use crate::dollar::solver::{Solver, Verdict};
use crate::seed::Dice;

const MOST_PAR: u64 = 1_000;
const DRAWINGS: usize = 10;
const DEALS_FOR_A_DRAWING: usize = 40;
/// The solver's shortest slices, which unlike seconds are the same on every machine.
const SLICES_FOR_A_DEAL: usize = 15_000;
const SLICES_IN_ALL: usize = 30_000;

/// A range of par, written `4-6` or `5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Pars {
    pub least: u64,
    pub most: u64,
}

impl Pars {
    /// The top of the range, or of its first `width` if it is wider. Long wins are slow to find and to prove.
    pub(super) fn within_reach(self, width: u64) -> u64 {
        self.most.min(self.least + width)
    }
}

impl FromStr for Pars {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (least, most) = text.split_once('-').unwrap_or((text, text));
        match (least.trim().parse(), most.trim().parse()) {
            (Ok(least @ 1..), Ok(most @ ..=MOST_PAR)) if least <= most => Ok(Self { least, most }),
            _ => Err("expected a par from 1 to 1000, or a rising range such as 4-6"),
        }
    }
}

impl fmt::Display for Pars {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.least, self.most)
    }
}

pub fn board(recipe: &Recipe, pars: Pars, dice: &mut Dice) -> Result<Board, GenerateError> {
    let mut aim = Aim::new(pars, dice);
    for _ in 0..DRAWINGS {
        let drawing = drawing(recipe, dice)?;
        for _ in 0..DEALS_FOR_A_DRAWING {
            if let Some(board) = aim.try_on(&drawing, recipe.slack, dice)? {
                return Ok(board);
            }
        }
    }
    Err(GenerateError::NoneFound)
}

/// Tries deal after deal for a par, until the solver's work is spent.
pub struct Aim {
    pars: Pars,
    par: u64,
    moves: u64,
    slices: usize,
}

impl Aim {
    pub fn new(pars: Pars, dice: &mut Dice) -> Self {
        let par = pars.least + dice.below((pars.least..=pars.within_reach(20)).count()) as u64;
        Self { pars, par, moves: par, slices: SLICES_IN_ALL }
    }

    pub fn try_on(&mut self, drawing: &Board, slack: i64, dice: &mut Dice) -> Result<Option<Board>, GenerateError> {
        let values = money::scrambled(drawing, drawing.genus() + slack, self.moves as usize, dice).0;
        let board = with_values(drawing, values)?;
        match proven_par(&board, &mut self.slices) {
            Some(par) if (self.pars.least..=self.pars.most).contains(&par) => return Ok(Some(board)),
            // A scramble has short cuts, so it takes more moves than par.
            Some(par) => self.moves = (self.moves + self.par).saturating_sub(par).clamp(1, 4 * self.par),
            None if self.slices == 0 => return Err(GenerateError::NoneFound),
            None => {}
        }
        Ok(None)
    }
}

fn proven_par(board: &Board, slices: &mut usize) -> Option<u64> {
    let mut solver = Solver::new(board, &board.values());
    for _ in 0..SLICES_FOR_A_DEAL {
        *slices = slices.checked_sub(1)?;
        solver.run_for(Duration::ZERO);
        if solver.is_finished() {
            let Verdict::Winnable(win) = solver.verdict()? else { return None };
            return win.is_proven().then(|| win.moves());
        }
    }
    None
}
