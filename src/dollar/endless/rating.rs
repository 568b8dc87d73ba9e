//! An Elo rating, with each board as the opponent.

use serde::{Deserialize, Serialize};

use crate::dollar::Help;
use crate::dollar::coach::most_for_two_stars;

/// Of somebody who is new to the game.
pub const FIRST: u16 = 600;
const LEAST: f64 = 100.0;
/// Boards are dealt this far below the rating, where a player makes par more often than not.
const KINDNESS: u16 = 100;

/// How a board went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Par,
    OneOver,
    Near,
    Far,
    Helped,
    Solver,
}

impl Mark {
    pub fn of(moves: u64, par: u64, help: Help) -> Self {
        match help {
            Help::Solver => Self::Solver,
            Help::Hinted => Self::Helped,
            Help::Unaided if moves <= par => Self::Par,
            Help::Unaided if moves - par == 1 => Self::OneOver,
            Help::Unaided if moves <= most_for_two_stars(par) => Self::Near,
            Help::Unaided => Self::Far,
        }
    }

    /// A long win needs little thought, so it is worth little. Hints can lead all the way, so they never
    /// bring a gain.
    fn score(self) -> f64 {
        match self {
            Self::Par => 1.0,
            Self::OneOver => 0.6,
            Self::Near | Self::Helped => 0.4,
            Self::Far => 0.25,
            Self::Solver => 0.0,
        }
    }
}

/// Where somebody starts who has so many stars in the campaign: among the reasons that its levels have taught by then.
pub fn first(stars: usize) -> u16 {
    FIRST + 14 * (stars / 3).min(60) as u16
}

/// The rating after one more board. The first few move it furthest, so that it soon finds the player's level.
pub fn after(rating: u16, boards_before: usize, difficulty: u16, mark: Mark) -> u16 {
    let weight = (320.0 - 24.0 * boards_before as f64).max(80.0);
    let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - f64::from(rating)) / 400.0));
    let change = weight * (mark.score() - expected);
    let change = if mark == Mark::Helped { change.min(0.0) } else { change };
    (f64::from(rating) + change).round().max(LEAST) as u16
}

/// The difficulty of board that suits a rating.
pub fn suited(rating: u16) -> u16 {
    rating.saturating_sub(KINDNESS).clamp(440, 1900)
}
