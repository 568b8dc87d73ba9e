//! New money, and if wanted new limits, for a drawing that stays as it is.

use super::compose::{MOST_PAR, Wanted, compose_around};
use super::pars::Aim;
use super::reasoned::{self, MOST_PEOPLE};
use super::{GenerateError, Pars, Reasoned, money, with_values};
use crate::dollar::reasons::Kind;
use crate::dollar::{Board, Limits};
use crate::seed::Dice;

const COMPOSITIONS: usize = 36;
const WORK_FOR_ONE: u64 = 1_500_000;
/// A drawing of fewer people runs out of deals to try, and gets less work.
const ROOMY: u64 = 6;
/// BANK − GENUS for each try in turn. Some drawings have no good puzzle at 0.
const SLACKS: [i64; 6] = [0, 0, 1, -1, 2, 3];
const SCRAMBLES: usize = 200;
/// With more people, the solver takes seconds over each scramble.
const MOST_SCRAMBLED: usize = 100;

/// What is asked of a deal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Deal {
    pub par: Option<Pars>,
    pub grade: Option<Reasoned>,
    pub limits: DealtLimits,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum DealtLimits {
    #[default]
    Kept,
    Lifted,
    Chosen,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dealt {
    pub board: Board,
    /// If not, it is the nearest that was found: shorter or easier, or without limits.
    pub is_as_asked: bool,
}

/// Looks for a deal whose par can be reasoned out. Failing that, any other that can be won has to do.
pub struct Dealer {
    drawing: Board,
    deal: Deal,
    dice: Dice,
    compositions: usize,
    scrambles: usize,
    aim: Aim,
    /// With how much it lacks.
    nearest: Option<(usize, Board)>,
}

impl Dealer {
    pub fn new(board: &Board, deal: Deal, seed: &str) -> Self {
        let drawing =
            if deal.limits == DealtLimits::Kept { board.clone() } else { board.without_limits().into_owned() };
        let mut dice = Dice::new("dollar deal", seed, 0);
        let aim = Aim::new(deal.par.unwrap_or(Pars { least: 1, most: board.people().len() as u64 }), &mut dice);
        Self { drawing, deal, dice, compositions: 0, scrambles: 0, aim, nearest: None }
    }

    pub fn finish(mut self) -> Result<Dealt, GenerateError> {
        loop {
            if let Some(outcome) = self.step() {
                return outcome;
            }
        }
    }

    /// One try, which is short. Returns the outcome once there is one.
    pub fn step(&mut self) -> Option<Result<Dealt, GenerateError>> {
        let (Deal { par, grade, limits }, people) = (self.deal, self.drawing.people().len());
        let needs_reasons = grade.is_some() || limits == DealtLimits::Chosen;
        let mut is_as_asked = true;
        let found = if people < 2 {
            Err(GenerateError::People(people))
        } else if people > MOST_PEOPLE && !needs_reasons && par.is_none() && !self.drawing.has_limits() {
            let values = money::deal(&self.drawing, self.drawing.genus(), &mut self.dice);
            with_values(&self.drawing, values).map(Some).map_err(GenerateError::from)
        } else if self.compositions < COMPOSITIONS && par.is_none_or(|par| par.least <= MOST_PAR) {
            Ok(self.compose())
        } else if self.scrambles < SCRAMBLES
            && people <= MOST_SCRAMBLED
            && (self.nearest.is_none() || (par.is_some() && !needs_reasons))
        {
            (self.scrambles, is_as_asked) = (self.scrambles + 1, !needs_reasons);
            self.aim.try_on(&self.drawing, 0, &mut self.dice)
        } else {
            Err(GenerateError::NoDeal)
        };
        match found {
            Ok(board) => board.map(|board| Ok(Dealt { board, is_as_asked })),
            Err(GenerateError::NoneFound | GenerateError::NoDeal) => {
                let is_as_asked = !needs_reasons && par.is_none();
                Some(self.nearest.take().map(|(_, board)| Dealt { board, is_as_asked }).ok_or(GenerateError::NoDeal))
            }
            Err(error) => Some(Err(error)),
        }
    }

    fn compose(&mut self) -> Option<Board> {
        let (Deal { par, grade, limits }, people) = (self.deal, self.drawing.people().len());
        // What only makes a better puzzle is given up half way.
        let is_choosy = self.compositions < COMPOSITIONS / 2;
        let usual = grade.unwrap_or(Reasoned::Medium).usual_pars(people);
        let pars = par.unwrap_or(Pars { least: if is_choosy { usual.least } else { 2 }, ..usual });
        let wanted = Wanted {
            hardest: grade.map_or(Kind::OnlyWay..=Kind::WhatIf, |grade| grade.hardest()..=grade.hardest()),
            par: pars.least..=pars.within_reach(8),
            bank: (self.drawing.genus() + SLACKS[self.compositions % SLACKS.len()]).max(0),
            limits: &reasoned::LIMITS,
            limited: if limits == DealtLimits::Chosen { reasoned::usual_limited(people) } else { 0..=0 },
            defeats_naive_play: is_choosy && grade != Some(Reasoned::Easy),
        };
        self.compositions += 1;
        let kept: Option<Vec<Limits>> =
            self.drawing.has_limits().then(|| self.drawing.people().iter().map(|person| person.limits).collect());
        let work = WORK_FOR_ONE * ROOMY.min(people as u64).pow(3) / ROOMY.pow(3);
        let found = compose_around(&self.drawing, kept.as_deref(), &wanted, &mut self.dice, work)?;
        if found.is_as_wanted {
            return Some(found.board);
        }
        let shortfall = (pars.least as usize).saturating_sub(found.chain.steps.len());
        let lack = shortfall + 2 * usize::from(found.chain.hardest() < Some(*wanted.hardest.start()));
        if !found.chain.steps.is_empty() && self.nearest.as_ref().is_none_or(|(least, _)| lack < *least) {
            self.nearest = Some((lack, found.board));
        }
        None
    }
}
