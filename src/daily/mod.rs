//! One puzzle a day for each game, worked out from the date alone, so that it is the same for everybody.
//!
//! Puzzles grow from Monday to Sunday. The tests pin them: no upgrade may change a day's puzzle.

mod outcome;
mod results;

#[cfg(test)]
pub mod tests;

use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::civil::{Date, date};
pub use outcome::Outcome;
pub use results::{Results, Streak};
use serde::{Deserialize, Serialize};

use crate::dollar::generate::{Recipe, generate};
use crate::dollar::layout::Layout;
use crate::dollar::solver::solve;
use crate::dollar::{Game, Par, greedy};
use crate::exchange::case::Docket;
use crate::exchange::{Puzzle, Size};
use crate::millionaire::{Goal, Rules, rich_seed};
use crate::words::{Phrase, in_english, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Kind {
    Dollar,
    Millionaire,
    Exchange,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Dollar, Self::Millionaire, Self::Exchange];

    pub fn name(self) -> Phrase {
        match self {
            Self::Dollar => Phrase("dollar-game"),
            Self::Millionaire => Phrase("millionaire"),
            Self::Exchange => Phrase("goods-exchange"),
        }
    }
}

/// From this day on, the puzzles need more thought. The days before keep those that were played on them.
const DEEPER_FROM: Date = date(2027, 1, 1);

fn seed(date: Date) -> String {
    format!("daily {date}")
}

/// The day whose puzzles a seed gives, if it gives any day's.
pub fn day_of_seed(text: &str) -> Option<Date> {
    let text = text.trim();
    let date = text.strip_prefix("daily ")?.split(' ').next()?.parse().ok()?;
    (text == seed(date) || text == seed_of_letters(date)).then_some(date)
}

/// 0 on Monday, 6 on Sunday.
fn weekday(date: Date) -> usize {
    date.weekday().to_monday_zero_offset().unsigned_abs().into()
}

/// For each weekday: the people, BANK − GENUS, the pars allowed, and by how much the plain method must miss par.
type Week = [(usize, i64, RangeInclusive<u64>, u64); 7];

/// These defeat letting debtors take.
const EARLY_WEEK: Week = [
    (7, 0, 6..=7, 3),
    (8, 0, 7..=9, 3),
    (9, 0, 8..=10, 3),
    (10, 0, 9..=11, 3),
    (11, 0, 10..=13, 3),
    (12, -1, 12..=14, 3),
    (13, -1, 13..=16, 3),
];

/// These defeat the recipe too, as spare dollars allow several endings.
const DEEPER_WEEK: Week = [
    (7, 1, 6..=7, 2),
    (8, 1, 7..=8, 2),
    (8, 2, 7..=9, 2),
    (9, 2, 8..=10, 2),
    (10, 2, 9..=11, 3),
    (11, 2, 10..=12, 3),
    (12, 2, 12..=14, 4),
];

/// The day's first board that has the weekday's par, which the plain method misses. Par is proven, so the choice
/// doesn't depend on the solver's method or speed.
pub fn dollar(date: Date) -> Game {
    let is_deeper = date >= DEEPER_FROM;
    let (people, slack, pars, miss) = if is_deeper { DEEPER_WEEK } else { EARLY_WEEK }[weekday(date)].clone();
    let recipe = Recipe { people, density: 0.5, slack, layout: Layout::Planar, reasoned: None, par: None };
    let candidate = |index| {
        let board = generate(&recipe, &seed(date), index).expect("the tests use every weekday's recipe");
        let takes = greedy::debtors_take(&board, &board.values())?;
        let plainly = if is_deeper { greedy::shortest_shift(&takes) } else { takes.iter().sum::<i64>().unsigned_abs() };
        let par = Par::from(&solve(&board, &board.values(), Duration::MAX));
        matches!(par, Par::Moves { moves, .. } if pars.contains(&moves) && plainly >= moves + miss).then(|| Game {
            par: Some(par),
            ..Game::new(in_english(|| say!("daily-board-name", date = date.to_string())), board)
        })
    };
    (0..).find_map(candidate).expect("the candidates never run out")
}

fn seed_of_letters(date: Date) -> String {
    if date >= DEEPER_FROM { rich_seed(&seed(date)) } else { seed(date) }
}

/// A shuffled round, in which a common word is worth exactly a million.
pub fn millionaire(date: Date) -> Rules {
    Rules { goal: Goal::Million, seed: Some(seed_of_letters(date)) }
}

/// From 2027, Goods Exchange is a case on Wednesdays and Saturdays. A week's two ask different questions.
pub fn case(date: Date) -> Option<Docket> {
    let grades = match weekday(date) {
        _ if date.year() < 2027 => return None,
        2 => [19, 20],
        5 => [27, 28],
        _ => return None,
    };
    Some(Docket { grade: grades[usize::from(date.iso_week_date().week() % 2 == 1)], seed: seed(date), index: 0 })
}

/// The same story in either language, for a day that has no [`case`].
pub fn exchange(date: Date) -> Puzzle {
    let (people, operations) = [(4, 5), (5, 5), (5, 6), (5, 8), (6, 8), (6, 10), (7, 11)][weekday(date)];
    let size = Size::new(people, operations).expect("the tests use every weekday's size");
    Puzzle::Seeded { size, seed: seed(date), index: 0 }
}
