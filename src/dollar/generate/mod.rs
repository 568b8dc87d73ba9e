//! Random boards that are connected, winnable and have a debtor.
//!
//! A recipe, seed and index give the same board on every platform. The daily puzzle relies on that.

mod compose;
mod deal;
mod graph;
mod money;
mod pars;
mod plot;
mod reasoned;

#[cfg(test)]
mod tests;

pub use compose::{Wanted, compose};
pub use deal::{Deal, Dealer, DealtLimits};
pub use pars::Pars;
pub use reasoned::{LIMITS, Reasoned};
use serde::{Deserialize, Serialize};

use super::layout::{self, Layout};
use super::{Board, BoardError, Draft, MAX_PEOPLE, MAX_VALUE, Person, PersonId};
use crate::seed::Dice;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub people: usize,
    /// From 0, a tree, to 1, as many edges as fit without crossing.
    pub density: f32,
    /// BANK − GENUS. A BANK below 0 can't be won, so a negative slack may add edges beyond `density`.
    pub slack: i64,
    /// Changes only the drawing.
    pub layout: Layout,
    /// Asks for limits, under which par needs no guess.
    pub reasoned: Option<Reasoned>,
    pub par: Option<Pars>,
}

impl Default for Recipe {
    fn default() -> Self {
        Preset::Medium.recipe()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Preset {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> String {
        match self {
            Self::Easy => say!("generator-easy"),
            Self::Medium => say!("generator-medium"),
            Self::Hard => say!("generator-hard"),
            Self::Expert => say!("generator-expert"),
        }
    }

    /// As typed in the console.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub fn recipe(self) -> Recipe {
        let (people, density, slack) = match self {
            Self::Easy => (5, 0.5, 1),
            Self::Medium => (8, 0.4, 0),
            Self::Hard => (12, 0.45, 0),
            Self::Expert => (17, 0.5, -2),
        };
        Recipe { people, density, slack, layout: Layout::default(), reasoned: None, par: None }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GenerateError {
    #[error("{}", say!("generator-bad-people", most = MAX_PEOPLE, people = .0))]
    People(usize),
    #[error("{}", say!("generator-bad-density", density = .0.to_string()))]
    Density(f32),
    #[error("{}", say!("generator-too-poor", slack = .slack, people = .people, least = .least))]
    TooPoor { people: usize, slack: i64, least: i64 },
    #[error("{}", say!("generator-too-rich", slack = .0, most = MAX_SLACK))]
    TooRich(i64),
    #[error("{}", say!("generator-too-large-to-reason", people = reasoned::MOST_PEOPLE, par = compose::MOST_PAR))]
    TooLargeToReason,
    #[error("{}", say!("generator-none-found"))]
    NoneFound,
    #[error("{}", say!("generator-no-deal"))]
    NoDeal,
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// Leaves room for one person to hold the whole BANK and be given more.
const MAX_SLACK: i64 = MAX_VALUE / 10 * 9;

/// The `index`th board of a seed of any text.
pub fn generate(recipe: &Recipe, seed: &str, index: u64) -> Result<Board, GenerateError> {
    let dice = &mut Dice::new("dollar board", seed, index);
    let board = match (recipe.reasoned, recipe.par) {
        (Some(grade), _) => reasoned::board(recipe, grade, dice)?,
        (None, Some(pars)) => pars::board(recipe, pars, dice)?,
        (None, None) => {
            let drawing = drawing(recipe, dice)?;
            with_values(&drawing, money::deal(&drawing, drawing.genus() + recipe.slack, dice))?
        }
    };
    if recipe.layout == Layout::Planar {
        return Ok(board);
    }
    let mut draft = Draft::from(board);
    layout::arrange(&mut draft, recipe.layout);
    Ok(draft.try_into()?)
}

/// People without money, and roads that don't cross.
pub fn drawing(recipe: &Recipe, dice: &mut Dice) -> Result<Board, GenerateError> {
    let &Recipe { people, density, slack, .. } = recipe;
    if !(2..=MAX_PEOPLE).contains(&people) {
        return Err(GenerateError::People(people));
    }
    if !(0.0..=1.0).contains(&density) {
        return Err(GenerateError::Density(density));
    }
    // Every triangulation has a GENUS of at least this many.
    let least = 2 - people as i64;
    if slack < least {
        return Err(GenerateError::TooPoor { people, slack, least });
    }
    if slack > MAX_SLACK {
        return Err(GenerateError::TooRich(slack));
    }

    let (spots, edges) = graph::planar(people, f64::from(density), (-slack).max(0) as usize, dice);
    let mut draft = Draft {
        people: (0..people as PersonId).map(Person::new).collect(),
        edges: edges.into_iter().map(|(a, b)| (a as PersonId, b as PersonId)).collect(),
    };
    layout::place(&mut draft, &spots);
    Ok(draft.try_into()?)
}

fn with_values(drawing: &Board, values: Vec<i64>) -> Result<Board, BoardError> {
    let mut draft = drawing.draft().clone();
    draft.people.iter_mut().zip(values).for_each(|(person, value)| person.value = value);
    draft.try_into()
}
